package fighting

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/refusal"
)

var errNoBattle = refusal.New(
	"Actions take turns in a battle, and there is none here. Begin one with /joinbattle, or just /roll.",
)

// powerAction pays for a power, and makes it an action: an attack, or a miscellaneous one with the power's roll.
func powerAction(c *engine.Campaign, a *combat.Actor, o ActOrder) (*combat.Action, error) {
	switch {
	case o.Power == "" || combat.Kind(o.Kind) != combat.Misc:
		return nil, refusal.New("A power is the round's action with kind:misc and power:.")
	case a == nil || a.Guest():
		return nil, refusal.New("Powers come from a sheet. Without one, leave out power:, and type its roll as pool:.")
	}
	p, err := a.Power(o.Power)
	if err != nil {
		return nil, err
	}
	use, err := input.Use(c, a, p, input.PowerUse{Target: o.Target, Mode: o.Mode, Amount: o.Amount})
	if err != nil {
		return nil, err
	}
	if err := c.World.Begin(a, use, combat.Terms{Waive: o.Waive, Extra: o.Extra, ByGM: c.IsGM()}); err != nil {
		return nil, err
	}
	action := c.World.ActionFor(a, use)
	if action.Attack != nil {
		return action, aimPower(c, a, action, o)
	}
	// Only an attack needs its targets seated: a healer may well reach a bystander.
	if action.Battle, err = arena(c, a); err != nil || action.Battle == 0 {
		return nil, cmp.Or(err, errNoBattle)
	}
	action.Difficulty = cmp.Or(o.Difficulty, action.Difficulty)
	if o.Pool != "" {
		roll, err := input.ReadRoll(c, a, o.Pool, input.Labelled("typed"))
		action.Rolls = []combat.PoolRoll{roll}
		return action, err
	}
	return action, nil
}

// aimPower gives a power's attack its battle, and whatever was typed for it.
func aimPower(c *engine.Campaign, a *combat.Actor, action *combat.Action, o ActOrder) (err error) {
	if action.Answers == 0 {
		if action.Battle, err = arena(c, a, action.Targets()...); err != nil {
			return err
		}
	}
	action.Attack.Difficulty = o.Difficulty
	return input.Optional(&action.Attack.Pool, o.Pool, func(typed string) (combat.PoolRoll, error) {
		return input.ReadRoll(c, a, typed, input.AttackPool)
	})
}
