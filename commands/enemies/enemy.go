// Package enemies holds the commands for stat blocks.
package enemies

import (
	"cmp"
	"encoding/json"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/enemies"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title:    "Enemies",
	Commands: []command.Command{add, edit, weapon, show, list, remove, importBlocks, exportBlocks},
	Controls: []command.Control{pasted, save},
}

// blockOptions are the options of /enemy add and /enemy edit, which differ only in how they take the name.
func blockOptions(o *enemies.Order, name command.Option) []command.Option {
	const most = combat.MaxNumber
	const visibility = "masked hides its numbers; unseen hides it altogether"
	return []command.Option{
		name.Needed(),
		command.MaybeNumber(&o.DV, "dv", "Its DV; with parry, its Dodge", 0, most),
		command.Short(&o.Soak, "soak", "3 for every type, or 5B/3L/1A"),
		command.MaybeNumber(&o.Health, "health", "Health boxes; 7 by default", 1, most),
		command.Short(&o.Attack, "attack", "Its attack pool: 8, or 8+2s"),
		command.Short(&o.Damage, "damage", "Strength + weapon: 8L"),
		command.MaybeNumber(&o.Speed, "speed", "Ticks that its attack takes; 5 by default", 1, most),
		command.Short(&o.Join, "join", "Its Join Battle pool"),
		command.Number(&o.Count, "count", "Make a numbered group of this many", 1, combat.MaxSeats),
		command.Choice(&o.Visibility, "visibility", visibility, combat.Open, combat.Masked, combat.Unseen),
		command.Name(&o.Like, "like", "Start from a ready-made enemy, or one of the campaign's", suggest.OfBestiary),
		command.Short(&o.Hardness, "hardness", "3 for every type, or 5B/3L/1A"),
		command.MaybeNumber(&o.Parry, "parry", "Its Parry DV", 0, most),
		command.Short(&o.Armor, "armor", "The share of its soak that piercing halves"),
		command.Short(&o.Strength, "strength", "Its pool against a disarm, a throw or a clinch"),
		command.MaybeNumber(&o.Dexterity, "dex", "Dexterity, for ties on the wheel", 0, most),
		command.MaybeNumber(&o.EpicWits, "epic-wits", "Epic Wits, for ties on the wheel", 0, most),
		command.MaybeNumber(&o.MDV, "mdv", "Its mental defence", 0, most),
		command.MaybeNumber(&o.Legend, "legend", "Its Legend; a mortal or a beast has 1", 1, character.MaxLegend),
		command.Member(&o.Owner, "owner", "A player who runs it, as a retainer; name yourself to take it back"),
		command.MaybeSwitch(&o.Ranged, "ranged", "Its attack comes from afar"),
		command.MaybeSwitch(&o.Object, "object", "A thing: damage to it is not rolled"),
		command.MaybeSwitch(&o.Invulnerable, "invulnerable", "Hits on it have no effect; players are not told why"),
	}
}

// existing names an enemy that the campaign has.
func existing(field *string, name string) command.Option {
	return command.Name(field, name, "An enemy or a group", suggest.OfEnemies)
}

// showBlocks answers with enemies. As data, the first is also the "sheet".
func showBlocks(told result.Told[[]result.Sheet]) command.Response {
	response := command.Tell(told, "", blocksMessage)
	response.Data = blocksData(told.Result)
	return response
}

// showToGM is showBlocks for enemies that a GM has named. Its data holds the GM's part of the reply too.
func showToGM(told result.Told[[]result.Sheet]) command.Response {
	response := showBlocks(told)
	response.Data = blocksData(*cmp.Or(told.ForGM, &told.Result))
	return response
}

func blocksData(sheets []result.Sheet) func() (json.RawMessage, error) {
	data := struct {
		First *result.Sheet  `json:"sheet,omitempty"`
		All   []result.Sheet `json:"sheets"`
	}{All: sheets}
	if len(sheets) > 0 {
		data.First = &sheets[0]
	}
	return command.Data(data)
}

var add = command.Slash[enemies.Order]{
	Name:    "enemy add",
	Summary: "Add an enemy or a group, and post its DV and soak",
	Example: "name:Jotun dv:4 soak:3 attack:10 damage:8B speed:6 join:4",
	Access:  command.GM,
	Options: func(o *enemies.Order) []command.Option {
		return blockOptions(o, command.Short(&o.Name, "name", "Its name"))
	},
	Run: func(c *command.Call, order enemies.Order) (command.Response, error) {
		c.Involve(chat.UserID(order.Owner))
		added, err := enemies.Add(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return showToGM(added), nil
	},
}

var edit = command.Slash[enemies.Order]{
	Name:    "enemy edit",
	Summary: "Change an enemy or a group",
	Example: "name:Jotun dv:5",
	Access:  command.GM,
	Options: func(o *enemies.Order) []command.Option { return blockOptions(o, existing(&o.Name, "name")) },
	Run: func(c *command.Call, order enemies.Order) (command.Response, error) {
		c.Involve(chat.UserID(order.Owner))
		changed, err := enemies.Edit(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return showToGM(changed), nil
	},
}

var weapon = command.Slash[enemies.WeaponOrder]{
	Name:    "enemy weapon",
	Summary: "Give an enemy a further attack",
	Example: "enemy:Jotun name:Boulder attack:6 damage:10B tags:ranged",
	Access:  command.GM,
	Options: func(o *enemies.WeaponOrder) []command.Option {
		return []command.Option{
			existing(&o.Enemy, "enemy").Needed(),
			command.Short(&o.Name, "name", "The attack's name").Needed(),
			command.Short(&o.Attack, "attack", "Its pool: 8, or 8+2s"),
			command.Short(&o.Damage, "damage", "Strength + weapon: 8L"),
			command.MaybeNumber(&o.Speed, "speed", "Ticks that it takes", 1, combat.MaxNumber),
			command.Name(&o.Tags, "tags", "ranged, piercing, autofire, or none", suggest.OfTags),
		}
	},
	Run: func(c *command.Call, order enemies.WeaponOrder) (command.Response, error) {
		armed, err := enemies.PutWeapon(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return showToGM(armed), nil
	},
}

var show = command.Slash[string]{
	Name:    "enemy show",
	Summary: "Post the DV and soak that players roll against",
	Access:  command.Table,
	Options: func(name *string) []command.Option { return []command.Option{existing(name, "name")} },
	ReadsIf: func(name string) bool { return name == "" },
	Run: func(c *command.Call, name string) (command.Response, error) {
		shown, err := enemies.Show(c.Campaign, name)
		if err != nil {
			return command.Response{}, err
		}
		response := showBlocks(shown)
		if name != "" && c.Campaign.IsGM() {
			response = showToGM(shown)
		}
		response.Unlogged = true // All that it can change is that someone has come on stage.
		return response, nil
	},
}

var list = command.Slash[command.None]{
	Name:    "enemy list",
	Summary: "Your own stat blocks, and the ready-made ones with whom they suit",
	Access:  command.GM,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		bestiary := enemies.List(c.Campaign)
		response := command.Private(bestiaryMessage(bestiary))
		response.Data = command.Data(bestiary)
		return response, nil
	},
}

var remove = command.Slash[string]{
	Name:    "enemy remove",
	Summary: "Take an enemy or a group out of the campaign",
	Example: "name:Draugr",
	Access:  command.GM,
	Options: func(name *string) []command.Option { return []command.Option{existing(name, "name").Needed()} },
	Run: func(c *command.Call, name string) (command.Response, error) {
		removed, err := enemies.Remove(c.Campaign, name)
		if err != nil {
			return command.Response{}, err
		}
		return command.Tell(removed, "removed", func(names []string) chat.Message {
			return chat.Message{Title: "Removed from the campaign", Body: view.Everyone(names)}
		}), nil
	},
}
