package notes

import (
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/lists"
	"scionbot/engine/notes"
	"scionbot/engine/portrait"
	"scionbot/engine/refusal"
	"scionbot/engine/suggest"
)

// longestOption is the most that Discord takes in an option. A note's own limits are checked later than that,
// so that what is too long can be given back.
const longestOption = 6000

func titleOption(field *string, summary string) command.Option {
	labels := func(c *engine.Campaign) []string { return notes.Labels(notes.List(c)) }
	return command.Text(field, "title", summary, longestOption).Suggesting(labels)
}

func secretOption(field *string) command.Option {
	return command.Text(field, "secret", "GM: your own half, which no player ever reads", longestOption)
}

func portraitOption(field *string) command.Option {
	return command.Text(field, "portrait", "The https address of a picture", portrait.MaxLength)
}

var add = command.Slash[notes.Draft]{
	Name:    "note add",
	Summary: "Write down a clue, a person, a place or a plan",
	Example: "title:The ferryman text:He casts no shadow.",
	Access:  command.Table,
	Options: func(d *notes.Draft) []command.Option {
		const forSummary = "band, or names; without it, only you and the GM can read it"
		return []command.Option{
			command.Text(&d.Title, "title", "What it is about", longestOption).Needed(),
			command.Text(&d.Text, "text", "What it says; leave it out for a form", longestOption),
			command.Name(&d.For, "for", forSummary, suggest.OfReaders),
			secretOption(&d.Secret),
			portraitOption(&d.Portrait),
		}
	},
	ReadsIf: func(d notes.Draft) bool { return d.Text == "" },
	Run: func(c *command.Call, d notes.Draft) (command.Response, error) {
		if d.Text == "" {
			return noteForm{}.open(c, d), nil
		}
		return noteForm{}.save(c, d)
	},
}

var edit = command.Slash[notes.Draft]{
	Name:    "note edit",
	Summary: "Change a note of yours; with only its title, in a form",
	Example: "title:The ferryman",
	Access:  command.Table,
	Options: func(d *notes.Draft) []command.Option {
		return []command.Option{
			titleOption(&d.Title, "Which note").Needed(),
			command.Text(&d.Text, "text", "The whole text as it should be", longestOption),
			secretOption(&d.Secret),
			portraitOption(&d.Portrait),
		}
	},
	ReadsIf: changesNothing,
	Run: func(c *command.Call, changes notes.Draft) (command.Response, error) {
		id, err := notes.Find(c.Campaign, changes.Title)
		if err != nil {
			return command.Response{}, err
		}
		if changesNothing(changes) {
			return openEdit(c, editButton{id})
		}
		was, err := notes.DraftOf(c.Campaign, id)
		if err != nil {
			return command.Response{}, err
		}
		return noteForm{id, was.Version()}.save(c, was.With(changes))
	},
}

func changesNothing(d notes.Draft) bool { return d == notes.Draft{Title: d.Title} }

type editButton struct{ Note notes.ID }

func (editButton) Verb() button.Verb { return "note-edit" }

var askToEdit = command.Button[editButton]{Access: command.Table, Reads: true, Run: openEdit}

func openEdit(c *command.Call, b editButton) (command.Response, error) {
	d, err := notes.DraftOf(c.Campaign, b.Note)
	if err != nil {
		return command.Response{}, err
	}
	return noteForm{b.Note, d.Version()}.open(c, d), nil
}

var remove = command.Slash[string]{
	Name:    "note delete",
	Summary: "Delete a note of yours",
	Example: "title:The ferryman",
	Access:  command.Table,
	Options: func(title *string) []command.Option {
		return []command.Option{titleOption(title, "Which note").Needed()}
	},
	Run: func(c *command.Call, title string) (command.Response, error) {
		id, err := notes.Find(c.Campaign, title)
		if err != nil {
			return command.Response{}, err
		}
		note, err := notes.Delete(c.Campaign, id)
		if err != nil {
			return command.Response{}, err
		}
		body := "Deleted " + md.Name(note.Title) + ". The GM can bring it back with " + md.Code("/undo") + "."
		return logged(command.Private(chat.Message{Body: body}), "Note deleted", note), nil
	},
}

var saveMenu = command.Slash[command.None]{
	Name: "Save as note", Access: command.Table, Reads: true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		text, err := wordsOfMessage(c)
		if err != nil {
			return command.Response{}, err
		}
		if text == "" {
			return command.Response{}, command.Refuse("That message has no words to save. Type them with /note add.")
		}
		return noteForm{}.open(c, notes.Draft{Title: notes.TitleFrom(c.Campaign, text), Text: text}), nil
	},
}

// wordsOfMessage is what the chosen message says. For one of the bot's, that is what its people wrote.
func wordsOfMessage(c *command.Call) (string, error) {
	stored, err := c.EntryOfMessage(c.Post.ID)
	e, readable := c.Log().Reader.Reads(stored)
	if err != nil || !c.Post.Ours || !readable || e.Number == 0 {
		return c.Post.Text, err
	}
	var written []string
	for _, id := range lists.Distinct(stored.Posts()) {
		written = append(written, c.Campaign.Words(id).Text)
	}
	return cmp.Or(md.Spaced(written...), c.Post.Text, md.Unescape(md.Stack(stored.Title, stored.Body))), nil
}

// noteForm is the form for a note: the one that it was filled from and its version then, or none for a new one.
type noteForm struct {
	Note    notes.ID
	Version notes.Version
}

func (noteForm) Verb() button.Verb { return "noted" }

func (f noteForm) open(c *command.Call, d notes.Draft) command.Response {
	box := func(name, label, value string, most int) chat.Input {
		return chat.Input{Name: name, Label: label, Value: fmt.Sprintf("%.*s", most, value), MaxLength: most}
	}
	title, text := box("title", "Title", d.Title, notes.MaxTitle), box("text", "Text", d.Text, notes.MaxText)
	title.Required, text.Long, text.Required = true, true, !c.Campaign.IsGM()
	form := chat.Form{ID: button.ID(f), Title: "Edit the note", Inputs: []chat.Input{title, text}}
	if f.Note == 0 {
		readers := box("for", "For", d.For, longestList)
		readers.Hint = "band, or names. If it is empty, only you and the GM can read it."
		form.Title = "A new note"
		form.Inputs = append(form.Inputs, readers)
	}
	if c.Campaign.IsGM() {
		secret := box("secret", "Secret: for the GM alone", d.Secret, notes.MaxText)
		secret.Long = true
		form.Inputs = append(form.Inputs, secret)
	}
	form.Inputs = append(form.Inputs, box("portrait", "Portrait: a picture's address", d.Portrait, portrait.MaxLength))
	return command.Open(form)
}

// longestList bounds a list of names in a form.
const longestList = 300

var sendNote = command.Form[noteForm, notes.Draft]{
	Access: command.Table,
	Boxes: func(d *notes.Draft) []command.Box {
		return []command.Box{
			command.TextBox(&d.Title, "title"), command.TextBox(&d.Text, "text"), command.TextBox(&d.For, "for"),
			command.TextBox(&d.Secret, "secret"), command.TextBox(&d.Portrait, "portrait"),
		}
	},
	Run: func(c *command.Call, f noteForm, d notes.Draft) (command.Response, error) { return f.save(c, d) },
}

// save adds or rewrites a note. If that is refused, what was typed is kept for another try.
func (f noteForm) save(c *command.Call, d notes.Draft) (command.Response, error) {
	response, err := f.write(c, d)
	if why, refused := errors.AsType[refusal.Error](err); refused {
		return f.giveBack(c, d, why), nil
	}
	if err == nil {
		c.Campaign.DropForm()
	}
	return response, err
}

func (f noteForm) write(c *command.Call, d notes.Draft) (command.Response, error) {
	if f.Note == 0 {
		id, to, err := notes.Add(c.Campaign, d)
		if err != nil {
			return command.Response{}, err
		}
		return share(c, id, to, "Note added")
	}
	if err := notes.Rewrite(c.Campaign, f.Note, f.Version, d); err != nil {
		return command.Response{}, err
	}
	return share(c, f.Note, notes.Readers{}, "Note edited")
}

func (f noteForm) giveBack(c *command.Call, d notes.Draft, why refusal.Error) command.Response {
	c.Reset()
	if now, err := notes.DraftOf(c.Campaign, f.Note); err == nil {
		f.Version = now.Version()
	} else {
		f = noteForm{} // The note has gone, so what was typed can only be a new one.
	}
	kept := c.Campaign.KeepForm(map[string]string{
		"title": d.Title, "text": d.Text, "for": d.For, "secret": d.Secret, "portrait": d.Portrait,
	})
	m := view.Refusal(why)
	m.Buttons = []chat.Button{button.Primary(button.New("Put it right", reopenButton{kept, f}))}
	tooLong := func(text string, most int) bool { return utf8.RuneCountInString(text) > most }
	if tooLong(d.Title, notes.MaxTitle) {
		m.Body = md.Stack(m.Body, "The title that you typed:", md.Quote(d.Title))
	}
	if tooLong(d.Text, notes.MaxText) || tooLong(d.Secret, notes.MaxText) {
		m.Body = md.Stack(m.Body, "The form has room only for the start of it, so the file holds all that you typed.")
		m.Files = []chat.File{{Name: "note.txt", Data: []byte(md.Spaced(d.Title, d.Text, d.Secret))}}
	}
	response := command.Private(m)
	response.Refused, response.Unlogged, response.Final = true, true, true
	return response
}

// reopenButton opens a form again with what was typed into it.
type reopenButton struct {
	Kept engine.RequestID
	Form noteForm
}

func (reopenButton) Verb() button.Verb { return "note-again" }

var reopenForm = command.Button[reopenButton]{
	Access: command.Table,
	Reads:  true,
	Run: func(c *command.Call, b reopenButton) (command.Response, error) {
		typed, err := c.Campaign.KeptForm(b.Kept)
		if err != nil {
			return command.Response{}, err
		}
		return b.Form.open(c, notes.Draft{
			Title: typed["title"], Text: typed["text"], For: typed["for"],
			Secret: typed["secret"], Portrait: typed["portrait"],
		}), nil
	},
}
