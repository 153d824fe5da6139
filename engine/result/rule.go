package result

import (
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// Rule is one row of the table of actions or of manoeuvres, for help.
type Rule struct {
	Name, Title, Summary string
	// Difficulty belongs to a manoeuvre; Speed and Penalty to an action.
	Difficulty, Speed, Penalty int
}

// Maneuvers lists every manoeuvre, the plain attack first.
func Maneuvers() []Rule {
	return lists.Map(combat.ManeuverRules, func(m combat.ManeuverRule) Rule {
		return Rule{Name: string(m.Name), Title: m.Title, Summary: m.Summary, Difficulty: m.Difficulty}
	})
}
