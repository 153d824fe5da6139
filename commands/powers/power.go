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
var Feature = command.Feature{
	Title:    "Powers and effects",
	Commands: []command.Command{add, remove, use, end, show, define, effectAdd, effectRemove, karma},
	Controls: []command.Control{
		command.OldControl{Verb: button.Power, Run: pressPower},
		command.OldControl{Verb: button.Define, Access: command.GM, Reads: true, Run: mendDefinition},
		command.OldControl{Verb: button.Defined, Access: command.GM, Run: defined},
		command.OldControl{Verb: button.Answer, Access: command.GM, Reads: true, Run: openAnswer},
		command.OldControl{Verb: button.Answered, Access: command.GM, Run: answerKarma},
	},
}

const maxCost = 99

var held = command.OldName("name", "Which power", suggest.OfPowers).Needed()

var add = command.OldCommand{
	Name:    "power add",
	Summary: "Add or change a knack or boon; the catalogue fills in what it knows",
	Example: "name:Untouchable Opponent",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldName("name", "Its name, or a list of names", suggest.OfStockPowers).Needed(),
		command.OldName("source", "Its Epic Attribute or Purview", suggest.OfSources),
		command.OldNumber("level", "A boon's level", 1, maxBoonLevel),
		command.OldNumber("legend", "Its cost in Legend", 0, maxCost),
		command.OldNumber("willpower", "Its cost in Willpower", 0, maxCost),
		command.OldName("relic", "The relic that mimics it", suggest.OfBirthrights),
		command.OldModifies, command.OldAmount, command.OldTicks, command.OldAs,
		command.OldName("ability", "For a power taken once for each Ability, such as Arete", suggest.OfAbilities),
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

var remove = command.OldCommand{
	Name: "power remove", Summary: "Take a knack or boon off the sheet", Example: "name:Charmer", Access: command.Table,
	Options: []command.OldOption{held, command.OldAs},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Drafting(
			command.Updating("power removed"),
		)(
			sheets.RemovePower(c.Campaign, c.Text("as"), c.Text("name")),
		)
	},
}

var use = command.OldCommand{
	Name:    "power use",
	Summary: "Pay for a knack or boon, roll for it and apply it; it takes no turn",
	Example: "name:Holy Rampage waive:true",
	Access:  command.Table,
	Options: []command.OldOption{
		held,
		command.OldSwitch("waive", "Spend your once-a-game Associated waiver on its base cost"),
		command.OldNumber("extra-legend", "Legend spent beyond the base", 0, combat.MaxNumber),
		command.OldNumber("extra-willpower", "Willpower spent beyond the base", 0, combat.MaxNumber),
		command.OldAs,
		command.OldName(
			"target",
			"Whom it is for: one, a list, a group or band",
			suggest.OfSeveral,
		),
		command.OldScale,
		command.OldMode,
		command.OldText("pose", "What you do, in your words", input.MaxPose),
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

var end = command.OldCommand{
	Name:    "power end",
	Summary: "End an active power before the scene does",
	Example: "name:Untouchable Opponent",
	Access:  command.Table,
	Options: []command.OldOption{command.OldName("name", "Which power", suggest.OfEffects).Needed(), command.OldAs},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("power ended")(powers.EndPower(c.Campaign, c.Text("as"), c.Text("name")))
	},
}

var whose = command.OldName("who", "By default you; the GM may name anyone, a group or band", suggest.OfControlled)

var effectAdd = command.OldCommand{
	Name:    "effect add",
	Summary: "Put a bonus or penalty on someone, for some ticks, the scene or longer",
	Example: "name:Battle Cry who:Jotun modifies:dice amount:-2 ticks:5",
	Options: []command.OldOption{
		command.OldShort("name", "What to call it").Needed(),
		whose,
		command.OldModifies,
		command.OldAmount,
		command.OldTicks,
		command.OldNumber("from", "The tick on which it starts; by default the present one", 0, combat.MaxTick),
		command.OldChoice("lasts", "In place of ticks; always is until it is removed", input.Spans()...),
		command.OldName(
			"on",
			"Only rolls that name this trait",
			suggest.OfAbilities,
		),
		command.OldText("note", "What it is about: a curse, a Fatebond, a debt", input.MaxNote),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating(
			"effect added",
		)(
			powers.AddEffect(c.Campaign, c.Text("who"), c.Text("name"), c.Modifier()),
		)
	},
}

var effectRemove = command.OldCommand{
	Name: "effect remove", Summary: "End an effect", Example: "name:Battle Cry who:Jotun",
	Options: []command.OldOption{command.OldName("name", "Which effect", suggest.OfEffects).Needed(), whose},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("effect ended")(powers.RemoveEffect(c.Campaign, c.Text("who"), c.Text("name")))
	},
}

// maxBoonLevel is that of a Purview's Avatar.
const maxBoonLevel = 11
