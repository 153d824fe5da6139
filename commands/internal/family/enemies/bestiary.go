package enemies

import (
	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

var weapon = command.Command{
	Name:    "enemy weapon",
	Summary: "Give an enemy a further attack",
	Example: "enemy:Jotun name:Boulder attack:6 damage:10B tags:ranged",
	Access:  command.GM,
	Options: []command.Option{
		command.Name("enemy", "An enemy or a group", engine.OfEnemies).Needed(), command.Short("name", "The attack's name").Needed(),
		command.Short("attack", "Its pool: 8, or 8+2s"), command.Short("damage", "Strength + weapon: 8L"),
		command.Number("speed", "Ticks that it takes", 1, engine.MaxNumber), command.Name("tags", "ranged, piercing, autofire, or none", engine.OfTags),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return posted(c.Campaign.PutEnemyWeapon(engine.EnemyWeaponOrder{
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

var list = command.Command{
	Name: "enemy list", Summary: "Your own stat blocks, and the ready-made ones with whom they suit", Access: command.GM, Reads: command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		own, readyMade := c.Campaign.ListEnemies()
		a := command.Private(view.Bestiary(own, readyMade))
		a.Data = command.Data(map[string][]engine.Item{"own": own, "ready_made": readyMade})
		return a, nil
	},
}

var importBlocks = command.Command{
	Name: "enemy import", Summary: "Bring in stat blocks as you keep them, from a file or a paste", Access: command.GM, Reads: command.Without("file"),
	Options: []command.Option{
		command.Upload("file", "Plain text; leave it out to paste", engine.MaxSheetBytes), command.Short("name", "For a stat block that gives none"),
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Has("file") {
			return preview(c, c.Uploads["file"].Data)
		}
		return command.Open(chat.Form{ID: button.ID(button.Blocks, 0), Title: "Paste stat blocks", Inputs: []chat.Input{
			{Name: "text", Label: "One or several", Hint: "Jotun: DV 4, soak 5B/3L, health 12, attack 10, damage 8B, speed 6", Long: true, Required: true},
			{Name: "more", Label: "The rest, if it is over 4,000 characters", Long: true},
			{Name: "name", Label: "Name, if it gives none", Value: c.Text("name")},
		}}), nil
	},
}

func pasted(c *command.Call) (command.Response, error) {
	return preview(c, []byte(md.Stack(c.Options["text"], c.Text("more"))))
}

func preview(c *command.Call, data []byte) (command.Response, error) {
	read, err := c.Campaign.ImportEnemies(data, c.Text("name"))
	a, err := command.Telling("", view.BlockPreview)(engine.Told[engine.BlockPreview]{Result: read, Private: true}, err)
	a.Unlogged = true
	return a, err
}

func saveBlocks(c *command.Call) (command.Response, error) {
	a, err := posted(c.Campaign.SaveEnemies(engine.RequestID(c.Press.ID)))
	a.Footer, a.Replaces = "Saved. Seat them with /battle start with:", true
	return a, err
}

var exportBlocks = command.Command{
	Name: "enemy export", Summary: "Get the campaign's stat blocks as a file, for another campaign", Access: command.GM, Reads: command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		data, err := c.Campaign.ExportEnemies()
		return command.Private(chat.Message{
			Title: "Your bestiary", Body: "Edit it in any text editor, and bring it in with " + md.Code("/enemy import") + ".",
			Files: []chat.File{{Name: "bestiary.txt", Data: data}},
		}), err
	},
}
