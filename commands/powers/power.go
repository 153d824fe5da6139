// Package powers holds the commands for knacks, boons, effects and Karma.
package powers

import (
	"scionbot/commands/button"
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/powers"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Family = command.Family{
	Title:    "Powers and effects",
	Commands: []command.Command{add, remove, use, end, show, define, effectAdd, effectRemove, karma},
	Controls: []command.Control{
		{Verb: button.Power, Run: pressPower},
		{Verb: button.Define, Access: command.GM, Reads: true, Run: mendDefinition},
		{Verb: button.Defined, Access: command.GM, Run: defined},
		{Verb: button.Answer, Access: command.GM, Reads: true, Run: openAnswer},
		{Verb: button.Answered, Access: command.GM, Run: answerKarma},
	},
}

const maxCost = 99

var held = command.Name("name", "Which power", suggest.OfPowers).Needed()

var add = command.Command{
	Name:    "power add",
	Summary: "Add or change a knack or boon; the catalogue fills in what it knows",
	Example: "name:Untouchable Opponent",
	Access:  command.Table,
	Options: []command.Option{
		command.Name("name", "Its name, or a list of names", suggest.OfStockPowers).Needed(),
		command.Name("source", "Its Epic Attribute or Purview", suggest.OfSources),
		command.Number("level", "A boon's level", 1, maxBoonLevel),
		command.Number("legend", "Its cost in Legend", 0, maxCost),
		command.Number("willpower", "Its cost in Willpower", 0, maxCost),
		command.Name("relic", "The relic that mimics it", suggest.OfBirthrights),
		command.Modifies, command.Amount, command.Ticks, command.As,
		command.Name("ability", "For a power taken once for each Ability, such as Arete", suggest.OfAbilities),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Proposing(view.Update("power added"))(sheets.AddPower(c.Campaign, sheets.PowerOrder{
			As: c.Text(
				"as",
			),
			Name:       c.Text("name"),
			Source:     c.Text("source"),
			Relic:      c.Text("relic"),
			Ability:    c.Text("ability"),
			Modifier:   c.Modifier(),
			Level:      c.MaybeNumber("level"),
			Legend:     c.MaybeNumber("legend"),
			Willpower:  c.MaybeNumber("willpower"),
			Unmodified: c.Has("amount") && c.Number("amount") == 0,
		}))
	},
}

var remove = command.Command{
	Name: "power remove", Summary: "Take a knack or boon off the sheet", Example: "name:Charmer", Access: command.Table,
	Options: []command.Option{held, command.As},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Drafting(
			command.Updating("power removed"),
		)(
			sheets.RemovePower(c.Campaign, c.Text("as"), c.Text("name")),
		)
	},
}

var use = command.Command{
	Name:    "power use",
	Summary: "Pay for a knack or boon, roll for it and apply it; it takes no turn",
	Example: "name:Holy Rampage waive:true",
	Access:  command.Table,
	Options: []command.Option{
		held,
		command.Switch("waive", "Spend your once-a-game Associated waiver on its base cost"),
		command.Number("extra-legend", "Legend spent beyond the base", 0, combat.MaxNumber),
		command.Number("extra-willpower", "Willpower spent beyond the base", 0, combat.MaxNumber),
		command.As,
		command.Name(
			"target",
			"Whom it is for: one, a list, a group or band",
			suggest.OfSeveral,
		),
		command.Scale,
		command.Mode,
		command.Text("pose", "What you do, in your words", input.MaxPose),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return c.UsePower(powers.PowerUse{
			As: c.Text("as"), Name: c.Text("name"), Waive: c.Switch("waive"),
			Target: c.Text("target"), Mode: c.Text("mode"), Amount: c.Number("amount"), Pose: c.Text("pose"),
			Extra: character.Cost{Legend: c.Number("extra-legend"), Willpower: c.Number("extra-willpower")},
		})
	},
}

func pressPower(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	return c.UsePower(
		powers.PowerUse{
			As:      name,
			Key:     result.PowerKey(c.Press.Number(0)),
			Against: combat.RollID(c.Press.Number(1)),
			Strike:  c.Press.Number(2),
		},
	)
}

var end = command.Command{
	Name:    "power end",
	Summary: "End an active power before the scene does",
	Example: "name:Untouchable Opponent",
	Access:  command.Table,
	Options: []command.Option{command.Name("name", "Which power", suggest.OfEffects).Needed(), command.As},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("power ended")(powers.EndPower(c.Campaign, c.Text("as"), c.Text("name")))
	},
}

var whose = command.Name("who", "By default you; the GM may name anyone, a group or band", suggest.OfControlled)

var effectAdd = command.Command{
	Name:    "effect add",
	Summary: "Put a bonus or penalty on someone, for some ticks, the scene or longer",
	Example: "name:Battle Cry who:Jotun modifies:dice amount:-2 ticks:5",
	Options: []command.Option{
		command.Short("name", "What to call it").Needed(),
		whose,
		command.Modifies,
		command.Amount,
		command.Ticks,
		command.Number("from", "The tick on which it starts; by default the present one", 0, combat.MaxTick),
		command.Choice("lasts", "In place of ticks; always is until it is removed", input.Spans()...),
		command.Name(
			"on",
			"Only rolls that name this trait",
			suggest.OfAbilities,
		),
		command.Text("note", "What it is about: a curse, a Fatebond, a debt", input.MaxNote),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating(
			"effect added",
		)(
			powers.AddEffect(c.Campaign, c.Text("who"), c.Text("name"), c.Modifier()),
		)
	},
}

var effectRemove = command.Command{
	Name: "effect remove", Summary: "End an effect", Example: "name:Battle Cry who:Jotun",
	Options: []command.Option{command.Name("name", "Which effect", suggest.OfEffects).Needed(), whose},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("effect ended")(powers.RemoveEffect(c.Campaign, c.Text("who"), c.Text("name")))
	},
}

// maxBoonLevel is that of a Purview's Avatar.
const maxBoonLevel = 11
