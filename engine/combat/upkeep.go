package combat

import (
	"slices"

	"scionbot/engine/power"
)

// Upkeep ends whatever has lost its support: what a fallen user kept up, what a lost relic's boons did, and the
// stat blocks that an ended power had summoned.
func (w *World) Upkeep() {
	w.endUnsupported()
	for _, a := range w.Outlines.Records(func(o Outline) bool { return bool(o.IsSummoned) }) {
		switch user := w.Actors.Get(a.Summoned.By); {
		case w.Actors.Get(a.ID) == nil: // It has gone with an earlier one.
		case user == nil || a.Summoned.Replaced || !user.summons(a.Summoned.Power):
			w.RemoveActor(a)
		}
	}
}

// endUnsupported is the part of Upkeep that removes no actor, and so is safe in the middle of a round.
func (w *World) endUnsupported() {
	bearers := w.affected()
	for _, a := range bearers {
		a.end(func(e Effect) bool { return e.Power && !w.supported(e, a) })
	}
	for _, user := range bearers {
		user.end(func(tied Effect) bool {
			onTarget := func(e Effect) bool { return e.By == user.ID && e.Name == tied.Name }
			bears := func(a *Actor) bool { return slices.ContainsFunc(a.Effects, onTarget) }
			return tied.Tied && !slices.ContainsFunc(bearers, bears)
		})
	}
}

func (w *World) supported(e Effect, bearer *Actor) bool {
	user := w.Actors.Get(e.userOn(bearer))
	switch {
	case user == nil || user.Retired:
		return !e.Kept
	case e.Kept && (user.Down() || bearer.Down()):
		return false
	case e.Lasts == power.Game, e.Lasts == power.Always:
		return true
	}
	return !user.lacksRelicFor(e.Name)
}

// lacksRelicFor reports a boon that the actor has, and cannot use.
func (a *Actor) lacksRelicFor(name string) bool {
	p, held := a.held(name)
	return held && a.Usable(p) != nil
}

// dropUnsupported takes the boons whose relic has gone off a posted attack, and gives back their price.
func (w *World) dropUnsupported(action *Action) {
	actor := w.Actors.Get(action.Actor)
	if actor == nil || len(action.Powers) == 0 {
		return
	}
	action.Powers = slices.DeleteFunc(action.Powers, func(e Effect) bool { return actor.lacksRelicFor(e.Name) })
	var lapsed Payments
	action.Paid = slices.DeleteFunc(action.Paid, func(p Payment) bool {
		gone := p.Actor == actor.ID && actor.lacksRelicFor(p.Name)
		if gone {
			lapsed = append(lapsed, p)
		}
		return gone
	})
	w.refund(&lapsed)
}

// BreakFree makes someone who has bought a power off safe from it for the scene.
func (a *Actor) BreakFree(name string) {
	safe := Effect{Name: "Free of " + name, Modifier: Modifier{Stat: power.Prevent}}
	safe.On = power.Filter(power.AsWord(name))
	_ = a.Affect(safe) // It takes the place of the power, so there is room.
}

// beginTurn ends what was to last until the actor's next turn.
func (r *resolution) beginTurn(actor *Actor) {
	actor.clear(Surprised)
	for _, seat := range r.battle.Seats {
		bearer := r.Actors.Get(seat.Actor)
		due := func(e Effect) bool { return e.Lasts == power.NextTurn && e.Waits == "" && e.userOn(bearer) == actor.ID }
		bearer.end(func(e Effect) bool { return due(e) && e.Turns == 0 })
		for i, e := range bearer.Effects {
			if due(e) {
				bearer.Effects[i].Lasts = ""
			}
		}
	}
}

// suffer deals the harm that comes at the start of each of the actor's turns.
func (r *resolution) suffer(actor *Actor) {
	var suffered []Effect
	for _, e := range slices.Clone(actor.Effects) {
		if e.Stat == power.Harm && !actor.Down() {
			e.Turns = 0
			suffered = append(suffered, r.give(new(Given), actor, e))
		}
	}
	if suffered != nil {
		r.round.Turns = append(r.round.Turns, Turn{Tick: r.battle.Tick, Actor: actor, Suffered: suffered})
	}
}

// countDown takes one off a count in each of some effects that the actor bore before, and ends those that reach 0.
func (a *Actor) countDown(before []Effect, count func(*Effect) *int) {
	const over = -1
	for i := range a.Effects {
		e := &a.Effects[i]
		left := count(e)
		if *left > 0 && e.Waits == "" && e.Lasts != power.NextTurn && slices.ContainsFunc(before, e.unchanged) {
			*left--
			if *left == 0 {
				*left = over
			}
		}
	}
	a.end(func(e Effect) bool { return *count(&e) == over })
}

func (e Effect) unchanged(before Effect) bool { return e.like(before) && e.Turns == before.Turns }

func turnsLeft(e *Effect) *int   { return &e.Turns }
func attacksLeft(e *Effect) *int { return &e.Attacks }
