package powers

import (
	"scionbot/commands/button"
	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/input"
	"scionbot/engine/powers"
	"scionbot/engine/result"
)

var karma = command.OldCommand{
	Name:    "karma",
	Summary: "Put one question to the GM in private, with the Karma boon",
	Example: "question:Who bribed the ferryman?",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldText("question", "Something specific, about this scene", input.MaxPose).Needed(),
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		q, err := powers.AskKarma(c.Campaign, c.Text("as"), c.Text("question"))
		a := inConfidence(q)
		wait := channels.Wait{Kind: channels.ForRuling, Request: q.ID}
		a.Pings = channels.Pings(
			wait,
			cards.Key{},
			c.PingGMs("A private question is waiting for you.", view.InboxButton()),
		)
		return a, err
	},
}

func inConfidence(q powers.Question) command.Response {
	a := command.Tell(result.Told[powers.Question]{Result: q, Private: true}, "question", view.Question)
	a.Log.Inbox, a.Log.Reader = true, chat.UserID(q.User)
	return a
}

func openAnswer(c *command.Call) (command.Response, error) {
	r, err := c.Campaign.Request(engine.RequestID(c.Press.ID))
	return command.Open(chat.Form{
		ID:    button.OldID(button.Answered, r.ID),
		Title: "Answer a Karma question",
		Inputs: []chat.Input{
			{Name: "answer", Label: "Only the player will read this", Hint: r.Text, Long: true, Required: true},
		},
	}), err
}

// answerKarma takes the form, or the Decline button, which has no answer.
func answerKarma(c *command.Call) (command.Response, error) {
	q, err := powers.AnswerKarma(c.Campaign, engine.RequestID(c.Press.ID), c.Text("answer"))
	a := inConfidence(q)
	a.Posts = c.Ping(q.User, "The GM has replied to your question.", view.InboxButton())
	return a, err
}
