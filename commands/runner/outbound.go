package runner

import (
	"crypto/rand"
	"slices"
	"strings"
	"unicode"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
)

// readable gives a message as people read it: with its posts filled in, and without the marks that the log and the
// cards keep.
func (c *Call) readable(m chat.Message) chat.Message {
	m.Title, m.Body = md.Unmarked(m.Title), md.Filled(m.Body, c.Campaign.Posts.Read)
	if !m.Plain {
		m.Title, m.Body = md.Named(m.Title, c.NameOfUser), md.Named(m.Body, c.NameOfUser)
	}
	return m
}

// Outbound makes a message ready to send: its controls are stamped, and the log's marks taken off.
func (c *Call) Outbound(m chat.Message) chat.Message {
	m = c.readable(m)
	if len(m.Buttons)+len(m.Selects) == 0 {
		return m
	}
	stamp := c.Stamp()
	m.Buttons, m.Selects = slices.Clone(m.Buttons), slices.Clone(m.Selects)
	for i := range m.Buttons {
		m.Buttons[i].ID = stamp.On(m.Buttons[i].ID)
	}
	for i := range m.Selects {
		m.Selects[i].ID = stamp.On(m.Selects[i].ID)
	}
	return m
}

// tellGM gives a GM who asked their part of an answer, which is only what its public words leave out.
func (c *Call) tellGM(a *Response) {
	if a.Full == nil || !c.Campaign.IsGM() {
		return
	}
	if secrets := md.Beyond(a.Full.Body, a.Body); secrets != "" || a.Full.Title != a.Title {
		title := md.Dotted("For the GM", md.If(a.Full.Title != a.Title, a.Full.Title))
		a.GM = &chat.Message{Title: title, Body: secrets}
	}
}

// finish makes an answer ready to send.
func (c *Call) finish(a Response) Response {
	if a.GM != nil {
		a.GM = new(c.Outbound(*a.GM))
	}
	a.Message = c.Outbound(a.Message)
	if a.Panel != nil {
		a.Panel = new(c.Outbound(*a.Panel))
	}
	if a.Form != nil {
		// A phone shows its old text again for a form whose id it has seen.
		const fresh = 3
		a.Form.ID = c.Stamp().On(a.Form.ID) + chat.ControlID("."+rand.Text()[:fresh])
	}
	return a
}

// behindBars hides how a roll came out. A title gives that away only if it has a number in it.
func behindBars(m chat.Message) chat.Message {
	m.Body, m.Tone = md.Spoiler(m.Body), ""
	if strings.ContainsFunc(md.Unmarked(m.Title), unicode.IsDigit) {
		m.Title = md.Spoiler(m.Title)
	}
	return m
}
