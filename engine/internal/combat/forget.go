package combat

import "slices"

// forgotten takes the place of a name that must not be kept.
const forgotten = "someone"

// Erase takes a removed actor's name out of every record that others keep.
func (f *Field) Erase(actor ActorID) {
	blank := func(t *Target) {
		if t.Actor == actor {
			t.Name = forgotten
		}
	}
	blankAttack := func(a *Attack) {
		for i := 0; a != nil && i < len(a.Blows); i++ {
			blank(&a.Blows[i].Target)
		}
	}
	for _, a := range slices.Concat(f.Actions.All(), f.Landed.All()) {
		blank(&a.Target)
		blankAttack(a.Attack)
		for i := range a.Strikes {
			blank(&a.Strikes[i].Target)
		}
		if a.Actor == actor {
			a.Name, a.Pose = forgotten, ""
		}
	}
	for _, r := range f.Rolls.Where(func(r *Roll) bool { return r.Against != nil }) {
		blank(&r.Against.Target)
	}
	for _, b := range f.Battles.All() {
		for _, seat := range b.Seats {
			blankAttack(seat.Repeat)
		}
	}
}

// Disown takes a user and their words out of every roll and action. Those that were only theirs go.
func (f *Field) Disown(user UserID) {
	for _, a := range slices.Concat(f.Actions.All(), f.Landed.All()) {
		if a.User != user {
			continue
		}
		if a.User, a.Pose = "", ""; a.Actor == 0 {
			a.Name = forgotten
		}
		if a.Actor == 0 && !a.Applied {
			f.cancel(a)
		}
	}
	for _, r := range slices.Concat(f.Rolls.All(), f.Joins.All()) {
		if r.User == user {
			r.User = ""
			f.Rolls.Delete(r.ID)
		}
	}
}
