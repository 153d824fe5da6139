package engine

import (
	"slices"
	"time"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Caller is who acts, where and when. The zero User is the bot itself.
type Caller struct {
	User    combat.UserID
	Name    string
	Channel combat.ChannelID
	Now     time.Time
	// Parent is set if Channel is a thread.
	Parent combat.ChannelID
	// Private means that Channel is a private thread.
	Private bool
	// FirstChannel is the campaign's own. If it is empty, every channel counts as that.
	FirstChannel combat.ChannelID
	// AwaitingGMs run the campaign that this bare channel will join once its battle is over.
	AwaitingGMs []combat.UserID
}

// NeedDraft refuses a player who would freely change an approved sheet.
func (c *Campaign) NeedDraft(a *combat.Actor, what string) error {
	if a.Sheet.Approved() && !c.IsGM() {
		return refusal.New(
			"%s is approved, so only the GM changes %s freely. Buy dots with /xp spend, or ask the GM.",
			a.Name,
			what,
		)
	}
	return nil
}

// Edit makes a change to an actor. What a player changes for nothing does not count for actions already posted.
func (c *Campaign) Edit(a *combat.Actor, change func() error) error {
	if c.IsReferee() {
		return c.World.EditByRight(a, change)
	}
	return c.World.EditFreely(a, change)
}

// Owns reports an actor that the caller plays.
func (c *Campaign) Owns(a *combat.Actor) bool { return c.plays(a.Outline()) }

func (c *Campaign) plays(o combat.Outline) bool { return o.Owner != "" && o.Owner == c.Caller.User }

// Controls reports an actor for whom the caller may act.
func (c *Campaign) Controls(a *combat.Actor) bool { return c.Owns(a) || c.IsReferee() }

// NeedControl refuses a caller who may not act for all of the actors.
func (c *Campaign) NeedControl(actors ...*combat.Actor) error {
	for _, a := range actors {
		if !c.Controls(a) {
			return refusal.New("%s is not yours. Only their own player or the GM can do that.", a.Name)
		}
	}
	return nil
}

// DefaultActor is who the caller plays here, or nil: their chosen character, unless it is
// another of theirs that sits in this channel's battle.
func (c *Campaign) DefaultActor() *combat.Actor {
	inPlay := func(o combat.Outline) bool { return c.plays(o) && !o.Retired }
	return c.preferred(c.Caller.User, c.World.Outlines.Records(inPlay))
}

// preferred is the one of a user's own actors that their commands mean, or nil.
func (c *Campaign) preferred(user combat.UserID, own []*combat.Actor) *combat.Actor {
	if b := c.BattleHere(); b != nil {
		seated := slices.DeleteFunc(
			slices.Clone(own),
			func(a *combat.Actor) bool { return b.Seat(a.ID) == nil || a.Block != nil },
		)
		if len(seated) > 0 {
			own = seated
		}
	}
	if len(own) == 0 {
		return nil
	}
	chosen := c.PlayerOf(user).Plays
	if i := slices.IndexFunc(own, func(a *combat.Actor) bool { return a.ID == chosen }); i >= 0 {
		return own[i]
	}
	return own[max(slices.IndexFunc(own, (*combat.Actor).InBand), 0)]
}

// ActingAll lists the actors that the caller acts as. For a user with no character, the list holds a single nil.
func (c *Campaign) ActingAll(as string) ([]*combat.Actor, error) {
	if as == "" {
		return []*combat.Actor{c.DefaultActor()}, nil
	}
	actors, err := c.FindAll(as)
	if err != nil && !c.IsReferee() {
		// A prefix that is ambiguous in the whole cast may match only one of the caller's own characters.
		if own, ownErr := c.PickAll("character", as, Outlines(c.Own())); ownErr == nil {
			return own, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return actors, c.NeedControl(actors...)
}

// Acting is like ActingAll, for a command that takes one actor and no group.
func (c *Campaign) Acting(as string) (*combat.Actor, error) {
	actors, err := c.ActingAll(as)
	if err != nil {
		return nil, err
	}
	if len(actors) > 1 {
		return nil, names.Ambiguous("character or enemy", as, lists.Map(actors, ActorName))
	}
	return actors[0], nil
}

// NeedActor is like Acting, but refuses a caller who has no character.
func (c *Campaign) NeedActor(as string) (*combat.Actor, error) {
	a, err := c.Acting(as)
	if err == nil && a == nil {
		err = c.nobody()
	}
	return a, err
}

// NeedActors is like ActingAll, but refuses a caller who has no character.
func (c *Campaign) NeedActors(as string) ([]*combat.Actor, error) {
	actors, err := c.ActingAll(as)
	if err == nil && actors[0] == nil {
		err = c.nobody()
	}
	return actors, err
}

func (c *Campaign) nobody() error {
	switch {
	case c.IsGM():
		return refusal.New("You have no character of your own here, so name who you mean.")
	case c.Started():
		return refusal.New("You have no character in this campaign. " +
			"Make one with /character create, or bring one with /character import.")
	}
	return refusal.New("That needs a sheet, and this channel has no campaign. " +
		"Use /campaign start and then /character create, or type plain numbers.")
}

// NeedScion is like NeedActor, but also refuses an actor without a full sheet.
func (c *Campaign) NeedScion(as string) (*combat.Actor, error) {
	a, err := c.NeedActor(as)
	if err != nil {
		return nil, err
	}
	return a, NeedSheet(a)
}

// NeedSheet refuses an actor without a full sheet.
func NeedSheet(a *combat.Actor) error {
	if a.Sheet == nil {
		return refusal.New("%s has no sheet. Sheets are made with /character create.", a.Name)
	}
	return nil
}

// Roller is the caller, rolling as an actor or, with nil, as themselves.
func (c *Campaign) Roller(a *combat.Actor) combat.Roller {
	if a == nil {
		return combat.Roller{User: c.Caller.User, Name: c.Caller.Name}
	}
	return combat.Roller{User: c.Caller.User, Actor: a.ID, Name: a.Name}
}
