package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// MaxEffects is the most effects and active powers on one actor. A power may be several Effects.
const MaxEffects = 30

// Modifier is what an effect does, and by how much. The zero Modifier does nothing.
type Modifier struct {
	Stat   power.Primitive `json:"stat,omitempty"`
	Amount int             `json:"amount,omitempty"`
	// Live adds to Amount, and is read again whenever the number is used.
	Live power.Formula `json:"live,omitempty"`
	// Ticks are those still to run. With 0 it is not timed.
	Ticks int `json:"ticks,omitempty"`
}

// Effect is one part of an active power, or a modifier that someone has put on an actor.
// A power and an effect of one name are two things.
type Effect struct {
	Name     string `json:"name"`
	Modifier `json:"modifier,omitzero"`
	Power    bool `json:"power,omitempty"`
	// ByGM marks an effect that only the GM may lift.
	ByGM bool `json:"by_gm,omitempty"`
	// Delay is the ticks still to pass before it starts.
	Delay int    `json:"delay,omitempty"`
	Note  string `json:"note,omitempty"`

	// On and To are as the primitive has them.
	On   power.Filter         `json:"on,omitempty"`
	To   character.DamageType `json:"to,omitempty"`
	What string               `json:"what,omitempty"`
	// Weapon is the one that it lends, and Rider what it holds until a hit.
	Weapon *character.Weapon `json:"weapon,omitempty"`
	Rider  *Rider            `json:"rider,omitempty"`
	// These are as its definition has them.
	While    power.Filter `json:"while,omitempty"`
	Soaked   bool         `json:"soaked,omitempty"`
	Rolled   bool         `json:"rolled,omitempty"`
	PastFull bool         `json:"past_full,omitempty"`
	Stacks   bool         `json:"stacks,omitempty"`
	Overlaps bool         `json:"overlaps,omitempty"`
	Family   string       `json:"family,omitempty"`
	// Against limits it to attacks between its bearer and this actor.
	Against ActorID `json:"against,omitempty"`
	// NoEffect marks harm that met someone invulnerable.
	NoEffect bool `json:"no_effect,omitempty"`

	// By used the power, if that is not its bearer. BuyOff is the Willpower for which the bearer may end it.
	By     ActorID `json:"by,omitempty"`
	BuyOff int     `json:"buy_off,omitempty"`
	// Immune are the attackers whom it does not touch.
	Immune power.Rank `json:"immune,omitempty"`
	// Resist and Needs are the roll against a condition that comes with an attack.
	Resist power.Traits  `json:"resist,omitempty"`
	Needs  power.Formula `json:"needs,omitempty"`
	// OnHit is true when such a condition needs only a hit, and no wound.
	OnHit bool `json:"on_hit,omitempty"`

	// Lasts is the scene when empty. Turns are counted only once a next turn has come.
	Lasts power.Span `json:"lasts,omitempty"`
	// Turns and Attacks are how many more of its bearer's it lasts, if it counts them.
	Turns   int `json:"turns,omitempty"`
	Attacks int `json:"attacks,omitempty"`
	// Until lists the damage types of which one level ends it.
	Until power.Filter `json:"until,omitempty"`
	// Kept ends it when its user or its bearer is down. Tied ends the user's own part once no target bears any.
	Kept bool `json:"kept,omitempty"`
	Tied bool `json:"tied,omitempty"`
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

// defences are the primitives that count against a hit which is still open.
var defences = []power.Primitive{power.DV, power.Dodge, power.Parry, power.Soak, power.Hardness}

// defensivePowers names the active powers that add to DV or soak.
func (a *Actor) defensivePowers() (powers []string) {
	for _, e := range a.Effects {
		if e.Power && e.Waits == "" && slices.Contains(defences, e.Stat) {
			powers = append(powers, names.Fold(e.Name))
		}
	}
	return powers
}

// Affect starts an effect, or all the effects of a power. They take the place of any with that name or of that
// family, except for those that stack and what the power has put by.
func (a *Actor) Affect(effects ...Effect) error {
	first := effects[0]
	a.end(func(e Effect) bool {
		sameFamily := first.Family != "" && e.Family == first.Family
		return sameFamily || e.is(first.Name, first.Power) && !e.Stacks && e.Stat != power.Bank
	})
	active := a.EffectNames(false)
	full := len(active) >= MaxEffects && !slices.Contains(active, first.Name)
	if full || len(a.Effects)+len(effects) > mostEffectParts {
		return a.tooManyEffects()
	}
	a.Effects = append(a.Effects, effects...)
	return nil
}

func (a *Actor) tooManyEffects() error {
	return refusal.New("%s has %d effects and active powers, which is the limit. End one first.", a.Name, MaxEffects)
}

const mostEffectParts = MaxEffects * power.MaxEffects

// Lift ends an effect or a power.
func (a *Actor) Lift(ended Effect) {
	a.end(func(e Effect) bool { return e.is(ended.Name, ended.Power) })
}

// end drops effects. A health box that goes takes the lightest wound with it, and a hold that was kept up lets go.
func (a *Actor) end(over func(Effect) bool) {
	if !slices.ContainsFunc(a.Effects, over) {
		return
	}
	var kept, ended []Effect
	for _, e := range a.Effects {
		if over(e) {
			ended = append(ended, e)
		} else {
			kept = append(kept, e)
		}
	}
	a.Effects = kept
	for _, e := range ended {
		if e.Stat == power.Boxes {
			a.Wounds, _ = healed(a.Wounds, e.Amount, character.Bashing, character.Lethal, character.Aggravated)
		}
		if e.Kept && e.sets(Held) {
			a.clear(Held)
		}
	}
	a.fitWounds()
}

// fitWounds fits wounds to a track whose length may have changed.
func (a *Actor) fitWounds() { a.Wounds = a.Track().Hurt(a.Wounds, character.Bashing, 0) }

// EndPower ends a power that someone used, on whoever bears it, with all that it has summoned.
func (w *World) EndPower(user *Actor, name string) {
	w.endPower(user, name)
	w.Upkeep()
}

func (w *World) endPower(user *Actor, name string) {
	for _, a := range w.affected() {
		a.end(func(e Effect) bool { return e.is(name, true) && e.userOn(a) == user.ID })
	}
}

// PowersOf lists the powers that someone has used and that are still active, on anyone.
func (w *World) PowersOf(user *Actor) (active []string) {
	for _, a := range w.affected() {
		for _, e := range a.Effects {
			if e.Power && e.userOn(a) == user.ID {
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
		timed, left := e.Ticks > 0, e.Delay+e.Ticks
		if timed && left <= ticks {
			if !slices.Contains(ended, expiry{e.label(), left}) {
				ended = append(ended, expiry{e.label(), left})
			}
			continue
		}
		e.Delay = max(e.Delay-ticks, 0)
		if timed {
			e.Ticks = left - ticks - e.Delay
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
	if e.Ticks == 0 || tick >= b.Tick {
		return nil
	}
	end := tick + e.Ticks
	if end <= b.Tick {
		return refusal.New("That would have ended on tick %d, and the wheel is at tick %d already.", end, b.Tick)
	}
	e.Ticks = end - b.Tick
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
