// Package requests shows what players have asked of the GM, such as a stunt or a purchase, until it is answered.
package requests

import (
	"cmp"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// Feature has no commands of its own.
var Feature = command.Feature{Hooks: runner.Hooks{Cards: []runner.CardKind{card, rulingPing}, Follow: follow}}

// Asked shows a request with the GM's answers as buttons, pings the GM, and keeps it in the inbox.
func Asked(c *command.Call, told result.Told[engine.Request]) command.Response {
	a, request := command.Tell(told, "request", view.Request), told.Result
	a.Log.Inbox = true
	if told.Private {
		return a
	}
	a.Subject = card.Key(int(request.ID), int(request.ID))
	card.Show(c.Call, a.Subject, chat.Place{}, view.StartRequestCard(request))
	c.Outbox.Watched.Set(a.Subject, true)
	PingGM(c, request, false)
	return a
}

// card shows one request. Its key holds the request's id twice.
var card = runner.Card[view.Card]{
	Kind:  "ask",
	Texts: (*view.Card).Texts,
	Draw: func(_ *runner.Call, key outbox.Key, kept view.Card) runner.Drawing {
		message := view.RequestCard(&kept, engine.RequestID(key.From))
		return runner.Drawing{Post: chat.Post{Message: message}, Live: kept.Parts[0].Pending}
	},
}

// follow says on each request's card that it has been answered or, after an undo, that it is open again.
func follow(c *runner.Call, a *runner.Response, _ engine.Bearing) {
	keys := c.Outbox.Watched.Of(card.Kind)
	for _, id := range c.Campaign.OpenRequests.IDs() {
		keys = append(keys, card.Key(int(id), int(id)))
	}
	for _, key := range lists.Distinct(keys) {
		kept, exists := card.Kept(c, key)
		asked := c.Campaign.StillAsked(engine.RequestID(key.From))
		if !exists || kept.Parts[0].Pending == asked {
			continue
		}
		kept.Parts[0].Pending = asked
		kept.Note(cmp.Or(a.Change, "Closed with no answer"))
		card.Revise(c, key, kept, a.Change != "")
		c.Outbox.Watched.Set(key, asked)
	}
}

// ruling is what a ping to the GM waits for, and the buttons that it came with.
type ruling struct {
	Request engine.RequestID `json:"request"`
	Buttons []chat.Button    `json:"buttons,omitempty"`
}

var rulingPing = runner.Ping[ruling]{
	Kind: "ruling",
	Waits: func(c *runner.Call, ping runner.Pinged[ruling]) ([]chat.Button, bool) {
		return ping.Wait.Buttons, c.Campaign.StillAsked(ping.Wait.Request)
	},
}

// PingGM pings the GM about a request, until it is answered. Of a private one, the ping says nothing more.
func PingGM(c *command.Call, request engine.Request, private bool) {
	if private {
		PingInbox(c, request.ID, "Something private is waiting for you.")
		return
	}
	wait := ruling{request.ID, view.Answers(request)}
	rulingPing.Send(c.Call, wait, c.PingGMs(view.Request(request).Title+".", wait.Buttons...)...)
}

// PingInbox sends the GM to their inbox with one line of Markdown, until a request is answered.
func PingInbox(c *command.Call, request engine.RequestID, lead string) {
	wait := ruling{request, []chat.Button{view.InboxButton()}}
	rulingPing.Send(c.Call, wait, c.PingGMs(lead, wait.Buttons...)...)
}
