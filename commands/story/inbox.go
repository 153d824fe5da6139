package story

import (
	"cmp"
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/storage"
)

var inbox = command.Slash[command.None]{
	Name:    "inbox",
	Summary: "Your secret rolls, stunt requests, questions and answers",
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		return showInbox(c, view.InboxPage{})
	},
}

var openInbox = command.Button[view.InboxPage]{Reads: true, Anywhere: true, Run: showInbox}

func showInbox(c *command.Call, at view.InboxPage) (command.Response, error) {
	m := chat.Message{Title: "Inbox"}
	requests := c.Campaign.Requests()
	if at.From == 0 {
		m.Body, m.Buttons = waiting(c, requests)
	}
	tag := gamelog.InboxTag(c.User.ID)
	if c.Campaign.IsGM() {
		tag = gamelog.InboxTag("")
	}
	earlier, older, err := page(c, at.From, []storage.Tag{tag},
		func(gamelog.Entry) bool { return true },
		func(e gamelog.Entry) string { return md.Stack(heading(c, e), e.Body) })
	m.Body = cmp.Or(
		md.Spaced(m.Body, md.If(m.Body != "" && earlier != "", "*Kept for you*"), earlier),
		"Nothing yet. Secret rolls, stunt requests and Karma questions are kept here.",
	)
	if older != 0 {
		m.Buttons = append(m.Buttons, button.New("Older", view.InboxPage{From: older}))
	}
	a := command.Private(m)
	a.Data, a.Replaces = command.Keyed("requests", requests), at.From != 0
	return a, err
}

// waiting lists the oldest open requests: for the GM, with the answers as buttons.
func waiting(c *command.Call, requests []engine.Request) (body string, buttons []chat.Button) {
	const most = 5
	m := view.WithRequests(chat.Message{}, requests[:min(len(requests), most)])
	body = m.Body
	if c.Campaign.IsGM() {
		buttons = m.Buttons
	}
	more := md.If(len(requests) > most, fmt.Sprintf("%d more will show once these are answered.", len(requests)-most))
	return md.Spaced(md.If(body != "", "*Waiting for the GM*"), body, more), buttons
}
