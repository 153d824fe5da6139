package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// MaxEffects is the most effects and active powers on one actor. A power may be several Effects.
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
	Delay int    `json:"delay,omitempty"`
	Note  string `json:"note,omitempty"`

	// On and To are as the primitive has them.
	On power.Filter         `json:"on,omitempty"`
	To character.DamageType `json:"to,omitempty"`
	// By used the power, if that is not its bearer. BuyOff is the Willpower for which the bearer may end it.
	By     ActorID `json:"by,omitempty"`
	BuyOff int     `json:"buy_off,omitempty"`
	// Immune are the attackers whom it does not touch.
	Immune power.Rank `json:"immune,omitempty"`
	// Resist and Needs are the roll against a condition that comes with an attack.
	Resist power.Traits  `json:"resist,omitempty"`
	Needs  power.Formula `json:"needs,omitempty"`

	// Lasts is the scene when empty. Turns are counted only once a next turn has come.
	Lasts power.Span `json:"lasts,omitempty"`
	// Turns and Attacks are how many more of its bearer's it lasts, if it counts them.
	Turns   int `json:"turns,omitempty"`
	Attacks int `json:"attacks,omitempty"`
	// Waits is what it has been paid for ahead of. Until that comes it does nothing.
	Waits power.Trigger `json:"waits,omitempty"`

	// Origin is zero until the effect is saved.
	Origin Origin `json:"origin,omitzero"`
}

// Mine reports a power that its bearer used.
func (e Effect) Mine() bool { return e.Power && e.By == 0 }

func (e Effect) is(name string, power bool) bool {
	return e.Power == power && names.Fold(e.Name) == names.Fold(name)
}

// Amount is what an effect is worth to the actor now.
func (a *Actor) Amount(m character.Modifier) int {
	if m.PerDot == "" || a == nil || a.Sheet == nil {
		return m.Amount
	}
	return m.Amount + a.Sheet.Epics[m.PerDot]
}

// Effect returns the effect of that name that is no power, or nil.
func (a *Actor) Effect(name string) *Effect {
	i := slices.IndexFunc(a.Effects, func(e Effect) bool { return e.is(name, false) })
	if i < 0 {
		return nil
	}
	return &a.Effects[i]
}

// Using reports whether one of the actor's own powers is active on it.
func (a *Actor) Using(name string) bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Mine() && e.is(name, true) })
}

// defensivePowers names the active powers that add to DV or soak.
func (a *Actor) defensivePowers() (powers []string) {
	for _, e := range a.Effects {
		if e.Power && e.Waits == "" &&
			slices.Contains([]power.Primitive{power.DV, power.Dodge, power.Soak, power.Hardness}, e.Modifier.Stat) {
			powers = append(powers, names.Fold(e.Name))
		}
	}
	return powers
}

// Affect starts an effect, or all the effects of a power, in place of any such with its name.
func (a *Actor) Affect(effects ...Effect) error {
	a.Lift(effects[0])
	if n := len(a.EffectNames(false)); n >= MaxEffects || len(a.Effects)+len(effects) > mostEffectParts {
		return refusal.New("%s has %d effects and active powers, which is the limit. End one first.", a.Name, n)
	}
	a.Effects = append(a.Effects, effects...)
	return nil
}

const mostEffectParts = MaxEffects * power.MaxEffects

// Lift ends an effect or a power.
func (a *Actor) Lift(ended Effect) {
	a.end(func(e Effect) bool { return e.is(ended.Name, ended.Power) })
}

// end drops effects. A health box that goes takes the lightest wound with it.
func (a *Actor) end(over func(Effect) bool) {
	if !slices.ContainsFunc(a.Effects, over) {
		return
	}
	for _, e := range a.Effects {
		if e.Modifier.Stat == power.Boxes && over(e) {
			a.Wounds, _ = healed(a.Wounds, e.Modifier.Amount, character.Bashing, character.Lethal, character.Aggravated)
		}
	}
	a.Effects = slices.DeleteFunc(slices.Clone(a.Effects), over)
	a.Wounds = a.Track().Hurt(a.Wounds, character.Bashing, 0)
}

// EndPower ends a power that someone used, on whoever bears it.
func (w *World) EndPower(user *Actor, name string) {
	for _, a := range w.Actors.All() {
		a.end(func(e Effect) bool { return e.is(name, true) && cmp.Or(e.By, a.ID) == user.ID })
	}
}

// PowersOf lists the powers that someone has used and that are still active, on anyone.
func (w *World) PowersOf(user *Actor) (active []string) {
	for _, a := range w.Actors.All() {
		for _, e := range a.Effects {
			if e.Power && cmp.Or(e.By, a.ID) == user.ID {
				active = append(active, e.Name)
			}
		}
	}
	return lists.Distinct(active)
}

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
	return lists.Distinct(active)
}
