package combat

import "slices"

// EndScene ends a battle, if one is given, and the scene for those who sit in it. With forAll it ends
// for everyone else too who is not in another battle. Effects and passing conditions go, open rolls
// close, and what was posted never happens. It returns the number of actions dropped.
func (f *Field) EndScene(b *Battle, forAll bool) (dropped int) {
	leaves := func(actor ActorID) bool { return f.LeavesScene(actor, b, forAll) }
	for _, action := range f.Actions.Where(func(a *Action) bool { return leaves(a.Actor) }) {
		f.cancel(action)
		if actor := f.Actors.Get(action.Actor); actor == nil || actor.Visibility != Unseen {
			dropped++
		}
	}
	for _, roll := range f.Rolls.Where(func(r *Roll) bool { return leaves(r.Actor) }) {
		f.Rolls.Delete(roll.ID)
	}
	for _, a := range f.Actors.Where(func(a *Actor) bool { return leaves(a.ID) }) {
		// A hit from a battle's last round must outlive the battle, or its target could never answer.
		if b == nil || b.Seat(a.ID) == nil {
			f.closeHits(a)
		}
		f.leaveScene(a)
	}
	if b != nil {
		for _, seat := range b.Seats {
			f.closeJoin(seat)
		}
		f.Battles.Delete(b.ID)
	}
	return dropped
}

// LeavesScene reports whether EndScene would close the scene for an actor.
func (f *Field) LeavesScene(actor ActorID, b *Battle, forAll bool) bool {
	own, _ := f.SeatOf(actor)
	if own == nil {
		return forAll
	}
	return own == b
}

func (f *Field) leaveScene(a *Actor) {
	if a.Carried != nil {
		f.refund(&a.Carried.Rerolls)
	}
	a.Effects, a.Carried = nil, nil
	for _, c := range slices.Clone(a.Conditions) {
		if c.passing() {
			a.shed(c)
		}
	}
	if a.Guest() {
		f.RemoveActor(a)
	}
}

// EndGame closes the plain rolls and gives back Deeds, waivers and channels, and the pools too if asked.
func (f *Field) EndGame(pools bool) {
	for _, id := range f.Rolls.IDs() {
		f.Rolls.Delete(id)
	}
	for _, a := range f.Actors.All() {
		if a.Sheet != nil {
			a.Sheet.Refresh(pools)
		}
	}
}
