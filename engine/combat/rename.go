package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// Follow brings the actor's powers into line with a definition, and reports whether it has any.
func (a *Actor) Follow(d *power.Definition) bool {
	if a.Sheet != nil {
		return a.Sheet.Follow(d)
	}
	return (&character.Sheet{Powers: a.OwnPowers()}).Follow(d)
}

// RenamePower gives one of an actor's powers a new name, and all that it has in play with it.
func (w *World) RenamePower(user *Actor, p *character.Power, to string) {
	from := p.Name
	p.Name = to
	rename := func(effects []Effect) {
		for i := range effects {
			if e := &effects[i]; e.Power && e.Name == from {
				e.Name = to
			}
		}
	}
	renameUse := func(u *Use) {
		if u != nil && u.Name == from {
			u.Name = to
			for _, t := range u.Touches {
				rename(t.Did)
			}
		}
	}
	for _, a := range w.Actors.All() {
		rename(a.Effects)
		if a.Summoned != nil && a.Summoned.Power == from {
			a.Summoned.Power = to
		}
		for _, by := range []ActorID{0, user.ID} {
			if span, spent := a.Spent[limitKey(from, by)]; spent {
				delete(a.Spent, limitKey(from, by))
				a.Spent[limitKey(to, by)] = span
			}
		}
	}
	for _, action := range slices.Concat(w.Actions.All(), w.Landed.All()) {
		renameUse(action.Power)
		rename(action.Powers)
		for _, s := range action.Strikes {
			rename(s.Wards)
		}
	}
	for _, r := range w.Rolls.All() {
		renameUse(r.Power)
	}
}
