// Package enemies holds the commands for stat blocks.
package enemies

import (
	"encoding/json"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/enemies"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Feature = command.Feature{
	Title: "Enemies", Commands: []command.Command{add, edit, weapon, show, list, remove, importBlocks, exportBlocks},
	Controls: []command.Control{
		command.OldControl{Verb: button.Blocks, Access: command.GM, Run: pasted},
		command.OldControl{Verb: button.SaveBlocks, Access: command.GM, Run: saveBlocks},
	},
}

func number(name, summary string) command.OldOption {
	return command.OldNumber(name, summary, 0, combat.MaxNumber)
}

var block = []command.OldOption{
	number("dv", "Its DV; with parry, its Dodge"),
	command.OldShort("soak", "3 for every type, or 5B/3L/1A"),
	command.OldNumber("health", "Health boxes; 7 by default", 1, combat.MaxNumber),
	command.OldShort("attack", "Its attack pool: 8, or 8+2s"),
	command.OldShort("damage", "Strength + weapon: 8L"),
	command.OldNumber("speed", "Ticks that its attack takes; 5 by default", 1, combat.MaxNumber),
	command.OldShort("join", "Its Join Battle pool"),
	command.OldNumber("count", "Make a numbered group of this many", 1, combat.MaxSeats),
	command.OldChoice("visibility", "masked hides its numbers; unseen hides it altogether", enemies.Visibilities()...),
	command.OldName("like", "Start from a ready-made enemy, or one of the campaign's", suggest.OfBestiary),
	command.OldShort("hardness", "3 for every type, or 5B/3L/1A"),
	number("parry", "Its Parry DV"),
	command.OldShort("armor", "The share of its soak that piercing halves"),
	command.OldShort("strength", "Its pool against a disarm, a throw or a clinch"),
	number(
		"dex",
		"Dexterity, for ties on the wheel",
	),
	number("epic-wits", "Epic Wits, for ties on the wheel"),
	number("mdv", "Its mental defence"),
	command.OldMember("owner", "A player who runs it, as a retainer; name yourself to take it back"),
	command.OldSwitch(
		"ranged",
		"Its attack comes from afar",
	),
	command.OldSwitch("object", "A thing: damage to it is not rolled"),
	command.OldSwitch("invulnerable", "Hits on it have no effect; players are not told why"),
}

func order(c *command.Call) enemies.EnemyOrder {
	c.Involve(chat.UserID(c.Text("owner")))
	return enemies.EnemyOrder{
		Name: c.Text(
			"name",
		),
		Count:      c.Number("count"),
		Visibility: c.Text("visibility"),
		Owner:      combat.UserID(c.Text("owner")),
		Block: enemies.Block{
			Like: c.Text(
				"like",
			),
			DV:        c.MaybeNumber("dv"),
			Parry:     c.MaybeNumber("parry"),
			Health:    c.MaybeNumber("health"),
			Speed:     c.MaybeNumber("speed"),
			Dexterity: c.MaybeNumber("dex"),
			EpicWits:  c.MaybeNumber("epic-wits"),
			MDV:       c.MaybeNumber("mdv"),
			Soak:      c.Text("soak"),
			Armor:     c.Text("armor"),
			Hardness:  c.Text("hardness"),
			Attack:    c.Text("attack"),
			Damage:    c.Text("damage"),
			Join:      c.Text("join"),
			Strength:  c.Text("strength"),
			Ranged: c.MaybeSwitch(
				"ranged",
			),
			Object:       c.MaybeSwitch("object"),
			Invulnerable: c.MaybeSwitch("invulnerable"),
		},
	}
}

// posted shows enemies. As data, the first is also the "sheet".
func posted(told result.Told[[]result.Sheet], err error) (command.Response, error) {
	a, err := command.Telling("", view.Enemies)(told, err)
	a.Data = func() (json.RawMessage, error) {
		data := struct {
			First *result.Sheet  `json:"sheet,omitempty"`
			All   []result.Sheet `json:"sheets"`
		}{All: told.Result}
		if len(told.Result) > 0 {
			data.First = &told.Result[0]
		}
		return json.Marshal(data)
	}
	return a, err
}

var add = command.OldCommand{
	Name: "enemy add", Summary: "Add an enemy or a group, and post its DV and soak", Access: command.GM,
	Example: "name:Jotun dv:4 soak:3 attack:10 damage:8B speed:6 join:4",
	Options: slices.Concat([]command.OldOption{command.OldShort("name", "Its name").Needed()}, block),
	Run:     func(c *command.Call) (command.Response, error) { return posted(enemies.AddEnemy(c.Campaign, order(c))) },
}

var existing = command.OldName("name", "An enemy or a group", suggest.OfEnemies)

var edit = command.OldCommand{
	Name: "enemy edit", Summary: "Change an enemy or a group", Example: "name:Jotun dv:5", Access: command.GM,
	Options: slices.Concat([]command.OldOption{existing.Needed()}, block),
	Run: func(c *command.Call) (command.Response, error) {
		return posted(enemies.EditEnemy(c.Campaign, order(c)))
	},
}

var show = command.OldCommand{
	Name:    "enemy show",
	Summary: "Post the DV and soak that players roll against",
	Access:  command.Table,
	Reads:   command.Without("name"),
	Options: []command.OldOption{existing},
	Run: func(c *command.Call) (command.Response, error) {
		a, err := posted(enemies.ShowEnemies(c.Campaign, c.Text("name")))
		a.Unlogged = true // all that it can change is that an NPC has been shown
		return a, err
	},
}

var remove = command.OldCommand{
	Name:    "enemy remove",
	Summary: "Take an enemy or a group out of the campaign",
	Example: "name:Draugr",
	Access:  command.GM,
	Options: []command.OldOption{existing.Needed()},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Telling("removed", func(names []string) chat.Message {
			return chat.Message{Title: "Removed from the campaign", Body: view.Everyone(names)}
		})(enemies.RemoveEnemy(c.Campaign, c.Text("name")))
	},
}
