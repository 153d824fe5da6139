package story

import (
	"cmp"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/plays"
	"scionbot/engine/input"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
	"scionbot/storage"
)

var postEdit = command.Slash[speech]{
	Name:    "post edit",
	Summary: "Mend your newest post or pose; the dice stay",
	Example: "text:Hold the bridge.",
	Access:  command.Table,
	Options: func(s *speech) []command.Option {
		return []command.Option{
			command.Text(&s.Text, "text", "The whole post as it should be; leave it out for a form", maxSpeech),
			command.Name(&s.As, "as", "Who should have said it", suggest.OfControlled),
		}
	},
	ReadsIf: func(s speech) bool { return s == speech{} },
	Run: func(c *command.Call, s speech) (command.Response, error) {
		e, err := mine(c)(c.NewestPost())
		switch {
		case err != nil:
			return command.Response{}, err
		case s == speech{}:
			return editForm(e), nil
		}
		return reword(c, e, cmp.Or(s.Text, asWritten(e)), s.As)
	},
}

var postDelete = command.Slash[command.None]{
	Name: "post delete", Summary: "Take back your newest post or pose; the dice stay", Access: command.Table,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		e, err := mine(c)(c.NewestPost())
		if err != nil {
			return command.Response{}, err
		}
		return reword(c, e, "", "")
	},
}

var editMenu = command.Slash[command.None]{
	Name: "Edit post", Access: command.Table, Reads: true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		e, err := mine(c)(c.PostOf(c.Post.ID))
		return editForm(e), err
	},
}

var deleteMenu = command.Slash[command.None]{
	Name: "Delete post", Access: command.Table,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		e, err := c.PostOf(c.Post.ID)
		if !c.Campaign.IsGM() || e.Written(e.User) == "" {
			e, err = mine(c)(e, err)
		}
		if err != nil {
			return command.Response{}, err
		}
		return reword(c, e, "", "")
	},
}

type editedForm struct{ Entry storage.Entry }

func (editedForm) Verb() button.Verb { return "reworded" }

var sendEdit = command.Form[editedForm, speech]{
	Access: command.Table,
	Boxes:  speechBoxes,
	Run: func(c *command.Call, form editedForm, s speech) (command.Response, error) {
		e, err := mine(c)(c.WholeEntry(form.Entry))
		if err == nil && s.Text == "" {
			err = command.Refuse("A post needs some words. To take it back, use /post delete.")
		}
		if err != nil {
			return command.Response{}, err
		}
		return reword(c, e, s.Text, s.As)
	},
}

// mine refuses an entry that is no post of the caller's.
func mine(c *command.Call) func(gamelog.Entry, error) (gamelog.Entry, error) {
	return func(e gamelog.Entry, err error) (gamelog.Entry, error) {
		switch {
		case err != nil:
		case e.Written(e.User) == "":
			err = command.Refuse(
				"There is no post or pose there to change.",
			)
		case e.User != c.User.ID:
			err = command.Refuse("That is someone else's post. Only they can edit it, and they or the GM delete it.")
		}
		return e, err
	}
}

func asWritten(e gamelog.Entry) string {
	return md.AsWritten(e.Written(e.User), e.Kind != gamelog.Said)
}

func editForm(e gamelog.Entry) command.Response {
	form := chat.Form{ID: button.ID(editedForm{e.Number}), Title: "Edit your post", Inputs: []chat.Input{
		{Name: "text", Label: "What is said and done", Value: asWritten(e), Long: true, Required: true},
	}}
	if e.Kind == gamelog.Said {
		form.Inputs = append(
			form.Inputs,
			chat.Input{Name: "as", Label: "As", Value: md.Unescape(e.Title), Required: true},
		)
	}
	return command.Open(form)
}

// reword gives a post new words or, with none, takes them away. No bracket in them is played.
func reword(c *command.Call, e gamelog.Entry, text, as string) (a command.Response, err error) {
	a = command.Private(chat.Message{Body: "Edited."})
	if text == "" {
		a.Body = "Deleted." + md.If(e.Kind != gamelog.Said, " Its dice stay.")
	}
	a.Unlogged, a.Final, a.MayWhisper = true, true, true
	switch {
	case e.Kind == gamelog.Said:
		err = respeak(c, e, text, as)
	case as != "":
		err = command.Refuse(
			"A pose belongs to whoever acted. The GM can withdraw the action, and you can post it as someone else.",
		)
	case len([]rune(text)) > input.MaxPose && !e.Played:
		err = command.Refuse("A pose has at most %d characters.", input.MaxPose)
	default:
		err = repose(c, &a, e, text)
	}
	return a, err
}

func respeak(c *command.Call, e gamelog.Entry, text, as string) (err error) {
	voice := sheets.Voice{Name: md.Unescape(e.Title)}
	if text != "" {
		if voice, err = sheets.VoiceOf(c.Campaign, cmp.Or(as, voice.Name)); err != nil {
			return err
		}
	}
	if len(c.Outbox.Tagged(outbox.EntryTag(e.Number))) > 0 {
		if err := showSpeech(c, e.Number, chat.Place{Channel: e.Channel}, voice, text); err != nil {
			return err
		}
	}
	e.Text = gamelog.TextOf(
		chat.Message{Title: md.Who(voice.Name), Body: md.By(e.User, md.Prose(text))},
		c.Campaign.Bearer,
	)
	e.Edits++
	return c.Refile(e)
}

func repose(c *command.Call, a *command.Response, e gamelog.Entry, text string) (err error) {
	was, now := e.Written(e.User), md.Pose(text)
	if id := plays.Repose(c.Call, e.Number, md.By(e.User, was), md.By(e.User, now)); id != 0 {
		c.Campaign.Reword(id, strings.TrimSpace(text))
		for _, card := range c.Outbox.Find(plays.RollTag(id)) {
			if first, err := c.WholeEntry(card.Entry); err == nil && first.Written(e.User) == was {
				e = first
			}
		}
	}
	if e.Played && text == "" {
		a.Body = "Deleted from the log. The message itself is its author's to delete."
	}
	return c.RewordSince(e, was, now)
}
