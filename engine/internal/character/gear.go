package character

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
}

// Armor adds soak and hardness.
type Armor struct {
	Name     string `json:"name"`
	Soak     ByType `json:"soak,omitzero"`
	Hardness ByType `json:"hardness,omitzero"`
}

// BirthrightKind is relic, guide, retainer or other.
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
