package combat

import (
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// MaxEffects is the most effects and active powers on one actor.
const MaxEffects = 30

// Effect is an active power, or a modifier that someone has put on an actor.
// The Ticks of its Modifier are those still to run.
type Effect struct {
	Name     string             `json:"name"`
	Modifier character.Modifier `json:"modifier,omitzero"`
	Power    bool               `json:"power,omitempty"`
	// ByGM marks an effect that only the GM may lift.
	ByGM bool `json:"by_gm,omitempty"`
}

// Amount is what an effect is worth to the actor now.
func (a *Actor) Amount(m character.Modifier) int {
	if a.Sheet == nil {
		return m.Amount
	}
	return m.Amount + a.Sheet.Epics[m.PerDot]
}

// Modifiers sums the actor's effects on one stat.
func (a *Actor) Modifiers(stat character.Stat) (sum Sum) {
	for _, e := range a.Effects {
		if e.Modifier.Stat == stat {
			sum = sum.Plus(e.Name, a.Amount(e.Modifier))
		}
	}
	return sum
}

// Effect returns the effect of that name, or nil.
func (a *Actor) Effect(name string) *Effect {
	i := slices.IndexFunc(a.Effects, func(e Effect) bool { return names.Fold(e.Name) == names.Fold(name) })
	if i < 0 {
		return nil
	}
	return &a.Effects[i]
}

// Affect starts an effect, in place of any with its name.
func (a *Actor) Affect(e Effect) error {
	a.Lift(e.Name)
	if len(a.Effects) >= MaxEffects {
		return refusal.New("%s has %d effects and active powers, which is the limit. End one first.", a.Name, MaxEffects)
	}
	a.Effects = append(a.Effects, e)
	return nil
}

// Lift ends an effect.
func (a *Actor) Lift(name string) {
	a.Effects = slices.DeleteFunc(a.Effects, func(e Effect) bool { return names.Fold(e.Name) == names.Fold(name) })
}

// age lets ticks pass, and names the effects that ran out.
func (a *Actor) age(ticks int) (ended []string) {
	for i := range a.Effects {
		m := &a.Effects[i].Modifier
		if m.Ticks > ticks {
			m.Ticks -= ticks
		} else if m.Ticks > 0 {
			ended = append(ended, a.Effects[i].Name)
		}
	}
	for _, name := range ended {
		a.Lift(name)
	}
	return ended
}
