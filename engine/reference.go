package engine

import (
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
)

// Limits that a front end may state in advance.
const (
	MaxName      = names.MaxLength
	MaxNumber    = combat.MaxNumber
	MaxAmount    = combat.MaxAmount
	MaxTick      = combat.MaxTick
	MaxSeats     = combat.MaxSeats
	MaxStuntDice = combat.MaxStuntDice
	MaxLegend    = character.MaxLegend
	MaxEpic      = 11
)

// MaxPortrait is the longest address of a portrait.
const MaxPortrait = 500

// Rule is one row of the table of actions or of manoeuvres, for help.
type Rule struct {
	Name, Title, Summary string
	// Difficulty belongs to a manoeuvre; Speed and Penalty to an action.
	Difficulty, Speed, Penalty int
}

// Maneuvers lists every manoeuvre, the plain attack first.
func Maneuvers() []Rule {
	return each(combat.Moves, func(m combat.Move) Rule {
		return Rule{Name: string(m.Name), Title: m.Title, Summary: m.Summary, Difficulty: m.Difficulty}
	})
}

// Actions lists every action that is no attack.
func Actions() []Rule {
	return each(combat.Deals, func(d combat.Deal) Rule {
		return Rule{Name: string(d.Kind), Title: d.Title, Summary: d.Summary, Speed: d.Speed, Penalty: d.Penalty}
	})
}

// Bursts lists the kinds of automatic fire.
func Bursts() []string { return texts([]combat.Burst{combat.ShortBurst, combat.LongBurst}) }

// Pick matches what was typed against candidates as every name is matched: whatever the case,
// accents or quotes, in full or by a unique prefix. What is the thing sought, for the refusal.
func Pick(what, typed string, candidates []string) (int, error) {
	return names.Pick(what, typed, candidates)
}

// Fold gives the form in which names are compared.
func Fold(typed string) string { return names.Fold(typed) }

// Matching lists the candidates that begin with what was typed, and then those that contain it.
func Matching(typed string, candidates []string) []string { return names.Complete(typed, candidates) }
