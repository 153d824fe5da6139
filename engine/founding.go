package engine

import (
	"maps"
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
)

// Founding is what undo never touches: that there is a campaign, who runs it, and whom the players have met.
type Founding struct {
	GMs []combat.UserID `json:"gms"`
	// OnCall is the GM, of several, who last acted anywhere.
	OnCall combat.UserID `json:"on_call,omitempty"`
	// OnCallIn is the GM who last acted in each channel. It outranks OnCall there.
	OnCallIn map[combat.ChannelID]combat.UserID `json:"on_call_in,omitempty"`
	// Introduced are the NPC sheets that have been brought into play.
	Introduced []combat.ActorID `json:"introduced,omitempty"`
}

var foundingKind = records.Kind[int, Founding]{
	Key: "founding", Title: "the list of GMs", Lasting: true,
	ForgetUser: func(f *Founding, user combat.UserID) records.Fate {
		f.GMs = slices.DeleteFunc(f.GMs, func(gm combat.UserID) bool { return gm == user })
		if f.OnCall == user {
			f.OnCall = ""
		}
		maps.DeleteFunc(f.OnCallIn, func(_ combat.ChannelID, gm combat.UserID) bool { return gm == user })
		return records.Keep
	},
}

// Started reports whether this is a campaign, and not a bare channel.
func (c *Campaign) Started() bool { return c.Founding.Get(0) != nil }

// GMs lists the campaign's GMs.
func (c *Campaign) GMs() []combat.UserID {
	if !c.Started() {
		return nil
	}
	return slices.Clone(c.Founding.Get(0).GMs)
}

// GMsOnCall are those to ping for what one GM can answer: the last to act in the scene's channel,
// else the last to act anywhere, else all of them.
func (c *Campaign) GMsOnCall() []combat.UserID { return c.GMsOnCallIn(c.CurrentScene().Channel) }

// GMsOnCallIn is GMsOnCall for any channel.
func (c *Campaign) GMsOnCallIn(channel combat.ChannelID) []combat.UserID {
	f := c.Founding.Get(0)
	if f == nil {
		return nil
	}
	for _, gm := range []combat.UserID{f.OnCallIn[channel], f.OnCall} {
		if slices.Contains(f.GMs, gm) {
			return []combat.UserID{gm}
		}
	}
	return c.GMs()
}

// GoOnCall notes that the caller, if a GM, is the one who is running this channel.
func (c *Campaign) GoOnCall() {
	const mostChannels = 50
	if !c.IsGM() || len(c.GMs()) < 2 {
		return
	}
	f := c.Founding.Only()
	if f.OnCallIn == nil || len(f.OnCallIn) >= mostChannels {
		f.OnCallIn = map[combat.ChannelID]combat.UserID{}
	}
	f.OnCall, f.OnCallIn[c.CurrentScene().Channel] = c.Caller.User, c.Caller.User
}

// IsGM reports whether the caller is a GM of the campaign.
func (c *Campaign) IsGM() bool { return slices.Contains(c.GMs(), c.Caller.User) }

// NeedCampaign refuses in a bare channel.
func (c *Campaign) NeedCampaign() error {
	if !c.Started() && c.Caller.AwaitingGMs != nil {
		return refusal.New("The battle here began before the campaign covered this channel, " +
			"and is played apart from it. The channel joins the campaign after /battle end.")
	}
	if !c.Started() {
		return refusal.New("There is no campaign in this channel. " +
			"A GM can begin one with /campaign start, " +
			"or type /campaign link in an existing campaign and name this channel.")
	}
	return nil
}

// NeedGM refuses anyone but a GM of the campaign.
func (c *Campaign) NeedGM() error {
	if c.Started() && !c.IsGM() {
		return refusal.New("Only this campaign's GM can do that. /campaign show says who that is.")
	}
	return c.NeedCampaign()
}

// NeedReferee is NeedGM, except that with no campaign whoever started the battle is its GM.
func (c *Campaign) NeedReferee() error {
	switch b := c.BattleHere(); {
	case c.Started():
		return c.NeedGM()
	case b == nil:
		return refusal.New("There is no battle or campaign in this channel. " +
			"Begin one with /joinbattle or /campaign start.")
	case b.Starter != c.Caller.User && !slices.Contains(c.Caller.AwaitingGMs, c.Caller.User):
		return refusal.New("With no campaign here, only whoever started this battle is its GM.")
	}
	return nil
}

// IsReferee reports whether NeedReferee would let the caller through.
func (c *Campaign) IsReferee() bool { return c.NeedReferee() == nil }
