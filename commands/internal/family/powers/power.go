// Package powers holds the commands for knacks, boons, effects and Karma.
package powers

import (
	"scionbot/commands/internal/button"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/view"
	"scionbot/engine"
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

var held = command.Name("name", "Which power", engine.OfPowers).Needed()

var add = command.Command{
	Name:    "power add",
	Summary: "Add or change a knack or boon; the catalogue fills in what it knows",
	Example: "name:Untouchable Opponent",
	Access:  command.Table,
	Options: []command.Option{
		command.Name("name", "Its name, or a list of names", engine.OfStockPowers).Needed(),
		command.Name("source", "Its Epic Attribute or Purview", engine.OfSources),
		command.Number("level", "A boon's level", 1, engine.MaxEpic),
		command.Number("legend", "Its cost in Legend", 0, maxCost),
		command.Number("willpower", "Its cost in Willpower", 0, maxCost),
		command.Name("relic", "The relic that mimics it", engine.OfBirthrights),
		command.Modifies, command.Amount, command.Ticks, command.As,
		command.Name("ability", "For a power taken once for each Ability, such as Arete", engine.OfAbilities),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Proposing(view.Update("power added"))(c.Campaign.AddPower(engine.PowerOrder{
			As: c.Text("as"), Name: c.Text("name"), Source: c.Text("source"), Relic: c.Text("relic"), Ability: c.Text("ability"), Modifier: c.Modifier(),
			Level: c.MaybeNumber("level"), Legend: c.MaybeNumber("legend"), Willpower: c.MaybeNumber("willpower"),
			Unmodified: c.Has("amount") && c.Number("amount") == 0,
		}))
	},
}

var remove = command.Command{
	Name: "power remove", Summary: "Take a knack or boon off the sheet", Example: "name:Charmer", Access: command.Table,
	Options: []command.Option{held, command.As},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Drafting(command.Updating("power removed"))(c.Campaign.RemovePower(c.Text("as"), c.Text("name")))
	},
}

var use = command.Command{
	Name:    "power use",
	Summary: "Pay for a knack or boon, roll for it and apply it; it takes no turn",
	Example: "name:Holy Rampage waive:true",
	Access:  command.Table,
	Options: []command.Option{
		held, command.Switch("waive", "Spend your once-a-game Associated waiver on its base cost"),
		command.Number("extra-legend", "Legend spent beyond the base", 0, engine.MaxNumber),
		command.Number("extra-willpower", "Willpower spent beyond the base", 0, engine.MaxNumber), command.As,
		command.Name("target", "Whom it is for: one, a list, a group or band", engine.OfSeveral), command.Scale, command.Mode,
		command.Text("pose", "What you do, in your words", engine.MaxPose),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return c.UsePower(engine.PowerUse{
			As: c.Text("as"), Name: c.Text("name"), Waive: c.Switch("waive"),
			Target: c.Text("target"), Mode: c.Text("mode"), Amount: c.Number("amount"), Pose: c.Text("pose"),
			Extra: engine.Cost{Legend: c.Number("extra-legend"), Willpower: c.Number("extra-willpower")},
		})
	},
}

func pressPower(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	return c.UsePower(
		engine.PowerUse{As: name, Key: engine.PowerKey(c.Press.Number(0)), Against: engine.RollID(c.Press.Number(1)), Strike: c.Press.Number(2)},
	)
}

var end = command.Command{
	Name: "power end", Summary: "End an active power before the scene does", Example: "name:Untouchable Opponent", Access: command.Table,
	Options: []command.Option{command.Name("name", "Which power", engine.OfEffects).Needed(), command.As},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("power ended")(c.Campaign.EndPower(c.Text("as"), c.Text("name")))
	},
}

var whose = command.Name("who", "By default you; the GM may name anyone, a group or band", engine.OfControlled)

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
		command.Number("from", "The tick on which it starts; by default the present one", 0, engine.MaxTick),
		command.Choice("lasts", "In place of ticks; always is until it is removed", engine.Spans()...),
		command.Name(
			"on",
			"Only rolls that name this trait",
			engine.OfAbilities,
		),
		command.Text("note", "What it is about: a curse, a Fatebond, a debt", engine.MaxNote),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("effect added")(c.Campaign.AddEffect(c.Text("who"), c.Text("name"), c.Modifier()))
	},
}

var effectRemove = command.Command{
	Name: "effect remove", Summary: "End an effect", Example: "name:Battle Cry who:Jotun",
	Options: []command.Option{command.Name("name", "Which effect", engine.OfEffects).Needed(), whose},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("effect ended")(c.Campaign.RemoveEffect(c.Text("who"), c.Text("name")))
	},
}
