package combat

import (
	"iter"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// inForce yields an actor's effects of one kind that work now, those of passive powers included, each with the
// amount that it now comes to. The actor may be nil.
func (a *Actor) inForce(do power.Primitive) iter.Seq[Effect] { return a.bearing(do, nil) }

// bearing is inForce for the effects that bear on an occasion. With a nil occasion, all do.
func (a *Actor) bearing(do power.Primitive, on occasion) iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		if a == nil {
			return
		}
		for i := range a.Effects {
			if e := &a.Effects[i]; e.Stat == do && e.Delay == 0 && e.Waits == "" && !a.yieldNow(e, on, yield) {
				return
			}
		}
		powers := a.OwnPowers()
		inStock := len(powers) > 0 && power.InnateInStock(do)
		for i := range powers {
			if (inStock || powers[i].Own != nil) && !a.yieldInnate(&powers[i], do, on, yield) {
				return
			}
		}
	}
}

func (a *Actor) yieldNow(held *Effect, on occasion, yield func(Effect) bool) bool {
	if on != nil && !held.bearsOn(on) || held.While != "" && !held.While.Passes(a.is) {
		return true
	}
	e := *held
	e.Amount, e.Live = a.Amount(e.Modifier), ""
	return yield(e)
}

// yieldInnate yields the effects of one kind that a power has without being used.
func (a *Actor) yieldInnate(p *character.Power, do power.Primitive, on occasion, yield func(Effect) bool) bool {
	d := p.Definition()
	if d == nil {
		return true
	}
	for i := range d.Effects {
		e := &d.Effects[i]
		if !d.Innate(e) || e.Kind() != do {
			continue
		}
		bears := on == nil || do == power.Rider || e.On.With(string(p.Ability)).Passes(on.holds)
		if !bears || !p.CanBeInnate() || a.Sheet != nil && !a.Sheet.Sustains(p) {
			continue
		}
		c := casting{user: a, def: d, Use: &Use{Name: p.BaseName(), Mode: string(p.Ability), Amount: 1}}
		if c.suits(e, a) && !a.yieldNow(new(c.effect(e, a, a)), on, yield) {
			return false
		}
	}
	return true
}

// Amount is what an effect is worth to the actor now. The actor may be nil.
func (a *Actor) Amount(m Modifier) int {
	if m.Live == "" || a == nil {
		return m.Amount
	}
	return m.Amount + m.Live.Value(a.word)
}

// first is the first effect of one kind that bears on an occasion, and false if there is none.
func (a *Actor) first(do power.Primitive, on occasion) (Effect, bool) {
	for e := range a.bearing(do, on) {
		return e, true
	}
	return Effect{}, false
}

// sum adds up the effects of one kind that bear on an occasion.
func (a *Actor) sum(do power.Primitive, on occasion) (sum Sum) {
	var overlapping []Effect
	fromPowers := 0
	for e := range a.bearing(do, on) {
		if e.Overlaps {
			overlapping = append(overlapping, e)
			continue
		}
		sum = sum.Plus(e.label(), e.Amount)
		if e.Power {
			fromPowers += max(e.Amount, 0)
		}
	}
	for _, e := range overlapping {
		sum = sum.Plus(e.label(), max(e.Amount-fromPowers, 0))
		fromPowers = max(fromPowers, e.Amount)
	}
	return sum
}

// Prevents names the power that keeps something off the actor, if one does.
func (a *Actor) Prevents(what string) string {
	for e := range a.inForce(power.Prevent) {
		if e.On.Names(what) {
			return e.Name
		}
	}
	return ""
}

// Hardness is the best that the actor has against each type.
func (a *Actor) Hardness() character.ByType {
	best := a.Profile().Hardness()
	for e := range a.inForce(power.Hardness) {
		raise := func(have *int, t character.DamageType) {
			if e.On.Names(t.Name()) {
				*have = max(*have, e.Amount)
			}
		}
		raise(&best.B, character.Bashing)
		raise(&best.L, character.Lethal)
		raise(&best.A, character.Aggravated)
	}
	for range a.inForce(power.Brittle) {
		best = character.ByType{B: character.Half(best.B), L: character.Half(best.L), A: character.Half(best.A)}
	}
	return best
}

// Dash is a sheet's yards a tick at a run.
func (w *World) Dash(a *Actor) Sum {
	dash := a.Rated().Dash(a.Health().Penalty, w.Rules.EpicDV)
	for e := range a.inForce(power.Dash) {
		dash = dash.Plus(e.Name, min(dash.Total()*(e.Amount-1), MaxNumber))
	}
	return dash
}

// slowness is what powers add to the Speed of the actor's actions. The actor may be nil.
func (a *Actor) slowness() (ticks int) {
	for e := range a.inForce(power.Speed) {
		ticks += e.Amount
	}
	return min(max(ticks, -MaxAmount), MaxAmount)
}

// HalfPrice gives the rating up to which each Ability costs the actor half its XP.
func (a *Actor) HalfPrice() map[character.Ability]int {
	upTo := map[character.Ability]int{}
	for e := range a.inForce(power.HalfPrice) {
		for _, ability := range character.Abilities {
			if e.On.Names(string(ability)) {
				upTo[ability] = max(upTo[ability], e.Amount)
			}
		}
	}
	return upTo
}

const stunnedDice = -2

// modifiers is what an actor's wounds, effects and powers do to a roll. The actor may be nil.
func (a *Actor) modifiers(r rolling) Pool {
	if a == nil {
		return Pool{}
	}
	r.held = a.Is(Held)
	modifiers := Pool{a.sum(power.Dice, r), a.sum(power.Successes, r)}
	if r.mental() {
		modifiers.Auto = modifiers.Auto.Join(a.sum(power.MDV, r))
	}
	if a.Is(Stunned) && !r.resists {
		modifiers = modifiers.plusDice(string(Stunned), stunnedDice)
	}
	penalty := a.Health().Penalty
	if penalty == 0 || r.roll.Bare || slices.ContainsFunc(slices.Collect(a.bearing(power.Ignore, r)), ignoresWounds) {
		return modifiers
	}
	return modifiers.plusDice(woundsLabel, -penalty)
}

const woundsLabel = "wounds"

func ignoresWounds(e Effect) bool { return e.What == power.NoWounds }

// resisting is a pool with which the actor resists, as it stands now.
func (a *Actor) resisting(base Pool) Pool {
	return base.Join(a.modifiers(rolling{roll: &PoolRoll{Base: base}, resists: true}))
}

// struggling is the actor's pool in a clinch that someone else contests.
func (a *Actor) struggling() Pool {
	base := a.Profile().Resist(Struggle)
	return base.Join(a.modifiers(rolling{roll: &PoolRoll{Base: base}, resists: true, struggles: true}))
}

// linked lists all who bear the same use of a power as the actor does, the actor included.
func (w *World) linked(a *Actor, link Effect) []*Actor {
	same := func(other *Actor) bool {
		return slices.ContainsFunc(other.Effects, func(e Effect) bool {
			return e.Stat == link.Stat && e.Name == link.Name && e.userOn(other) == link.userOn(a)
		})
	}
	return slices.DeleteFunc(w.affected(), func(other *Actor) bool { return !same(other) })
}

// affected lists the actors who bear any effect.
func (w *World) affected() []*Actor {
	return w.Outlines.Records(func(o Outline) bool { return bool(o.HasEffects) })
}
