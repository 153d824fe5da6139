// Package gear holds the commands for weapons, armour and Birthrights.
package gear

import (
	"scionbot/commands/command"
	sheetcmd "scionbot/commands/sheets"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// Feature declares the commands.
var Feature = command.Feature{Title: "Gear", Commands: []command.Command{weapon, armor, birthright, remove}}

const maxRating, listLength = 20, 300

func relicOption(field *string) command.Option {
	return command.Name(field, "relic", "The relic that it is part of, and goes with; or none", suggest.OfRelics)
}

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
			relicOption(&o.Relic),
		}
	},
	Run: func(c *command.Call, order sheets.WeaponOrder) (command.Response, error) {
		change, err := sheets.PutWeapon(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return sheetcmd.Changed(c, change, "weapon"), nil
	},
}

var armor = command.Slash[sheets.ArmorOrder]{
	Name:    "gear armor",
	Summary: "Add or change armour",
	Example: "name:Biker jacket soak:2B/1L",
	Access:  command.Table,
	Options: func(o *sheets.ArmorOrder) []command.Option {
		return []command.Option{
			command.Name(&o.Name, "name", "Its name", suggest.OfArmor).Needed(),
			command.Short(&o.Soak, "soak", "3 for every type, or 5B/3L"),
			command.Short(&o.Hardness, "hardness", "3 for every type, or 5B/3L/1A"),
			command.As(&o.As),
			relicOption(&o.Relic),
		}
	},
	Run: func(c *command.Call, order sheets.ArmorOrder) (command.Response, error) {
		change, err := sheets.PutArmor(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return sheetcmd.Changed(c, change, "armour"), nil
	},
}

var birthright = command.Slash[sheets.BirthrightOrder]{
	Name:    "gear birthright",
	Summary: "Add or change a relic, a guide, followers or a creature",
	Example: "name:Storm Ring kind:relic dots:1 purviews:Sky",
	Access:  command.Table,
	Options: func(o *sheets.BirthrightOrder) []command.Option {
		const likeSummary = "For followers or a creature: the stat block to start from"
		return []command.Option{
			command.Name(&o.Name, "name", "Its name", suggest.OfBirthrights).Needed(),
			command.Choice(&o.Kind, "kind", "What it is", character.BirthrightKinds...),
			command.MaybeNumber(&o.Dots, "dots", "Its rating; 1 by default", 1, maxRating),
			command.Name(&o.Purviews, "purviews", "The Purviews that a relic opens, or none", suggest.OfPurviews),
			command.Text(&o.Mimics, "mimics", "Another pantheon's Purview, with its dots: Arete 2", listLength),
			command.MaybeSwitch(&o.Transient, "transient", "GM: it counts against no limit, and will not last"),
			command.As(&o.As),
			command.Name(&o.Like, "like", likeSummary, suggest.OfBestiary),
			command.Number(&o.Count, "count", "How many followers", 1, combat.MaxSeats),
		}
	},
	Run: func(c *command.Call, order sheets.BirthrightOrder) (command.Response, error) {
		change, err := sheets.PutBirthright(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return sheetcmd.Changed(c, change, "Birthright"), nil
	},
}

type removal struct{ Name, As string }

var remove = command.Slash[removal]{
	Name:    "gear remove",
	Summary: "Take a weapon, armour or Birthright off the sheet",
	Example: "name:Axe",
	Access:  command.Table,
	Options: func(o *removal) []command.Option {
		return []command.Option{command.Name(&o.Name, "name", "Which", suggest.OfGear).Needed(), command.As(&o.As)}
	},
	Run: func(c *command.Call, o removal) (command.Response, error) {
		change, err := sheets.RemoveGear(c.Campaign, o.As, o.Name)
		if err != nil {
			return command.Response{}, err
		}
		return sheetcmd.Changed(c, change, "gear removed"), nil
	},
}
