package fighting

import (
	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/result"
)

// ActOrder asks for an action that is no attack.
type ActOrder struct {
	Turn
	Kind, Target, Pool string
	Difficulty         int
	// Power makes a miscellaneous action the use of one.
	Power, Mode string
	Amount      int
	// Waive and Extra are how it is paid for.
	Waive bool
	Extra character.Cost
}

// Act posts an action that is no attack, one for each member if the GM acts as a group.
func Act(c *engine.Campaign, o ActOrder) (result.Told[result.Outcome], error) {
	kind := combat.Kind(o.Kind)
	if _, known := kind.Rule(); !known || kind == combat.Strikes {
		kinds := lists.Map(Actions(), func(r result.Rule) string { return r.Name })
		return result.Told[result.Outcome]{}, names.Unknown("action", o.Kind, kinds)
	}
	return post(c, o.Turn, nil, func(a *combat.Actor, _, _ int) (action *combat.Action, err error) {
		if o.Power != "" || o.Mode != "" || o.Amount != 0 {
			return powerAction(c, a, o)
		}
		action = &combat.Action{Kind: kind, Difficulty: o.Difficulty}
		if action.Target, err = input.Target(c, o.Target, kind == combat.Misc); err != nil {
			return nil, err
		}
		if action.Battle, err = arena(c, a, action.Targets()...); err != nil {
			return nil, err
		}
		if action.Battle == 0 {
			return nil, errNoBattle
		}
		if o.Pool != "" {
			check, err := input.ReadRoll(c, a, o.Pool, input.Labelled("typed"))
			action.Rolls = []combat.PoolRoll{check}
			return action, err
		}
		return action, nil
	})
}

// Actions lists every action that is no attack.
func Actions() []result.Rule {
	return lists.Map(combat.ActionRules, func(d combat.ActionRule) result.Rule {
		return result.Rule{Name: string(d.Kind), Title: d.Title, Summary: d.Summary, Speed: d.Speed, Penalty: d.Penalty}
	})
}

// MakeTurn posts a plain roll as its roller's miscellaneous action, with the same dice.
func MakeTurn(c *engine.Campaign, id combat.RollID) (told result.Told[result.Outcome], err error) {
	roll := c.World.Rolls.Get(id)
	if roll == nil {
		return told, engine.Closed(id)
	}
	if err := c.NeedRoller(roll.Roller, id, roll.Secret); err != nil {
		return told, err
	}
	action, err := c.World.MakeTurn(roll)
	if err != nil {
		return told, err
	}
	a := c.World.Actors.Get(action.Actor)
	notePosted(c, a, action)
	played := result.Played{Results: []*combat.ActionResult{c.World.WorkOut(action)}, Spender: a}
	return result.TellOutcome(c, played), nil
}
