package character

// Power is a knack, which has an Epic Attribute, or a boon, which has a Purview.
type Power struct {
	Name    string    `json:"name"`
	Epic    Attribute `json:"epic,omitempty"`
	Purview Purview   `json:"purview,omitempty"`
	Level   int       `json:"level,omitempty"`
	Cost    Cost      `json:"cost,omitzero"`
	// Note is what the numbers cannot say about the cost, such as "per box".
	Note string `json:"note,omitempty"`
	// Relic names the owner of a mimicked boon.
	Relic    string   `json:"relic,omitempty"`
	Modifier Modifier `json:"modifier,omitzero"`
}

// Cost is a price in points.
type Cost struct {
	Legend    int `json:"legend,omitempty"`
	Willpower int `json:"willpower,omitempty"`
}

// Stat is a number that an effect can change.
type Stat string

// The stats.
const (
	StatDice      Stat = "dice"
	StatSuccesses Stat = "successes"
	StatDV        Stat = "dv"
	StatSoak      Stat = "soak"
	StatDamage    Stat = "damage"
)

// Modifier is the mechanical part of a power or an effect. The zero Modifier does nothing.
type Modifier struct {
	Stat   Stat `json:"stat,omitempty"`
	Amount int  `json:"amount,omitempty"`
	// PerDot adds the holder's dots in this Epic Attribute to Amount.
	PerDot Attribute `json:"per_dot,omitempty"`
	// Ticks is how long it lasts; 0 is the scene.
	Ticks int `json:"ticks,omitempty"`
}
