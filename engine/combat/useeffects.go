package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/names"
	"scionbot/engine/power"
)

// DamageType reads a definition's word for a type. The empty word gives the empty type.
func DamageType(word string) character.DamageType {
	for _, t := range []character.DamageType{character.Bashing, character.Lethal, character.Aggravated} {
		if t.Name() == word {
			return t
		}
	}
	return ""
}

// effect is one effect of the definition, with its numbers worked out for a target.
func (c *casting) effect(e power.Effect, target *Actor) Effect {
	effect := Effect{
		Name: c.Name, Power: true, Modifier: character.Modifier{Stat: e.Do, Amount: c.value(e.Amount, target)},
		On: e.On.With(c.Mode), To: DamageType(e.To), Lasts: e.Lasts,
	}
	if e.Actions != "" {
		effect.Turns = max(c.value(e.Actions, target), 1)
	}
	if e.Attacks != "" {
		effect.Attacks = max(c.value(e.Attacks, target), 1)
	}
	if e.Do == power.Attackers {
		effect.Immune = c.def.Immune
	}
	if target != c.user {
		effect.By = c.user.ID
		if c.mayResist(target) {
			effect.BuyOff = max(c.value(c.def.BuyOff, target), 0)
		}
	}
	return effect
}

// apply gives a target those of the effects that are chosen. Of an instant one it gives only what is still owed.
func (c *casting) apply(t *Touch, target *Actor, chosen func(power.Effect) bool) {
	before := t.Did
	if len(t.Owed) != len(c.def.Effects) {
		t.Owed = make([]int, len(c.def.Effects))
	}
	t.Did = nil
	var lasting []Effect
	for i, e := range c.def.Effects {
		if !chosen(e) {
			continue
		}
		effect := c.effect(e, target)
		if rule, _ := e.Do.Rule(); !rule.Instant && e.Do != power.Bank {
			lasting = append(lasting, fitted(effect, target)...)
			continue
		}
		effect.Modifier.Amount, t.Owed[i] = effect.Modifier.Amount-t.Owed[i], effect.Modifier.Amount
		effect.Modifier.Amount = c.w.happen(target, effect, e.PastFull)
		if j := slices.IndexFunc(before, func(did Effect) bool { return did.Modifier.Stat == e.Do }); j >= 0 {
			effect.Modifier.Amount += before[j].Modifier.Amount
		}
		t.Did = append(t.Did, effect)
	}
	c.start(t, target, lasting)
}

// fitted is an effect as a target can bear it.
// A stat block has no traits, so Strength is its damage and Stamina its soak.
func fitted(e Effect, target *Actor) (parts []Effect) {
	switch do := e.Modifier.Stat; {
	case do == power.Condition:
		for _, condition := range e.On.Items() {
			if target.Prevents(condition) == "" {
				e.On = power.Filter(names.Fold(condition))
				parts = append(parts, e)
			}
		}
	case do == power.Dots && target.Sheet == nil:
		for _, trait := range e.On.Items() {
			part := e
			switch part.On = power.Filter(trait); character.Attribute(trait) {
			case character.Strength:
				part.Modifier.Stat, part.On = power.Damage, power.Close
			case character.Stamina:
				part.Modifier.Stat, part.On = power.Soak, power.Filter(character.Bashing.Name())
			}
			parts = append(parts, part)
		}
	default:
		parts = append(parts, e)
	}
	return parts
}

// start puts lasting effects on a target. Outside its tick, that is also a defence against the hits still open.
func (c *casting) start(t *Touch, target *Actor, effects []Effect) {
	if len(effects) == 0 {
		return
	}
	change := func() error {
		if banked := target.banked(c.Name); banked > 0 && effects[0].Modifier.Stat != power.Bank {
			defer target.bank(c.Name, banked)
		}
		return target.Affect(effects...)
	}
	var reworked []*ActionResult
	var err error
	if c.onTick {
		err = change()
	} else {
		reworked, err = c.w.RaiseDefences(target, c.Name, change)
	}
	if err != nil {
		c.ForGM = true // the target has no room for another effect
		return
	}
	t.Did, c.Results = append(t.Did, effects...), append(c.Results, reworked...)
	c.w.afterHealthChange(target)
}

// happen applies an instant effect, and returns the amount that it came to.
func (w *World) happen(target *Actor, e Effect, pastFull bool) int {
	amount := e.Modifier.Amount
	var types []character.DamageType
	for _, word := range e.On.Items() {
		types = append(types, DamageType(word))
	}
	switch e.Modifier.Stat {
	case power.Bank:
		target.bank(e.Name, amount)
	case power.LegendPoints:
		return target.gain(character.Cost{Legend: amount}, pastFull)
	case power.WillpowerPoints:
		return target.gain(character.Cost{Willpower: amount}, pastFull)
	case power.Harm:
		amount = max(amount, 0)
		w.Wound(target, Wound{Type: e.To, Levels: amount})
	case power.Heal:
		return w.heal(target, amount, types)
	case power.Rewound:
		amount = w.heal(target, amount, types)
		w.Wound(target, Wound{Type: e.To, Levels: amount})
	}
	return amount
}

// gain moves a sheet's points, and returns how far. Anyone else keeps their own count.
func (a *Actor) gain(points character.Cost, pastFull bool) int {
	if a.Sheet == nil {
		return points.Legend + points.Willpower
	}
	if points.Willpower > 0 && a.Prevents(power.RegainingWillpower) != "" {
		return 0
	}
	before := a.Sheet.Points
	if pastFull {
		a.Sheet.Overfill(points)
	} else {
		a.Sheet.Gain(points)
	}
	return a.Sheet.Points.Legend - before.Legend + a.Sheet.Points.Willpower - before.Willpower
}

func (w *World) heal(a *Actor, levels int, types []character.DamageType) (total int) {
	for _, t := range types {
		if _, n := healed(a.Wounds, levels-total, t); n > 0 {
			w.Wound(a, Wound{Type: t, Levels: -n})
			total += n
		}
	}
	return total
}

// healed takes up to so many levels off some types in turn, and counts them.
func healed(wounds character.ByType, levels int, types ...character.DamageType) (character.ByType, int) {
	before := wounds.Total()
	for _, t := range types {
		wounds = wounds.Heal(t, levels-(before-wounds.Total()))
	}
	return wounds, before - wounds.Total()
}

func (a *Actor) banked(name string) int {
	for _, e := range a.Effects {
		if e.Modifier.Stat == power.Bank && e.Name == name {
			return e.Modifier.Amount
		}
	}
	return 0
}

func (a *Actor) bank(name string, dice int) {
	total := min(a.banked(name)+dice, MaxAmount)
	a.end(func(e Effect) bool { return e.Modifier.Stat == power.Bank && e.Name == name })
	if total > 0 && len(a.Effects) < mostEffectParts {
		a.Effects = append(
			a.Effects,
			Effect{Name: name, Power: true, Modifier: character.Modifier{Stat: power.Bank, Amount: total}},
		)
	}
}

// beginTurn ends what was to last until the actor's next turn.
func (r *resolution) beginTurn(actor *Actor) {
	actor.clear(Surprised)
	for _, seat := range r.battle.Seats {
		bearer := r.Actors.Get(seat.Actor)
		due := func(e Effect) bool {
			return e.Lasts == power.NextTurn && e.Waits == "" && (e.By == actor.ID || e.By == 0 && bearer == actor)
		}
		bearer.end(func(e Effect) bool { return due(e) && e.Turns == 0 })
		for i, e := range bearer.Effects {
			if due(e) {
				bearer.Effects[i].Lasts = ""
			}
		}
	}
}

// countDown takes one off a count in each of some effects that the actor bore before, and ends those that reach 0.
func (a *Actor) countDown(before []Effect, count func(*Effect) *int) {
	const over = -1
	for i := range a.Effects {
		e := &a.Effects[i]
		if left := count(
			e,
		); *left > 0 && e.Waits == "" && e.Lasts != power.NextTurn &&
			slices.ContainsFunc(before, e.alike) {
			*left--
			if *left == 0 {
				*left = over
			}
		}
	}
	a.end(func(e Effect) bool { return *count(&e) == over })
}

func (e Effect) alike(other Effect) bool {
	return e.Name == other.Name && e.Modifier.Stat == other.Modifier.Stat && e.Turns == other.Turns
}

func turnsLeft(e *Effect) *int   { return &e.Turns }
func attacksLeft(e *Effect) *int { return &e.Attacks }
