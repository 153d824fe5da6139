// Package gear holds the commands for weapons, armour and Birthrights.
package gear

import (
	"scionbot/commands/command"
	"scionbot/engine/combat"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Family = command.Family{Title: "Gear", Commands: []command.Command{weapon, armor, birthright, remove}}

const maxRating, listLength = 20, 300

var weapon = command.Command{
	Name:    "gear weapon",
	Summary: "Add or change a weapon",
	Example: "name:Axe ability:melee accuracy:1 damage:5L defense:1 speed:5",
	Access:  command.Table,
	Options: []command.Option{
		command.Name("name", "Its name; one from the list brings our generic numbers", suggest.OfStockWeapons).Needed(),
		command.Name("ability", "Melee by default", suggest.OfAbilities),
		command.Number("accuracy", "Dice on the attack", -maxRating, maxRating),
		command.Short("damage", "The weapon's own: 5L"),
		command.Number("defense", "Its Defense, for parrying", -maxRating, maxRating),
		command.Number("speed", "Ticks that an attack takes", 1, maxRating),
		command.Name("tags", "firearm, ranged, autofire, piercing, legend-damage, or none", suggest.OfTags), command.As,
	},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Drafting(command.Updating("weapon"))(sheets.PutWeapon(c.Campaign, sheets.WeaponOrder{
			As: c.Text(
				"as",
			),
			Name:     c.Text("name"),
			Ability:  c.Text("ability"),
			Damage:   c.Text("damage"),
			Tags:     c.Text("tags"),
			Accuracy: c.MaybeNumber("accuracy"),
			Defense:  c.MaybeNumber("defense"),
			Speed:    c.MaybeNumber("speed"),
		}))
	},
}

var armor = command.Command{
	Name: "gear armor", Summary: "Add or change armour", Example: "name:Biker jacket soak:2B/1L", Access: command.Table,
	Options: []command.Option{
		command.Name("name", "Its name", suggest.OfArmor).Needed(), command.Short("soak", "3 for every type, or 5B/3L"),
		command.Short("hardness", "3 for every type, or 5B/3L/1A"), command.As,
	},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Drafting(
			command.Updating("armour"),
		)(
			sheets.PutArmor(c.Campaign, c.Text("as"), c.Text("name"), c.Text("soak"), c.Text("hardness")),
		)
	},
}

var birthright = command.Command{
	Name:    "gear birthright",
	Summary: "Add or change a relic, a guide, followers or a creature",
	Example: "name:Storm Ring kind:relic dots:1 purviews:Sky",
	Access:  command.Table,
	Options: []command.Option{
		command.Name(
			"name",
			"Its name",
			suggest.OfBirthrights,
		).Needed(),
		command.Choice("kind", "What it is", sheets.BirthrightKinds()...),
		command.Number("dots", "Its rating; 1 by default", 1, maxRating),
		command.Name("purviews", "The Purviews that a relic opens, or none", suggest.OfPurviews),
		command.Text("mimics", "Another pantheon's Purview, with its dots: Arete 2", listLength),
		command.Switch("transient", "GM: it counts against no limit, and will not last"),
		command.As,
		command.Name("like", "For followers or a creature: the stat block to start from", suggest.OfBestiary),
		command.Number("count", "How many followers", 1, combat.MaxSeats),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Buying("Birthright")(sheets.PutBirthright(c.Campaign, sheets.BirthrightOrder{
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

var remove = command.Command{
	Name:    "gear remove",
	Summary: "Take a weapon, armour or Birthright off the sheet",
	Example: "name:Axe",
	Access:  command.Table,
	Options: []command.Option{command.Name("name", "Which", suggest.OfGear).Needed(), command.As},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Drafting(command.Updating("gear removed"))(sheets.RemoveGear(c.Campaign, c.Text("as"), c.Text("name")))
	},
}
