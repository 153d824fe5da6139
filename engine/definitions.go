package engine

import (
	"scionbot/engine/combat"
	"scionbot/engine/power"
	"scionbot/engine/records"
)

// DefinitionID names one of the table's own powers.
type DefinitionID int

// Definition is one of the table's own powers, with its text as the GM wrote it.
type Definition struct {
	Power power.Definition `json:"power"`
	Text  string           `json:"text"`
}

var definitionKind = records.Kind[DefinitionID, Definition]{
	Key: "power", Title: "one of its own powers",
	Valid: func(_ DefinitionID, d *Definition) error { return combat.ValidPower(&d.Power) },
}
