package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/names"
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

func (c *Campaign) knows(o combat.Outline) bool { return !o.Unseen() && !c.Offstage(o) || c.IsGM() }

// Findable is Known, with an NPC that is not yet in play if that is its full name.
func (c *Campaign) Findable(typed string) []combat.Outline {
	return c.World.Outlines.Where(func(o combat.Outline) bool {
		return c.knows(o) || !o.Unseen() && names.Fold(o.Name) == names.Fold(typed)
	})
}

// Offstage reports an NPC sheet that the GM has yet to seat, show, or act or speak as.
func (c *Campaign) Offstage(o combat.Outline) bool {
	if !o.NPC() {
		return false
	}
	// Format 1 kept no list, so a seat or a settled action has to tell.
	b, _ := c.World.SeatOf(o.ID)
	f := c.Founding.Get(0)
	return b == nil && o.Settled == 0 && (f == nil || !slices.Contains(f.Introduced, o.ID))
}

// Introduce brings an NPC sheet into the players' lists. The actor may be nil.
func (c *Campaign) Introduce(a *combat.Actor) {
	c.TakeCall() // whoever brings someone into play here is running it
	if a == nil || a.Sheet == nil || a.Owner != "" || !c.IsGM() {
		return
	}
	if f := c.Founding.Only(); !slices.Contains(f.Introduced, a.ID) {
		f.Introduced = append(f.Introduced, a.ID)
	}
}

// KnownWhere returns the whole of each Known actor that keep accepts.
func (c *Campaign) KnownWhere(keep func(*combat.Actor) bool) []*combat.Actor {
	return c.World.Outlines.Records(
		func(o combat.Outline) bool { return c.knows(o) && keep(c.World.Actors.Get(o.ID)) },
	)
}

// Own lists the Known actors that the caller plays.
func (c *Campaign) Own() []*combat.Actor {
	return c.World.Outlines.Records(func(o combat.Outline) bool { return c.plays(o) && c.knows(o) })
}

// HiddenRoller reports a roll made by someone unseen.
func (c *Campaign) HiddenRoller(r combat.Roller) bool { return Unseen(c.World.Actors.Get(r.Actor)) }
