package sheetfile

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"scionbot/engine/character"
)

var rules = character.Rules{MimicLimit: 2}

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("refused: %v", err)
	}
}

func same[T any](t failer, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

func read(t failer, text string) Reading {
	t.Helper()
	reading, err := Read([]byte(text), 3, rules)
	must(t, err)
	return reading
}

func file(t failer, path string) string {
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

var samples = []string{"testdata/forum-sheet.txt", "testdata/markdown-sheet.txt", "readymade/noor-haddad.toml"}

func TestHowAFileIsSavedChangesNothing(t *testing.T) {
	for _, path := range samples {
		clean := file(t, path)
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		must(t, err)
		want := read(t, clean)
		for _, saved := range []string{
			"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
			strings.ReplaceAll(clean, "\n", " \n\n\t"), wide, "```\n" + clean + "```\n",
		} {
			got := read(t, saved)
			same(t, []any{got.Name, got.Sheet, len(got.Unused)}, []any{want.Name, want.Sheet, len(want.Unused)})
		}
		for _, recased := range []string{strings.ToUpper(clean), strings.ToLower(clean)} {
			same(t, strings.ToLower(summary(read(t, recased).Sheet)), strings.ToLower(summary(want.Sheet)))
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat(" ", MaxBytes+1):    "2 MiB",
		strings.Repeat("Wits 3\n", 40_000): "256 KiB",
		"Wits 3\nJ\xf6tunn":                "Line 2: This is not UTF-8",
		"\x00\x01":                         "Line 1: This is not UTF-8",
		"":                                 "No ratings",
		"Dear GM, my sheet follows.":       "No ratings",

		"format = 2\nmood = 1":                                     "Line 1: This sheet is in format 2",
		"format = 1\nname = \"Ada\nStrength = 3":                   "Line 2: This is not valid TOML",
		"format = 1\nname = “Ada”":                                 "straight quotes",
		"[attributes]\nStrength = 3\nWits 2":                       "Line 3: This is not valid TOML",
		"format = 1\nparnet = 'Thor'":                              "Line 2: No key 'parnet'; did you mean parent?",
		"format = 1\n\n[abilites]":                                 "Line 3: No key 'abilites'; did you mean abilities?",
		"format = 1\nlegend = 13":                                  "Line 2: 'legend' must be from 1 to 12",
		"format = 1\nName = 'a'\nname = 'b'":                       "twice",
		"[abilities]\nArt = 1\nMeele = 3":                          "Line 3: No trait 'Meele'; did you mean Melee?",
		"[abilities]\nArt = 1\nCraft = 3":                          "Line 3: Art is given as both 1 and 3",
		"[abilities]\nWits = 2":                                    "Line 2: Wits does not belong",
		"[attributes]\nWits = 2.5":                                 "Line 2: 'Wits' must be a small whole number",
		"[[armor]]\nname = 'a'\nsoak = 1\n[[armor]]\nsoak = 'x'":   "Line 5: Cannot read 'x' as soak",
		"[[weapons]]\nname = 'Axe'\n[[weapons]]\nname = 'axe'":     "Line 4: 'axe' is listed twice",
		"[[weapons]]\nname = 'Axe'\n[[weapons]]\nname = 'Halberd'": "Line 3: Damage needs",
		"format = 1\na = " + strings.Repeat("{a = ", 5000):         "Line 2: This holds more values",
		"format = 1\n" + strings.Repeat("a.", 5000) + "a = 1":      "Line 2: This holds more values",
	} {
		if _, err := Read([]byte(text), 3, rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestReadyMade(t *testing.T) {
	same(t, len(ReadyMade()), 3)
	for _, name := range ReadyMade() {
		reading, err := LoadReadyMade(name[:3], 3, rules)
		must(t, err)
		audit := reading.Sheet.Audit(rules)
		audit.Spent = nil
		same(
			t,
			[]any{reading.Name, audit, len(reading.Sheet.Weapons) > 0},
			[]any{name, character.Audit{Problems: []string{}}, true},
		)
		for _, p := range reading.Sheet.Powers {
			must(t, reading.Sheet.Usable(p))
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, path := range samples {
		f.Add([]byte(file(f, path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if reading, err := Read(data, 3, rules); err == nil {
			roundTrip(t, reading.Name, reading.Sheet)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	sheet := file(b, "readymade/noor-haddad.toml")
	for _, c := range []struct{ name, head, filler string }{
		{"forum", "", file(b, "testdata/markdown-sheet.txt")},
		{"prose", "Wits 3\n", "She grew up above the tree line, and left at 17.\n"},
		{"one-line", "Wits 3\n", "Strength 3, "},
		{"short-lines", "Wits 3\n", "a\n"},
		{"colons", "Wits 3\n", "a b: "},
		{"toml", sheet, "# A comment on the sheet.\n"},
	} {
		for _, kib := range []int{25, 256} {
			data := append([]byte(c.head), bytes.Repeat([]byte(c.filler), (kib<<10-len(c.head))/len(c.filler))...)
			b.Run(fmt.Sprintf("%s/%dKiB", c.name, kib), func(b *testing.B) {
				for b.Loop() {
					_, err := Read(data, 3, rules)
					must(b, err)
				}
			})
		}
	}
}
