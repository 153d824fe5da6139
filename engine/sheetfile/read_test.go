package sheetfile

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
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
		strings.Repeat("Wits 3\n", 10_001): "10,000 lines",
		strings.Repeat("Wits 3\n", 40_000): "256 KiB",
		"Wits 3\nJ\xf6tunn":                "Line 2: This is not UTF-8",
		"\x00\x01":                         "Line 1: This is not UTF-8",
		"":                                 "No ratings",
		"Dear GM, my sheet follows.":       "No ratings",

		"format = 2\nmood = 1":                   "Line 1: This sheet is in format 2",
		"format = 1\nname = \"Ada\nStrength = 3": "Line 2: This is not valid TOML",
		"format = 1\nname = “Ada”":               "straight quotes",
		"[attributes]\nStrength = 3\nWits 2":     "Line 3: This is not valid TOML",
		"format = 1\nparnet = 'Thor'":            "Line 2: No key 'parnet'; did you mean parent?",
		"format = 1\n\n[abilites]": "Line 3: No key 'abilites'; " +
			"did you mean abilities?",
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

// FuzzRead checks that whatever is read, as a sheet or as stat blocks, is valid and can be exported.
func FuzzRead(f *testing.F) {
	layouts, _ := filepath.Glob("testdata/layouts/*[^t]")
	texts, _ := filepath.Glob("testdata/layouts/*.txt")
	for _, path := range slices.Concat(samples, layouts, texts, []string{"testdata/foes.txt"}) {
		f.Add([]byte(file(f, path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) { readBothWays(t, data) })
}

func readBothWays(t *testing.T, data []byte) {
	if reading, err := Read(data, 3, rules); err == nil {
		roundTrip(t, reading.Name, reading.Sheet)
	}
	if bestiary, err := ReadBlocks(data, rules); err == nil && len(WriteBlocks(bestiary.Enemies)) == 0 {
		t.Errorf("%q gave no stat block and no refusal", data)
	}
}

// Bytes changed at random seldom make a known word, so this shuffles words.
func TestAnyJumbleOfTermsIsReadOrRefused(t *testing.T) {
	pieces := strings.Split("Strength~Dex~Stamina~Epic~Melee~Art~Sky~Legend~Willpower~Name~God~Thor~Relic~Birthrights~"+
		"Weapons~Knacks~Armor~Soak~Hardness~Accuracy~Attack~Damage~Speed~Parry~DV~Health~Dots~Specialty~Bashing~L~x~"+
		"Holy Bound~for~Gram~Notes~XP~2~3~+1~-0~5L~2B~●●○~•~(~)~:~,~;~/~-~.~+~\t~\t~\n~\n~\n~\n~  ", "~")
	random, rounds := rand.New(rand.NewPCG(1, 2)), 600
	if os.Getenv("SCIONBOT_LONG") != "" {
		rounds = 200_000
	}
	for range rounds {
		text := []string{"Wits 2\n", "DV 2\n", ""}[random.IntN(3)]
		for range random.IntN(30) {
			text += pieces[random.IntN(len(pieces))] + " "[:random.IntN(2)]
		}
		func() {
			defer func() {
				if fault := recover(); fault != nil {
					t.Fatalf("%q: %v\n%s", text, fault, debug.Stack())
				}
			}()
			readBothWays(t, []byte(text))
		}()
	}
}

// BenchmarkRead shows that time and memory grow in step with a file's size, whatever its shape.
// The densest files reach the limit on lines or words, and are refused.
func BenchmarkRead(b *testing.B) {
	for _, c := range []struct{ name, head, filler, tail string }{
		{"forum", "", file(b, "testdata/markdown-sheet.txt"), ""},
		{"prose", "Wits 3\n", "She grew up above the tree line, and left at 17.\n", ""},
		{"one-line", "Wits 3\n", "Strength 3, ", ""},
		{"short-lines", "Wits 3\n", "a\n", ""},
		{"colons", "Wits 3\n", "a b: ", ""},
		{"marks", "Wits 3\n", "(-", ""},
		{"dashes", "Wits 3\nKnacks", " -", " Boons"},
		{"headings", "Wits 3\n", "Knacks ", ""},
		{"labels", "Wits 3\n", "Name: God: Epic: Relic: ", ""},
		{"attacks", "Wits 3\n", "Axe: Acc +1, Dmg 3L, Soak 2B/1L. ", ""},
		{"numbers", "Wits 3\nBirthrights\n", "Ring 2, 5L ", ""},
		{"csv", "Trait,Dots,Epic\n", "Wits,3,1\n", ""},
		{"json", `{"wits": 3, "knacks": [`, `{"name": "Holy Bound", "level": 1},`, "0]}"},
		{"dictionary", `{'wits': 3, 'knacks': [`, `'Holy Bound',`, "]}"},
		{"toml", file(b, "readymade/noor-haddad.toml"), "# A comment on the sheet.\n", ""},
	} {
		for _, kib := range []int{8, 75, 250} {
			data := []byte(c.head + strings.Repeat(c.filler, (kib<<10-len(c.head))/len(c.filler)) + c.tail)
			b.Run(fmt.Sprintf("%s/%dKiB", c.name, kib), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Read(data, 3, rules); err != nil && !strings.Contains(err.Error(), "in parts") {
						b.Fatal(err)
					}
				}
			})
			b.Run(fmt.Sprintf("%s-as-blocks/%dKiB", c.name, kib), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, _ = ReadBlocks(data, rules) // Most of these hold no stat block, and are refused.
				}
			})
		}
	}
}
