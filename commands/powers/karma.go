package powers

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/requests"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/posts"
	"scionbot/engine/powers"
	"scionbot/engine/result"
)

// question is the input of /karma.
type question struct{ Text, As string }

var karma = command.Slash[question]{
	Name:    "karma",
	Summary: "Put one question to the GM in private, with the Karma boon",
	Example: "question:Who bribed the ferryman?",
	Access:  command.Table,
	Options: func(o *question) []command.Option {
		return []command.Option{
			command.Text(&o.Text, "question", "Something specific, about this scene", posts.MaxPose).Needed(),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, o question) (command.Response, error) {
		q, err := powers.AskKarma(c.Campaign, o.As, o.Text)
		if err != nil {
			return command.Response{}, err
		}
		a := inConfidence(q)
		requests.PingInbox(c, q.ID, "A private question is waiting for you.")
		return a, nil
	},
}

func inConfidence(q powers.Karma) command.Response {
	a := command.Tell(result.Told[powers.Karma]{Result: q, Private: true}, "question", drawQuestion)
	a.Log.Inbox, a.Log.Readers = true, []chat.UserID{chat.UserID(q.User)}
	return a
}

func drawQuestion(q powers.Karma) chat.Message {
	who := md.Who(q.Who)
	title := who + " asks a Karma question"
	reply := "Only the GM can read it. The answer will be in " + md.Code("/inbox") + "."
	switch {
	case q.Answer == nil:
	case q.Answer.IsZero():
		title = "Karma is silent for " + who
		reply = "The GM declines." + md.If(q.Paid != character.Cost{}, " What it cost has come back.")
	default:
		title, reply = "Karma answers "+who, md.Stack("The GM answers:", md.Words(*q.Answer))
	}
	return chat.Message{Title: title, Body: md.Stack(md.Post(q.Post), reply), Footer: view.Purse(q.Purse)}
}

var answerButton = command.Button[view.AnswerButton]{
	Access: command.GM,
	Reads:  true,
	Run: func(c *command.Call, b view.AnswerButton) (command.Response, error) {
		r, err := c.Campaign.Request(b.Request)
		if err != nil {
			return command.Response{}, err
		}
		return command.Open(chat.Form{
			ID:    button.ID(view.AnswerForm{Request: r.ID}),
			Title: "Answer a Karma question",
			Inputs: []chat.Input{
				{Name: "answer", Label: "Only the player will read this", Hint: r.Text, Long: true, Required: true},
			},
		}), nil
	},
}

// answerForm also takes the Decline button, which has no answer.
var answerForm = command.Form[view.AnswerForm, string]{
	Access: command.GM,
	Boxes:  func(answer *string) []command.Box { return []command.Box{command.TextBox(answer, "answer")} },
	Run: func(c *command.Call, form view.AnswerForm, answer string) (command.Response, error) {
		q, err := powers.AnswerKarma(c.Campaign, form.Request, answer)
		if err != nil {
			return command.Response{}, err
		}
		a := inConfidence(q)
		c.Send(c.Ping(q.User, "The GM has replied to your question.", view.InboxButton())...)
		return a, nil
	},
}
