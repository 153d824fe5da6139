package character

// DamageType is bashing, lethal or aggravated.
type DamageType string

// The damage types, as players write them.
const (
	Bashing    DamageType = "B"
	Lethal     DamageType = "L"
	Aggravated DamageType = "A"
)

// Damage is a damage pool, such as 6L+2s.
type Damage struct {
	Dice int        `json:"dice"`
	Auto int        `json:"auto,omitempty"`
	Type DamageType `json:"type"`
}

// ByType has one number for each damage type: soak, hardness or wounds.
type ByType struct {
	B int `json:"B"`
	L int `json:"L"`
	A int `json:"A"`
}
