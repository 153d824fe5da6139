package sheets

import (
	"scionbot/commands/command"
	"scionbot/engine/combat"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

var adjust = command.Slash[sheets.Adjustment]{
	Name:    "adjust",
	Summary: "Change wounds, points or conditions by hand",
	Example: "heal:2B legend:-1",
	Options: func(o *sheets.Adjustment) []command.Option {
		const who = "By default you; the GM may name anyone, a group or band"
		const condition = "GM: set one, such as prone or dead; name it again to clear it"
		return []command.Option{
			command.Name(&o.Who, "who", who, suggest.OfControlled),
			command.Short(&o.Damage, "damage", "Levels taken: 2L"),
			command.Short(&o.Heal, "heal", "Levels healed: 2L, or all"),
			shift(&o.Legend, "legend", "Legend points, + or -"),
			shift(&o.Willpower, "willpower", "Willpower points, + or -"),
			shift(&o.WillpowerDots, "willpower-dots", "GM: Willpower dots, + or -"),
			shift(&o.XP, "xp", "GM: experience, + or -"),
			shift(&o.Stunts, "stunts", "GM: stunt points, + or -"),
			command.MaybeSwitch(&o.Deed, "deed", "GM: true gives the Legendary Deed back, false spends it"),
			command.MaybeSwitch(&o.Waiver, "waiver", "GM: true gives the Associated waiver back, false spends it"),
			command.Name(&o.Condition, "condition", condition, suggest.OfConditions),
		}
	},
	Run: func(c *command.Call, adjustment sheets.Adjustment) (command.Response, error) {
		change, err := sheets.Adjust(c.Campaign, adjustment)
		if err != nil {
			return command.Response{}, err
		}
		return command.Updated(change, "adjusted"), nil
	},
}

func shift(field *int, name, summary string) command.Option {
	return command.Number(field, name, summary, -combat.MaxNumber, combat.MaxNumber)
}
