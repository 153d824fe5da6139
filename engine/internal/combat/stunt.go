package combat

import (
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/refusal"
)

// Purpose is what stunt dice were asked for.
type Purpose string

// The purposes.
const (
	NextRoll     Purpose = "next"
	NextAttack   Purpose = "attack"
	PostedAttack Purpose = "posted"
	Defense      Purpose = "defense"
)

// Purposes lists them, the default first.
var Purposes = []Purpose{NextRoll, NextAttack, PostedAttack, Defense}

// Limits on stunts.
const (
	MaxStuntDice = 3
	maxStunts    = 5
)

// Stunt is dice that the GM has granted.
type Stunt struct {
	Dice int     `json:"dice"`
	For  Purpose `json:"for"`
}

// Grant gives stunt dice. If they go straight to an attack, it returns that attack worked out again.
func (f *Field) Grant(a *Actor, s Stunt) (*Worked, error) {
	if s.Dice < 1 || s.Dice > MaxStuntDice {
		return nil, refusal.New("A stunt is worth 1 to %d dice.", MaxStuntDice)
	}
	if s.For == PostedAttack {
		action := f.Actions.Newest(func(p *Action) bool { return p.Actor == a.ID && p.Attack != nil && p.HasDice() })
		if action == nil {
			return nil, refusal.New("%s has no attack posted. Grant the dice for:attack, and they go to the next one.", a.Name)
		}
		a.Stunts = append(a.Stunts, Stunt{s.Dice, NextAttack})
		action.Paid.takeStunts(&action.Checks[0], a, NextAttack)
		return f.Work(action), nil
	}
	if len(a.Stunts) >= maxStunts {
		return nil, refusal.New("%s holds %d unused stunts, which is the limit.", a.Name, maxStunts)
	}
	a.Stunts = append(a.Stunts, s)
	if action, i := f.Incoming(a); s.For == Defense && action != nil && action.Strikes[i].Moment.defensible() == nil {
		strike := &action.Strikes[i]
		strike.Paid.takeStunts(&strike.Stunt, a, Defense)
		return f.Work(action), nil
	}
	return nil, nil
}

// takeStunts moves the actor's stunt dice for these purposes into a check.
func (t *Tab) takeStunts(c *Check, a *Actor, purposes ...Purpose) {
	if a == nil {
		return
	}
	a.Stunts = slices.DeleteFunc(a.Stunts, func(s Stunt) bool {
		if !slices.Contains(purposes, s.For) {
			return false
		}
		c.Extra, c.Stunt = c.Extra.plusDice("stunt", s.Dice), c.Stunt+s.Dice
		*t = append(*t, Payment{Actor: a.ID, Stunt: s})
		return true
	})
}

// reward gives back Legend for a stunt that has succeeded, once, and returns how much fitted.
func (f *Field) reward(c *Check, a *Actor) int {
	owed := c.Stunt
	c.Stunt = 0
	if !f.Rules.StuntLegend || a == nil || a.Sheet == nil {
		return 0
	}
	before := a.Sheet.Points.Legend
	a.Sheet.Gain(character.Cost{Legend: owed})
	return a.Sheet.Points.Legend - before
}
