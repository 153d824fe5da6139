package dice

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"scionbot/engine/refusal"
)

var pools = []struct {
	typed      string
	dice, auto int
	phrases    string
}{
	{"7", 7, 0, ""},
	{"0", 0, 0, ""},
	{"5+2", 7, 0, ""},
	{"9-2", 7, 0, ""},
	{"9 + -2", 7, 0, ""},
	{"9−2", 7, 0, ""},
	{"9 – 2", 7, 0, ""},
	{"9—2", 7, 0, ""},
	{"\u00a05\u00a0+\u202f2\n", 7, 0, ""},
	{"５＋２", 7, 0, ""},
	{"7+2s", 7, 2, ""},
	{"7 + 2 S", 7, 2, ""},
	{"7 dice + 2 successes", 7, 2, ""},
	{"-1", -1, 0, ""},
	{"+2", 2, 0, ""},
	{"1s", 0, 1, ""},
	{"7-1s", 7, -1, ""},
	{"200+999s", 200, 999, ""},
	{"9-(1+2)", 6, 0, ""},
	{"dex+melee+2", 2, 0, "dex|melee"},
	{"dex+melee-2", -2, 0, "dex|melee"},
	{"Dexterity + Melee", 0, 0, "Dexterity|Melee"},
	{"dex \u00a0melee", 0, 0, "dex melee"},
	{"cha+Animal Ken+1s", 0, 1, "cha|Animal Ken"},
	{"int + Science (Biology)", 0, 0, "int|Science (Biology)"},
	{"Þór’s swing2+exorcism", 0, 0, "Þór’s swing2|exorcism"},
	{"(dex+melee)d10", 0, 0, "dex|melee"},
	{"ex10", 10, 0, ""},
	{"EX 10", 10, 0, ""},
	{"d10", 1, 0, ""},
	{"10d10", 10, 0, ""},
	{"10D10>=7", 10, 0, ""},
	{"10d10 >= 7", 10, 0, ""},
	{"10d10≥7", 10, 0, ""},
	{"10d10>7", 10, 0, ""},
	{"10d10cs>=7", 10, 0, ""},
	{"10d10 t7ds10", 10, 0, ""},
	{"10d10 t7 t10", 10, 0, ""},
	{"10d10>=7t10", 10, 0, ""},
	{"(6+4)d10s>7", 10, 0, ""},
	{"ex10+4", 10, 4, ""},
	{"10d10+4", 10, 4, ""},
	{"10d10 t7 t10 + 4", 10, 4, ""},
	{"(6+4)d10s>7-1", 10, -1, ""},
	{"6d10+4d10+2 dice", 12, 0, ""},
}

func TestPools(t *testing.T) {
	for _, c := range pools {
		got, err := Parse(c.typed)
		if err != nil || got.Plain != nil || got.Dice != c.dice || got.Auto != c.auto ||
			strings.Join(got.Phrases, "|") != c.phrases {
			t.Errorf("%q: got %+v, %v", c.typed, got, err)
		}
	}
}

var badPools = map[string]string{
	" ":                       "empty",
	"201":                     "200 dice",
	"150+51":                  "200 dice",
	"-150-51":                 "200 dice",
	"9999999999999999999999":  "200 dice",
	"99999999999-99999999999": "200 dice",
	"ex201":                   "200 dice",
	"(9999999-9999999)d10":    "200 dice",
	"150d6+51d4":              "200 dice",
	"7+1000s":                 "999 automatic",
	"500s+500s":               "999 automatic",
	"ex10+1000":               "999 automatic",
	strings.Repeat("a", 201):  "200 characters",
	"10d10 t8":                `"t8" is another game's rule (a different target`,
	"10d10>=8":                `">=8" is another game's`,
	"10d10 t10":               `"t10" is another game's`,
	"10d10 t7 f1":             `"f1" is another game's`,
	"10d10t7ds9":              `"ds9" is another game's`,
	"10d10!":                  `"!" is another game's rule (exploding`,
	"7!":                      `"!" is another game's`,
	"dex+melee t8":            `"t8" is another game's`,
	"4d6kh3":                  `"kh3" is another game's`,
	"5d6>=7":                  `">=7" is another game's`,
	"dex-melee":               `"melee"`,
	"7-(dex+1)":               `"dex"`,
	"2d6+dex":                 "cannot be mixed",
	"2d6+1s":                  "cannot be mixed",
	"ex5+1d6":                 "cannot be mixed",
	"0d6":                     "at least one",
	"1d0":                     "sides",
	"1d1001":                  "1000 sides",
	"1d6+10000":               "9999",
	"7*2":                     `'*'`,
	"7.5":                     `'.'`,
	"7🎲":                      `'🎲'`,
	"1\u200b0":                `'\u200b'`,
	"7+":                      "stops short",
	"7 2":                     `before "2"`,
	"dex 2":                   `before "2"`,
	"7 melee":                 `before "melee"`,
	"(6+4":                    "never closed",
	"6+4)":                    "a )",
	"(2s)d10":                 "Only numbers",
}

func TestBadPools(t *testing.T) {
	for typed, want := range badPools {
		if got, err := Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %+v, %v; want a refusal with %s", typed, got, err, want)
		}
	}
}

func TestOrdinaryDice(t *testing.T) {
	for _, c := range []struct {
		typed, shown string
		faces        []int
		total        int
	}{
		{"1d20", "1d20", []int{17}, 17},
		{"2D6 + 1", "2d6+1", []int{3, 4}, 8},
		{"d100", "1d100", []int{42}, 42},
		{"d%", "1d100", []int{42}, 42},
		{"1d20−1d4", "1d20-1d4", []int{2, 4}, -2},
		{"3+1d10+1d6-5", "1d10+1d6-2", []int{10, 6}, 14},
		{"(3-1)d6", "2d6", []int{1, 2}, 3},
	} {
		pool, err := Parse(c.typed)
		if err != nil || pool.Plain == nil {
			t.Fatalf("%q: got %+v, %v", c.typed, pool, err)
		}
		faces, total := pool.Plain.Roll(known(c.faces...))
		if pool.Plain.String() != c.shown || total != c.total || !slices.Equal(faces, c.faces) {
			t.Errorf("%q: read as %s, rolled %v = %d", c.typed, pool.Plain, faces, total)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range pools {
		f.Add(c.typed)
	}
	for typed := range badPools {
		f.Add(typed)
	}
	f.Add("1d20-1d4+3")
	f.Fuzz(func(t *testing.T, typed string) {
		pool, err := Parse(typed)
		if err != nil {
			if !errors.As(err, new(refusal.Error)) || !reflect.DeepEqual(pool, Pool{}) {
				t.Fatalf("got %+v, %#v; want only a refusal", pool, err)
			}
			return
		}
		if abs(pool.Dice) > MaxDice || abs(pool.Auto) > MaxAuto || slices.Contains(pool.Phrases, "") {
			t.Fatalf("got %+v", pool)
		}
		if pool.Plain == nil || len(pool.Plain.String()) > MaxLength {
			return
		}
		again, err := Parse(pool.Plain.String())
		if err != nil || !reflect.DeepEqual(again, pool) {
			t.Fatalf("%s reads back as %+v, %v", pool.Plain, again, err)
		}
	})
}

func BenchmarkParseAndRoll(b *testing.B) {
	for _, typed := range []string{"10d10>=7", "6+4+2s"} {
		b.Run(typed, func(b *testing.B) {
			source := NewRandom()
			b.ReportAllocs()
			for b.Loop() {
				pool, err := Parse(typed)
				if err != nil {
					b.Fatal(err)
				}
				var roll Roll
				roll.Take(pool.Dice, source).Successes(TensDouble)
			}
		})
	}
}
