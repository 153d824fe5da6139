// Package campaigns holds the commands that begin, steer, move and end a campaign.
package campaigns

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/campaigns"
	"scionbot/engine/combat"
	"scionbot/engine/suggest"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title: "The campaign",
	Commands: []command.Command{
		start, show, catchup, set, refresh, appoint, link, unlink, list,
		exportAll, importAll, deleteAll, undo, forgetMe,
	},
	Controls: []command.Control{
		pressUndo, pressUnlink, exportWithoutLog, turnPage, moveHere, confirmDelete, askToDiscard, confirmDiscard,
		confirmForget, showEarlier,
	},
}

var start = command.Slash[string]{
	Name:    "campaign start",
	Summary: "Begin a campaign in this channel, with you as its GM",
	Example: "name:Ragnarok",
	Options: func(name *string) []command.Option {
		return []command.Option{command.Short(name, "name", "What it is called")}
	},
	Run: func(c *command.Call, name string) (command.Response, error) {
		overview, err := campaigns.Start(c.Campaign, name)
		if err != nil {
			return command.Response{}, err
		}
		a := command.Public(welcome(overview, c.Place.Parent != ""))
		a.Data, a.Final = command.Keyed("campaign", overview), true
		_, err = linkChannel(c.Call, c.Place.Channel)
		return a, err
	},
}

type setOptions struct{ Setting, Value string }

var set = command.Slash[setOptions]{
	Name:    "campaign set",
	Summary: "Change a setting",
	Example: "setting:deadline value:48h",
	Access:  command.GM,
	Options: func(o *setOptions) []command.Option {
		return []command.Option{
			command.Name(&o.Setting, "setting", "Which", suggest.OfSettings).Needed(),
			command.Name(&o.Value, "value", "on, off, a number, or a time such as 48h", suggest.OfValues).Needed(),
		}
	},
	Run: func(c *command.Call, o setOptions) (command.Response, error) {
		setting, err := campaigns.Set(c.Campaign, o.Setting, o.Value)
		a := command.Public(chat.Message{
			Title: md.Text(setting.Name + " is now " + setting.Value),
			Body:  md.Stack(md.Text(setting.Meaning)+".", md.Text(setting.Caveat)),
		})
		a.Data = command.Keyed("setting", setting)
		return a, err
	},
}

var refresh = command.Slash[bool]{
	Name:    "campaign refresh",
	Summary: "Begin a new game: Deeds, waivers and Virtue channels come back",
	Access:  command.GM,
	Options: func(pools *bool) []command.Option {
		return []command.Option{command.Switch(pools, "pools", "Also refill Legend and Willpower")}
	},
	Run: func(c *command.Call, pools bool) (command.Response, error) {
		campaigns.Refresh(c.Campaign, pools)
		return command.Public(chat.Message{
			Title: "A new game begins",
			Tone:  chat.Good,
			Body: "Legendary Deeds, Associated waivers and Virtue channels are back." +
				md.If(pools, " Legend and Willpower are full."),
		}), nil
	},
}

type appointOptions struct{ Add, Remove combat.UserID }

var appoint = command.Slash[appointOptions]{
	Name:    "campaign gm",
	Summary: "Add or remove a GM; anyone with Manage Server also may",
	Example: "add:@bob",
	Access:  command.Steward,
	Options: func(o *appointOptions) []command.Option {
		return []command.Option{
			command.Member(&o.Add, "add", "A new GM"),
			command.Member(&o.Remove, "remove", "One who steps down"),
		}
	},
	Run: func(c *command.Call, o appointOptions) (command.Response, error) {
		gms, err := campaigns.Appoint(c.Campaign, o.Add, o.Remove)
		c.Involve(chat.UserID(o.Add))
		a := command.Public(chat.Message{Title: "The GMs have changed", Body: listGMs(gms)})
		a.Data = command.Keyed("gms", gms)
		return a, err
	},
}

func welcome(o campaigns.Overview, thread bool) chat.Message {
	return chat.Message{
		Title: md.Text(o.Name) + " begins",
		Tone:  chat.Good,
		Body: md.Stack(
			listGMs(o.GMs),
			md.Either(thread, "It covers this thread alone.", "It covers this channel and its threads."),
			"**Players:** tap below, or use `/character import` for a sheet of your own or a ready-made one.",
			"**GM:** open a scene with `/scene start`, and ask for rolls with `/call`. "+
				"For a fight, try `/enemy add name:Hound like:Ash Hound`, then `/battle start with:band, Hound`.",
			md.Small("Epic Dexterity adds to DV and Dash. For the bare formulas, type "+
				"`/campaign set setting:epic_dv value:off`. `/campaign show` lists every setting."),
		),
		Buttons: []chat.Button{makeACharacter()},
	}
}

func makeACharacter() chat.Button {
	return button.Primary(button.New("Make a character", view.NewScionButton{}))
}
