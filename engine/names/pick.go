package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"scionbot/engine/refusal"
)

// maxListed is the most candidates that a refusal spells out.
const maxListed = 12

// Find returns the candidate that equals typed once both are folded.
func Find(typed string, candidates []string) (int, bool) {
	want := Fold(typed)
	for i, candidate := range candidates {
		if Fold(candidate) == want {
			return i, true
		}
	}
	return -1, false
}

// Pick returns the candidate that typed names, in full or by a unique prefix.
// Its refusal says what was sought, such as "weapon", and names only candidates.
func Pick(what, typed string, candidates []string) (int, error) {
	want := Fold(typed)
	var begun []string
	last := -1
	for i, candidate := range candidates {
		folded := Fold(candidate)
		if folded == want {
			return i, nil
		}
		if want != "" && strings.HasPrefix(folded, want) {
			begun = append(begun, candidate)
			last = i
		}
	}
	switch len(begun) {
	case 0:
		return -1, Unknown(what, typed, candidates)
	case 1:
		return last, nil
	}
	return -1, Ambiguous(what, typed, begun)
}

// Ambiguous refuses a name that fits several candidates.
func Ambiguous(what, typed string, matches []string) error {
	return refusal.New("%s fits more than one %s; did you mean %s?", Quote(typed), what, Or(matches))
}

// Unknown refuses a name that fits no candidate, with the nearest or else a list.
func Unknown(what, typed string, candidates []string) error {
	if len(candidates) == 0 {
		return refusal.New("No %s %s; there is none to choose from.", what, Quote(typed))
	}
	if holding := Complete(typed, candidates); len(holding) > 1 && utf8.RuneCountInString(Fold(typed)) >= 3 {
		return Ambiguous(what, typed, holding)
	}
	if near, ok := Nearest(typed, candidates); ok {
		return refusal.New("No %s %s; did you mean %s?", what, Quote(typed), near)
	}
	return refusal.New("No %s %s; choose %s.", what, Quote(typed), Or(candidates))
}

// Nearest returns the candidate of which typed is most likely a misspelling or a part.
func Nearest(typed string, candidates []string) (string, bool) {
	want := Fold(typed)
	length := utf8.RuneCountInString(want)
	if length == 0 || length > 2*MaxLength {
		return "", false
	}
	tolerance := (length + 1) / 3
	nearest, least := "", tolerance+1
	for _, candidate := range candidates {
		folded := Fold(candidate)
		distance := levenshtein.ComputeDistance(want, folded)
		if length >= 3 && strings.Contains(folded, want) {
			distance = min(distance, tolerance)
		}
		if distance < least {
			nearest, least = candidate, distance
		}
	}
	return nearest, nearest != ""
}

// Or writes choices as "A, B or C", and counts those that would make it too long.
func Or(choices []string) string {
	switch n := len(choices); {
	case n <= 1:
		return strings.Join(choices, "")
	case n > maxListed+1:
		return fmt.Sprintf("%s or one of %d more", strings.Join(choices[:maxListed], ", "), n-maxListed)
	default:
		return strings.Join(choices[:n-1], ", ") + " or " + choices[n-1]
	}
}

// Complete returns the candidates that begin with typed, and then those that contain it.
func Complete(typed string, candidates []string) []string {
	want := Fold(typed)
	var begun, holding []string
	for _, candidate := range candidates {
		switch at := strings.Index(Fold(candidate), want); {
		case at == 0:
			begun = append(begun, candidate)
		case at > 0:
			holding = append(holding, candidate)
		}
	}
	return append(begun, holding...)
}

// FindLoosely is Find that also overlooks spaces and punctuation, as in "cats grace".
func FindLoosely(typed string, candidates []string) (int, bool) {
	if i, ok := Find(typed, candidates); ok {
		return i, true
	}
	want := Letters(typed)
	i := slices.IndexFunc(candidates, func(candidate string) bool { return Letters(candidate) == want })
	return i, i >= 0 && want != ""
}

// Letters is a folded name with only its letters and digits.
func Letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, Fold(name))
}
