package sheetfile

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"scionbot/engine/character"
)

// Properties are seeded. -rapid.seed=0 tries other cases.
func init() { _ = flag.Set("rapid.seed", "1") }

// roundTrip compares all but what a file leaves behind: points in hand and the books.
func roundTrip(t failer, name string, s *character.Sheet) Reading {
	t.Helper()
	data, err := Write(name, s, rules)
	must(t, err)
	got, err := Read(data, 1, rules)
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	want := *s
	want.Points, want.Account = got.Sheet.Points, got.Sheet.Account
	same(t, []any{got.Name, got.Sheet, got.Sheet.Willpower()}, []any{name, &want, s.Willpower()})
	return got
}

func TestExportThenImport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySheet(t)
		must(t, s.Validate())
		roundTrip(t, anyName.Draw(t, "name"), s)
	})
}

func TestAnApprovedSheetComesBackAsADraft(t *testing.T) {
	s := read(t, "Courage 4, Loyalty 3").Sheet
	must(t, s.Approve(rules, false, new(20)))
	_, err := s.Buy("Courage", false, rules)
	must(t, err)
	got := roundTrip(t, "Ada", s)
	same(t, []any{got.Sheet.Approved(), *got.XPLeft}, []any{false, 10})

	// Virtues that the GM sets bring no Willpower, and must bring none by way of a file.
	_, err = s.Set("Loyalty 5")
	must(t, err)
	roundTrip(t, "Ada", s)
}

func TestAFileCannotGrantWhatTheGMDoes(t *testing.T) {
	got := read(
		t,
		"format = 1\nextra_willpower = 2\n[[birthrights]]\nname = 'Ring'\ntransient = true\nmimics = 'Arete 3'",
	)
	problems := strings.Join(got.Sheet.Audit(rules).Problems, " ")
	for _, want := range []string{"extra Willpower", "transient", "mimic_limit"} {
		if !strings.Contains(problems, want) {
			t.Errorf("no %q among %q", want, problems)
		}
	}
}

func TestTheFullestSheetFits(t *testing.T) {
	s := character.NewSheet(12)
	for i := range 200 {
		_, _, err := s.AddPower(character.PowerSpec{
			Name: fmt.Sprintf(
				"%050d",
				i,
			),
			Source:   "Sky",
			Modifier: character.Modifier{Stat: "dv", Amount: 1, PerDot: "Wits", Ticks: 1},
		}, rules)
		must(t, err)
	}
	purviews, err := character.ParsePurviews(strings.Join(character.SourceNames()[9:], ","))
	must(t, err)
	for i := range 30 {
		must(t, s.PutBirthright(character.Birthright{Name: fmt.Sprint(i), Dots: 1, Purviews: purviews}, rules))
	}
	roundTrip(t, "Ada", s)
}

var anyName = rapid.StringMatching(`[A-Zé龍]([a-z0-9 ]{0,5}[a-z"'#=\\.:,(\[])?`).
	Filter(func(s string) bool { return !strings.Contains(s, "  ") })

// anySheet makes changes at random, and keeps those that are not refused.
func anySheet(t *rapid.T) *character.Sheet {
	oneOf := func(list ...string) string { return rapid.SampledFrom(list).Draw(t, "choice") }
	upTo := func(n int) int { return rapid.IntRange(0, n).Draw(t, "number") }
	s := character.NewSheet(1 + upTo(11))
	traits := slices.Concat(s.Buyable(), []string{"purview Dreams", "virtue Quiet Pride"})
	for range upTo(40) {
		name := anyName.Draw(t, "name")
		switch upTo(9) {
		case 0:
			must(
				t,
				s.Descend(
					oneOf("Thor", "Ptah", "Kali", name),
					oneOf("", "Loa", name),
					oneOf("", "none", "art, craft, epic wits, purview Dreams"),
				),
			)
			must(t, s.SetCalling(name))
		case 1:
			_, _ = s.Set(fmt.Sprintf("%s (%s)", oneOf("Melee", "Animal Ken"), name))
		case 2:
			_ = s.PutWeapon(character.Weapon{
				Name:     oneOf(name, "pistol"),
				Ability:  character.Thrown,
				Accuracy: upTo(4) - 2,
				Speed:    1 + upTo(5),
				Damage: character.Damage{
					Dice: upTo(9),
					Auto: upTo(2),
					Type: character.Aggravated,
				},
				Tags: character.Tags[:upTo(5)],
			})
		case 3:
			_ = s.PutArmor(
				character.Armor{
					Name:     name,
					Soak:     character.ByType{B: upTo(3), A: upTo(3)},
					Hardness: character.ByType{L: upTo(1)},
				},
			)
		case 4:
			_ = s.PutBirthright(character.Birthright{
				Name:      oneOf(name, "Beads"),
				Dots:      1 + upTo(6),
				Transient: upTo(1) == 0,
				Purviews:  []character.Purview{"Sky", "Dreams"}[:upTo(2)],
				Mimics:    map[character.Purview]int{"Samsara": 1 + upTo(1)},
			}, rules)
		case 5:
			_, _, _ = s.AddPower(character.PowerSpec{
				Name: oneOf(
					name,
					"Karma",
					"Untouchable Opponent",
				),
				Source:   oneOf("", "Samsara", "epic wits", "purview Dreams"),
				Relic:    oneOf("", "Beads"),
				Legend:   new(upTo(2)),
				Level:    new(1 + upTo(2)),
				Modifier: []character.Modifier{{}, {Stat: character.StatSoak, Amount: -1, Ticks: 5}}[upTo(1)],
			}, rules)
		case 6:
			_ = s.AdjustWillpower(upTo(4) - 2)
		default:
			_, _ = s.Set(fmt.Sprint(oneOf(traits...), " ", upTo(6)))
		}
	}
	return s
}
