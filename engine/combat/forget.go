package combat

import "slices"

// Forgotten takes the place of a name that must not be kept.
const Forgotten = "someone"

// Erase takes a removed actor's name out of every record that others keep.
func (w *World) Erase(actor ActorID) {
	blank := func(t *Target) {
		if t.Actor == actor {
			t.Name = Forgotten
		}
	}
	blankAttack := func(a *Attack) {
		for i := 0; a != nil && i < len(a.Blows); i++ {
			blank(&a.Blows[i].Target)
		}
	}
	blankUse := func(u *Use) {
		for i := 0; u != nil && i < len(u.Touches); i++ {
			blank(&u.Touches[i].Target)
		}
	}
	for _, a := range slices.Concat(w.Actions.All(), w.Landed.All()) {
		blank(&a.Target)
		blankAttack(a.Attack)
		blankUse(a.Power)
		for i := range a.Strikes {
			blank(&a.Strikes[i].Target)
			for j := range a.Strikes[i].Landings {
				blank(&a.Strikes[i].Landings[j].On)
			}
		}
		if a.Actor == actor {
			a.Name = Forgotten
		}
	}
	for _, r := range w.Rolls.Where(func(r *Roll) bool { return r.Against != nil }) {
		blank(&r.Against.Target)
	}
	for _, r := range w.Rolls.Where(func(r *Roll) bool { return r.Power != nil }) {
		blankUse(r.Power)
	}
	for _, b := range w.Battles.All() {
		for _, seat := range b.Seats {
			blankAttack(seat.Repeat)
		}
	}
}

// disown takes a user out of an action, and reports whether it was theirs.
func (a *Action) disown(user UserID) bool {
	if a.User != user {
		return false
	}
	a.User = ""
	if a.Actor == 0 {
		a.Name = Forgotten
	}
	return true
}
