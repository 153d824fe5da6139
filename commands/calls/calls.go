// Package calls holds the commands for called rolls and hazards.
package calls

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/plays"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/suggest"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title:    "Between fights",
	Commands: []command.Command{call, hazard},
	Controls: []command.Control{answer, askForPose, answerRest, closeCall},
	Hooks:    hooks,
}

func who(field *string) command.Option {
	return command.Name(field, "who", "One, a list or a group; by default the band", suggest.OfSeveral)
}

var call = command.Slash[calls.CallOrder]{
	Name:    "call",
	Summary: "Ask several characters for a roll, on one card",
	Example: "pool:perception+awareness difficulty:2",
	Access:  command.GM,
	Options: func(o *calls.CallOrder) []command.Option {
		const kindSummary = "each alone; together adds up; extended goes on until it is enough"
		const againstSummary = "Someone who rolls the same pool, or a number of dice"
		return []command.Option{
			command.Pool(&o.Pool, "pool", "Traits or dice: wits+awareness").Needed(),
			who(&o.Who),
			command.Number(&o.Difficulty, "difficulty", "Successes needed; 1 by default", 1, combat.MaxNumber),
			command.Choice(&o.Kind, "kind", kindSummary, engine.CallKinds...),
			command.Name(&o.Against, "against", againstSummary, suggest.OfTargets),
			command.Switch(&o.Secret, "secret", "Roll for them all at once, for your eyes alone"),
			command.Text(&o.Note, "note", "What it is for", input.MaxNote),
		}
	},
	Run: func(c *command.Call, order calls.CallOrder) (command.Response, error) {
		told, err := calls.MakeCall(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Made(c, told), nil
	},
}

// answer serves both the button that rolls at once, and the form that asks for a pose first.
var answer = command.Form[view.CallRoll, calls.AnswerOrder]{
	Access: command.Table,
	Boxes: func(o *calls.AnswerOrder) []command.Box {
		return []command.Box{
			command.TextBox(&o.Pose, "pose"),
			command.TickBox(&o.Stunt, "stunt"),
			command.TickBox(&o.Willpower, "willpower"),
			command.TextBox(&o.Specialty, "specialty"),
		}
	},
	Run: func(c *command.Call, b view.CallRoll, order calls.AnswerOrder) (command.Response, error) {
		order.Call, order.Pass = b.Call, b.Pass
		told, err := calls.Answer(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Made(c, told), nil
	},
}

var askForPose = command.Button[view.CallPose]{
	Access: command.Table,
	Reads:  true,
	Run: func(_ *command.Call, b view.CallPose) (command.Response, error) {
		return command.Open(chat.Form{
			ID:    button.ID(view.CallRoll(b)),
			Title: "Make the roll",
			Inputs: []chat.Input{
				{
					Name: "pose", Label: "What you do, in your words", Hint: "Optional",
					Long: true, MaxLength: input.MaxNote,
				},
				{Name: "stunt", Label: "Ask the GM to grade it as a stunt", Tick: true},
				{Name: "willpower", Label: "Spend 1 Willpower for a success", Tick: true},
				{Name: "specialty", Label: "A specialty that applies", Hint: "Optional", MaxLength: names.MaxLength},
			},
		}), nil
	},
}

var answerRest = command.Button[view.CallRest]{
	Access: command.GM,
	Run: func(c *command.Call, b view.CallRest) (command.Response, error) {
		told, err := calls.AnswerRest(c.Campaign, b.Call, b.Pass)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Made(c, told), nil
	},
}

var closeCall = command.Button[view.CallClose]{
	Access: command.GM,
	Run: func(c *command.Call, b view.CallClose) (command.Response, error) {
		told, err := calls.Close(c.Campaign, b.Call)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Made(c, told), nil
	},
}
