package enemies

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/enemies"
	"scionbot/engine/result"
	"scionbot/engine/sheetfile"
	"scionbot/engine/suggest"
)

var weapon = command.OldCommand{
	Name:    "enemy weapon",
	Summary: "Give an enemy a further attack",
	Example: "enemy:Jotun name:Boulder attack:6 damage:10B tags:ranged",
	Access:  command.GM,
	Options: []command.OldOption{
		command.OldName(
			"enemy",
			"An enemy or a group",
			suggest.OfEnemies,
		).Needed(),
		command.OldShort("name", "The attack's name").Needed(),
		command.OldShort("attack", "Its pool: 8, or 8+2s"),
		command.OldShort("damage", "Strength + weapon: 8L"),
		command.OldNumber(
			"speed",
			"Ticks that it takes",
			1,
			combat.MaxNumber,
		),
		command.OldName("tags", "ranged, piercing, autofire, or none", suggest.OfTags),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return posted(enemies.PutWeapon(c.Campaign, enemies.WeaponOrder{
			Enemy: c.Text(
				"enemy",
			),
			Name:   c.Text("name"),
			Attack: c.Text("attack"),
			Damage: c.Text("damage"),
			Tags:   c.Text("tags"),
			Speed:  c.MaybeNumber("speed"),
		}))
	},
}

var list = command.OldCommand{
	Name:    "enemy list",
	Summary: "Your own stat blocks, and the ready-made ones with whom they suit",
	Access:  command.GM,
	Reads:   command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		own, readyMade := enemies.List(c.Campaign)
		a := command.Private(view.Bestiary(own, readyMade))
		a.Data = command.Data(map[string][]result.Item{"own": own, "ready_made": readyMade})
		return a, nil
	},
}

var importBlocks = command.OldCommand{
	Name:    "enemy import",
	Summary: "Bring in stat blocks as you keep them, from a file or a paste",
	Access:  command.GM,
	Reads:   command.Without("file"),
	Options: []command.OldOption{
		command.OldUpload(
			"file",
			"Plain text; leave it out to paste",
			sheetfile.MaxBytes,
		),
		command.OldShort("name", "For a stat block that gives none"),
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Has("file") {
			return preview(c, c.Uploads["file"].Data)
		}
		return command.Open(chat.Form{ID: button.OldID(button.Blocks, 0), Title: "Paste stat blocks", Inputs: []chat.Input{
			{
				Name:     "text",
				Label:    "One or several",
				Hint:     "Jotun: DV 4, soak 5B/3L, health 12, attack 10, damage 8B, speed 6",
				Long:     true,
				Required: true,
			},
			{Name: "more", Label: "The rest, if it is over 4,000 characters", Long: true},
			{Name: "name", Label: "Name, if it gives none", Value: c.Text("name")},
		}}), nil
	},
}

func pasted(c *command.Call) (command.Response, error) {
	return preview(c, []byte(md.Stack(c.Options["text"], c.Text("more"))))
}

func preview(c *command.Call, data []byte) (command.Response, error) {
	read, err := enemies.Import(c.Campaign, data, c.Text("name"))
	a, err := command.Telling(
		"",
		view.BlockPreview,
	)(
		result.Told[enemies.BlockPreview]{Result: read, Private: true},
		err,
	)
	a.Unlogged = true
	return a, err
}

func saveBlocks(c *command.Call) (command.Response, error) {
	a, err := posted(enemies.SaveImport(c.Campaign, engine.RequestID(c.Press.ID)))
	a.Footer, a.Replaces = "Saved. Seat them with /battle start with:", true
	return a, err
}

var exportBlocks = command.OldCommand{
	Name:    "enemy export",
	Summary: "Get the campaign's stat blocks as a file, for another campaign",
	Access:  command.GM,
	Reads:   command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		data, err := enemies.Export(c.Campaign)
		return command.Private(chat.Message{
			Title: "Your bestiary",
			Body:  "Edit it in any text editor, and bring it in with " + md.Code("/enemy import") + ".",
			Files: []chat.File{{Name: "bestiary.txt", Data: data}},
		}), err
	},
}
