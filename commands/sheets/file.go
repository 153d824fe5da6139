package sheets

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/sheetfile"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// exampleSheet is shown in the empty form.
const exampleSheet = "Name: Kara\nStrength: 3\nDexterity ●●●○○\nMelee (Swords) 3"

type importOptions struct {
	File *chat.File
	sheets.ImportOrder
}

// opensForm reports that no sheet was given, so that one must be pasted.
func (o importOptions) opensForm() bool { return o.File == nil && o.ReadyMade == "" }

var importSheet = command.Slash[importOptions]{
	Name:    "character import",
	Summary: "Bring in a sheet: a file, a paste from a forum, or a ready-made character",
	Access:  command.Table,
	Options: func(o *importOptions) []command.Option {
		const readyMade = "One of three characters that are ready to play"
		return []command.Option{
			command.Upload(&o.File, "file", view.FileFormats, sheetfile.MaxBytes),
			command.Name(&o.ReadyMade, "ready-made", readyMade, suggest.OfReadyMade),
			command.Short(&o.Name, "name", "In place of the name on the sheet"),
			command.Switch(&o.NPC, "npc", "GM: a sheet for you to run, which players cannot read"),
		}
	},
	ReadsIf: importOptions.opensForm,
	Run: func(c *command.Call, o importOptions) (command.Response, error) {
		switch {
		case o.opensForm():
			return askForPaste(o.ImportOrder), nil
		case o.File != nil && o.ReadyMade != "":
			return command.Response{}, command.Refuse("Give a file: or a ready-made: character, not both.")
		case o.File != nil:
			o.Data = o.File.Data
		}
		return previewImport(c, o.ImportOrder)
	},
}

type pasteForm struct{ NPC bool }

func (pasteForm) Verb() button.Verb { return "pasted" }

type paste struct{ Sheet, More, Name string }

func askForPaste(o sheets.ImportOrder) command.Response {
	return command.Open(chat.Form{ID: button.ID(pasteForm{NPC: o.NPC}), Title: "Paste a sheet", Inputs: []chat.Input{
		{Name: "sheet", Label: "The sheet, as it was posted", Hint: exampleSheet, Long: true, Required: true},
		{Name: "more", Label: "The rest, if it is over 4,000 characters", Long: true},
		{Name: "name", Label: "Name, if the sheet gives none", Value: o.Name},
	}})
}

var pasted = command.Form[pasteForm, paste]{
	Access: command.Table,
	Boxes: func(p *paste) []command.Box {
		return []command.Box{
			command.TextBox(&p.Sheet, "sheet"), command.TextBox(&p.More, "more"), command.TextBox(&p.Name, "name"),
		}
	},
	Run: func(c *command.Call, form pasteForm, p paste) (command.Response, error) {
		text := md.Stack(p.Sheet, p.More)
		return previewImport(c, sheets.ImportOrder{Data: []byte(text), Name: p.Name, NPC: form.NPC})
	},
}

func previewImport(c *command.Call, order sheets.ImportOrder) (command.Response, error) {
	read, err := sheets.Import(c.Campaign, order)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Private(importMessage(read))
	response.Data, response.Unlogged = command.Data(read), true
	return response, nil
}

// importMessage shows what an import read, and what it did not.
func importMessage(p sheets.Preview) chat.Message {
	name := md.Text(p.Sheet.Name)
	joins := md.Bold("Saved as it is, it joins the band:") +
		" everyone can read the sheet, and it shares the band's XP. As an NPC, only GMs see it."
	leftovers, files := view.Leftovers(p.Unused, p.Notes, p.Absent)
	m := chat.Message{Title: "Read as " + name + ": not saved yet", Tone: chat.Warning, Files: files}
	m.Body = md.Spaced(
		traits(p.Sheet),
		leftovers,
		md.If(p.Replaces, md.Bold("Saving replaces the present sheet of "+name+".")),
		md.If(p.NPC, "It will be an NPC: only GMs will see the sheet."),
		md.If(p.MayBeNPC, joins),
	)
	m.Buttons = []chat.Button{button.Primary(button.New("Save", saveButton{Import: p.ID}))}
	if p.MayBeNPC {
		m.Buttons = append(m.Buttons, button.New("Save as NPC", saveButton{Import: p.ID, NPC: true}))
	}
	return m
}

type saveButton struct {
	Import engine.RequestID
	NPC    bool
}

func (saveButton) Verb() button.Verb { return "save" }

var save = command.Button[saveButton]{
	Run: func(c *command.Call, b saveButton) (command.Response, error) {
		saved, err := sheets.SaveImport(c.Campaign, b.Import, b.NPC)
		if err != nil {
			return command.Response{}, err
		}
		return welcome(c, saved), nil
	},
}

var exportSheet = command.Slash[string]{
	Name:    "character export",
	Summary: "Get a sheet as a TOML file, to keep, edit or import elsewhere",
	Access:  command.Table,
	Reads:   true,
	Options: func(name *string) []command.Option {
		return []command.Option{command.Name(name, "name", "Whose; by default your own", suggest.OfSheets)}
	},
	Run: func(c *command.Call, typed string) (command.Response, error) {
		name, data, err := sheets.Export(c.Campaign, typed)
		if err != nil {
			return command.Response{}, err
		}
		return command.Private(chat.Message{
			Title: md.Text(name) + ", as a file",
			Body:  "Edit it in any text editor, and bring it back with " + md.Code("/character import") + ".",
			Files: []chat.File{{Name: view.FileName(name, ".toml"), Data: data}},
		}), nil
	},
}
