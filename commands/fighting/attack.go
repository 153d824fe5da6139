package fighting

import (
	"scionbot/commands/command"
	"scionbot/commands/plays"
	"scionbot/commands/turns"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/suggest"
)

var attack = command.Slash[fighting.AttackOrder]{
	Name:      "attack",
	Summary:   "Attack: rolls to hit and damage, and posts it for the round",
	Example:   "target:Jotun pose:Kara swings low.",
	Options:   attackOptions,
	Describes: "pose",
	Pose:      func(o *fighting.AttackOrder) *string { return &o.Pose },
	Run: func(c *command.Call, order fighting.AttackOrder) (command.Response, error) {
		if order.LacksOnlyTarget() {
			if panel, err := turns.AskForTarget(c, order); err == nil {
				return panel, nil
			}
		}
		told, err := fighting.Attack(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Made(c, told), nil
	},
}

func attackOptions(o *fighting.AttackOrder) []command.Option {
	return []command.Option{
		command.Name(&o.Target, "target", "Who; a group takes a list, dealt in turn", suggest.OfTargets),
		command.Name(&o.Weapon, "weapon", "With what; by default your first", suggest.OfWeapons),
		pose(&o.Turn),
		command.Maneuver(&o.Maneuver),
		command.Short(&o.Bonus, "bonus", "Extra dice or successes: 2, -1, 1s"),
		command.Specialty(&o.Specialty),
		command.Willpower(&o.Willpower),
		command.Virtue(&o.Virtue),
		command.Deed(&o.Deed),
		command.Number(&o.Difficulty, "difficulty", "Extra difficulty that the GM asks for", 0, combat.MaxNumber),
		command.Number(&o.Levels, "levels", "Levels to deal with pull or crippling", 1, combat.MaxNumber),
		command.Name(&o.SecondTarget, "second-target", "Attack another too, or the same one twice", suggest.OfTargets),
		command.Name(&o.SecondWeapon, "second-weapon", "The weapon for the second attack", suggest.OfWeapons),
		command.Choice(&o.Burst, "burst", "Automatic fire: +1 die or +2", combat.ShortBurst, combat.LongBurst),
		dash(&o.Turn),
		interrupt(&o.Turn),
		command.Pool(&o.Pool, "pool", "An attack pool in place of the weapon's: 9+2s, int+occult"),
		command.Short(&o.Damage, "damage", "Strength + weapon, in place of the sheet's: 6L, 6L+2s"),
		speed(&o.Turn),
		penalty(&o.Turn),
		command.MaybeNumber(&o.DV, "dv", "A DV in place of the target's", 0, combat.MaxNumber),
		command.Short(&o.Soak, "soak", "Soak in place of the target's: 3, or 5B/3L/1A"),
		command.Short(&o.Hardness, "hardness", "Hardness in place of the target's"),
		command.As(&o.As),
		command.Stunt(&o.Stunt),
	}
}
