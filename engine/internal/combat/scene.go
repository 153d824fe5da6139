package combat

import "slices"

// EndScene ends a battle, if one is given, and the scene for everyone who is not in another:
// effects and passing conditions go, open rolls close, and what was posted never happens.
// It returns the number of actions dropped.
func (f *Field) EndScene(b *Battle) (dropped int) {
	elsewhere := func(actor ActorID) bool {
		other, _ := f.SeatOf(actor)
		return other != nil && other != b
	}
	for _, action := range f.Actions.Where(func(a *Action) bool { return !elsewhere(a.Actor) }) {
		f.cancel(action)
		if actor := f.Actors.Get(action.Actor); actor == nil || actor.Visibility != Unseen {
			dropped++
		}
	}
	for _, roll := range f.Rolls.Where(func(r *Roll) bool { return !elsewhere(r.Actor) }) {
		f.Rolls.Delete(roll.ID)
	}
	for _, a := range f.Actors.Where(func(a *Actor) bool { return !elsewhere(a.ID) }) {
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

func (f *Field) leaveScene(a *Actor) {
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
