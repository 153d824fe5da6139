package notes

import (
	"fmt"
	"strconv"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/lists"
	"scionbot/engine/notes"
	"scionbot/engine/search"
)

type query struct{ Title, Text string }

var show = command.Slash[query]{
	Name:    "note show",
	Summary: "Read a note, list those that you may read, or find one by any word in it",
	Example: "text:shadow",
	Access:  command.Table,
	Reads:   true,
	Options: func(q *query) []command.Option {
		return []command.Option{
			titleOption(&q.Title, "One note"),
			command.Text(&q.Text, "text", "Words to look for", search.MaxLength),
		}
	},
	Run: func(c *command.Call, q query) (command.Response, error) {
		if q.Title == "" {
			return showList(c, notes.Search(c.Campaign, q.Text), listPage{Words: q.Text})
		}
		found, err := notes.Titled(c.Campaign, q.Title)
		if err != nil {
			return command.Response{}, err
		}
		return showList(c, found, listPage{Words: q.Title})
	},
}

// pageSize is the most choices that a select takes.
const pageSize = 25

// listPage is a page of the notes that hold some words: those older than a note, or with 0 the newest.
type listPage struct {
	Before notes.ID
	Words  string
}

func (listPage) Verb() button.Verb { return "notes" }

var turnList = command.Button[listPage]{
	Access: command.Table,
	Reads:  true,
	Run: func(c *command.Call, at listPage) (command.Response, error) {
		response, err := showList(c, notes.Search(c.Campaign, at.Words), at)
		response.Replaces = true
		return response, err
	},
}

// showList lists some notes. If a title or some words have found only one, it shows that one.
func showList(c *command.Call, found []notes.Listed, at listPage) (command.Response, error) {
	if len(found) == 1 && at.Words != "" {
		return showNote(c, NoteButton{found[0].ID})
	}
	m := chat.Message{Title: md.Dotted(md.Count(len(found), "note", "notes"), md.Text(at.Words))}
	var page []notes.Note
	turn := func(label string, before notes.ID) chat.Button {
		return button.New(label, listPage{before, search.Abridged(at.Words)})
	}
	for i, n := range found {
		if at.Before != 0 && n.ID >= at.Before {
			continue
		}
		if len(page) == pageSize {
			m.Buttons = append(m.Buttons, turn("Older", found[i-1].ID))
			break
		}
		note := readListed(c, n)
		page = append(page, note)
		m.Body = md.Stack(m.Body, md.Dotted(md.Text(n.Label), md.If(note.Keeper, audience(note))))
	}
	if at.Before != 0 {
		m.Buttons = append(m.Buttons, turn("Newest", 0))
	}
	switch {
	case len(page) > 0:
		m.Selects = picker(page)
	case at.Words != "":
		m.Body = "No note that you may read holds those words."
	default:
		m.Body = "Write one with " + md.Code("/note add") + ", or hold a message and pick Apps, **Save as note**."
	}
	response := command.Private(m)
	response.Data = command.Keyed("notes", append([]notes.Listed{}, found...))
	return response, nil
}

// readListed reads a note that has just been listed for the caller, and so cannot be refused.
func readListed(c *command.Call, n notes.Listed) notes.Note {
	note, _ := notes.Read(c.Campaign, n.ID)
	note.Listed = n
	return note
}

// audience tells a note's keeper whom it has been revealed to.
func audience(note notes.Note) string {
	switch {
	case note.Band:
		return "for the band"
	case len(note.For) > 0:
		return "for " + view.SomeOf(note.For)
	}
	return "not revealed"
}

// Newest offers the newest notes that the caller may read, if there are any.
func Newest(c *command.Call) []chat.Select {
	all := notes.List(c.Campaign)
	return picker(lists.Map(all[:min(len(all), pageSize)], func(n notes.Listed) notes.Note { return readListed(c, n) }))
}

// picker gives each note's first words too, since a title alone is soon forgotten.
func picker(page []notes.Note) []chat.Select {
	if len(page) == 0 {
		return nil
	}
	return []chat.Select{{
		ID:   button.ID(notePicker{}),
		Name: "Read a note",
		Choices: lists.Map(page, func(n notes.Note) chat.Choice {
			// A list shows no Markdown, so spoiler bars would hide nothing in it.
			open, _, _ := strings.Cut(n.Text, "||")
			opening := strings.Join(strings.Fields(fmt.Sprintf("%.200s", open)), " ")
			return chat.Choice{Label: n.Label, Value: fmt.Sprint(n.ID), Hint: opening}
		}),
	}}
}

type notePicker struct{}

func (notePicker) Verb() button.Verb { return "note-pick" }

var pickNote = command.Button[notePicker]{
	Access: command.Table,
	Reads:  true,
	Run: func(c *command.Call, _ notePicker) (command.Response, error) {
		id, _ := strconv.Atoi(strings.Join(c.Values, "")) // Anything else is no note.
		return showNote(c, NoteButton{notes.ID(id)})
	},
}

// NoteButton shows a note to whoever presses it, if they may read it.
type NoteButton struct{ Note notes.ID }

// Verb names the button in its id.
func (NoteButton) Verb() button.Verb { return "note" }

var openNote = command.Button[NoteButton]{Access: command.Table, Reads: true, Run: showNote}

func showNote(c *command.Call, b NoteButton) (command.Response, error) {
	note, err := notes.Read(c.Campaign, b.Note)
	if err != nil {
		return command.Response{}, err
	}
	return privately(note), nil
}

// privately shows a note to one reader, with all of it that they may see.
func privately(note notes.Note) command.Response {
	m := sharedPart(note)
	readers := "only its author and the GM"
	switch {
	case note.Band:
		readers = "the band"
	case len(note.For) > 0:
		readers = md.List(note.For)
	}
	m.Body = md.Spaced(
		m.Body,
		md.If(note.Secret != "", md.Stack("**For the GM alone**", md.Pose(note.Secret))),
		md.Small(md.Dotted("By "+md.Text(note.Author), md.If(note.Keeper, "for "+readers))),
	)
	if note.Keeper && !note.Band {
		m.Buttons = append(m.Buttons, button.New("Reveal", revealButton{note.ID}))
	}
	if note.Keeper {
		m.Buttons = append(m.Buttons, button.New("Edit", editButton{note.ID}))
	}
	response := command.Private(m)
	response.Data = command.Keyed("notes", []notes.Note{note})
	return response
}

// sharedPart is what every reader of a note sees.
func sharedPart(note notes.Note) chat.Message {
	m := chat.Message{Title: md.Text(note.Title), Body: md.Prose(note.Text), Thumbnail: note.Portrait}
	m.Plain = note.Portrait == "" // Only an embed can hold a picture.
	return m
}
