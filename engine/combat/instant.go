package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/lists"
	"scionbot/engine/power"
)

// Given is how much of an instant effect someone has had, so that it can follow a roll or a hit that changes.
type Given struct {
	// Owed is what the effect came to, and Took how much of that there was room for.
	Owed int `json:"owed,omitempty"`
	Took int `json:"took,omitempty"`
	// Dice are those of harm that is rolled.
	Dice dice.Roll `json:"dice,omitzero"`
}

// Instant reports an effect that happens at once. Harm that is spread over turns lasts instead.
func (e Effect) Instant() bool {
	rule, _ := e.Stat.Rule()
	spread := e.Stat == power.Harm && e.Turns > 0
	return rule.Instant && !spread || e.Stat == power.Bank
}

// give brings what a target has had of an instant effect up or down to its amount.
// It returns the effect with the amount that it came to.
func (w *World) give(g *Given, target *Actor, e Effect) Effect {
	wounds := e.Stat == power.Harm || e.Stat == power.Rewound
	if e.NoEffect = wounds && target.invulnerable(); e.NoEffect {
		e.Amount = 0
		return e
	}
	due := e.Amount
	switch e.Stat {
	case power.Harm:
		due = w.levelsOf(e, target, &g.Dice)
	case power.Heal, power.Rewound:
		due = max(due, 0)
	}
	w.settleGiven(g, target, e, due)
	if e.Amount = g.Took; e.Stat == power.Harm {
		e.Amount = min(due, MaxAmount)
	}
	return e
}

// takeBack undoes all that a target has had of an instant effect.
func (w *World) takeBack(g *Given, target *Actor, e Effect) { w.settleGiven(g, target, e, 0) }

// settleGiven applies only the increase of an amount that has grown. Of one that has shrunk it takes back no more
// than the target took.
func (w *World) settleGiven(g *Given, target *Actor, e Effect, due int) {
	size := func(n int) int { return max(n, -n) }
	switch {
	case size(due) >= size(g.Owed):
		e.Amount = due - g.Owed
	case size(due) < size(g.Took):
		e.Amount = due - g.Took
	default:
		e.Amount = 0
	}
	g.Owed = due
	g.Took += w.happen(target, e)
}

// levelsOf is what harm comes to, once it is rolled and soaked.
func (w *World) levelsOf(e Effect, target *Actor, roll *dice.Roll) int {
	levels := max(e.Amount, 0)
	if e.Rolled {
		levels = roll.Take(levels, w.Dice).Successes(w.damageTens())
	}
	if _, negated := target.first(power.Negate, incoming{Type: e.To}); negated {
		return 0
	}
	if e.Soaked {
		levels -= target.Soak(e.To, false).Total()
	}
	return max(levels, 0)
}

// happen applies an instant effect, or with an amount below 0 undoes some of it. It returns how much took hold.
func (w *World) happen(target *Actor, e Effect) int {
	types := healedTypes(e.On)
	switch {
	case e.Stat == power.End:
		w.dispel(target, string(e.On))
	case e.Amount == 0:
	case e.Stat == power.Bank:
		target.bank(e)
	case e.Stat == power.LegendPoints, e.Stat == power.WillpowerPoints:
		return target.gainFrom(e)
	case e.Stat == power.Seat:
		return w.shift(target, e.Amount)
	case e.Stat == power.Harm && e.Amount < 0:
		return -w.heal(target, -e.Amount, e.To)
	case e.Stat == power.Harm:
		took := min(e.Amount, target.emptyBoxes())
		w.Wound(target, Wound{Type: e.To, Levels: e.Amount})
		return took
	case e.Stat == power.Heal && e.Amount < 0:
		w.Wound(target, Wound{Type: types[0], Levels: -e.Amount})
	case e.Stat == power.Heal:
		return w.heal(target, e.Amount, types...)
	case e.Amount < 0:
		return -w.turnWounds(target, -e.Amount, []character.DamageType{e.To}, types[0])
	default:
		return w.turnWounds(target, e.Amount, types, e.To)
	}
	return e.Amount
}

// healedTypes lists the types that an effect heals, in order. By default that is all but aggravated.
func healedTypes(on power.Filter) []character.DamageType {
	types := slices.DeleteFunc(lists.Map(on.Items(), DamageType), func(t character.DamageType) bool { return t == "" })
	if len(types) == 0 {
		return []character.DamageType{character.Lethal, character.Bashing}
	}
	return types
}

// healable counts the actor's wounds of some types.
func (a *Actor) healable(on power.Filter) int {
	_, levels := healed(a.Wounds, a.Wounds.Total(), healedTypes(on)...)
	return levels
}

func (w *World) heal(a *Actor, levels int, types ...character.DamageType) (total int) {
	for _, t := range types {
		if _, n := healed(a.Wounds, levels-total, t); n > 0 {
			w.Wound(a, Wound{Type: t, Levels: -n})
			total += n
		}
	}
	return total
}

// turnWounds turns up to so many levels of some types into another, and counts them.
func (w *World) turnWounds(a *Actor, levels int, from []character.DamageType, to character.DamageType) int {
	levels = w.heal(a, levels, from...)
	w.Wound(a, Wound{Type: to, Levels: levels})
	return levels
}

// healed takes up to so many levels off some types in turn, and counts them.
func healed(wounds character.ByType, levels int, types ...character.DamageType) (character.ByType, int) {
	before := wounds.Total()
	for _, t := range types {
		wounds = wounds.Heal(t, levels-(before-wounds.Total()))
	}
	return wounds, before - wounds.Total()
}

// shift moves a seat, but never before the wheel's present tick. It returns how far it went.
func (w *World) shift(a *Actor, ticks int) int {
	b, seat := w.SeatOf(a.ID)
	if seat == nil {
		return 0
	}
	from := seat.Tick
	w.closeJoin(seat)
	seat.Tick = max(from+ticks, b.Tick)
	return seat.Tick - from
}

// dispel ends the powers and the condition of one name on an actor.
func (w *World) dispel(a *Actor, name string) {
	a.Lift(Effect{Name: name, Power: true})
	if c := Condition(name); c.passing() {
		w.Relieve(a, c)
	}
}

func (a *Actor) banked(name string) int {
	for _, e := range a.Effects {
		if e.Stat == power.Bank && e.Name == name {
			return e.Amount
		}
	}
	return 0
}

// bank adds an effect's amount to what its power has put by.
func (a *Actor) bank(e Effect) {
	i := slices.IndexFunc(a.Effects, e.like)
	if i < 0 && len(a.Effects) >= mostEffectParts {
		return
	}
	if i < 0 {
		i = len(a.Effects)
		empty := Effect{Name: e.Name, Power: true, Modifier: Modifier{Stat: e.Stat}, Lasts: e.Lasts}
		a.Effects = append(a.Effects, empty)
	}
	a.Effects[i].Amount = min(a.Effects[i].Amount+e.Amount, MaxAmount)
	a.end(func(e Effect) bool { return e.Stat == power.Bank && e.Amount <= 0 })
}
