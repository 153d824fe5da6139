package combat

import (
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// lent lists the dots and the weapons that powers have lent the actor.
func (a *Actor) lent() (dots Sum, weapons []character.Weapon) {
	for i := range a.Effects {
		switch e := &a.Effects[i]; {
		case e.Stat == power.Dots:
			for _, trait := range e.On.Items() {
				dots = dots.Plus(trait, e.Amount)
			}
		case e.Weapon != nil:
			weapons = append(weapons, *e.Weapon)
		}
	}
	return dots, weapons
}

// Rated is the actor's sheet with the dots and weapons that powers have lent it. It is only to be read.
func (a *Actor) Rated() *character.Sheet {
	dots, weapons := a.lent()
	if a.Sheet == nil || dots == nil && weapons == nil {
		return a.Sheet
	}
	rated := a.Sheet.Raised(dots)
	rated.Weapons = slices.Concat(rated.Weapons, weapons)
	return rated
}

// RatedBlock is Rated for a stat block. It has no traits, so Strength is its damage and Stamina its soak.
func (a *Actor) RatedBlock() *StatBlock {
	dots, weapons := a.lent()
	if a.Block == nil || dots == nil && weapons == nil {
		return a.Block
	}
	of := func(trait string) (total int) {
		for _, term := range dots {
			if strings.EqualFold(term.Label, trait) {
				total += term.Value
			}
		}
		return total
	}
	b := *a.Block
	b.strengthen(Rating{of(string(character.Strength)), character.EpicSuccesses(of(character.Strength.Epic()))})
	epicStamina := max(of(character.Stamina.Epic()), 0)
	b.Soaks.B = max(b.Soaks.B+of(string(character.Stamina))+character.EpicSuccesses(epicStamina), 0)
	b.Soaks.L += character.EpicSuccesses(epicStamina)
	b.Soaks.A += epicStamina
	for _, w := range weapons {
		b.Weapons = append(b.Weapons, BlockWeapon{
			Name:   w.Name,
			Attack: Rating{b.Attack.Dice + w.Accuracy, b.Attack.Auto},
			Damage: character.Damage{Dice: w.Damage.Dice + b.Strength.Dice, Auto: b.Strength.Auto, Type: w.Damage.Type},
			Speed:  w.Speed,
			Tags:   w.Tags,
		})
	}
	return &b
}

// strengthen adds to the block's Strength, and to the damage of its close attacks.
func (b *StatBlock) strengthen(by Rating) {
	add := func(d *character.Damage) { d.Dice, d.Auto = d.Dice+by.Dice, d.Auto+by.Auto }
	b.Strength = Rating{b.Strength.Dice + by.Dice, b.Strength.Auto + by.Auto}
	if !b.Ranged {
		add(&b.Damage)
	}
	b.Weapons = slices.Clone(b.Weapons)
	for i, w := range b.Weapons {
		if (character.Weapon{Tags: w.Tags}).Close() {
			add(&b.Weapons[i].Damage)
		}
	}
}

// Track is the actor's health boxes, with any that powers have added or taken. The first are taken first.
func (a *Actor) Track() character.Track {
	track, more := a.Profile().Track(), 0
	for i := range a.Effects {
		if e := &a.Effects[i]; e.Stat == power.Boxes {
			more += e.Amount
		}
	}
	if more > 0 {
		return append(make(character.Track, more), track...)
	}
	return track[min(-more, len(track)-1):]
}

// emptyBoxes counts the boxes that hold no wound.
func (a *Actor) emptyBoxes() int { return max(len(a.Track())-a.Wounds.Total(), 0) }

// rating is the actor's dots in a trait. Each of a stat block's Epics and Purviews is its Legend less 1.
func (a *Actor) rating(trait string) int {
	if a.Sheet != nil {
		return a.Rated().Rating(trait)
	}
	switch name, kind := character.Identify(trait); {
	case a.Block == nil:
	case kind == character.KindEpic, kind == character.KindPurview, kind == "":
		return max(a.Legend()-1, 0)
	case name == string(character.Strength):
		return a.RatedBlock().Strength.Dice
	}
	return 0
}

// word gives the words of a formula that depend on nothing but the actor.
func (a *Actor) word(w power.Word) int {
	if trait, epic := w.EpicSuccesses(); epic {
		return character.EpicSuccesses(a.word(trait))
	}
	switch w.Constant() {
	case power.Legend:
		return max(a.Legend(), 1)
	case power.Wounds:
		return a.Wounds.Total()
	case power.Empty:
		return a.emptyBoxes()
	case power.TierNumber:
		tiers := []character.Tier{character.Mortal, character.Hero, character.Demigod, character.God}
		return slices.Index(tiers, (&character.Sheet{Legend: a.Legend()}).Tier())
	case power.Pain:
		if a.Sheet != nil {
			return new(character.Sheet).Track().Penalty(a.Wounds)
		}
		return a.Health().Penalty
	}
	return a.rating(string(w))
}

// is reports whether a word of an only or a while is true of the actor.
func (a *Actor) is(word string) bool {
	switch strings.TrimSuffix(strings.ToLower(word), "s") {
	case power.Mortal, power.Beast:
		return a.Legend() == 1 && !a.Object()
	case power.Object:
		return a.Object()
	case power.HasSheet:
		return a.Sheet != nil
	}
	named := func(e Effect) bool { return e.Waits == "" && strings.EqualFold(e.Name, word) }
	return a.Is(Condition(strings.ToLower(word))) || slices.ContainsFunc(a.Effects, named)
}

// PoolOf is some traits as the actor rolls them. A stat block rolls its attack pool, whatever they are.
func (a *Actor) PoolOf(traits power.Traits) PoolRoll {
	if a.Sheet == nil {
		arm, _ := a.Profile().Arm("") // The usual weapon is always there.
		return PoolRoll{Base: arm.Attack}
	}
	pool := a.Rated().PoolOf(traits)
	return PoolRoll{Base: Pool{pool.Dice, pool.Auto}, Abilities: pool.Abilities}
}

// JoinPool is the actor's Join Battle as it stands now.
func (a *Actor) JoinPool() Pool {
	roll := a.joinRoll()
	return roll.Base.Join(a.modifiers(rolling{roll: &roll}))
}

// joinRoll is Wits + Awareness, or the better roll that a power allows someone who is not surprised.
func (a *Actor) joinRoll() PoolRoll {
	roll := PoolRoll{Base: a.Profile().JoinBattle(), Abilities: []character.Ability{character.Awareness}}
	if a.Sheet == nil || a.Is(Surprised) {
		return roll
	}
	for e := range a.inForce(power.Join) {
		for _, attribute := range e.On.Items() {
			other := a.PoolOf(power.Traits(attribute + "+" + string(character.Awareness)))
			if other.Base.worth() > roll.Base.worth() {
				roll = other
			}
		}
	}
	return roll
}
