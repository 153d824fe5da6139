package combat

import (
	"slices"

	"scionbot/engine/character"
)

// maxRecent bounds the changes replayed for a late defence. Past it, the open hits close.
const maxRecent = 100

// Recent is what has happened to an actor's health since its oldest open hit. Bashing
// overflows into lethal, so a hit can only be taken back by replaying the rest.
type Recent struct {
	Before character.ByType `json:"before,omitzero"`
	Wounds []Wound          `json:"wounds"`
}

// Wound is levels of damage, or of healing when negative.
type Wound struct {
	Type   character.DamageType `json:"type"`
	Levels int                  `json:"levels"`
	// Action and Strike name the open hit that dealt it, if one did.
	Action RollID `json:"action,omitempty"`
	Strike int    `json:"strike,omitempty"`
}

func (w Wound) on(track character.Track, wounds character.ByType) character.ByType {
	if w.Levels < 0 {
		return wounds.Heal(w.Type, -w.Levels)
	}
	return track.Hurt(wounds, w.Type, w.Levels)
}

// Health is an actor's track at one moment.
type Health struct {
	Wounds  character.ByType
	Boxes   int
	Penalty int
	State   character.State
}

// Health reads the actor's track.
func (a *Actor) Health() Health {
	track := a.Track()
	h := Health{a.Wounds, len(track), track.Penalty(a.Wounds), track.State(a.Wounds)}
	if i := slices.IndexFunc(downing, a.Is); i >= 0 {
		h.State = character.State(downing[i])
	}
	if a.Object() && h.State != character.Standing {
		h.State = character.Broken
	}
	return h
}

// Down reports that the actor takes no actions and has no defence.
func (a *Actor) Down() bool {
	return slices.ContainsFunc(downing, a.Is) ||
		a.Wounds.Total() > 0 && a.Track().State(a.Wounds) != character.Standing
}

// Wound hurts or heals an actor.
func (w *World) Wound(a *Actor, wound Wound) {
	if a.Guest() {
		return
	}
	if a.Recent != nil && len(a.Recent.Wounds) >= maxRecent {
		w.closeHits(a)
	}
	if a.Recent == nil && wound.Action != 0 {
		a.Recent = &Recent{Before: a.Wounds}
	}
	if wound.Levels < 0 {
		wound.Levels = -min(-wound.Levels, a.Wounds.Of(wound.Type))
	}
	if a.Recent != nil {
		a.Recent.Wounds = append(a.Recent.Wounds, wound)
	}
	a.Wounds = wound.on(a.Track(), a.Wounds)
	if wound.Levels > 0 {
		a.end(func(e Effect) bool { return e.Until != "" && e.Until.Names(wound.Type.Name()) })
	}
	w.afterHealthChange(a)
}

// Refit draws what follows from a change to an actor: its track or its pool may be shorter, or a relic gone.
func (w *World) Refit(a *Actor) {
	a.fitWounds()
	a.LegendSpent = min(a.LegendSpent, a.LegendPool())
	w.afterHealthChange(a)
	w.Upkeep()
}

// rewound changes what an open hit dealt, and replays all that came after it.
func (w *World) rewound(a *Actor, hit Wound) {
	track := a.Track()
	a.Wounds = a.Recent.Before
	var newest character.DamageType
	for i, wound := range a.Recent.Wounds {
		if wound.Action == hit.Action && wound.Strike == hit.Strike {
			a.Recent.Wounds[i], wound = hit, hit
		}
		// Levels that were healed stay healed, even if the hit that dealt them is now of another type.
		missing := max(-wound.Levels-a.Wounds.Of(wound.Type), 0)
		a.Wounds = wound.on(track, a.Wounds)
		if missing > 0 && newest != "" {
			a.Wounds = a.Wounds.Heal(newest, missing)
		}
		if wound.Action != 0 && wound.Levels > 0 {
			newest = wound.Type
		}
	}
	w.afterHealthChange(a)
}

// afterHealthChange draws what follows from falling or standing again.
func (w *World) afterHealthChange(a *Actor) {
	if a.Down() {
		w.endClinches(a)
		w.endUnsupported()
	} else if b, seat := w.SeatOf(a.ID); b != nil {
		seat.Tick = max(seat.Tick, b.Tick)
	}
}

// levelsTo is the least damage of a type that leaves the actor in one of the states.
func (a *Actor) levelsTo(t character.DamageType, states ...character.State) int {
	track := a.Track()
	// Twice the boxes in bashing turns a whole track lethal, so the search always ends.
	low, high := 0, 2*len(track)
	for low < high {
		if mid := (low + high) / 2; slices.Contains(states, track.State(track.Hurt(a.Wounds, t, mid))) {
			high = mid
		} else {
			low = mid + 1
		}
	}
	return low
}
