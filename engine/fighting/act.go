package fighting

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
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
}

// Act posts an action that is no attack, one for each member if the GM acts as a group.
func Act(c *engine.Campaign, o ActOrder) (result.Told[result.Outcome], error) {
	kind := combat.Kind(o.Kind)
	if _, known := kind.Rule(); !known || kind == combat.Strikes {
		return result.Told[result.Outcome]{}, names.Unknown(
			"action",
			o.Kind,
			lists.Map(Actions(), func(r result.Rule) string { return r.Name }),
		)
	}
	return post(c, o.Turn, nil, func(a *combat.Actor, _, _ int) (action *combat.Action, err error) {
		action = &combat.Action{Kind: kind, Difficulty: o.Difficulty}
		if o.Power != "" || o.Mode != "" || o.Amount != 0 {
			err = withPower(c, a, action, o)
		} else {
			action.Target, err = input.Target(c, o.Target, kind == combat.Misc)
		}
		if err != nil {
			return nil, err
		}
		if action.Battle, err = arena(c, a, action.Targets()...); err != nil {
			return nil, err
		}
		if action.Battle == 0 {
			return nil, refusal.New(
				"Actions take turns in a battle, and there is none here. Begin one with /joinbattle, or just /roll.",
			)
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

// withPower pays for a power, and makes it and its roll the action's.
func withPower(c *engine.Campaign, a *combat.Actor, action *combat.Action, o ActOrder) error {
	switch {
	case o.Power == "" || action.Kind != combat.Misc:
		return refusal.New("A power is the round's action with kind:misc and power:.")
	case a == nil || a.Sheet == nil:
		return refusal.New("Powers come from a sheet. Without one, leave out power:, and type its roll as pool:.")
	}
	p, err := a.Sheet.Power(o.Power)
	if err != nil {
		return err
	}
	use, err := input.Use(c, a, p, o.Target, o.Mode, o.Amount)
	if err != nil {
		return err
	}
	if err := c.World.Begin(a, use, false, character.Cost{}); err != nil {
		return err
	}
	action.Power, action.Paid, use.Paid = use, use.Paid, nil
	if roll, difficulty, rolls := c.World.RollFor(a, use); rolls {
		action.Rolls, action.Difficulty = []combat.PoolRoll{roll}, cmp.Or(o.Difficulty, difficulty)
	}
	return nil
}
