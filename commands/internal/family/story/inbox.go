package story

import (
	"cmp"
	"fmt"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/journal"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/engine"
	"scionbot/storage"
)

var inbox = command.Command{
	Name: "inbox", Summary: "Your secret rolls, stunt requests, questions and answers", Reads: command.Always, Run: showInbox,
}

func showInbox(c *command.Call) (command.Answer, error) {
	m := chat.Message{Title: "Inbox"}
	requests := c.Campaign.Requests()
	if c.Press.ID == 0 {
		m.Body, m.Buttons = waiting(c, requests)
	}
	earlier, older, err := page(c.LogBack(storage.Entry(c.Press.ID)), func(e journal.Entry) bool {
		return e.Inbox && (c.Campaign.IsGM() || e.User == c.User.ID || e.Reader == c.User.ID)
	}, func(e journal.Entry) string { return md.Stack(heading(c, e), e.Body) })
	m.Body = cmp.Or(md.Spaced(m.Body, md.If(m.Body != "" && earlier != "", "*Kept for you*"), earlier), "Nothing yet. Secret rolls, stunt requests and Karma questions are kept here.")
	if older != 0 {
		m.Buttons = append(m.Buttons, button.New("Older", button.Inbox, int(older)))
	}
	a := command.Private(m)
	a.Data, a.Replaces = command.Keyed("requests", requests), c.Press.ID != 0
	return a, err
}

// waiting lists the oldest open requests: for the GM, with the answers as buttons.
func waiting(c *command.Call, requests []engine.Request) (body string, buttons []chat.Button) {
	const most = 5
	for _, r := range requests[:min(len(requests), most)] {
		m, number := view.Request(r), md.If(len(requests) > 1, fmt.Sprintf("#%d ", r.ID))
		body = md.Spaced(body, md.Stack(md.Bold(md.Text(number)+md.If(number != "", " ")+m.Title), m.Body))
		for _, b := range m.Buttons {
			if b.Label = number + b.Label; c.Campaign.IsGM() {
				buttons = append(buttons, b)
			}
		}
	}
	more := md.If(len(requests) > most, fmt.Sprintf("%d more will show once these are answered.", len(requests)-most))
	return md.Spaced(md.If(body != "", "*Waiting for the GM*"), body, more), buttons
}
