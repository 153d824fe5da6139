package runner

import (
	"fmt"
	"maps"
	"slices"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/rolling"
	"scionbot/storage"
)

// maxChannels is how many a campaign may cover, not counting their threads.
const maxChannels = 20

// Link brings a channel, with its threads and the macros saved there, into the campaign.
// It reports whether the channel has a battle of its own, which is played out first.
func (c *Call) Link(channel chat.ChannelID) (fighting bool, err error) {
	c.holdBindings()
	scope, bound, err := c.runner.store.ScopeOf(storage.Channel(channel))
	switch {
	case err != nil:
		return false, err
	case bound && scope == c.change.Scope:
		return false, refusal.Error("That channel already belongs to this campaign.")
	case bound:
		return false, refusal.Error("That channel belongs to another campaign. Its GM must /campaign unlink it first.")
	case len(c.State.Channels) >= maxChannels:
		return false, refusal.Error(
			fmt.Sprintf(
				"A campaign covers at most %d channels, besides their threads. /campaign unlink, typed in its first channel, lists them.",
				maxChannels,
			),
		)
	}
	c.State.Channels = append(c.State.Channels, channel)
	c.change.Bind = append(c.change.Bind, storage.Channel(channel))
	if storage.Scope(channel) == c.change.Scope {
		return false, nil
	}
	before, err := c.runner.bare(storage.Scope(channel))
	if err != nil || before == nil {
		return false, err
	}
	return battles.Fighting(before), c.inheritMacros(before, channel)
}

func (c *Call) inheritMacros(before *engine.Campaign, channel chat.ChannelID) error {
	users := before.Users()
	for _, user := range users {
		c.Involve(chat.UserID(user))
	}
	return rolling.InheritMacros(c.Campaign, before, combat.ChannelID(channel), users...)
}

// Unlink lets a linked channel go.
func (c *Call) Unlink(channel chat.ChannelID) error {
	i := slices.Index(c.State.Channels, channel)
	switch {
	case i < 0:
		return refusal.Error(
			"That channel is not linked to this campaign. A thread follows its channel, and /campaign show lists those.",
		)
	case !slices.Contains(c.Unlinkable(), channel):
		return refusal.Error(
			"The campaign began in that channel or now lives there, so it stays. To move a campaign, type /campaign list where it should go.",
		)
	case slices.ContainsFunc(battles.Boards(c.Campaign), func(b result.Battle) bool { return chat.ChannelID(b.Channel) == channel }):
		return refusal.Error(
			"A battle is under way in that channel. End it or bring it elsewhere first, with /battle list.",
		)
	}
	c.State.Channels = slices.Delete(c.State.Channels, i, i+1)
	c.change.Unbind = append(c.change.Unbind, storage.Channel(channel))
	return nil
}

// Unlinkable lists the channels that the campaign could let go. The one that names its scope would still reach it.
func (c *Call) Unlinkable() []chat.ChannelID {
	return slices.DeleteFunc(slices.Clone(c.State.Channels), func(channel chat.ChannelID) bool {
		return channel == c.State.First() || storage.Scope(channel) == c.change.Scope
	})
}

// MoveHere makes the caller's channel the campaign's first. The former one stays linked, in case it still exists.
func (c *Call) MoveHere() (fighting bool, err error) {
	here, former := c.Place.Channel, c.State.First()
	if here == former {
		return false, refusal.Error("That campaign is in this channel already.")
	}
	if !slices.Contains(c.State.Channels, here) {
		if fighting, err = c.Link(here); err != nil {
			return false, err
		}
	}
	others := slices.DeleteFunc(c.State.Channels, func(channel chat.ChannelID) bool { return channel == here })
	c.State.Channels = slices.Insert(others, 0, here)
	for _, b := range battles.Boards(c.Campaign) {
		if chat.ChannelID(b.Channel) == former {
			_, _ = battles.BringBattle(c.Campaign, b.ID) // if there is no room here, /battle list still reaches it
		}
	}
	return fighting, nil
}

// Campaigns opens, to read, every campaign on a server, or with no server on any. They are in order of scope.
func (d *Runner) Campaigns(request chat.Request) (campaigns []*Call, err error) {
	states, err := d.store.LoadEach(channels.Key)
	if err != nil {
		return nil, err
	}
	for _, scope := range slices.Sorted(maps.Keys(states)) {
		state, err := channels.Decode(states[scope])
		if err != nil {
			return nil, err
		}
		if state.First() == "" || request.Place.Guild != "" && state.Guild != request.Place.Guild {
			continue
		}
		call, err := d.open(location{scope: scope}, request)
		if err != nil {
			return nil, err
		}
		campaigns = append(campaigns, call)
	}
	return campaigns, nil
}

// CampaignsOnServer opens, to read, every campaign on the caller's server.
func (c *Call) CampaignsOnServer() ([]*Call, error) { return c.runner.Campaigns(c.Request) }
