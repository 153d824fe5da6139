package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// Condition is a label on an actor. The rules know those below; the GM may set any other.
type Condition string

// The conditions that the rules know.
const (
	Prone     Condition = "prone"
	Held      Condition = "held"
	Disarmed  Condition = "disarmed"
	Disabled  Condition = "disabled"
	Dead      Condition = "dead"
	Stunned   Condition = "stunned"
	Inactive  Condition = "inactive"
	Surprised Condition = "surprised"
	// Fleeing changes no number. It only keeps a foe from the attacks that are posted for all.
	Fleeing     Condition = "fleeing"
	Dying                 = Condition(character.Dying)
	Unconscious           = Condition(character.Unconscious)
)

// Conditions lists those that the rules know.
var Conditions = []Condition{Prone, Held, Disarmed, Disabled, Stunned, Inactive, Surprised, Dead, Dying, Unconscious}

// downing lists those that put an actor down in the state of that name, the gravest first.
var downing = []Condition{Dead, Dying, Unconscious}

func (c Condition) passing() bool { return c != Disabled && !slices.Contains(downing, c) }

// Is reports whether the actor has a condition, by itself or from a power.
func (a *Actor) Is(c Condition) bool {
	for i := range a.Effects {
		if a.Effects[i].sets(c) {
			return true
		}
	}
	return slices.Contains(a.Conditions, c)
}

func (e Effect) sets(c Condition) bool {
	return e.Stat == power.Condition && e.Waits == "" && e.On == power.Filter(c)
}

// AllConditions lists the actor's conditions, those from powers included.
func (a *Actor) AllConditions() []Condition {
	all := slices.Clone(a.Conditions)
	for _, e := range a.Effects {
		if c := Condition(e.On); e.sets(c) && !slices.Contains(all, c) {
			all = append(all, c)
		}
	}
	return all
}

// Inflict sets a condition, and reports whether that changed anything.
func (w *World) Inflict(a *Actor, c Condition) bool {
	changed := !a.Is(c)
	switch c {
	case Dying:
		a.clear(Unconscious)
	case Unconscious:
		a.clear(Dying)
	}
	if c == Disarmed {
		weapon, armed := w.weaponInHand(a)
		if !armed {
			return false
		}
		a.Dropped = append(a.Dropped, weapon)
		changed = true
	}
	if !slices.Contains(a.Conditions, c) {
		a.Conditions = append(a.Conditions, c)
	}
	w.afterHealthChange(a)
	return changed
}

// Relieve clears a condition.
func (w *World) Relieve(a *Actor, c Condition) {
	a.clear(c)
	w.afterHealthChange(a)
}

func (a *Actor) clear(c Condition) {
	a.Conditions = slices.DeleteFunc(a.Conditions, func(has Condition) bool { return has == c })
	a.end(func(e Effect) bool { return e.sets(c) })
	switch c {
	case Held:
		a.Holder = 0
	case Disarmed:
		a.Dropped = nil
	}
}

// weaponInHand is what a disarm would take: the weapon last used in this battle, else the first.
func (w *World) weaponInHand(a *Actor) (name string, armed bool) {
	if a.Sheet == nil {
		return BlockWeaponName, len(a.Dropped) == 0
	}
	_, seat := w.SeatOf(a.ID)
	for _, weapon := range a.Rated().Weapons {
		lastUsed := seat != nil && seat.Repeat != nil && seat.Repeat.Blows[0].Weapon == weapon.Name
		if !slices.Contains(a.Dropped, weapon.Name) && (!armed || lastUsed) {
			name, armed = weapon.Name, true
		}
	}
	return name, armed
}

// hold puts one actor in another's grip, turning round any clinch that they were in.
func (w *World) hold(holder, held *Actor) bool {
	if holder != nil && holder.Holder == held.ID {
		holder.clear(Held)
	}
	if holder != nil {
		held.Holder = holder.ID
	}
	return w.Inflict(held, Held)
}

// part ends any clinch between two actors.
func part(a, b *Actor) {
	if a == nil || b == nil {
		return
	}
	if a.Holder == b.ID {
		a.clear(Held)
	}
	if b.Holder == a.ID {
		b.clear(Held)
	}
}

func inClinch(a, b *Actor) bool {
	return a != nil && b != nil && (a.Holder == b.ID || b.Holder == a.ID)
}

func (w *World) endClinches(a *Actor) {
	a.clear(Held)
	for _, other := range w.Actors.All() {
		part(a, other)
	}
}
