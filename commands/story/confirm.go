package story

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/posts"
)

// confirmButton changes one post, unless that has been edited since the button was drawn.
type confirmButton struct {
	// Edit names the words that were typed. Without any, the post is deleted.
	Edit  engine.RequestID
	Post  posts.ID
	Edits int
}

func (confirmButton) Verb() button.Verb { return "reword" }

func confirming(label string, w written, edit engine.RequestID) chat.Button {
	b := button.New(label, confirmButton{edit, w.ID, w.Edits})
	b.Danger = edit == 0
	return b
}

// keepEdit remembers an edit until its author has said which post it is for.
func keepEdit(c *command.Call, s speech) engine.RequestID {
	return c.Campaign.KeepForm(map[string]string{"text": s.Text, "as": s.As})
}

// askWhich asks before a command reaches past a post that was undone or deleted.
func askWhich(r recent, verb string, edit engine.RequestID) command.Response {
	m := chat.Message{Title: verb + " which post?", Tone: chat.Warning}
	if r.pastDeleted {
		m.Body = "You have already deleted a newer post here."
	}
	if r.undone.ID != 0 {
		m.Body = md.Spaced(m.Body, md.Stack("This one went with something that was undone:", md.Pose(r.undone.Text)))
		m.Buttons = append(m.Buttons, confirming(verb+" the undone one", r.undone, edit))
	}
	if r.standing.ID != 0 {
		heading := "You wrote this one " + md.Ago(r.standing.At) + ":"
		m.Body = md.Spaced(m.Body, md.Stack(heading, md.Pose(r.standing.Text)))
		m.Buttons = append(m.Buttons, confirming(verb+" the earlier one", r.standing, edit))
	}
	return ask(m)
}

// askToOverwrite answers a change that was begun before a newer edit.
func askToOverwrite(w written, edit engine.RequestID) command.Response {
	return ask(chat.Message{
		Body:    md.Stack("That post has been edited meanwhile, so nothing was changed. It now says:", md.Pose(w.Text)),
		Tone:    chat.Warning,
		Buttons: []chat.Button{confirming(md.Either(edit == 0, "Delete it anyway", "Use mine instead"), w, edit)},
	})
}

func ask(m chat.Message) command.Response {
	response := command.Private(m)
	response.Unlogged, response.Final = true, true
	return response
}

var confirm = command.Button[confirmButton]{
	Access: command.Table,
	Run: func(c *command.Call, b confirmButton) (command.Response, error) {
		response, err := b.press(c)
		response.Replaces = true
		return response, err
	},
}

func (b confirmButton) press(c *command.Call) (command.Response, error) {
	w, err := findPost(c, b.Post)
	switch {
	case err != nil:
		return command.Response{}, err
	case !isOwn(c, w.Post):
		return command.Response{}, errNoPost
	case w.Edits != b.Edits:
		return askToOverwrite(w, b.Edit), nil
	case b.Edit == 0:
		return remove(c, w)
	}
	typed, err := c.Campaign.KeptForm(b.Edit)
	if err != nil {
		return command.Response{}, err
	}
	c.Campaign.TakeQuestion(b.Edit)
	return edit(c, w, speech{Text: typed["text"], As: typed["as"]})
}
