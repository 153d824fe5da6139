package combat

import (
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// MaxEffects is the most effects and active powers on one actor.
const MaxEffects = 30

// Effect is an active power, or a modifier that someone has put on an actor. A power and
// an effect of one name are two things. The Ticks of its Modifier are those still to run.
type Effect struct {
	Name     string             `json:"name"`
	Modifier character.Modifier `json:"modifier,omitzero"`
	Power    bool               `json:"power,omitempty"`
	// ByGM marks an effect that only the GM may lift.
	ByGM bool `json:"by_gm,omitempty"`
	// Delay is the ticks still to pass before it starts.
	Delay int `json:"delay,omitempty"`
}

func (e Effect) is(name string, power bool) bool {
	return e.Power == power && names.Fold(e.Name) == names.Fold(name)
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
		if e.Modifier.Stat == stat && e.Delay == 0 {
			sum = sum.Plus(e.Name, a.Amount(e.Modifier))
		}
	}
	return sum
}

// Effect returns the effect of that name that is no power, or nil.
func (a *Actor) Effect(name string) *Effect {
	i := slices.IndexFunc(a.Effects, func(e Effect) bool { return e.is(name, false) })
	if i < 0 {
		return nil
	}
	return &a.Effects[i]
}

// Using reports whether a power is active.
func (a *Actor) Using(power string) bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.is(power, true) })
}

// defensivePowers names the active powers that add to DV or soak.
func (a *Actor) defensivePowers() (powers []string) {
	for _, e := range a.Effects {
		if e.Power && (e.Modifier.Stat == character.StatDV || e.Modifier.Stat == character.StatSoak) {
			powers = append(powers, names.Fold(e.Name))
		}
	}
	return powers
}

// Affect starts an effect or a power, in place of any such with its name.
func (a *Actor) Affect(e Effect) error {
	a.Lift(e)
	if len(a.Effects) >= MaxEffects {
		return refusal.New("%s has %d effects and active powers, which is the limit. End one first.", a.Name, MaxEffects)
	}
	a.Effects = append(a.Effects, e)
	return nil
}

// Lift ends an effect or a power.
func (a *Actor) Lift(ended Effect) {
	a.Effects = slices.DeleteFunc(a.Effects, func(e Effect) bool { return e.is(ended.Name, ended.Power) })
}

// EndPower ends a power, if it is active.
func (a *Actor) EndPower(name string) { a.Lift(Effect{Name: name, Power: true}) }

// expiry is an effect that ran out, so many ticks into those that passed.
type expiry struct {
	name  string
	after int
}

// age lets ticks pass, and returns the effects that ran out.
func (a *Actor) age(ticks int) (ended []expiry) {
	kept := a.Effects[:0]
	for _, e := range a.Effects {
		timed, left := e.Modifier.Ticks > 0, e.Delay+e.Modifier.Ticks
		if timed && left <= ticks {
			ended = append(ended, expiry{e.Name, left})
			continue
		}
		e.Delay = max(e.Delay-ticks, 0)
		if timed {
			e.Modifier.Ticks = left - ticks - e.Delay
		}
		kept = append(kept, e)
	}
	a.Effects = kept
	return ended
}

// StartFrom times an effect from a tick of the actor's battle, which may have passed already.
func (w *World) StartFrom(a *Actor, e *Effect, tick int) error {
	b, _ := w.SeatOf(a.ID)
	if b == nil {
		return refusal.New("from: is a tick of a battle, and %s has no seat in one. Leave it out.", a.Name)
	}
	e.Delay = max(tick-b.Tick, 0)
	if e.Modifier.Ticks == 0 || tick >= b.Tick {
		return nil
	}
	end := tick + e.Modifier.Ticks
	if end <= b.Tick {
		return refusal.New("That would have ended on tick %d, and the wheel is at tick %d already.", end, b.Tick)
	}
	e.Modifier.Ticks = end - b.Tick
	return nil
}

// EffectNames lists the actor's active powers and, unless powersOnly, its other effects.
func (a *Actor) EffectNames(powersOnly bool) (active []string) {
	for _, e := range a.Effects {
		if e.Power || !powersOnly {
			active = append(active, e.Name)
		}
	}
	return slices.Compact(active)
}
