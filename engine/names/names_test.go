package names

import (
	"slices"
	"strings"
	"testing"
)

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"Kara":                "kara",
		"  Animal \u00a0Ken ": "animal ken",
		"Sky’s Grace":         "sky's grace",
		"Sky´s Grace":         "sky's grace",
		"Sky`s Grace":         "sky's grace",
		"Self–Healing":        "self-healing",
		"JÖTUNN":              "jotunn",
		"Jo\u0308tunn":        "jotunn",
		"Bjørn Þórsson":       "bjorn thorsson",
		"ＫＡＲＡ":                "kara",
	} {
		if got := Fold(typed); got != want {
			t.Errorf("Fold(%q) = %q, want %q", typed, got, want)
		}
	}
	if Fold("かき") == Fold("がき") {
		t.Error("marks that make another letter were dropped")
	}
}

func TestClean(t *testing.T) {
	for typed, want := range map[string]string{
		"\tStorm \u00a0 Ring\n": "Storm Ring",
		strings.Repeat("é", 50): strings.Repeat("é", 50),
	} {
		if got, err := Clean("relic", typed); got != want || err != nil {
			t.Errorf("Clean(%q) = %q, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{
		" ":                     "needs a name",
		"\u0301":                "needs a name",
		"a\nb":                  "one line",
		"a\u200bb":              "U+200B",
		"\u3164":                "U+3164",
		"a\xffb":                "broken",
		strings.Repeat("é", 51): "shorten it to 50",
	} {
		if _, err := Clean("relic", typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Clean(%q) = %v, want %q", typed, err, want)
		}
	}
}

func TestPick(t *testing.T) {
	weapons := []string{"Axe Handle", "Axe", "Spear", "Staff", "Cat's Claw"}
	for typed, want := range map[string]string{
		"AXE":    "Axe",
		"axe h":  "Axe Handle",
		"cat’s":  "Cat's Claw",
		"s":      "'s' fits more than one weapon; did you mean Spear or Staff?",
		"axx":    "No weapon 'axx'; did you mean Axe?",
		"claw":   "No weapon 'claw'; did you mean Cat's Claw?",
		"cannon": "No weapon 'cannon'; choose Axe Handle, Axe, Spear, Staff or Cat's Claw.",
		"":       "No weapon ''; choose Axe Handle, Axe, Spear, Staff or Cat's Claw.",
	} {
		var got string
		if i, err := Pick("weapon", typed, weapons); err != nil {
			got = err.Error()
		} else {
			got = weapons[i]
		}
		if got != want {
			t.Errorf("Pick(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestRefusalsStayShort(t *testing.T) {
	_, err := Pick("enemy", strings.Repeat("z", 5000), slices.Repeat([]string{"Draugr"}, 200))
	if len(err.Error()) > 250 || !strings.Contains(err.Error(), "188 more") {
		t.Error(err)
	}
}

func TestComplete(t *testing.T) {
	got := Complete("AX", []string{"Pickaxe", "Spear", "Axe"})
	if want := []string{"Axe", "Pickaxe"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestList(t *testing.T) {
	got := List(" Ice axes,, Giants;Trolls\r\nBears ")
	if want := []string{"Ice axes", "Giants", "Trolls", "Bears"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
