package enemies

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/enemies"
	"scionbot/engine/sheetfile"
)

type importOptions struct {
	File *chat.File
	Name string
}

var importBlocks = command.Slash[importOptions]{
	Name:    "enemy import",
	Summary: "Bring in stat blocks as you keep them, from a file or a paste",
	Access:  command.GM,
	Options: func(o *importOptions) []command.Option {
		return []command.Option{
			command.Upload(&o.File, "file", view.FileFormats, sheetfile.MaxBytes),
			command.Short(&o.Name, "name", "For a stat block that gives none"),
		}
	},
	ReadsIf: func(o importOptions) bool { return o.File == nil },
	Run: func(c *command.Call, o importOptions) (command.Response, error) {
		if o.File != nil {
			return preview(c, o.File.Data, o.Name)
		}
		return command.Open(chat.Form{ID: button.ID(pasteForm{}), Title: "Paste stat blocks", Inputs: []chat.Input{
			{Name: "text", Label: "One or several", Hint: sheetfile.ExampleBlock, Long: true, Required: true},
			{Name: "more", Label: "The rest, if it is over 4,000 characters", Long: true},
			{Name: "name", Label: "Name, if it gives none", Value: o.Name},
		}}), nil
	},
}

type pasteForm struct{}

func (pasteForm) Verb() button.Verb { return "blocks" }

type paste struct{ Text, More, Name string }

var pasted = command.Form[pasteForm, paste]{
	Access: command.GM,
	Boxes: func(p *paste) []command.Box {
		return []command.Box{
			command.TextBox(&p.Text, "text"), command.TextBox(&p.More, "more"), command.TextBox(&p.Name, "name"),
		}
	},
	Run: func(c *command.Call, _ pasteForm, p paste) (command.Response, error) {
		return preview(c, []byte(md.Stack(p.Text, p.More)), p.Name)
	},
}

func preview(c *command.Call, data []byte, name string) (command.Response, error) {
	read, err := enemies.Import(c.Campaign, data, name)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Private(previewMessage(read))
	response.Data, response.Unlogged = command.Data(read), true
	return response, nil
}

// previewMessage shows what an import read, and all that it did not.
func previewMessage(p enemies.Preview) chat.Message {
	m := blocksMessage(p.Sheets)
	if len(p.Sheets) == 1 {
		m.Body = md.Stack(md.Bold(m.Title), m.Body)
	}
	leftovers, files := view.Leftovers(p.Unused, p.Notes, p.Absent)
	m.Title, m.Tone = "Read, and not saved yet", chat.Warning
	m.Body, m.Files = md.Spaced(m.Body, leftovers), files
	m.Buttons = []chat.Button{button.Primary(button.New("Save", saveButton{Import: p.ID}))}
	if len(p.Known) > 0 {
		const choice = " already. **Replace** puts these numbers in place of the old, and **Save** adds a copy."
		m.Body = md.Spaced(m.Body, "The campaign has "+view.SomeOf(p.Known)+choice)
		m.Buttons = append(m.Buttons, button.New("Replace", saveButton{Import: p.ID, Replace: true}))
	}
	return m
}

type saveButton struct {
	Import  engine.RequestID
	Replace bool
}

func (saveButton) Verb() button.Verb { return "saveblocks" }

var save = command.Button[saveButton]{
	Access: command.GM,
	Run: func(c *command.Call, b saveButton) (command.Response, error) {
		saved, err := enemies.SaveImport(c.Campaign, b.Import, b.Replace)
		if err != nil {
			return command.Response{}, err
		}
		response := showBlocks(saved)
		response.Footer, response.Replaces = "Saved. New ones are offstage until you seat or show them.", true
		return response, nil
	},
}

var exportBlocks = command.Slash[command.None]{
	Name:    "enemy export",
	Summary: "Get the campaign's stat blocks as a file, for another campaign",
	Access:  command.GM,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		data, err := enemies.Export(c.Campaign)
		if err != nil {
			return command.Response{}, err
		}
		return command.Private(chat.Message{
			Title: "Your bestiary",
			Body:  "Edit it in any text editor, and bring it in with " + md.Code("/enemy import") + ".",
			Files: []chat.File{{Name: "bestiary.txt", Data: data}},
		}), nil
	},
}
