package notes

import (
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/engine"
	"scionbot/engine/notes"
	"scionbot/engine/suggest"
)

type revelation struct{ Title, To string }

var reveal = command.Slash[revelation]{
	Name:    "note reveal",
	Summary: "Post a note of yours for the band, or whisper it to some of them",
	Example: "title:The ferryman to:band",
	Access:  command.Table,
	Options: func(r *revelation) []command.Option {
		return []command.Option{
			titleOption(&r.Title, "Which note").Needed(),
			command.Name(&r.To, "to", "band, or names", suggest.OfReaders).Needed(),
		}
	},
	Run: func(c *command.Call, r revelation) (command.Response, error) {
		id, err := notes.Find(c.Campaign, r.Title)
		if err != nil {
			return command.Response{}, err
		}
		return revealNote(c, revealForm{id}, r.To)
	},
}

// revealButton opens a revealForm, which asks whom a note is for.
type (
	revealButton struct{ Note notes.ID }
	revealForm   struct{ Note notes.ID }
)

func (revealButton) Verb() button.Verb { return "reveal" }
func (revealForm) Verb() button.Verb   { return "revealed" }

var askToReveal = command.Button[revealButton]{
	Access: command.Table,
	Reads:  true,
	Run: func(c *command.Call, b revealButton) (command.Response, error) {
		if _, err := notes.DraftOf(c.Campaign, b.Note); err != nil {
			return command.Response{}, err
		}
		to := chat.Input{Name: "to", Label: "To the band, or to names", Value: engine.Band, Required: true}
		form := chat.Form{ID: button.ID(revealForm(b)), Title: "Reveal the note", Inputs: []chat.Input{to}}
		return command.Open(form), nil
	},
}

var sendReveal = command.Form[revealForm, string]{
	Access: command.Table,
	Boxes:  func(to *string) []command.Box { return []command.Box{command.TextBox(to, "to")} },
	Run:    revealNote,
}

func revealNote(c *command.Call, f revealForm, typed string) (command.Response, error) {
	to, err := notes.Reveal(c.Campaign, f.Note, typed)
	if err != nil {
		return command.Response{}, err
	}
	return share(c, f.Note, to, "Note revealed")
}

// share answers a change to a note, and shows the note to those whom it has just been addressed to.
func share(c *command.Call, id notes.ID, to notes.Readers, change string) (command.Response, error) {
	note, err := notes.Read(c.Campaign, id)
	if err != nil {
		return command.Response{}, err
	}
	if to.Band {
		return postForBand(c, note), nil
	}
	response := logged(privately(note), change, note)
	if len(to.Users) > 0 {
		response.Body = md.Stack(response.Body, md.Small("Whispered to "+md.List(to.Names)+"."))
		response.Story = &chat.Message{
			Title: "A note for you: " + md.Text(note.Title),
			Body:  "Read it with " + md.Code("/note show") + ".",
		}
		response.Log.Inbox, response.Log.Readers = true, userIDs(to.Users)
		PingReaders(c.Call, to.Users, "A note is waiting for you.", NoteButton{id})
	}
	return response, nil
}

// logged gives a change to a note a private entry in the log, by which it can be undone. The entry holds none of the
// note's text, and its title only if the note is the caller's: its author may be forgotten, and the entry not.
func logged(response command.Response, change string, note notes.Note) command.Response {
	response.Story = &chat.Message{Title: md.Join(": ", change, md.If(note.Own, md.Text(note.Title)))}
	response.Log.Private = true
	return response
}

// sharedCard is a note that has been posted for the band. Its key holds the note.
var sharedCard = runner.Card[struct{}]{
	Kind: "note",
	Draw: func(c *runner.Call, key outbox.Key, _ struct{}) runner.Drawing {
		note, shared := notes.Shared(c.Campaign, notes.ID(key.From), c.Campaign.Here().Private)
		return runner.Drawing{Post: chat.Post{Message: posted(note)}, Gone: !shared}
	},
}

// posted says that it is a note, since in the channel it would look like the heading of a scene.
func posted(note notes.Note) chat.Message {
	m := sharedPart(note)
	m.Body = md.Stack(m.Body, md.Small("A note, kept in "+md.Code("/note show")+"."))
	return m
}

func noteTag(id notes.ID) outbox.Tag { return outbox.Tag(fmt.Sprint("note-", id)) }

func postForBand(c *command.Call, note notes.Note) command.Response {
	key := sharedCard.NewKey(int(note.ID))
	sharedCard.Show(c.Call, key, c.Place, struct{}{})
	c.Outbox.Tag(key, noteTag(note.ID))
	response := command.Public(posted(note))
	response.Subject, response.Style = key, runner.AsCard
	response.Data = command.Keyed("notes", []notes.Listed{note.Listed})
	response.Story = &chat.Message{Title: md.Join(": ", "A note for the band", md.If(note.Own, md.Text(note.Title)))}
	response.Log.Kind = gamelog.Staged
	return response
}

// followNotes has a posted note follow its edits, and go if it is deleted or its revealing is undone.
func followNotes(c *runner.Call, _ *runner.Response, bearing engine.Bearing) {
	for _, id := range notes.WrittenIn(c.Campaign, bearing.Writes) {
		for _, key := range c.Outbox.Tagged(noteTag(id)) {
			c.Outbox.Touch(key)
		}
	}
}
