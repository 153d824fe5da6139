// Package powers holds the commands for knacks, boons, effects and Karma.
package powers

import (
	"scionbot/commands/command"
	sheetcmd "scionbot/commands/sheets"
	"scionbot/engine/combat"
	"scionbot/engine/powers"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// Feature declares the commands, buttons and forms.
var Feature = command.Feature{
	Title:    "Powers and effects",
	Commands: []command.Command{add, remove, use, end, show, define, undefine, effectAdd, effectRemove, karma},
	Controls: []command.Control{useButton, mendButton, definitionForm, answerButton, answerForm},
}

const (
	maxCost = 99
	// maxBoonLevel is that of a Purview's Avatar.
	maxBoonLevel = 11
)

// named is the input of a command that takes one power or effect of one character.
type named struct{ Name, As string }

// addition is the input of /power add. An amount of 0 takes a typed modifier off, so it differs from none.
type addition struct {
	sheets.PowerOrder
	amount *int
}

var add = command.Slash[addition]{
	Name:    "power add",
	Summary: "Add or change a knack or boon; the catalogue fills in what it knows",
	Example: "name:Untouchable Opponent",
	Access:  command.Table,
	Options: func(o *addition) []command.Option {
		const abilitySummary = "For a power taken once for each Ability, such as Arete"
		return []command.Option{
			command.Name(&o.Name, "name", "Its name, or a list of names", suggest.OfStockPowers).Needed(),
			command.Name(&o.Source, "source", "Its Epic Attribute or Purview", suggest.OfSources),
			command.MaybeNumber(&o.Level, "level", "A boon's level", 1, maxBoonLevel),
			command.MaybeNumber(&o.Legend, "legend", "Its cost in Legend", 0, maxCost),
			command.MaybeNumber(&o.Willpower, "willpower", "Its cost in Willpower", 0, maxCost),
			command.Name(&o.Relic, "relic", "The relic that mimics it", suggest.OfBirthrights),
			command.Modifies(&o.Modifies),
			command.MaybeNumber(&o.amount, "amount", "By how much, + or -", -combat.MaxAmount, combat.MaxAmount),
			command.Ticks(&o.Ticks),
			command.As(&o.As),
			command.Name(&o.Ability, "ability", abilitySummary, suggest.OfAbilities),
		}
	},
	Run: func(c *command.Call, o addition) (command.Response, error) {
		if o.amount != nil {
			o.Amount, o.Unmodified = *o.amount, *o.amount == 0
		}
		if powers.NamesBlocks(c.Campaign, o.As) {
			change, err := powers.AddToBlocks(c.Campaign, o.PowerOrder)
			return command.Updated(change, "power added"), err
		}
		change, err := sheets.AddPower(c.Campaign, o.PowerOrder)
		if err != nil {
			return command.Response{}, err
		}
		return sheetcmd.Changed(c, change, "power added"), nil
	},
}

var remove = command.Slash[named]{
	Name:    "power remove",
	Summary: "Take a knack or boon off the sheet",
	Example: "name:Charmer",
	Access:  command.Table,
	Options: func(o *named) []command.Option {
		return []command.Option{heldPower(&o.Name), command.As(&o.As)}
	},
	Run: func(c *command.Call, o named) (command.Response, error) {
		if powers.NamesBlocks(c.Campaign, o.As) {
			change, err := powers.RemoveFromBlocks(c.Campaign, o.As, o.Name)
			return command.Updated(change, "power removed"), err
		}
		change, err := sheets.RemovePower(c.Campaign, o.As, o.Name)
		if err != nil {
			return command.Response{}, err
		}
		return sheetcmd.Changed(c, change, "power removed"), nil
	},
}

func heldPower(field *string) command.Option {
	return command.Name(field, "name", "Which power", suggest.OfPowers).Needed()
}
