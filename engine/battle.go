package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
)

// BattleHere is this channel's battle, if it has one that the caller may know of.
func (c *Campaign) BattleHere() *combat.Battle {
	if b := c.AnyBattleHere(); b != nil && (c.IsGM() || !c.Ambush(b)) {
		return b
	}
	return nil
}

// AnyBattleHere is BattleHere that also gives an ambush. Use it only where nothing is told of that battle.
func (c *Campaign) AnyBattleHere() *combat.Battle {
	return c.World.Battles.Newest(func(b *combat.Battle) bool { return c.ChannelOf(b) == c.Caller.Channel })
}

// ChannelOf is where a battle is fought. It is empty for one that an import has left with no channel.
func (c *Campaign) ChannelOf(b *combat.Battle) combat.ChannelID { return c.Scene(b.Scene).Channel }

// HomelessBattle is the oldest battle that an import has left with no channel, or nil.
func (c *Campaign) HomelessBattle() *combat.Battle {
	if homeless := c.World.Battles.Where(func(b *combat.Battle) bool { return c.ChannelOf(b) == "" }); homeless != nil {
		return homeless[0]
	}
	return nil
}

// EnterBattleOf makes what a combatant does part of their battle, unless it was typed in a scene of its own.
func (c *Campaign) EnterBattleOf(a *combat.Actor) {
	b, _ := c.World.SeatOf(a.ID)
	if here := c.SceneHere(); b != nil && !here.Private && !here.Titled() {
		c.Enter(b.Scene)
	}
}

// Ambush reports a battle in which only the unseen sit, of which players must learn nothing.
func (c *Campaign) Ambush(b *combat.Battle) bool {
	return len(b.Seats) > 0 &&
		!slices.ContainsFunc(b.Seats, func(s *combat.Seat) bool { return !Unseen(c.World.Actors.Get(s.Actor)) })
}

// PlacesIn lists the places of those in a battle whom the caller may know of.
func (c *Campaign) PlacesIn(b *combat.Battle) (places []string) {
	for _, s := range b.Seats {
		if s.Place != "" && (c.IsGM() || !c.World.Outlines.Get(s.Actor).Unseen()) {
			places = append(places, s.Place)
		}
	}
	return lists.Distinct(places)
}

// KnownBattles lists those that the caller may know of.
func (c *Campaign) KnownBattles() []*combat.Battle { return c.World.Battles.Where(c.knowsOf) }

func (c *Campaign) knowsOf(b *combat.Battle) bool {
	return c.IsGM() || !c.Ambush(b) && c.Sees(b.Scene, b.Parties()...)
}

// Battle is the one that a command means: this channel's, else the one where the caller sits, else the only one.
func (c *Campaign) Battle() (*combat.Battle, error) {
	battles := c.KnownBattles()
	if b := c.BattleHere(); slices.Contains(battles, b) {
		return b, nil
	}
	if a := c.DefaultActor(); a != nil {
		if b, _ := c.World.SeatOf(a.ID); b != nil {
			return b, nil
		}
	}
	switch len(battles) {
	case 0:
		return nil, refusal.New("No battle is under way. Begin one with /joinbattle.")
	case 1:
		return battles[0], nil
	}
	return nil, refusal.New("%d battles are under way, and none is in this channel. "+
		"Type that in the battle's own channel or thread; /battle list shows them, "+
		"and lets the GM end one or bring it here.", len(battles))
}

// BattleByID is the battle that a button names, or with 0 the one that a command means.
func (c *Campaign) BattleByID(id combat.BattleID) (*combat.Battle, error) {
	if id == 0 {
		return c.Battle()
	}
	if b := c.World.Battles.Get(id); b != nil && c.knowsOf(b) {
		return b, nil
	}
	return nil, refusal.New("That battle is over.")
}

// Fighting reports whether any battle is under way.
func (c *Campaign) Fighting() bool { return len(c.World.Battles.IDs()) > 0 }
