package sheets

import (
	"fmt"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/portrait"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// traitList is the input of a command that takes a list of one character's traits.
type traitList struct{ As, Traits string }

var set = command.Slash[traitList]{
	Name:    "character set",
	Summary: "Type final ratings, in any order",
	Example: "traits:str 4, dex 3, epic dex 2, melee 3 (Swords), Sky 1, Courage 4",
	Access:  command.Table,
	Options: func(o *traitList) []command.Option {
		const summary = "Such as: str 4, epic dex 2, melee 3 (Swords), Sky 1, Courage 4"
		return []command.Option{command.Text(&o.Traits, "traits", summary, maxTraits).Needed(), command.As(&o.As)}
	},
	Run: func(c *command.Call, o traitList) (command.Response, error) {
		change, err := sheets.SetTraits(c.Campaign, o.As, o.Traits)
		if err != nil {
			return command.Response{}, withTyped(err, o.Traits)
		}
		return drafted(c, change, "ratings set"), nil
	},
}

type description struct {
	sheets.Identity
	NPC *bool
	As  string
}

var describe = command.Slash[description]{
	Name:    "character describe",
	Summary: "Change a name, Calling, parent or portrait",
	Example: "portrait:https://example.com/kara.png",
	Access:  command.Table,
	Options: func(o *description) []command.Option {
		parent, calling, pantheon, associated := descentOptions(&o.Identity)
		return []command.Option{
			command.Short(&o.Name, "name", "A new name"),
			calling, parent, pantheon, associated,
			command.Text(&o.Portrait, "portrait", "The https address of a picture, or none", portrait.MaxLength),
			command.MaybeSwitch(&o.NPC, "npc", npcSummary),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, o description) (command.Response, error) {
		if o.NPC != nil {
			return setNPC(c, o)
		}
		change, err := sheets.Describe(c.Campaign, o.As, o.Identity)
		if err != nil {
			return command.Response{}, err
		}
		return drafted(c, change, "details changed"), nil
	},
}

func setNPC(c *command.Call, o description) (command.Response, error) {
	if o.Identity != (sheets.Identity{}) {
		return command.Response{}, command.Refuse("npc: changes who may see the sheet, so give it on its own.")
	}
	change, err := sheets.SetNPC(c.Campaign, o.As, *o.NPC)
	if err != nil {
		return command.Response{}, err
	}
	return command.Updated(change, "role changed"), nil
}

var list = command.Slash[command.None]{
	Name:    "character list",
	Summary: "List the campaign's characters",
	Access:  command.Table,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		all, plays := sheets.Characters(c.Campaign)
		response := command.Private(chat.Message{Title: "Characters", Body: roster(all, plays)})
		response.Data = command.Keyed("sheets", all)
		return response, nil
	},
}

// roster lists sheets, and marks the one that the reader plays here.
func roster(all []result.Sheet, plays combat.ActorID) string {
	if len(all) == 0 {
		return fmt.Sprintf("Nobody has a sheet yet. Make one with %s, or take a ready-made one with %s.",
			md.Code("/character create"), md.Code("/character import ready-made:"))
	}
	return md.Stack(lists.Map(all, func(s result.Sheet) string {
		return md.Dotted(
			md.Name(s.Name),
			md.Either(s.Player != "", md.User(s.Player), "NPC"),
			fmt.Sprintf("Legend %d", s.Legend),
			md.If(!s.Approved, "draft"),
			md.If(s.ID == plays, "yours here"),
		)
	})...)
}

var use = command.Slash[string]{
	Name:    "character use",
	Summary: "Choose which of your characters your commands mean",
	Example: "name:Kara",
	Access:  command.Table,
	Options: func(name *string) []command.Option {
		return []command.Option{command.Name(name, "name", "One of yours", suggest.OfControlled).Needed()}
	},
	Run: func(c *command.Call, typed string) (command.Response, error) {
		name, err := sheets.Play(c.Campaign, typed)
		if err != nil {
			return command.Response{}, err
		}
		return command.Private(chat.Message{
			Title: "You now play " + md.Who(name),
			Body:  "In a battle's own channel, commands mean whichever of yours is seated there.",
		}), nil
	},
}
