package notation

import (
	"fmt"
	"strings"
	"testing"
)

func TestScan(t *testing.T) {
	for typed, want := range map[string]string{
		"str 4 dex3; wits: 2":          "str=4[] dex=3[] wits=2[]",
		"Wits ● ● ○ ○ Stamina ••• 3":   "Wits=2[] Stamina=3[]",
		"• Wits ●● • Stamina ...... 3": "Wits=2[] Stamina=3[]",
		"| Wits | 2 | Stamina | [3]":   "Wits=2[] Stamina=3[]",
		"Melee (Axes) 3 [Giants]":      "Melee=3[Axes Giants]",
		"Wits - 2 and Stamina-3.":      "Wits=2[] Stamina=3[]",
		"Wits\n2":                      "Wits=-1[] =2[]",
		"Legend 9/9, Wits -1, Axe 5L":  "Legend=-2[] Wits=-2[] Axe=-2[]",
		"Dex 4 + Melee 3":              "Dex=-2[] + Melee=3[]",
		"Melee 3 (Axes\nWits 2":        "Melee=-2[] Wits=2[]",
	} {
		var got []string
		for _, e := range Scan(typed) {
			got = append(got, fmt.Sprintf("%s=%d%v", e.Name, e.Rating, e.Asides))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("Scan(%q) = %s, want %s", typed, got, want)
		}
	}
}

func TestCutRating(t *testing.T) {
	for typed, want := range map[string]string{
		"Colt 45 ●●○": "Colt 45=2", "Colt 45: 3": "Colt 45=3", "Ring": "Ring=-1",
	} {
		if name, n := CutRating(typed); fmt.Sprintf("%s=%d", name, n) != want {
			t.Errorf("CutRating(%q) = %q, %d", typed, name, n)
		}
	}
}
