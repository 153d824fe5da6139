package fighting

import (
	"cmp"
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// targetsOf lists whom an actor could attack: foes in the same place, other foes, objects, and then its own side.
// Each of those is in wheel order.
func targetsOf(c *engine.Campaign, a *combat.Actor, b *combat.Battle) []*combat.Actor {
	candidates := slices.DeleteFunc(othersAround(c, a, b), (*combat.Actor).Down)
	rank := func(t *combat.Actor) int {
		switch {
		case t.Object():
			return 2
		case sameSide(a, t):
			return 3
		case samePlace(b, a, t):
			return 0
		}
		return 1
	}
	slices.SortStableFunc(candidates, func(x, y *combat.Actor) int { return cmp.Compare(rank(x), rank(y)) })
	return candidates
}

// othersAround lists everyone whom an actor could name, standing or not.
func othersAround(c *engine.Campaign, a *combat.Actor, b *combat.Battle) []*combat.Actor {
	known := c.KnownWhere(func(*combat.Actor) bool { return true })
	candidates := known
	if b != nil {
		candidates = lists.Distinct(append(onWheel(c, b), c.World.Actors.Where((*combat.Actor).Object)...))
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(t *combat.Actor) bool {
		return t == a || t.Guest() || !slices.Contains(known, t)
	})
}

// fallenFriends cannot be attacked from a panel, but are those who most need a helpful power.
func fallenFriends(c *engine.Campaign, a *combat.Actor, b *combat.Battle) []*combat.Actor {
	return slices.DeleteFunc(othersAround(c, a, b), func(t *combat.Actor) bool { return !t.Down() || !sameSide(a, t) })
}

func onWheel(c *engine.Campaign, b *combat.Battle) []*combat.Actor {
	return lists.Map(c.World.Wheel(b), func(s *combat.Seat) *combat.Actor { return c.World.Actors.Get(s.Actor) })
}

func sameSide(a, b *combat.Actor) bool { return (a.Owner == "") == (b.Owner == "") }

func isFoe(a, other *combat.Actor) bool { return !sameSide(a, other) && !other.Object() }

// samePlace reports two combatants whom a battle has in one place. Those with none named are together too.
func samePlace(b *combat.Battle, x, y *combat.Actor) bool {
	if b == nil {
		return true
	}
	one, other := b.Seat(x.ID), b.Seat(y.ID)
	return one != nil && other != nil && one.Place == other.Place
}

// likelyFoes picks from some targets the foes in an actor's own place or, with none there, all the foes.
func likelyFoes(b *combat.Battle, a *combat.Actor, targets []*combat.Actor) []*combat.Actor {
	foes := slices.DeleteFunc(slices.Clone(targets), func(t *combat.Actor) bool { return !isFoe(a, t) })
	return lists.Narrow(foes, func(t *combat.Actor) bool { return samePlace(b, a, t) })
}

// firstTarget is the one that a panel starts on: the last one if that is still likely, or else the first that is.
// It is never a friend, and so may be nil.
func firstTarget(b *combat.Battle, a *combat.Actor, targets []*combat.Actor, last combat.ActorID) *combat.Actor {
	likely := likelyFoes(b, a, targets)
	for _, t := range targets {
		if t.Object() {
			likely = append(likely, t)
		}
	}
	if len(likely) == 0 {
		return nil
	}
	return likely[max(slices.IndexFunc(likely, func(t *combat.Actor) bool { return t.ID == last }), 0)]
}
