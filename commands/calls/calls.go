// Package calls holds the commands for called rolls and hazards.
package calls

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Feature = command.Feature{
	Title:    "Between fights",
	Commands: []command.Command{call, hazard},
	Controls: []command.Control{
		command.OldControl{Verb: button.CallRoll, Access: command.Table, Run: answer},
		command.OldControl{Verb: button.CallPose, Access: command.Table, Reads: true, Run: askForPose},
		command.OldControl{Verb: button.CallRest, Access: command.GM, Run: answerRest},
		command.OldControl{Verb: button.CallClose, Access: command.GM, Run: closeCall},
	},
}

var who = command.OldName("who", "One, a list or a group; by default the band", suggest.OfSeveral)

var call = command.OldCommand{
	Name:    "call",
	Summary: "Ask several characters for a roll, on one card",
	Example: "pool:perception+awareness difficulty:2",
	Access:  command.GM,
	Options: []command.OldOption{
		command.OldPool("pool", "Traits or dice: wits+awareness").Needed(),
		who,
		command.OldNumber("difficulty", "Successes needed; 1 by default", 1, combat.MaxNumber),
		command.OldChoice(
			"kind",
			"each alone; together adds up; extended goes on until it is enough",
			lists.Strings(engine.CallKinds)...),
		command.OldName("against", "Someone who rolls the same pool, or a number of dice", suggest.OfTargets),
		command.OldSwitch(
			"secret",
			"Roll for them all at once, for your eyes alone",
		),
		command.OldText("note", "What it is for", input.MaxNote),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return c.Played(calls.MakeCall(c.Campaign, calls.CallOrder{
			Pool: c.Text(
				"pool",
			),
			Who:        c.Text("who"),
			Kind:       c.Text("kind"),
			Against:    c.Text("against"),
			Note:       c.Text("note"),
			Difficulty: c.Number("difficulty"),
			Secret:     c.Switch("secret"),
		}))
	},
}

func answer(c *command.Call) (command.Response, error) {
	return c.Played(calls.Answer(c.Campaign, calls.AnswerOrder{
		Call: combat.CallID(c.Press.ID),
		Pass: c.Press.Number(0),
		Pose: c.Text(
			"pose",
		),
		Specialty: c.Text("specialty"),
		Stunt:     c.Ticked("stunt"),
		Willpower: c.Ticked("willpower"),
	}))
}

func askForPose(c *command.Call) (command.Response, error) {
	return command.Open(
		chat.Form{
			ID:    button.OldID(button.CallRoll, c.Press.ID, c.Press.Word(0)),
			Title: "Make the roll",
			Inputs: []chat.Input{
				{
					Name:      "pose",
					Label:     "What you do, in your words",
					Hint:      "Optional",
					Long:      true,
					MaxLength: input.MaxNote,
				},
				{Name: "stunt", Label: "Ask the GM to grade it as a stunt", Tick: true},
				{Name: "willpower", Label: "Spend 1 Willpower for a success", Tick: true},
				{Name: "specialty", Label: "A specialty that applies", Hint: "Optional", MaxLength: names.MaxLength},
			},
		},
	), nil
}

func answerRest(c *command.Call) (command.Response, error) {
	return c.Played(calls.AnswerRest(c.Campaign, combat.CallID(c.Press.ID), c.Press.Number(0)))
}

func closeCall(c *command.Call) (command.Response, error) {
	return c.Played(calls.Close(c.Campaign, combat.CallID(c.Press.ID)))
}

var hazard = command.OldCommand{
	Name:    "hazard",
	Summary: "Fire, a fall or a trap: rolls to resist, damage and soak for everyone in it",
	Access:  command.GM,
	Example: "damage:6L resist:dex+athletics difficulty:3",
	Options: []command.OldOption{
		command.OldShort(
			"damage",
			"Its dice and type: 6L",
		).Needed(),
		who,
		command.OldPool("resist", "The roll that escapes it"),
		command.OldNumber("difficulty", "Successes that escape it; 1 by default", 1, combat.MaxNumber),
		command.OldSwitch("soak", "false: no soak counts"),
		command.OldText("note", "What it is", input.MaxNote),
	},
	Run: func(c *command.Call) (command.Response, error) {
		a, err := c.Played(calls.Hazard(c.Campaign, calls.HazardOrder{
			Damage: c.Text("damage"), Who: c.Text("who"), Resist: c.Text("resist"), Note: c.Text("note"),
			Difficulty: c.Number("difficulty"), Unsoaked: c.Has("soak") && !c.Switch("soak"),
		}))
		a.Posts = append(a.Posts, view.Felled(a.Outcome.Strikes, c.User.ID)...)
		return a, err
	},
}
