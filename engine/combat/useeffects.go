package combat

import (
	"cmp"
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

// effect is one effect of the definition as a bearer holds it. Its formulas are about the target.
func (c *casting) effect(e *power.Effect, bearer, target *Actor) Effect {
	effect := Effect{
		Name: c.Name, Power: true, Modifier: c.modifier(e, bearer, target),
		On: e.On.With(c.Mode), To: DamageType(e.To), What: e.What, While: e.While,
		Soaked: e.Soaked, Rolled: e.Rolled, PastFull: e.PastFull, Stacks: e.Stacks, Overlaps: e.Overlaps,
		Lasts: e.Lasts, Until: e.Until, Kept: c.def.Kept, Family: c.def.Family,
	}
	if e.Actions != "" {
		effect.Turns = max(c.value(e.Actions, target), 1)
	}
	if e.Attacks != "" {
		effect.Attacks = max(c.value(e.Attacks, target), 1)
	}
	switch e.Do {
	case power.Attackers:
		effect.Immune = c.def.Immune
	case power.Daunt:
		effect.Resist = c.def.Resist
	case power.Weapon:
		effect.Weapon = c.weapon(e, target)
	}
	if e.When.Rides() {
		rider := &Rider{When: e.When, By: e.By.With(c.Mode), OnBearer: e.User, Effect: effect}
		effect = Effect{Name: c.Name, Power: true, Modifier: Modifier{Stat: power.Rider}, Rider: rider}
		effect.While, effect.Kept, effect.Family = e.While, c.def.Kept, c.def.Family
		rider.Effect.While, rider.Effect.Kept = "", false
	}
	c.tie(&effect, e, bearer, target)
	return effect
}

// tie notes what an effect has to do with the user and the target, where they are not its bearer.
func (c *casting) tie(effect *Effect, e *power.Effect, bearer, target *Actor) {
	other := target
	if bearer != c.user {
		other, effect.By = c.user, c.user.ID
		if c.def.BuyOff != "" && c.mayResist(bearer) {
			effect.BuyOff = max(c.value(c.def.BuyOff, bearer), 0)
		}
	}
	if e.Versus && other != bearer {
		effect.Against = other.ID
	}
	effect.Tied = c.def.Kept && bearer != target && e.Do != power.Summon
}

func (c *casting) modifier(e *power.Effect, bearer, target *Actor) Modifier {
	m := Modifier{Stat: e.Do}
	if e.Ticks != "" {
		m.Ticks = max(e.Ticks.Large(c.words(target)), 1)
	}
	needsHit := e.When.Rides() && e.Amount.Uses(power.Levels)
	if !e.Live && !needsHit {
		m.Amount = c.value(e.Amount, target)
		return m
	}
	// What is read again later is the hit's levels and the bearer's own numbers. The rest is settled now.
	m.Live = e.Amount.Reword(func(w power.Word) power.Word {
		about, theirs := w.Theirs()
		if about.Is(power.Rating) {
			about = power.Word(c.Mode)
		}
		isBearers := theirs && target == bearer || !theirs && c.user == bearer
		if w.Is(power.Levels) || e.Live && !e.When.Rides() && isBearers && about.CanBeLive() {
			return about
		}
		return power.Number(c.words(target)(w))
	})
	return m
}

// weapon is the one that an effect lends, which takes the power's name.
func (c *casting) weapon(e *power.Effect, target *Actor) *character.Weapon {
	ability, err := character.ParseAbility(e.On.With(c.Mode).Items()[0])
	if err != nil {
		ability = character.Melee
	}
	w := &character.Weapon{
		Name:     c.Name,
		Ability:  ability,
		Accuracy: c.value(e.Stats.Accuracy, target),
		Damage:   character.Damage{Dice: max(c.value(e.Amount, target), 0), Type: DamageType(e.To)},
		Defense:  c.value(e.Stats.Defense, target),
		Speed:    c.speed(e.Stats, target),
	}
	if ability == character.Marksmanship || ability == character.Thrown {
		w.Tags = []character.Tag{character.Ranged}
	}
	return w
}

func (c *casting) speed(stats power.Stats, target *Actor) int {
	if stats.Speed == "" {
		return defaultSpeed
	}
	return max(c.value(stats.Speed, target), 1)
}

// apply carries out a plan. Of an instant effect it gives only the difference from what an earlier roll gave.
func (c *casting) apply(p plan) {
	t := &c.Touches[p.touch]
	if len(t.Given) != len(c.def.Effects) {
		t.Given = make([]Given, len(c.def.Effects))
	}
	t.Did = nil
	var lasting []Effect
	for i := range c.def.Effects {
		e, planned := p.effects[i]
		switch {
		case !planned && t.Given[i].Owed != 0: // The target has resisted after all.
			e = c.effect(&c.def.Effects[i], p.bearer, p.bearer)
			c.w.takeBack(&t.Given[i], p.bearer, e)
		case !planned:
		case e.Instant():
			t.Did = append(t.Did, c.w.give(&t.Given[i], p.bearer, e))
		case e.Stat == power.Summon:
			e.Amount = c.summon(&c.def.Effects[i])
			lasting = append(lasting, e.fitted(p.bearer)...)
		default:
			lasting = append(lasting, e.fitted(p.bearer)...)
		}
	}
	c.start(t, p.bearer, lasting)
}

// fitted is a lasting effect as a target can bear it: one for each condition that is not kept off, and none for
// an amount of 0.
func (e Effect) fitted(target *Actor) (parts []Effect) {
	if e.Amount == 0 && e.Live == "" && (e.Stat.Counts() || e.Stat == power.Summon) {
		return nil
	}
	if e.Stat != power.Condition {
		return []Effect{e}
	}
	for _, condition := range e.On.Items() {
		if target.Prevents(condition) == "" {
			e.On = power.Filter(names.Fold(condition))
			parts = append(parts, e)
		}
	}
	return parts
}

// start puts lasting effects on a target. Outside its tick, that is also a defence against the hits still open.
func (c *casting) start(t *Touch, target *Actor, effects []Effect) {
	if len(effects) == 0 {
		return
	}
	change := func() error { return target.Affect(effects...) }
	var reworked []*ActionResult
	var err error
	if c.onTick {
		err = change()
	} else {
		reworked, err = c.w.RaiseDefences(target, c.Name, change)
	}
	if err != nil {
		c.ForGM = true // The target has no room for another effect.
		return
	}
	t.Did = append(t.Did, effects...)
	c.Results = append(c.Results, reworked...)
	for _, posted := range c.w.Posted(target.ID) {
		posted.Slowness = target.slowness()
	}
	if c.def.Does(power.Boxes) {
		target.fitWounds()
	}
	c.w.afterHealthChange(target)
}

// takeBackLasting removes the lasting effects that an earlier roll gave, so that a better one starts afresh.
func (c *casting) takeBackLasting() {
	for _, t := range c.Touches {
		bearer := c.w.Actors.Get(t.Target.Actor)
		for _, e := range t.Did {
			if bearer != nil && !e.Instant() {
				bearer.drop(e)
			}
		}
	}
}

// drop removes one effect as if it had never been, if the actor still bears it.
func (a *Actor) drop(gone Effect) {
	same := func(e Effect) bool { return e.like(gone) && e.Amount == gone.Amount && e.Waits == gone.Waits }
	if i := slices.IndexFunc(a.Effects, same); i >= 0 {
		a.Effects = slices.Delete(slices.Clone(a.Effects), i, i+1)
	}
}

// like reports the same part of the same power.
func (e Effect) like(other Effect) bool {
	return e.Power == other.Power && e.Name == other.Name && e.sameKind(other)
}

func (e Effect) sameKind(other Effect) bool {
	if e.Rider != nil && other.Rider != nil {
		return e.Rider.When == other.Rider.When && e.Rider.Effect.sameKind(other.Rider.Effect)
	}
	return e.Stat == other.Stat && e.On == other.On && e.What == other.What && e.Against == other.Against
}

// userOn is who used the power that an actor bears.
func (e Effect) userOn(bearer *Actor) ActorID { return cmp.Or(e.By, bearer.ID) }
