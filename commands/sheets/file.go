package sheets

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/result"
	"scionbot/engine/sheetfile"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

var importSheet = command.OldCommand{
	Name:    "character import",
	Summary: "Bring in a sheet: a file, a paste from a forum, or a ready-made character",
	Access:  command.Table,
	Reads:   command.Without("file", "ready-made"),
	Options: []command.OldOption{
		command.OldUpload("file", "Our TOML, or plain text; leave it out to paste", sheetfile.MaxBytes),
		command.OldName("ready-made", "One of three characters that are ready to play", suggest.OfReadyMade),
		command.OldShort("name", "In place of the name on the sheet"), npc,
	},
	Run: func(c *command.Call) (command.Response, error) {
		switch {
		case c.Has("file") && c.Has("ready-made"):
			return command.Response{}, command.Refuse("Give a file: or a ready-made: character, not both.")
		case c.Has("file") || c.Has("ready-made"):
			return preview(
				c,
				sheets.ImportOrder{
					Data:      c.Uploads["file"].Data,
					ReadyMade: c.Text("ready-made"),
					Name:      c.Text("name"),
					NPC:       c.Switch("npc"),
				},
			)
		}
		id := 0
		if c.Switch("npc") {
			id = 1
		}
		return command.Open(chat.Form{ID: button.OldID(button.Pasted, id), Title: "Paste a sheet", Inputs: []chat.Input{
			{
				Name:     "sheet",
				Label:    "The sheet, as it was posted",
				Hint:     "Name: Kara\nStrength: 3\nDexterity ●●●○○\nMelee (Swords) 3",
				Long:     true,
				Required: true,
			},
			{Name: "more", Label: "The rest, if it is over 4,000 characters", Long: true},
			{Name: "name", Label: "Name, if the sheet gives none", Value: c.Text("name")},
		}}), nil
	},
}

func pasted(c *command.Call) (command.Response, error) {
	return preview(
		c,
		sheets.ImportOrder{
			Data: []byte(md.Stack(c.Options["sheet"], c.Text("more"))),
			Name: c.Text("name"),
			NPC:  c.Press.ID == 1,
		},
	)
}

func preview(c *command.Call, o sheets.ImportOrder) (command.Response, error) {
	read, err := sheets.Import(c.Campaign, o)
	a, err := command.Telling("", view.Preview)(result.Told[sheets.Preview]{Result: read, Private: true}, err)
	a.Unlogged = true
	return a, err
}

func save(c *command.Call) (command.Response, error) {
	told, err := sheets.SaveImport(c.Campaign, engine.RequestID(c.Press.ID), c.Press.Number(0) == 1)
	return welcome(c, told, err)
}

var exportSheet = command.OldCommand{
	Name:    "character export",
	Summary: "Get a sheet as a TOML file, to keep, edit or import elsewhere",
	Access:  command.Table,
	Reads:   command.Always,
	Options: []command.OldOption{whoseSheet},
	Run: func(c *command.Call) (command.Response, error) {
		name, data, err := sheets.Export(c.Campaign, c.Text("name"))
		return command.Private(chat.Message{
			Title: md.Text(
				name,
			) + ", as a file",
			Body:  "Edit it in any text editor, and bring it back with " + md.Code("/character import") + ".",
			Files: []chat.File{{Name: view.FileName(name, ".toml"), Data: data}},
		}), err
	},
}
