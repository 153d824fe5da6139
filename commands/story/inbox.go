package story

import (
	"cmp"
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/notes"
	"scionbot/commands/sheets"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/storage"
)

var inbox = command.Slash[command.None]{
	Name:    "inbox",
	Summary: "Your whispers, secret rolls, stunt requests, questions and answers",
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		return showInbox(c, view.InboxPage{})
	},
}

var openInbox = command.Button[view.InboxPage]{Reads: true, Anywhere: true, Run: showInbox}

func showInbox(c *command.Call, at view.InboxPage) (command.Response, error) {
	m := chat.Message{Title: "Inbox"}
	requests := c.Campaign.Requests()
	kept, buttons, err := keptFor(c, at.From)
	if err != nil {
		return command.Response{}, err
	}
	if at.From == 0 {
		const mostButtons = 25
		m.Body, m.Buttons = waiting(c, requests)
		gifts, answers := sheets.WaitingGifts(c, mostButtons-len(m.Buttons)-len(buttons))
		m.Body = md.Spaced(m.Body, gifts)
		m.Buttons = append(m.Buttons, answers...)
	}
	m.Body = cmp.Or(
		md.Spaced(m.Body, md.If(m.Body != "" && kept != "", "*Kept for you*"), kept),
		"Nothing yet. Whispers, secret rolls, stunt requests and Karma questions are kept here.",
	)
	m.Buttons = append(m.Buttons, buttons...)
	response := command.Private(m)
	response.Data, response.Replaces = command.Keyed("requests", requests), at.From != 0
	return response, notes.MarkRead(c)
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

// keptFor is a page of the caller's inbox, with Reply for each entry that can be answered.
func keptFor(c *command.Call, from storage.Entry) (body string, buttons []chat.Button, err error) {
	const mostReplies = 4 // Five requests' answers and Older take the rest of a message's buttons.
	tag := gamelog.InboxTag(c.User.ID)
	if c.Campaign.IsGM() {
		tag = gamelog.InboxTag("")
	}
	var entries page
	older, err := c.Log().Find(from, []storage.Tag{tag}, func(e gamelog.Entry) bool {
		reply, answerable := notes.ReplyButton(c, e)
		if answerable && len(buttons) > 0 {
			reply.Label = fmt.Sprint(reply.Label, " ", len(buttons)+1)
		}
		pointer := md.If(answerable, "answer with "+md.Bold(reply.Label))
		if answerable && len(buttons) == mostReplies || !entries.add(md.Stack(heading(c, e, pointer), e.Body)) {
			return false
		}
		if answerable {
			buttons = append(buttons, reply)
		}
		return true
	})
	if older != 0 {
		buttons = append(buttons, button.New("Older", view.InboxPage{From: older}))
	}
	return entries.String(), buttons, err
}
