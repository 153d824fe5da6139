package campaigns

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
)

const battleFirst = "The battle that is under way there is played out apart, and the channel joins when it ends."

var link = command.OldCommand{
	Name:    "campaign link",
	Summary: "Let another channel, such as an out-of-character one, share this campaign",
	Example: "channel:#ooc",
	Access:  command.GM,
	Options: []command.OldOption{
		command.OldChannel("channel", "The channel to bring in, with its threads").ForPlay().Needed(),
	},
	Run: func(c *command.Call) (command.Response, error) {
		channel := chat.ChannelID(c.Text("channel"))
		if slices.Contains(c.Categories, channel) {
			return command.Response{}, command.Refuse(
				"That is a category, and nobody posts in one. Link each of its channels that you play in.",
			)
		}
		fighting, err := c.Link(channel)
		a := command.Public(chat.Message{
			Title: "Channel linked",
			Body: md.Stack(
				md.Channel(channel)+" and its threads now share this campaign.",
				md.If(fighting, battleFirst),
			),
		})
		a.Final = true
		return a, err
	},
}

var unlink = command.OldCommand{
	Name:    "campaign unlink",
	Summary: "Let a linked channel go",
	Access:  command.GM,
	Options: []command.OldOption{
		command.OldChannel("channel", "By default this one; in the campaign's first channel, you are asked which"),
	},
	Run: func(c *command.Call) (command.Response, error) {
		if !c.Has("channel") && c.Place.Channel == c.State.First() && len(c.Unlinkable()) > 0 {
			return command.Response{}, askWhichToUnlink(c.Unlinkable())
		}
		return unlinkChannel(c, cmp.Or(chat.ChannelID(c.Text("channel")), c.Place.Channel))
	},
}

// askWhichToUnlink reaches channels that have been deleted, which Discord no longer offers.
func askWhichToUnlink(linked []chat.ChannelID) error {
	m := chat.Message{
		Title: "Unlink which?",
		Body:  "The campaign began in this channel or now lives here, so it stays.",
	}
	for i, channel := range linked {
		m.Body = md.Stack(m.Body, fmt.Sprintf("(%d) %s", i+1, md.Channel(channel)))
		m.Buttons = append(
			m.Buttons,
			chat.Button{Label: fmt.Sprintf("Unlink %d", i+1), ID: button.OldID(button.Unlink, 0, string(channel))},
		)
	}
	return runner.Advice{Message: m}
}

func pressUnlink(c *command.Call) (command.Response, error) {
	return unlinkChannel(c, chat.ChannelID(c.Press.Word(0)))
}

func unlinkChannel(c *command.Call, channel chat.ChannelID) (command.Response, error) {
	return command.Public(
			chat.Message{Title: "Channel unlinked", Body: md.Channel(channel) + " no longer shares this campaign."},
		), c.Unlink(
			channel,
		)
}

var list = command.OldCommand{
	Name:    "campaign list",
	Summary: "This server's campaigns that you may run, to move one here or delete it",
	Reads:   command.Always,
	Run:     listCampaigns,
}

func listCampaigns(c *command.Call) (command.Response, error) {
	const perPage = 10
	campaigns, err := c.CampaignsOnServer()
	if err != nil {
		return command.Response{}, err
	}
	campaigns = slices.DeleteFunc(
		campaigns,
		func(other *runner.Call) bool { return command.Steward.Check(other) != nil },
	)
	m := chat.Message{Title: "Campaigns on this server"}
	first := min(max(c.Press.ID, 0)*perPage, len(campaigns))
	var names []string
	for i, other := range campaigns[first:min(first+perPage, len(campaigns))] {
		used, err := other.LastUsed()
		if err != nil {
			return command.Response{}, err
		}
		name, number := other.Campaign.Name(), md.If(len(campaigns) > 1, fmt.Sprintf("(%d) ", first+i+1))
		names = append(names, name)
		m.Body = md.Stack(
			m.Body,
			number+md.Dotted(md.Name(name), md.Channel(other.State.First()), "used "+md.Ago(used)),
		)
		if other.State.First() != c.Place.Channel {
			m.Buttons = append(m.Buttons, buttonFor(other, number+"Move "+name+" here", button.Move))
		}
		m.Buttons = append(m.Buttons, buttonFor(other, number+"Delete "+name, button.Discard))
	}
	if first+perPage < len(campaigns) {
		m.Buttons = append(m.Buttons, button.OldNew("More", button.Campaigns, c.Press.ID+1))
	}
	m.Body = cmp.Or(m.Body, "You are GM of none. A member with Manage Server sees them all.")
	a := command.Private(m)
	a.Data, a.Replaces = command.Keyed("campaigns", names), c.Press.ID != 0
	return a, nil
}

// buttonFor makes a button that acts on a campaign from any channel of its server.
func buttonFor(campaign *runner.Call, label string, verb button.Verb) chat.Button {
	return chat.Button{Label: label, ID: campaign.Stamp().On(button.OldID(verb, 0, string(campaign.Scope())))}
}

func moveHere(c *command.Call) (command.Response, error) {
	fighting, err := c.MoveHere()
	a := command.Public(chat.Message{
		Title: md.Text(c.Campaign.Name()) + " is here",
		Tone:  chat.Good,
		Body: md.Stack(
			"It keeps its log, sheets and GMs. Its former channel stays linked, if it still exists.",
			md.If(fighting, battleFirst),
		),
	})
	a.Final = true
	return a, err
}
