package engine

import (
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/lists"
	"scionbot/engine/internal/names"
)

// Bursts lists the kinds of automatic fire.
func Bursts() []string { return lists.Strings([]combat.Burst{combat.ShortBurst, combat.LongBurst}) }

// Pick matches what was typed against candidates as every name is matched: whatever the case,
// accents or quotes, in full or by a unique prefix. What is the thing sought, for the refusal.
func Pick(what, typed string, candidates []string) (int, error) {
	return names.Pick(what, typed, candidates)
}

// Fold gives the form in which names are compared.
func Fold(typed string) string { return names.Fold(typed) }

// Matching lists the candidates that begin with what was typed, and then those that contain it.
func Matching(typed string, candidates []string) []string { return names.Complete(typed, candidates) }
