package engine

import (
	"cmp"
	"slices"

	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

const maxGMs = 10

// founding is what undo never touches: that there is a campaign, who runs it, and whom the players have met.
type founding struct {
	GMs []UserID `json:"gms"`
	// OnCall is the GM, of several, who last ruled or resolved.
	OnCall UserID `json:"on_call,omitempty"`
	// Introduced are the NPC sheets that have been brought into play.
	Introduced []ActorID `json:"introduced,omitempty"`
}

// Started reports whether this is a campaign, and not a bare channel.
func (c *Campaign) Started() bool { return c.founding.Get(0) != nil }

// GMs lists the campaign's GMs.
func (c *Campaign) GMs() []UserID {
	if !c.Started() {
		return nil
	}
	return slices.Clone(c.founding.Get(0).GMs)
}

// GMsOnCall are those to ping for what one GM can answer: the last to rule or resolve, or all if none has.
func (c *Campaign) GMsOnCall() []UserID {
	if f := c.founding.Get(0); f != nil && slices.Contains(f.GMs, f.OnCall) {
		return []UserID{f.OnCall}
	}
	return c.GMs()
}

// takeCall notes that the caller is the GM who is answering.
func (c *Campaign) takeCall() {
	if c.IsGM() && len(c.GMs()) > 1 {
		c.founding.Only().OnCall = c.caller.User
	}
}

// IsGM reports whether the caller is a GM of the campaign.
func (c *Campaign) IsGM() bool { return slices.Contains(c.GMs(), c.caller.User) }

// NeedCampaign refuses in a bare channel.
func (c *Campaign) NeedCampaign() error {
	if !c.Started() && c.caller.AwaitingGMs != nil {
		return refusal.New("The battle here began before the campaign covered this channel, and is played apart from it. The channel joins the campaign after /battle end.")
	}
	if !c.Started() {
		return refusal.New("There is no campaign in this channel. A GM can begin one with /campaign start, or type /campaign link in an existing campaign and name this channel.")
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
	switch b := c.battleHere(); {
	case c.Started():
		return c.NeedGM()
	case b == nil:
		return refusal.New("There is no battle or campaign in this channel. Begin one with /joinbattle or /campaign start.")
	case b.Starter != c.caller.User && !slices.Contains(c.caller.AwaitingGMs, c.caller.User):
		return refusal.New("With no campaign here, only whoever started this battle is its GM.")
	}
	return nil
}

func (c *Campaign) referee() bool { return c.NeedReferee() == nil }

// Start makes this channel a campaign, with the caller as its GM.
func (c *Campaign) Start(name string) (Overview, error) {
	if c.Started() {
		return Overview{}, refusal.New("This channel already belongs to the campaign %s. See it with /campaign show.", c.rules().Name)
	}
	name, err := names.Clean("campaign", cmp.Or(name, "Scion"))
	if err != nil {
		return Overview{}, err
	}
	c.founding.Put(0, &founding{GMs: []UserID{c.caller.User}})
	c.editRules().Name = name
	return c.Overview(), nil
}

// Appoint adds one GM and removes another; either may be empty. For the GM, or a server's manager.
func (c *Campaign) Appoint(add, remove UserID) ([]UserID, error) {
	f := c.founding.Only()
	if remove != "" && !slices.Contains(f.GMs, remove) {
		return nil, refusal.New("That member is not a GM of this campaign.")
	}
	f.GMs = slices.DeleteFunc(f.GMs, func(u UserID) bool { return u == remove || u == add })
	if add != "" {
		f.GMs = append(f.GMs, add)
	}
	switch {
	case add == "" && remove == "":
		return nil, refusal.New("Name a member with add: or remove:.")
	case len(f.GMs) == 0:
		return nil, refusal.New("A campaign needs a GM. Name the next one with add: in the same command.")
	case len(f.GMs) > maxGMs:
		return nil, refusal.New("A campaign has at most %d GMs.", maxGMs)
	}
	return c.GMs(), nil
}

// Adopt makes an imported campaign the caller's. Its oldest battle moves to this channel, and any
// other waits for StartBattle to give it one. Every deadline starts again.
func (c *Campaign) Adopt() error {
	if !c.Started() {
		return refusal.New("That file holds no campaign.")
	}
	f := c.founding.Only()
	f.GMs, f.OnCall = []UserID{c.caller.User}, ""
	for _, b := range c.field.Battles.All() {
		b.Channel, b.Private = "", false
	}
	c.claimBattle(c.homelessBattle())
	for _, id := range c.clocks.IDs() {
		c.clocks.Delete(id)
	}
	for _, r := range c.requests.All() {
		r.Channel = c.caller.Channel
	}
	return nil
}
