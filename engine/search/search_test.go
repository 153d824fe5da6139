package search

import (
	"strings"
	"testing"

	json "github.com/go-json-experiment/json/v1"
	"pgregory.net/rapid"
)

func TestCaseAccentsAndOrderDoNotMatter(t *testing.T) {
	const text = "ÓÐINN’s café\nhas two Shadows. Привет 🔑"
	for typed, want := range map[string]bool{
		"odinn": true, "shadow CAFE": true, "Óðinn's": true, "ПРИВЕТ": true, "🔑": true, `"two, shadows"`: true,
		"three shadows": false, "cafehas": false,
	} {
		if got := For(typed).Matches(text); got != want {
			t.Errorf("%q gives %v", typed, got)
		}
	}
}

func TestEveryWordOfATextIsFoundInItsJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aBz9 \n\"\\<&éÞß\u0301\u2028Ж字🔑"))).Draw(t, "text")
		stored, _ := json.Marshal(text)
		for word := range strings.FieldsSeq(text) {
			if q := For(word); !q.Matches(text) || !q.MatchesBytes(stored) {
				t.Fatalf("%q is not found in %s", word, stored)
			}
		}
	})
}

func TestAWordIsFoundWhereverItStandsInALongText(t *testing.T) {
	for before := range 700 {
		text := strings.Repeat("é ", before/3) + strings.Repeat("x", before%3) + " Lantern and on"
		if !For("on lantern").Matches(text) {
			t.Fatalf("it is missed in %q", text)
		}
	}
}
