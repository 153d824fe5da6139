package combat

import (
	"slices"

	"scionbot/engine/power"
)

// EndScene ends a battle, if one is given, and the scene for those who sit in it. With forAll it ends
// for everyone else too who is not in another battle. Effects and passing conditions go, open rolls
// close, and what was posted never happens. It returns the number of actions dropped.
func (w *World) EndScene(b *Battle, forAll bool) (dropped int) {
	leaves := func(actor ActorID) bool { return w.LeavesScene(actor, b, forAll) }
	for _, action := range w.Actions.Where(func(a *Action) bool { return leaves(a.Actor) }) {
		w.cancel(action)
		if actor := w.Actors.Get(action.Actor); actor == nil || actor.Visibility != Unseen {
			dropped++
		}
	}
	for _, roll := range w.Rolls.Where(func(r *Roll) bool { return leaves(r.Actor) }) {
		w.Rolls.Delete(roll.ID)
	}
	for _, a := range w.Actors.Where(func(a *Actor) bool { return leaves(a.ID) }) {
		// A hit from a battle's last round must outlive the battle, or its target could never answer.
		if b == nil || b.Seat(a.ID) == nil {
			w.closeHits(a)
		}
		w.leaveScene(a)
	}
	if b != nil {
		for _, seat := range b.Seats {
			w.closeJoin(seat)
		}
		w.Battles.Delete(b.ID)
	}
	return dropped
}

// LeavesScene reports whether EndScene would close the scene for an actor.
func (w *World) LeavesScene(actor ActorID, b *Battle, forAll bool) bool {
	own, _ := w.SeatOf(actor)
	if own == nil {
		return forAll
	}
	return own == b
}

func (w *World) leaveScene(a *Actor) {
	if a.Carried != nil {
		w.refund(&a.Carried.Rerolls)
	}
	a.Carried = nil
	a.outlast(power.Game, power.Always)
	for _, c := range slices.Clone(a.Conditions) {
		if c.passing() {
			a.clear(c)
		}
	}
	if a.Guest() {
		w.RemoveActor(a)
	}
}

// EndGame closes the plain rolls and gives back Deeds, waivers and channels, and the pools too if asked.
func (w *World) EndGame(pools bool) {
	for _, id := range w.Rolls.IDs() {
		w.Rolls.Delete(id)
	}
	for _, a := range w.Actors.All() {
		a.end(func(e Effect) bool { return e.Lasts == power.Game })
		a.Spent = nil
		if a.Sheet != nil {
			a.Sheet.Refresh(pools)
		}
	}
}
