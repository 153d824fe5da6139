// Package legend spends and earns Legend: rerolls, Deeds and stunts.
package legend

import (
	"cmp"
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Spending asks for a Legend reroll or a Legendary Deed.
type Spending struct {
	Deed bool
	// Part is OnAttack if empty.
	Part combat.Part
	// Roll is the caller's newest if 0, or for a defence the newest attack on them.
	Roll combat.RollID
	// Strike picks one of two blows. If nil, it is the one that the spending would most likely help.
	Strike *int
	As     string
	// Legend is the rating of a user with no sheet.
	Legend int
	// Careful refuses, with ErrFutile, a Deed that can be seen to change nothing.
	Careful bool
}

// ErrFutile refuses to spend a Deed that would change nothing.
const ErrFutile refusal.Error = "As things stand, the Deed would not change the result, " +
	"and it comes back only with the next game."

// deedWorth is the successes that the Deed would give. It is 0 if the spender needs no warning that it is futile.
func deedWorth(s Spending, spender *combat.Actor) int {
	if !s.Careful || !s.Deed || spender == nil || spender.Sheet == nil || spender.Sheet.Points.DeedSpent {
		return 0
	}
	return spender.Sheet.Legend
}

// futileOnRoll reports a roll that would still fall short of a number that everyone knows.
func futileOnRoll(c *engine.Campaign, s Spending, roll *combat.Roll) bool {
	worth := deedWorth(s, c.World.Actors.Get(roll.Actor))
	if worth == 0 || roll.Ordinary ||
		roll.Against != nil && engine.Masked(c.World.Actors.Get(roll.Against.Target.Actor)) {
		return false
	}
	return c.World.PeekRoll(roll).Reading.Successes+worth < roll.Needs()
}

// futileOnStrike reports a Deed that would not change a strike.
// It is false for a masked target, since the warning would give away its DV.
func futileOnStrike(c *engine.Campaign, s Spending, action *combat.Action, strike int, spender *combat.Actor) bool {
	worth := deedWorth(s, spender)
	if worth == 0 || action.Attack == nil || !action.Answerable(&action.Strikes[strike]) {
		return false
	}
	masked := func(t combat.Target) bool { return engine.Masked(c.World.Actors.Get(t.Actor)) }
	return !slices.ContainsFunc(action.Targets(), masked) && !c.World.DeedHelps(action, strike, s.Part, worth)
}

// Spend rerolls a roll or adds a Deed to it, or defends against an attack with either.
func Spend(c *engine.Campaign, s Spending) (told result.Told[result.Outcome], err error) {
	s.Part = cmp.Or(s.Part, combat.OnAttack)
	spend := combat.Spend{Deed: s.Deed, Legend: s.Legend}
	if s.Part.Defends() {
		return defend(c, s)
	}
	roll, action, err := ownRoll(c, s)
	if err != nil {
		return told, err
	}
	if action != nil {
		return react(c, action, *cmp.Or(s.Strike, new(action.Likeliest(s.Part))), c.World.Actors.Get(action.Actor), s)
	}
	if s.Part == combat.OnDamage {
		return told, refusal.New("Roll #%d is not an attack, so it has no damage. Name the attack with roll:.", roll.ID)
	}
	if futileOnRoll(c, s, roll) {
		return told, ErrFutile
	}
	rolled, err := c.World.SpendOnRoll(roll, spend)
	if err != nil {
		return told, err
	}
	played := result.Played{Rolled: []combat.Rolled{rolled}, Spender: c.World.Actors.Get(roll.Actor), Spent: true}
	return result.TellOutcome(c, played), nil
}

// react spends on one strike of an action, for its attacker or its target.
func react(
	c *engine.Campaign, action *combat.Action, strike int, spender *combat.Actor, s Spending,
) (result.Told[result.Outcome], error) {
	if strike < 0 || strike >= max(len(action.Strikes), 1) {
		return result.Told[result.Outcome]{}, engine.Closed(action.ID)
	}
	if futileOnStrike(c, s, action, strike, spender) {
		return result.Told[result.Outcome]{}, ErrFutile
	}
	worked, err := c.World.React(action, strike, s.Part, combat.Spend{Deed: s.Deed, Legend: s.Legend})
	if err != nil {
		return result.Told[result.Outcome]{}, err
	}
	played := result.Played{Results: []*combat.ActionResult{worked}, Spender: spender, Spent: true}
	return result.TellOutcome(c, played), nil
}

// ownRoll finds the roll or action that the caller means to spend on.
func ownRoll(c *engine.Campaign, s Spending) (*combat.Roll, *combat.Action, error) {
	if roll := c.World.OpenRoll(s.Roll); roll != nil {
		return roll, nil, c.NeedRoller(roll.Roller, roll.ID, roll.Secret)
	}
	if action := c.World.Actions.Get(s.Roll); action != nil {
		return nil, action, c.NeedRoller(action.Roller, action.ID, false)
	}
	if s.Roll != 0 {
		return nil, nil, engine.Closed(s.Roll)
	}
	if s.As != "" {
		a, err := c.NeedActor(s.As)
		if err != nil {
			return nil, nil, err
		}
		return c.NewestRoll(func(r combat.Roller) bool { return r.Actor == a.ID })
	}
	return c.NewestRoll(func(r combat.Roller) bool {
		if a := c.World.Actors.Get(r.Actor); a != nil {
			return c.Owns(a) || r.User == c.Caller.User && c.Controls(a)
		}
		return r.User == c.Caller.User
	})
}

func defend(c *engine.Campaign, s Spending) (told result.Told[result.Outcome], err error) {
	action := cmp.Or(c.World.Actions.Get(s.Roll), c.World.Landed.Get(s.Roll))
	if s.Roll != 0 && (action == nil || c.HiddenRoller(action.Roller) && !c.IsGM()) {
		return told, refusal.New("Attack #%d can no longer be answered. "+
			"A hit stays open until you next post, or the next round is resolved.", s.Roll)
	}
	a, err := defenderOf(c, action, s)
	if err != nil {
		return told, err
	}
	if action == nil {
		action, _ = c.World.Incoming(a)
	}
	strike := -1
	if action != nil {
		open := func(st *combat.Strike) bool { return s.Deed || s.Part != combat.OnDV || st.Reroll == 0 }
		strike = action.StrikeOn(a.ID, open)
	}
	if strike < 0 {
		return told, refusal.New("%s has no attack to answer. "+
			"A hit stays open until you next post, or the next round is resolved.", a.Name)
	}
	return react(c, action, *cmp.Or(s.Strike, &strike), a, s)
}

// defenderOf is who answers: the target of the strike that a button names, or else whoever the caller plays.
func defenderOf(c *engine.Campaign, action *combat.Action, s Spending) (*combat.Actor, error) {
	if action == nil || s.As != "" {
		return c.NeedActor(s.As)
	}
	for i, strike := range action.Strikes {
		a := c.World.Actors.Get(strike.Target.Actor)
		if a != nil && (s.Strike == nil || *s.Strike == i) && c.Controls(a) {
			return a, nil
		}
	}
	return nil, refusal.New("That attack is not on your character. Only its target's player, or the GM, can answer it.")
}

// Deed is a Legendary Deed spent on a derived value that the GM applies.
type Deed struct {
	Who       string        `json:"who"`
	Successes int           `json:"successes"`
	Purse     *result.Purse `json:"purse,omitempty"`
}

// DeedOnOther spends a Deed on any derived value, and records it for the GM.
func DeedOnOther(c *engine.Campaign, as string, legend int) (told result.Told[Deed], err error) {
	a, err := c.Acting(as)
	if err != nil {
		return told, err
	}
	successes, err := new(combat.Payments).Deed(a, legend)
	if err != nil {
		return told, err
	}
	describe := func(au *result.Audience) Deed { return Deed{c.Roller(a).Name, successes, au.Purse(a)} }
	return result.Tell(c, engine.RatingsHidden(a), describe), nil
}
