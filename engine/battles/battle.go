// Package battles is what can be done to a battle: opening, joining, resolving, reminding and ending.
package battles

import (
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

const maxBattles = 20

func openBattle(c *engine.Campaign) (*combat.Battle, error) {
	if len(c.World.Battles.IDs()) >= maxBattles {
		return nil, refusal.New(
			"A campaign has at most %d battles at once. The GM can close one with /battle end.",
			maxBattles,
		)
	}
	return c.World.Start(c.OpenScene(), c.Caller.User), nil
}

// BringBattle moves a battle to this channel, from wherever it was. For the GM.
func BringBattle(c *engine.Campaign, id combat.BattleID) (told result.Told[result.Battle], err error) {
	b, err := c.BattleByID(id)
	switch {
	case err != nil:
		return told, err
	case c.ChannelOf(b) == c.Caller.Channel:
		return told, refusal.New("That battle is in this channel already. /battle list shows the others.")
	case !c.ClaimBattle(b):
		return told, refusal.New("This channel already has a battle. Bring the other to a thread of its own.")
	}
	return result.TellBattle(c, b, false), nil
}

// StartBattle opens an empty wheel in this channel, or gives it a battle that an import
// left with none. For the GM, or anyone where there is no campaign.
func StartBattle(c *engine.Campaign, field Field) (told result.Told[result.Battle], err error) {
	if c.BattleHere() != nil {
		return told, refusal.New("This channel already has a battle. " +
			"See it with /battle show; a second one needs a thread of its own.")
	}
	b := c.HomelessBattle()
	if !c.ClaimBattle(b) {
		if b, err = openBattle(c); err != nil {
			return told, err
		}
	}
	if err := field.describe(b); err != nil {
		return told, err
	}
	return result.TellBattle(c, b, false), nil
}

// ShowBattle gives the wheel of a battle, or with 0 of the one that the caller means.
func ShowBattle(c *engine.Campaign, id combat.BattleID) (result.Told[result.Battle], error) {
	b, err := c.BattleByID(id)
	if err != nil {
		return result.Told[result.Battle]{}, err
	}
	return result.TellBattle(c, b, false), nil
}

// Boards gives every battle that has a channel, as everyone may see it.
func Boards(c *engine.Campaign) []result.Battle {
	shown := c.World.Battles.Where(func(b *combat.Battle) bool { return hasBoard(c, b) })
	return lists.Map(shown, (&result.Audience{Campaign: c}).Wheel)
}

// seated finds those named, who must all sit in one battle.
func seated(c *engine.Campaign, who string) ([]*combat.Actor, *combat.Battle, error) {
	actors, err := c.FindAll(who)
	if err != nil {
		return nil, nil, err
	}
	return sitting(c, c.WithFollowers(who, actors))
}

// sitting narrows some actors to those who sit in one battle: this channel's, if any of them does.
func sitting(c *engine.Campaign, actors []*combat.Actor) ([]*combat.Actor, *combat.Battle, error) {
	here := c.BattleHere()
	actors = lists.Narrow(actors,
		func(a *combat.Actor) bool { b, _ := c.World.SeatOf(a.ID); return b != nil },
		func(a *combat.Actor) bool { return here != nil && here.Seat(a.ID) != nil })
	b, _ := c.World.SeatOf(actors[0].ID)
	if b == nil || !c.Sees(b.Scene, b.Parties()...) {
		return nil, nil, refusal.New("%s has no seat in a battle. Seat them with /joinbattle as:%[1]s.", actors[0].Name)
	}
	c.Enter(b.Scene)
	return lists.Narrow(actors, func(a *combat.Actor) bool { return b.Seat(a.ID) != nil }), b, nil
}

// Reseating is a change that the GM made to the wheel.
type Reseating struct {
	Who    []string      `json:"who"`
	Battle result.Battle `json:"battle"`
}

func tellReseating(c *engine.Campaign, b *combat.Battle, actors []*combat.Actor) result.Told[Reseating] {
	return result.Tell(
		c,
		engine.AllUnseen(actors),
		func(au *result.Audience) Reseating { return Reseating{au.Names(actors), au.Wheel(b)} },
	)
}

// MoveSeat puts someone, or a group, on a tick. For the GM.
func MoveSeat(c *engine.Campaign, who string, tick int) (told result.Told[Reseating], err error) {
	actors, b, err := seated(c, who)
	if err != nil {
		return told, err
	}
	for _, a := range actors {
		if err := c.World.MoveSeat(b, b.Seat(a.ID), tick); err != nil {
			return told, err
		}
	}
	return tellReseating(c, b, actors), nil
}

// RemoveSeat takes someone, or a group, off the wheel. For the GM.
func RemoveSeat(c *engine.Campaign, who string) (told result.Told[Reseating], err error) {
	actors, b, err := seated(c, who)
	if err != nil {
		return told, err
	}
	for _, a := range actors {
		c.World.Unseat(b, a)
		if a.Guest() {
			c.World.RemoveActor(a)
		}
	}
	return tellReseating(c, b, actors), nil
}
