package character

import (
	"slices"
	"strings"
	"testing"

	"scionbot/engine/power"
)

func ratingsText(s *Sheet) string {
	var parts []string
	for _, sec := range sections[:4] {
		parts = append(parts, raised(s, sec)...)
	}
	return strings.Join(parts, ", ")
}

func raised(s *Sheet, sec Section) []string {
	return without(strings.Split(s.Text(sec), ", "), func(entry string) bool {
		return entry == "" || sec == SectionAttributes && strings.HasSuffix(entry, " 1")
	})
}

var settable = map[string]string{
	"str 4 dex 3;wits=2\nSTA: 2":            "Strength 4, Dexterity 3, Stamina 2, Wits 2",
	"Dexterity\u00a0●●●○○":                  "Dexterity 3",
	"epic dex 2, Epic Int ●":                "Epic Dexterity 2, Epic Intelligence 1",
	"Stamina 4 (Epic 2), wits 3 epic 1":     "Stamina 4, Wits 3, Epic Stamina 2, Epic Wits 1",
	"melee 3 (Swords, Axes) brawl (Jabs) 1": "Brawl 1 (Jabs), Melee 3 (Swords, Axes)",
	"science 2, craft 3, art 3":             "Academics 2, Art 3",
	"Animal (Cat) 1, animal ken 2":          "Animal Ken 2, Animal 1",
	"tsukumo–gami 1, Courage 4":             "Tsukumo-gami 1, Courage 4",
	"purview DREAMS 2, virtue honor 3":      "purview Dreams 2, virtue Honor 3",
	"str 20, epic str 11":                   "Strength 20, Epic Strength 11",
}

func TestSet(t *testing.T) {
	for typed, want := range settable {
		t.Run(typed, func(t *testing.T) { same(t, ratingsText(draft(t, 3, typed)), want) })
	}
}

func TestSetRefuses(t *testing.T) {
	for typed, want := range map[string]string{
		"":                                  "Name some traits",
		"meele 3":                           "did you mean Melee?",
		"Dreams 2":                          "put the word purview or virtue before it",
		"str":                               "needs a rating",
		"4 str":                             "follows no trait",
		"str 21":                            "0 to 20",
		"epic str 12":                       "0 to 11",
		"str -1":                            "whole number",
		"str 2.5":                           "whole number",
		"melee 3 (Axes":                     "close any bracket",
		"melee 3 (7)":                       "in words",
		"str 3 (Lifting)":                   "brackets hold",
		"legend 4":                          "GM's",
		"willpower 7":                       "Virtue",
		"str 3, strength 4":                 "both 3 and 4",
		"academics 1, science 2":            "takes in Science",
		"virtue Melee 2":                    "already a trait",
		"purview Luck 1, virtue luck 1":     "already a trait",
		"melee 1 (a,b,c,d,e,f,g,h,i,j,k)":   "at most 10",
		strings.Repeat("str 1, ", maxTyped): "longer than",
	} {
		refused(t, second(NewSheet(3).Set(typed)), want)
	}
}

func TestSetReportsChanges(t *testing.T) {
	s := draft(t, 3, "str 3, melee 2 (Axes), brawl 1 (Jabs), purview Dreams 1")
	changes, err := s.Set("str 0, melee 2 (Swords), brawl (Kicks), dreams 0")
	must(t, err)
	same(t, changes, []Change{
		{"Strength", 3, 1},
		{"Melee (Axes)", 1, 0},
		{"Melee (Swords)", 0, 1},
		{"Brawl (Kicks)", 0, 1},
		{"Dreams", 1, 0},
	})
	must(t, second(s.Set("melee 0, brawl 0")))
	same(t, s, draft(t, 3))
}

func TestWillpowerInHandFollowsVirtues(t *testing.T) {
	s := draft(t, 3, "Courage 4")
	must(t, s.Pay(Cost{Willpower: 2}))
	must(t, second(s.Set("Courage 5")))
	same(t, []int{s.Points.Willpower, s.Willpower()}, []int{4, 6})
}

func FuzzSet(f *testing.F) {
	for typed := range settable {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		s := NewSheet(3)
		if _, err := s.Set(typed); err != nil {
			return
		}
		must(t, s.Validate())
		again := NewSheet(3)
		for _, sec := range sections {
			must(t, again.Rewrite(sec, s.Text(sec), rules))
		}
		same(t, again, s)
	})
}

func TestDescend(t *testing.T) {
	for _, c := range []struct{ parent, pantheon, associated, want string }{
		{"thor", "", "", "Thor|Aesir|Athletics, Brawl, Control, Melee, Presence, Thrown, " +
			"Epic Charisma, Epic Stamina, Epic Strength, Guardian, Jotunblut, Sky"},
		{"Ptah", "", "", "Ptah|Pesedjet|Academics, Art, Art, Investigation, Larceny, Thrown, " +
			"Epic Intelligence, Fire, Heku, Psychopomp"},
		{"The Morrígan", "", "melee, epic str, War", "Morrigan|Tuatha De Danann|Melee, Epic Strength, Enech, War"},
		{"Rai", "pesedjet", "", "Rai|Pesedjet|Heku"},
		{"Perun", "Slavic", "Wits; purview Oaks", "Perun|Slavic|Epic Wits, purview Oaks"},
		{"Thor", "Loa", "none", "Thor|Loa|Cheval"},
	} {
		s := NewSheet(3)
		must(t, s.Descend(c.parent, c.pantheon, c.associated))
		must(t, s.Descend(c.parent, "", ""))
		same(t, s.Parent+"|"+s.Pantheon+"|"+strings.Join(s.Associated.Names(), ", "), c.want)
	}
	refused(t, NewSheet(3).Descend("Thor", "", "meele"), "did you mean Melee?")
	refused(t, NewSheet(3).Descend("", "", "art, brawl, melee, occult, thrown, stealth, empathy"), "6 Abilities")
}

func TestCatalogueIsSound(t *testing.T) {
	for _, name := range GodNames() {
		s := NewSheet(3)
		must(t, s.Descend(name, "", ""))
		must(t, s.Validate())
		must(t, checkKnown("Purview", printed(s.Associated.Purviews), SourceNames()))
		must(t, checkKnown("god", []string{name}, Gods(s.Pantheon)))
		same(t, []int{len(s.Associated.Abilities), len(PantheonVirtues(s.Pantheon))}, []int{6, 4})
	}
	for some := range slices.Chunk(power.Catalogue(), 100) {
		s := NewSheet(3)
		must(t, s.Rewrite(SectionPowers, strings.Join(each(some, definitionName), "\n"), rules))
		must(t, s.Rewrite(SectionWeapons, strings.Join(WeaponNames(), ", "), rules))
		must(t, s.Validate())
		must(t, checkKnown("source", each(s.Powers, Power.Source), SourceNames()))
		same(t, s.Powers, each(some, PowerOf))
	}
}
