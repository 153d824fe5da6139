package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// Unseen reports an actor of whom players know nothing. The actor may be nil.
func Unseen(a *combat.Actor) bool { return a != nil && a.Visibility == combat.Unseen }

// Masked reports an actor whose numbers are secret.
func Masked(a *combat.Actor) bool { return a != nil && a.Visibility != combat.Open }

// RatingsHidden reports an actor whose ratings are secret, even if its totals are not.
func RatingsHidden(a *combat.Actor) bool {
	return Masked(a) || a != nil && a.Sheet != nil && a.Owner == ""
}

// AllUnseen reports that players know of none of the actors.
func AllUnseen(actors []*combat.Actor) bool {
	return !slices.ContainsFunc(actors, func(a *combat.Actor) bool { return !Unseen(a) })
}

// Known lists the actors whose names the caller may learn. Every list and look-up starts here.
func (c *Campaign) Known() []combat.Outline { return c.World.Outlines.Where(c.knows) }

func (c *Campaign) knows(o combat.Outline) bool { return !o.Retired && c.mayKnow(o) }

// mayKnow reports an actor who is no secret from the caller.
func (c *Campaign) mayKnow(o combat.Outline) bool {
	return c.IsGM() || !o.Unseen() && (!c.Offstage(o) || c.fights(o))
}

// Offstage reports someone whom the GM has prepared, and has yet to seat, show, or act or speak as.
// One who has appeared only in private threads is on stage only there.
func (c *Campaign) Offstage(o combat.Outline) bool {
	if !mayBeOffstage(o) || slices.Contains(o.SeenIn, c.Caller.Channel) {
		return false
	}
	if f := c.Founding.Get(0); f != nil && slices.Contains(f.Introduced, o.ID) {
		return false
	}
	b, _ := c.World.SeatOf(o.ID)
	return len(o.SeenIn) > 0 || b == nil && o.Settled == 0
}

// fights reports someone who is seated in the same battle as a character of the caller's.
func (c *Campaign) fights(o combat.Outline) bool {
	b, _ := c.World.SeatOf(o.ID)
	mine := func(seat *combat.Seat) bool { return c.plays(c.World.Outlines.Get(seat.Actor)) }
	return b != nil && slices.ContainsFunc(b.Seats, mine)
}

func mayBeOffstage(o combat.Outline) bool { return o.NPC() || o.Prepared && o.Owner == "" }

// AllOffstage reports that the players here know of none of the actors, so that news of them is for the GM alone.
func (c *Campaign) AllOffstage(actors []*combat.Actor) bool {
	return !slices.ContainsFunc(actors, func(a *combat.Actor) bool { return !Unseen(a) && !c.Offstage(a.Outline()) })
}

// Introduce brings someone on stage: for everyone or, in a private thread, for that thread. The actor may be nil.
func (c *Campaign) Introduce(a *combat.Actor) {
	const mostThreads = 20
	c.GoOnCall() // Whoever brings someone into play here is running it.
	switch {
	case a == nil || !mayBeOffstage(a.Outline()) || !c.IsGM():
	case c.Caller.Private:
		a.SeenIn = lists.Distinct(append(a.SeenIn, c.Caller.Channel))
		a.SeenIn = a.SeenIn[max(len(a.SeenIn)-mostThreads, 0):]
	case a.Prepared:
		a.Prepared, a.SeenIn = false, nil
	default:
		f := c.Founding.Only()
		f.Introduced = lists.Distinct(append(f.Introduced, a.ID))
	}
}

// KnownWhere returns the full record of each Known actor that keep accepts.
func (c *Campaign) KnownWhere(keep func(*combat.Actor) bool) []*combat.Actor {
	wanted := func(o combat.Outline) bool { return c.knows(o) && keep(c.World.Actors.Get(o.ID)) }
	return c.World.Outlines.Records(wanted)
}

// Own lists the Known actors that the caller plays.
func (c *Campaign) Own() []*combat.Actor {
	return c.World.Outlines.Records(func(o combat.Outline) bool { return c.plays(o) && c.knows(o) })
}

// HiddenRoller reports a roll made by someone unseen.
func (c *Campaign) HiddenRoller(r combat.Roller) bool { return Unseen(c.World.Actors.Get(r.Actor)) }
