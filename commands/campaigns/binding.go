package campaigns

import (
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/runner"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/storage"
)

// maxChannels is how many a campaign may cover, not counting their threads.
const maxChannels = 20

// linkChannel brings a channel, with its threads and the macros saved there, into the campaign.
// It reports whether the channel has a battle of its own, which is played out first.
func linkChannel(c *runner.Call, channel chat.ChannelID) (fighting bool, err error) {
	c.Custody().HoldBindings()
	scope, bound, err := c.Custody().Store.ScopeOf(storage.Channel(channel))
	switch {
	case err != nil:
		return false, err
	case bound && scope == c.Scope():
		return false, refusal.Error("That channel already belongs to this campaign.")
	case bound:
		return false, refusal.Error("That channel belongs to another campaign. Its GM must /campaign unlink it first.")
	case len(c.State.Channels) >= maxChannels:
		return false, refusal.New("A campaign covers at most %d channels, besides their threads. "+
			"/campaign unlink, typed in its first channel, lists them.", maxChannels)
	}
	c.State.Channels = append(c.State.Channels, channel)
	c.Custody().Change.Bind = append(c.Custody().Change.Bind, storage.Channel(channel))
	if storage.Scope(channel) == c.Scope() {
		return false, nil
	}
	before, err := c.Custody().Bare(channel)
	if err != nil || before == nil {
		return false, err
	}
	return before.Fighting(), inheritMacros(c, before, channel)
}

func inheritMacros(c *runner.Call, before *engine.Campaign, channel chat.ChannelID) error {
	users := before.Users()
	for _, user := range users {
		c.Involve(chat.UserID(user))
	}
	return c.Campaign.InheritMacros(before, combat.ChannelID(channel), users...)
}

// letGo lets a linked channel go.
func letGo(c *runner.Call, channel chat.ChannelID) error {
	i := slices.Index(c.State.Channels, channel)
	isThere := func(b result.Battle) bool { return chat.ChannelID(b.Channel) == channel }
	switch {
	case i < 0:
		return refusal.Error("That channel is not linked to this campaign. " +
			"A thread follows its channel, and /campaign show lists those.")
	case !slices.Contains(unlinkable(c), channel):
		return refusal.Error("The campaign began in that channel or now lives there, so it stays. " +
			"To move a campaign, type /campaign list where it should go.")
	case slices.ContainsFunc(battles.Boards(c.Campaign), isThere):
		return refusal.Error("A battle is under way in that channel. " +
			"End it or bring it elsewhere first, with /battle list.")
	}
	c.State.Channels = slices.Delete(c.State.Channels, i, i+1)
	c.Custody().Change.Unbind = append(c.Custody().Change.Unbind, storage.Channel(channel))
	return nil
}

// unlinkable lists the channels that the campaign could let go. The one that names its scope would still reach it.
func unlinkable(c *runner.Call) []chat.ChannelID {
	return slices.DeleteFunc(slices.Clone(c.State.Channels), func(channel chat.ChannelID) bool {
		return channel == c.State.First() || storage.Scope(channel) == c.Scope()
	})
}

// makeFirst makes the caller's channel the campaign's first. The former one stays linked, in case it still exists.
func makeFirst(c *runner.Call) (fighting bool, err error) {
	here, former := c.Place.Channel, c.State.First()
	if here == former {
		return false, refusal.Error("That campaign is in this channel already.")
	}
	if !slices.Contains(c.State.Channels, here) {
		if fighting, err = linkChannel(c, here); err != nil {
			return false, err
		}
	}
	others := slices.DeleteFunc(c.State.Channels, func(channel chat.ChannelID) bool { return channel == here })
	c.State.Channels = slices.Insert(others, 0, here)
	for _, b := range battles.Boards(c.Campaign) {
		if chat.ChannelID(b.Channel) == former {
			_, _ = battles.BringBattle(c.Campaign, b.ID) // If there is no room here, /battle list still reaches it.
		}
	}
	return fighting, nil
}
