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
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Feature = command.Feature{
	Title: "The campaign",
	Commands: []command.Command{
		start,
		show,
		catchup,
		set,
		refresh,
		appoint,
		link,
		unlink,
		list,
		exportAll,
		importAll,
		deleteAll,
		undo,
		forgetMe,
	},
	Controls: []command.Control{
		command.OldControl{Verb: button.Delete, Access: command.Steward, Run: confirmDelete},
		command.OldControl{Verb: button.Undo, Access: command.GM, Run: pressUndo},
		command.OldControl{Verb: button.Unlink, Access: command.GM, Run: pressUnlink},
		command.OldControl{Verb: button.Export, Access: command.GM, Reads: true, Run: exportWithoutLog},
		command.OldControl{Verb: button.Campaigns, Reads: true, Anywhere: true, Run: listCampaigns},
		command.OldControl{Verb: button.Move, Access: command.Steward, Elsewhere: true, Run: moveHere},
		command.OldControl{Verb: button.Discard, Access: command.Steward, Elsewhere: true, Reads: true, Run: askToDiscard},
		command.OldControl{Verb: button.Discarded, Access: command.Steward, Elsewhere: true, Run: confirmDelete},
		// It takes each campaign's lock in turn, and so must hold none.
		command.OldControl{Verb: button.Forget, Reads: true, Anywhere: true, Run: confirmForget},
	},
}

var start = command.OldCommand{
	Name: "campaign start", Summary: "Begin a campaign in this channel, with you as its GM", Example: "name:Ragnarok",
	Options: []command.OldOption{command.OldShort("name", "What it is called")},
	Run: func(c *command.Call) (command.Response, error) {
		overview, err := campaigns.Start(c.Campaign, c.Text("name"))
		if err != nil {
			return command.Response{}, err
		}
		a := command.Public(view.Started(overview, c.Place.Parent != ""))
		a.Data, a.Final = command.Keyed("campaign", overview), true
		_, err = c.Link(c.Place.Channel)
		return a, err
	},
}

var show = command.OldCommand{
	Name:    "campaign show",
	Summary: "Where you are, what is waiting on you, and what you missed",
	Access:  command.Table,
	Reads:   command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		overview := result.OverviewOf(c.Campaign)
		missed, err := news(c, overview)
		a := command.Private(
			view.Overview(
				overview,
				view.Return{
					GM:       c.Campaign.IsGM(),
					News:     missed,
					Linked:   c.State.Channels,
					Troubles: c.State.Standing(),
				},
			),
		)
		a.Data = command.Keyed("campaign", overview)
		return a, err
	},
}

var set = command.OldCommand{
	Name: "campaign set", Summary: "Change a setting", Example: "setting:deadline value:48h", Access: command.GM,
	Options: []command.OldOption{
		command.OldName(
			"setting",
			"Which",
			suggest.OfSettings,
		).Needed(),
		command.OldName("value", "on, off, a number, or a time such as 48h", suggest.OfValues).Needed(),
	},
	Run: func(c *command.Call) (command.Response, error) {
		setting, err := campaigns.Set(c.Campaign, c.Text("setting"), c.Text("value"))
		a := command.Public(
			chat.Message{
				Title: md.Text(setting.Name + " is now " + setting.Value),
				Body:  md.Stack(md.Text(setting.Meaning)+".", md.Text(setting.Caveat)),
			},
		)
		a.Data = command.Keyed("setting", setting)
		return a, err
	},
}

var refresh = command.OldCommand{
	Name:    "campaign refresh",
	Summary: "Begin a new game: Deeds, waivers and Virtue channels come back",
	Access:  command.GM,
	Options: []command.OldOption{command.OldSwitch("pools", "Also refill Legend and Willpower")},
	Run: func(c *command.Call) (command.Response, error) {
		campaigns.Refresh(c.Campaign, c.Switch("pools"))
		return command.Public(chat.Message{
			Title: "A new game begins",
			Tone:  chat.Good,
			Body: "Legendary Deeds, Associated waivers and Virtue channels are back." + md.If(
				c.Switch("pools"),
				" Legend and Willpower are full.",
			),
		}), nil
	},
}

var appoint = command.OldCommand{
	Name:    "campaign gm",
	Summary: "Add or remove a GM; anyone with Manage Server also may",
	Example: "add:@bob",
	Access:  command.Steward,
	Options: []command.OldOption{command.OldMember("add", "A new GM"), command.OldMember("remove", "One who steps down")},
	Run: func(c *command.Call) (command.Response, error) {
		gms, err := campaigns.Appoint(c.Campaign, combat.UserID(c.Text("add")), combat.UserID(c.Text("remove")))
		c.Involve(chat.UserID(c.Text("add")))
		a := command.Public(chat.Message{Title: "The GMs have changed", Body: view.GMs(gms)})
		a.Data = command.Keyed("gms", gms)
		return a, err
	},
}
