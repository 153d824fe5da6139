// Package gear holds the commands for weapons, armour and Birthrights.
package gear

import (
	"scionbot/commands/command"
	"scionbot/commands/drafts"
	"scionbot/engine/combat"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Feature = command.Feature{Title: "Gear", Commands: []command.Command{weapon, armor, birthright, remove}}

const maxRating, listLength = 20, 300

var weapon = command.Slash[sheets.WeaponOrder]{
	Name:    "gear weapon",
	Summary: "Add or change a weapon",
	Example: "name:Axe ability:melee accuracy:1 damage:5L defense:1 speed:5",
	Access:  command.Table,
	Options: func(o *sheets.WeaponOrder) []command.Option {
		const nameSummary = "Its name; one from the list brings our generic numbers"
		const tagsSummary = "firearm, ranged, autofire, piercing, legend-damage, or none"
		return []command.Option{
			command.Name(&o.Name, "name", nameSummary, suggest.OfStockWeapons).Needed(),
			command.Name(&o.Ability, "ability", "Melee by default", suggest.OfAbilities),
			command.MaybeNumber(&o.Accuracy, "accuracy", "Dice on the attack", -maxRating, maxRating),
			command.Short(&o.Damage, "damage", "The weapon's own: 5L"),
			command.MaybeNumber(&o.Defense, "defense", "Its Defense, for parrying", -maxRating, maxRating),
			command.MaybeNumber(&o.Speed, "speed", "Ticks that an attack takes", 1, maxRating),
			command.Name(&o.Tags, "tags", tagsSummary, suggest.OfTags),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, order sheets.WeaponOrder) (command.Response, error) {
		change, err := sheets.PutWeapon(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return drafts.SheetChanged(c, change, "weapon"), nil
	},
}

var armor = command.OldCommand{
	Name: "gear armor", Summary: "Add or change armour", Example: "name:Biker jacket soak:2B/1L", Access: command.Table,
	Options: []command.OldOption{
		command.OldName("name", "Its name", suggest.OfArmor).Needed(), command.OldShort("soak", "3 for every type, or 5B/3L"),
		command.OldShort("hardness", "3 for every type, or 5B/3L/1A"), command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		return drafts.Drafting(c,
			command.Updating("armour"),
		)(
			sheets.PutArmor(c.Campaign, c.Text("as"), c.Text("name"), c.Text("soak"), c.Text("hardness")),
		)
	},
}

var birthright = command.OldCommand{
	Name:    "gear birthright",
	Summary: "Add or change a relic, a guide, followers or a creature",
	Example: "name:Storm Ring kind:relic dots:1 purviews:Sky",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldName(
			"name",
			"Its name",
			suggest.OfBirthrights,
		).Needed(),
		command.OldChoice("kind", "What it is", sheets.BirthrightKinds()...),
		command.OldNumber("dots", "Its rating; 1 by default", 1, maxRating),
		command.OldName("purviews", "The Purviews that a relic opens, or none", suggest.OfPurviews),
		command.OldText("mimics", "Another pantheon's Purview, with its dots: Arete 2", listLength),
		command.OldSwitch("transient", "GM: it counts against no limit, and will not last"),
		command.OldAs,
		command.OldName("like", "For followers or a creature: the stat block to start from", suggest.OfBestiary),
		command.OldNumber("count", "How many followers", 1, combat.MaxSeats),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return drafts.Buying(c, "Birthright")(sheets.PutBirthright(c.Campaign, sheets.BirthrightOrder{
			As: c.Text(
				"as",
			),
			Name:     c.Text("name"),
			Kind:     c.Text("kind"),
			Purviews: c.Text("purviews"),
			Mimics:   c.Text("mimics"),
			Dots: c.MaybeNumber(
				"dots",
			),
			Transient: c.MaybeSwitch("transient"),
			Like:      c.Text("like"),
			Count:     c.Number("count"),
		}))
	},
}

var remove = command.OldCommand{
	Name:    "gear remove",
	Summary: "Take a weapon, armour or Birthright off the sheet",
	Example: "name:Axe",
	Access:  command.Table,
	Options: []command.OldOption{command.OldName("name", "Which", suggest.OfGear).Needed(), command.OldAs},
	Run: func(c *command.Call) (command.Response, error) {
		return drafts.Drafting(c, command.Updating("gear removed"))(sheets.RemoveGear(c.Campaign, c.Text("as"), c.Text("name")))
	},
}
