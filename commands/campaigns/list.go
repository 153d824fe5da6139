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
	"scionbot/storage"
)

var list = command.Slash[command.None]{
	Name:    "campaign list",
	Summary: "This server's campaigns that you may run, to move one here or delete it",
	Reads:   true,
	Run:     func(c *command.Call, _ command.None) (command.Response, error) { return listCampaigns(c, 0) },
}

type pageButton struct{ Page int }

func (pageButton) Verb() button.Verb { return "campaigns" }

var turnPage = command.Button[pageButton]{
	Reads:    true,
	Anywhere: true,
	Run:      func(c *command.Call, b pageButton) (command.Response, error) { return listCampaigns(c, max(b.Page, 0)) },
}

func listCampaigns(c *command.Call, page int) (command.Response, error) {
	const perPage = 10
	campaigns, err := c.Custody().OnServer()
	if err != nil {
		return command.Response{}, err
	}
	campaigns = slices.DeleteFunc(campaigns, func(other *runner.Call) bool {
		return command.Steward.Check(other) != nil
	})
	m := chat.Message{Title: "Campaigns on this server"}
	first := min(min(page, len(campaigns))*perPage, len(campaigns))
	var names []string
	for i, other := range campaigns[first:min(first+perPage, len(campaigns))] {
		used, err := other.Log().LastUsed()
		if err != nil {
			return command.Response{}, err
		}
		name, number := other.Campaign.Name(), md.If(len(campaigns) > 1, fmt.Sprintf("(%d) ", first+i+1))
		names = append(names, name)
		line := md.Dotted(md.Name(name), md.Channel(other.State.First()), "used "+md.Ago(used))
		m.Body = md.Stack(m.Body, number+line)
		if other.State.First() != c.Place.Channel {
			m.Buttons = append(m.Buttons, buttonFor(other, number+"Move "+name+" here", moveButton{other.Scope()}))
		}
		m.Buttons = append(m.Buttons, buttonFor(other, number+"Delete "+name, discardButton{other.Scope()}))
	}
	if first+perPage < len(campaigns) {
		m.Buttons = append(m.Buttons, button.New("More", pageButton{page + 1}))
	}
	m.Body = cmp.Or(m.Body, "You are GM of none. A member with Manage Server sees them all.")
	a := command.Private(m)
	a.Data, a.Replaces = command.Keyed("campaigns", names), page > 0
	return a, nil
}

// buttonFor makes a button that acts on a campaign from any channel of its server.
func buttonFor(campaign *runner.Call, label string, fields button.Fields) chat.Button {
	return chat.Button{Label: label, ID: campaign.Stamp().On(button.ID(fields))}
}

type moveButton struct{ Campaign storage.Scope }

func (moveButton) Verb() button.Verb { return "move" }

var moveHere = command.Button[moveButton]{
	Access:    command.Steward,
	Elsewhere: func(b moveButton) storage.Scope { return b.Campaign },
	Run: func(c *command.Call, _ moveButton) (command.Response, error) {
		const kept = "It keeps its log, sheets and GMs. Its former channel stays linked, if it still exists."
		fighting, err := makeFirst(c.Call)
		a := command.Public(chat.Message{
			Title: md.Text(c.Campaign.Name()) + " is here",
			Tone:  chat.Good,
			Body:  md.Stack(kept, md.If(fighting, battleFirst)),
		})
		a.Final = true
		return a, err
	},
}
