package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/refusal"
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
func (w *World) Grant(a *Actor, s Stunt) (*ActionResult, error) {
	if s.For == PostedAttack {
		action := w.Actions.Newest(func(p *Action) bool { return p.Actor == a.ID && p.Attack != nil && p.HasDice() })
		if action == nil {
			return nil, refusal.New(
				"%s has no attack posted. Grant the dice for:attack, and they go to the next one.",
				a.Name,
			)
		}
		return w.GrantToAction(action, s.Dice), nil
	}
	if len(a.Stunts) >= maxStunts {
		return nil, refusal.New("%s holds %d unused stunts, which is the limit.", a.Name, maxStunts)
	}
	a.Stunts = append(a.Stunts, s)
	action, i := w.Incoming(a)
	if s.For == Defense && action != nil && action.Strikes[i].Circumstances.defensible() == nil {
		strike := &action.Strikes[i]
		strike.Paid.takeStunts(&strike.Stunt, a, Defense)
		return w.WorkOut(action), nil
	}
	return nil, nil
}

// GrantToAction adds stunt dice to the first roll of a posted action, and works it out again.
func (w *World) GrantToAction(action *Action, dice int) *ActionResult {
	purposes := action.stuntPurposes()
	action.Rolls[0].addStunt(dice)
	action.Paid = append(action.Paid, Payment{Actor: action.Actor, Stunt: Stunt{dice, purposes[len(purposes)-1]}})
	return w.WorkOut(action)
}

// GrantToRoll adds stunt dice to an open roll.
func (w *World) GrantToRoll(r *Roll, dice int) Rolled {
	r.PoolRoll.addStunt(dice)
	return w.Reread(r)
}

// FirstRollAfter finds the earliest open roll or posted action of an actor, later than an id,
// to which stunt dice for a purpose could go. It is 0 if there is none.
func (w *World) FirstRollAfter(after RollID, actor ActorID, purpose Purpose) RollID {
	var found []RollID
	for _, a := range w.Posted(actor) {
		if a.ID > after && a.HasDice() && slices.Contains(a.stuntPurposes(), purpose) {
			found = append(found, a.ID)
		}
	}
	for _, r := range slices.Concat(w.Rolls.All(), w.Joins.All()) {
		if r.ID > after && r.Actor == actor && !r.Ordinary && purpose == NextRoll {
			found = append(found, r.ID)
		}
	}
	if len(found) == 0 {
		return 0
	}
	return slices.Min(found)
}

func (p *PoolRoll) addStunt(dice int) {
	p.Extra, p.Stunt = p.Extra.plusDice("stunt", dice), p.Stunt+dice
}

// stuntDice counts the dice that wait for these purposes. The actor may be nil.
func (a *Actor) stuntDice(purposes ...Purpose) (dice int) {
	if a == nil {
		return 0
	}
	for _, s := range a.Stunts {
		if slices.Contains(purposes, s.For) {
			dice += s.Dice
		}
	}
	return dice
}

// takeStunts moves the actor's stunt dice for these purposes into a check.
func (p *Payments) takeStunts(c *PoolRoll, a *Actor, purposes ...Purpose) {
	if a == nil {
		return
	}
	a.Stunts = slices.DeleteFunc(a.Stunts, func(s Stunt) bool {
		if !slices.Contains(purposes, s.For) {
			return false
		}
		c.addStunt(s.Dice)
		*p = append(*p, Payment{Actor: a.ID, Stunt: s})
		return true
	})
}

// reward gives back Legend for a stunt that has succeeded, once, and returns how much fitted.
func (w *World) reward(c *PoolRoll, a *Actor) int {
	owed := c.Stunt
	c.Stunt, c.Rewarded = 0, c.Rewarded+owed
	if !w.Rules.StuntLegend || a == nil || a.Sheet == nil {
		return 0
	}
	before := a.Sheet.Points.Legend
	a.Sheet.Gain(character.Cost{Legend: owed})
	gained := a.Sheet.Points.Legend - before
	c.Gained += gained
	return gained
}

// revoke takes back the Legend of a stunt that no longer succeeds, and returns how much.
// Points that have been spent meanwhile stay counted as paid, so that none is paid twice.
func revoke(c *PoolRoll, a *Actor) (taken int) {
	if a != nil && a.Sheet != nil {
		taken = min(c.Gained, a.Sheet.Points.Legend)
		a.Sheet.Points.Legend -= taken
	}
	c.Gained -= taken
	c.Stunt += c.Rewarded - c.Gained
	c.Rewarded = c.Gained
	return taken
}
