// Package calls holds the commands for called rolls and hazards.
package calls

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/notes"
	"scionbot/commands/plays"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/posts"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title:    "Between fights",
	Commands: []command.Command{call, hazard},
	Controls: []command.Control{answer, askForPose, answerRest, closeCall, readFinding},
	Hooks:    hooks,
}

func who(field *string) command.Option {
	return command.Name(field, "who", "One, a list or a group; by default the band", suggest.OfSeveral)
}

var call = command.Slash[calls.Order]{
	Name:    "call",
	Summary: "Ask several characters for a roll, on one card",
	Example: "pool:perception+awareness difficulty:2",
	Access:  command.GM,
	Options: func(o *calls.Order) []command.Option {
		const kindSummary = "each alone; together adds up; extended goes on until it is enough"
		const againstSummary = "Someone who rolls the same pool, or a number of dice"
		return []command.Option{
			command.Pool(&o.Pool, "pool", "Traits or dice: wits+awareness").Needed(),
			who(&o.Who),
			command.Number(&o.Difficulty, "difficulty", "Successes needed; 1 by default", 1, combat.MaxNumber),
			command.Choice(&o.Kind, "kind", kindSummary, calls.Kinds...),
			command.Name(&o.Against, "against", againstSummary, suggest.OfTargets),
			command.Switch(&o.Secret, "secret", "Roll for them all at once, for your eyes alone"),
			command.Text(&o.Note, "note", "What it is for", posts.MaxNote),
			command.Text(&o.Clue, "clue", "What those who pass learn, in private and as a note", posts.MaxSpeech),
			command.Switch(&o.Masked, "masked", "Hide the difficulty, and who has passed"),
		}
	},
	Run: func(c *command.Call, order calls.Order) (command.Response, error) {
		if order.Secret {
			return rollSecretly(c, order)
		}
		made, err := calls.Make(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return logClue(asCall(c, made), calls.Of(c.Campaign, made.Result.Answers).Clue), nil
	},
}

// answer serves both the button that rolls at once, and the form that asks for a pose first.
var answer = command.Form[rollButton, calls.AnswerOrder]{
	Access: command.Table,
	Boxes: func(o *calls.AnswerOrder) []command.Box {
		return []command.Box{
			command.TextBox(&o.Pose, "pose"),
			command.TickBox(&o.Stunt, "stunt"),
			command.TickBox(&o.Willpower, "willpower"),
			command.TextBox(&o.Specialty, "specialty"),
		}
	},
	Run: func(c *command.Call, b rollButton, order calls.AnswerOrder) (command.Response, error) {
		order.Call, order.Pass = b.Call, b.Pass
		told, err := calls.Answer(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return answered(c, told), nil
	},
}

var askForPose = command.Button[poseButton]{
	Access: command.Table,
	Reads:  true,
	Run: func(_ *command.Call, b poseButton) (command.Response, error) {
		return command.Open(chat.Form{
			ID:    button.ID(rollButton(b)),
			Title: "Make the roll",
			Inputs: []chat.Input{
				{
					Name: "pose", Label: "What you do, in your words", Hint: "Optional",
					Long: true, MaxLength: posts.MaxNote,
				},
				{Name: "stunt", Label: "Ask the GM to grade it as a stunt", Tick: true},
				{Name: "willpower", Label: "Spend 1 Willpower for a success", Tick: true},
				{Name: "specialty", Label: "A specialty that applies", Hint: "Optional", MaxLength: names.MaxLength},
			},
		}), nil
	},
}

var answerRest = command.Button[restButton]{
	Access: command.GM,
	Run: func(c *command.Call, b restButton) (command.Response, error) {
		told, err := calls.AnswerRest(c.Campaign, b.Call, b.Pass)
		if err != nil {
			return command.Response{}, err
		}
		return answered(c, told), nil
	},
}

var closeCall = command.Button[closeButton]{
	Access: command.GM,
	Run: func(c *command.Call, b closeButton) (command.Response, error) {
		told, err := calls.Close(c.Campaign, b.Call)
		if err != nil {
			return command.Response{}, err
		}
		return answered(c, told), nil
	},
}

func rollSecretly(c *command.Call, order calls.Order) (command.Response, error) {
	rolled, clue, err := calls.RollSecretly(c.Campaign, order)
	if err != nil {
		return command.Response{}, err
	}
	a := command.Tell(rolled, "call", draw)
	a.Body = md.Stack(a.Body, clueLines(rolled.Result.Clue))
	a.Log.Kind, a.Log.Inbox = gamelog.Rolled, true
	notes.PingReaders(c.Call, clue.Players, "You notice something.", notes.NoteButton{Note: clue.Note})
	return a, nil
}

// answered logs one answer as the roll that it is, and several as the call that they fill in.
func answered(c *command.Call, rolls result.Told[result.Outcome]) command.Response {
	if len(rolls.Result.Rolls) == 1 {
		return plays.Made(c, rolls)
	}
	return asCall(c, rolls)
}

func asCall(c *command.Call, rolls result.Told[result.Outcome]) command.Response {
	call := calls.Tell(c.Campaign, rolls.Result.Answers)
	shown, logged := command.Tell(call, "", draw), command.Tell(call, "", drawRolls)
	a := plays.Made(c, rolls)
	a.Message, a.Full = shown.Message, shown.Full
	a.Story, a.FullStory, a.Log.Private = &logged.Message, logged.Full, a.Private
	return a
}

// Newest shows the newest call that awaits the caller, and reports whether there is one.
func Newest(c *command.Call) (command.Response, bool) {
	open := calls.OnCaller(c.Campaign)
	if len(open) == 0 {
		return command.Response{}, false
	}
	newest := &open[len(open)-1]
	a := command.Private(draw(newest))
	a.Data = command.Keyed("call", newest)
	return a, true
}

// AddTo adds the calls that await the caller to a private message.
func AddTo(c *command.Call, m chat.Message) chat.Message {
	return Listed(m, calls.OnCaller(c.Campaign))
}
