package combat

import (
	"iter"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// inForce yields an actor's effects of one kind that work now, its passive powers included. The actor may be nil.
func (a *Actor) inForce(do power.Primitive) iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		if a == nil {
			return
		}
		for i := range a.Effects {
			if e := &a.Effects[i]; e.Modifier.Stat == do && e.Delay == 0 && e.Waits == "" && !yield(*e) {
				return
			}
		}
		if a.Sheet == nil {
			return
		}
		for p, d := range a.Sheet.Passives() {
			for i := range d.Effects {
				if d.Effects[i].Do == do && !yield(a.passive(p, d, d.Effects[i])) {
					return
				}
			}
		}
	}
}

func (a *Actor) passive(p *character.Power, d *power.Definition, e power.Effect) Effect {
	c := casting{user: a, def: d, Use: &Use{Name: p.BaseName(), Mode: string(p.Ability), Amount: 1}}
	return c.effect(e, a)
}

// sum adds up the effects of one kind that bear on something.
func (a *Actor) sum(do power.Primitive, holds func(word string) bool) (sum Sum) {
	for e := range a.inForce(do) {
		if e.On.Passes(holds) {
			sum = sum.Plus(e.Name, a.Amount(e.Modifier))
		}
	}
	return sum
}

func always(string) bool { return true }

func ofType(t character.DamageType) func(string) bool {
	return func(word string) bool { return word == t.Name() }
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

// Rated is the actor's sheet with the dots that powers have lent it. It is only to be read.
func (a *Actor) Rated() *character.Sheet {
	var dots Sum
	for i := range a.Effects {
		if e := &a.Effects[i]; e.Modifier.Stat == power.Dots {
			for _, trait := range e.On.Items() {
				dots = dots.Plus(trait, e.Modifier.Amount)
			}
		}
	}
	if dots == nil || a.Sheet == nil {
		return a.Sheet
	}
	return a.Sheet.Raised(dots)
}

// Legend is the actor's rating. A stat block counts as a mortal.
func (a *Actor) Legend() int {
	if a.Sheet == nil {
		return 1
	}
	return a.Sheet.Legend
}

// Track is the actor's health boxes, with any that a power has added.
func (a *Actor) Track() character.Track {
	track := a.Profile().Track()
	for i := range a.Effects {
		if m := a.Effects[i].Modifier; m.Stat == power.Boxes && m.Amount > 0 {
			track = append(make(character.Track, m.Amount), track...)
		}
	}
	return track
}

// Hardness is the best that the actor has against each type.
func (a *Actor) Hardness() character.ByType {
	best := a.Profile().Hardness()
	for e := range a.inForce(power.Hardness) {
		raise := func(have *int, t character.DamageType) {
			if e.On.Names(t.Name()) {
				*have = max(*have, e.Modifier.Amount)
			}
		}
		raise(&best.B, character.Bashing)
		raise(&best.L, character.Lethal)
		raise(&best.A, character.Aggravated)
	}
	return best
}

// Dash is a sheet's yards a tick at a run.
func (w *World) Dash(a *Actor) Sum {
	dash := a.Rated().Dash(a.Health().Penalty, w.Rules.EpicDV)
	for e := range a.inForce(power.Dash) {
		dash = dash.Plus(e.Name, min(dash.Total()*(e.Modifier.Amount-1), MaxNumber))
	}
	return dash
}

// HalfPrice gives the rating up to which each Ability costs the actor half its XP.
func (a *Actor) HalfPrice() map[character.Ability]int {
	upTo := map[character.Ability]int{}
	for e := range a.inForce(power.HalfPrice) {
		for _, ability := range character.Abilities {
			if e.On.Names(string(ability)) {
				upTo[ability] = max(upTo[ability], e.Modifier.Amount)
			}
		}
	}
	return upTo
}

// rolling is what a roll is for, which decides the effects that bear on it.
type rolling struct {
	roll *PoolRoll
	// attack and strike are set for an attack.
	attack *Attack
	strike *Strike
	aimed  bool
	// resists marks a roll against someone else's attack or power.
	resists bool
}

// holds reports whether a word of a filter is true of the roll.
func (r rolling) holds(word string) bool {
	is := func(name string) bool { return strings.EqualFold(name, word) }
	if r.attack != nil {
		unarmed := r.roll != nil && slices.Contains(r.roll.Abilities, character.Brawl)
		if word == power.Attacks || word == power.Aimed && r.aimed || word == power.Close && r.strike.Close || word == power.Unarmed && unarmed ||
			is(string(r.attack.Maneuver)) || is(r.attack.Rule().damageType(r.strike.Type).Name()) ||
			is(power.AsWord(r.strike.Weapon)) {
			return true
		}
	}
	return r.roll != nil &&
		(slices.ContainsFunc(r.roll.Abilities, func(a character.Ability) bool { return is(string(a)) }) ||
			slices.ContainsFunc(r.roll.Base.Dice, func(t character.Term) bool { return is(t.Label) }))
}

const stunnedDice = -2

// modifiers is what an actor's wounds, effects and powers do to a roll. The actor may be nil.
func (a *Actor) modifiers(r rolling) Pool {
	if a == nil {
		return Pool{}
	}
	modifiers := Pool{a.sum(power.Dice, r.holds), a.sum(power.Successes, r.holds)}
	if a.Is(Stunned) && !r.resists {
		modifiers = modifiers.plusDice(string(Stunned), stunnedDice)
	}
	if r.roll.Bare {
		return modifiers
	}
	return modifiers.plusDice("wounds", -a.Health().Penalty)
}

// resisting is a pool with which the actor resists, as it stands now.
func (a *Actor) resisting(base Pool) Pool {
	return base.Join(a.modifiers(rolling{roll: &PoolRoll{Base: base}, resists: true}))
}

// PoolOf is some traits as the actor rolls them. A stat block has only its Strength to go on.
func (a *Actor) PoolOf(traits power.Traits) PoolRoll {
	if a.Sheet == nil {
		return PoolRoll{Base: a.Profile().Resist(KeepWeapon)}
	}
	pool := a.Rated().PoolOf(traits)
	return PoolRoll{Base: Pool{pool.Dice, pool.Auto}, Abilities: pool.Abilities}
}

// JoinPool is the actor's Join Battle as it stands now.
func (a *Actor) JoinPool() Pool {
	roll := a.joinRoll()
	return roll.Base.Join(a.modifiers(rolling{roll: &roll}))
}

func (a *Actor) joinRoll() PoolRoll {
	return PoolRoll{Base: a.Profile().JoinBattle(), Abilities: []character.Ability{character.Awareness}}
}
