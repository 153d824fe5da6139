package character

import (
	"cmp"
	"slices"
)

// Tag is a property of a weapon.
type Tag string

// The tags.
const (
	Firearm      Tag = "firearm"
	Ranged       Tag = "ranged"
	Autofire     Tag = "autofire"
	Piercing     Tag = "piercing"
	LegendDamage Tag = "legend-damage"
)

// Weapon is something to attack or parry with.
type Weapon struct {
	Name     string  `json:"name"`
	Ability  Ability `json:"ability"`
	Accuracy int     `json:"accuracy,omitempty"`
	Damage   Damage  `json:"damage"`
	Defense  int     `json:"defense,omitempty"`
	Speed    int     `json:"speed"`
	Tags     []Tag   `json:"tags,omitempty"`
	// Relic names the Birthright that it goes with, if any.
	Relic string `json:"relic,omitempty"`
}

// unarmed is the two weapons that everyone has.
var unarmed = []Weapon{
	{Name: "Light", Ability: Brawl, Accuracy: 1, Damage: Damage{Type: Bashing}, Defense: 1, Speed: 4},
	{Name: "Heavy", Ability: Brawl, Accuracy: -1, Damage: Damage{Dice: 3, Type: Bashing}, Defense: -2, Speed: 5},
}

// Arms lists the sheet's own weapons in the order added, and then Light and Heavy.
func (s *Sheet) Arms() []Weapon { return slices.Concat(s.Weapons, unarmed) }

// Has reports whether the weapon carries a tag.
func (w Weapon) Has(tag Tag) bool { return slices.Contains(w.Tags, tag) }

// Unarmed reports whether this is Light or Heavy, names that no other weapon may take.
func (w Weapon) Unarmed() bool { return w.Name == unarmed[0].Name || w.Name == unarmed[1].Name }

// Close reports whether its attacks are made hand to hand.
func (w Weapon) Close() bool { return !w.Has(Firearm) && !w.Has(Ranged) }

// Parries reports whether it can give a Parry DV.
func (w Weapon) Parries() bool { return w.Close() && (w.Ability == Brawl || w.Ability == Melee) }

// Armor adds soak and hardness.
type Armor struct {
	Name     string `json:"name"`
	Soak     ByType `json:"soak,omitzero"`
	Hardness ByType `json:"hardness,omitzero"`
	// Relic names the Birthright that it goes with, if any.
	Relic string `json:"relic,omitempty"`
}

// Soaks is the armour's soak. Against aggravated damage that is its lethal value, unless it states one of its own.
func (a Armor) Soaks() ByType { return ByType{a.Soak.B, a.Soak.L, cmp.Or(a.Soak.A, a.Soak.L)} }

// BirthrightKind is one of BirthrightKinds.
type BirthrightKind string

// Birthright is a gift from a divine parent.
type Birthright struct {
	Name string         `json:"name"`
	Kind BirthrightKind `json:"kind"`
	Dots int            `json:"dots"`
	// Purviews are those that a relic opens to its holder's own boons.
	Purviews []Purview `json:"purviews,omitempty"`
	// Mimics gives the dots of other pantheons' Purviews that a relic has for itself.
	Mimics    map[Purview]int `json:"mimics,omitempty"`
	Transient bool            `json:"transient,omitempty"`
}
