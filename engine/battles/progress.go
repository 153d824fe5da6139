package battles

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
)

// Progress is how far a battle's open round has got, as everyone may know it.
type Progress struct {
	// Round is 0 if the battle is over.
	Round int
	// Players are those whose action is awaited, and Felled those who are down from a hit that they may still answer.
	Players, Felled []combat.UserID
	// ForGM means that some of the GM's combatants have yet to post.
	ForGM bool
}

// ProgressOf says whom a battle is waiting for.
func ProgressOf(c *engine.Campaign, id combat.BattleID) (p Progress) {
	b := c.World.Battles.Get(id)
	if b == nil {
		return p
	}
	p.Round = b.Round
	for _, a := range slices.DeleteFunc(c.World.Unposted(b), combat.Outline.Unseen) {
		if a.Owner == "" {
			p.ForGM = true
		} else {
			p.Players = append(p.Players, a.Owner)
		}
	}
	for _, seat := range b.Seats {
		if a := c.World.Outlines.Get(seat.Actor); c.World.IsDown(a) && c.World.Actors.Get(a.ID).Recent != nil {
			p.Felled = append(p.Felled, a.Owner)
		}
	}
	return p
}
