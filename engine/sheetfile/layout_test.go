package sheetfile

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"scionbot/engine/character"
)

func TestSheetsInTheLayoutsThatPeopleUse(t *testing.T) {
	type sections = map[character.Section]string
	for layout, want := range map[string]struct {
		name, parent string
		legend       int
		sections
	}{
		"dictionary": {"Odile Varnhagen", "Hermes", 4, sections{
			character.SectionAbilities:   "Animal Ken 1, Athletics 3, Larceny 5, Marksmanship 2, Stealth 4",
			character.SectionEpics:       "Epic Dexterity 2, Epic Manipulation 3, Epic Wits 1",
			character.SectionVirtues:     "Intellect 4, Expression 3, Vengeance 2, Valor 1",
			character.SectionBirthrights: "Courier's Satchel 3 (relic)",
			character.SectionPowers:      "Lightning Sprinter\nMonkey Climber\nBlurt It Out",
		}},
		"book": {"BRANNOCK TEAL", "", 3, sections{
			character.SectionEpics:  "Epic Strength 2, Epic Stamina 2",
			character.SectionPowers: "Holy Rampage\nUplifting Might\nSelf-Healing\nInner Furnace",
			character.SectionWeapons: "Boat Hook: Melee, +1, 4L, Defense +0, Speed 5\n" +
				"Flare Pistol: Marksmanship, +1, 4L, Defense +0, Speed 5, firearm",
			character.SectionArmor: "Oilskin Coat: 2B/2L/2A",
		}},
		"columns": {"Ines Okonkwo-Reyes", "Isis", 3, sections{
			character.SectionAttributes: "Strength 2, Dexterity 3, Stamina 3, Charisma 4, Manipulation 3, " +
				"Appearance 3, Perception 5, Intelligence 4, Wits 4",
			character.SectionAbilities: "Academics 3, Art 1, Athletics 1, Awareness 4, Empathy 4, Integrity 3, " +
				"Medicine 5, Occult 3, Presence 2",
			character.SectionEpics: "Epic Dexterity 1, Epic Charisma 2, Epic Appearance 1, " +
				"Epic Perception 2, Epic Intelligence 2, Epic Wits 1",
			character.SectionPowers: "Charmer\nSubliminal Warning",
		}},
		"wiki": {"Tamsin Holloway", "Vidar", 4, sections{
			character.SectionAbilities: "Art 4 (Explosives), Athletics 3, Melee 4, Thrown 2",
			character.SectionEpics:     "Epic Strength 3, Epic Dexterity 1, Epic Stamina 2, Epic Perception 1",
			character.SectionVirtues:   "Endurance 4, Courage 3",
		}},
		"relics": {"Kenji Arakawa", "Hachiman", 3, sections{
			character.SectionAbilities: "Athletics 3, Marksmanship 5, Melee 3",
			character.SectionEpics: "Epic Strength 1, Epic Dexterity 2, Epic Stamina 1, " +
				"Epic Perception 2, War 1",
			character.SectionBirthrights: "Hachiman's Lacquered Bow 3 (other)\nCrane Mail 2 (other)\n" +
				"Old Fox 1 (guide)",
			character.SectionWeapons: "Hachiman's Lacquered Bow: Marksmanship, +2, 4L, Defense +0, Speed 5, " +
				"ranged\n" +
				"Service Pistol: Marksmanship, +1, 3L, Defense +0, Speed 4, firearm",
			character.SectionArmor: "Crane Mail: 3B/3L/3A",
		}},
	} {
		t.Run(layout, func(t *testing.T) {
			got := read(t, file(t, "testdata/layouts/"+layout+".txt"))
			same(t, []any{got.Name, got.Sheet.Parent, got.Sheet.Legend}, []any{want.name, want.parent, want.legend})
			for section, text := range want.sections {
				same(t, got.Sheet.Text(section), text)
			}
		})
	}
}

// facts is all that was read of a sheet, with one part on each line.
func facts(r Reading) string {
	s := r.Sheet
	head := fmt.Sprintf("%s, child of %s, Legend %d, Willpower %d", r.Name, s.Parent, s.Legend, r.Willpower)
	return head + "\n" + strings.ReplaceAll(summary(s), "; ", "\n") + "\n"
}

// Each NAME.want holds the facts of the invented sheet beside it. They are model-labelled.
func TestEveryLayoutGivesItsFacts(t *testing.T) {
	wanted, _ := filepath.Glob("testdata/layouts/*.want")
	same(t, len(wanted) >= 20, true)
	for _, want := range wanted {
		t.Run(filepath.Base(want), func(t *testing.T) {
			same(t, facts(read(t, file(t, strings.TrimSuffix(want, ".want")))), file(t, want))
		})
	}
}

func TestNumbersThatCouldBeMisread(t *testing.T) {
	for text, want := range map[string]string{
		"Strength 4/2, Dexterity 2/1, Stamina 5/6": "Strength 4, Dexterity 2, Stamina 5; " +
			"Epic Strength 2, Epic Dexterity 1",
		"5 dots: Melee\n3 dots: Athletics, Stealth\n1 dot: Brawl": "Athletics 3, Brawl 1, Melee 5, Stealth 3",
		"Strength 3/5, Wits 2/5":                                  "Strength 3, Wits 2",
		"Strength ●●●● ■■":                                        "Strength 4; Epic Strength 2",
		"Wits 2\nPer 2 mi 1 mi":                                   "Wits 2",
		"Epic Attributes\nStamina 2\nMental\nPerception 4":        "Perception 4; Epic Stamina 2",
		"Wits 2\nBonus Points\nStrength 4":                        "Wits 2",
		"Boons\nSky 1: Sky's Grace\nSky 2: Wind's Freedom":        "Sky 2; Sky's Grace; Wind's Freedom",
		"Medicine Survival 6":                                     "Survival 6",
		"Wits 2\nShe had Strength 5 in her youth.":                "Wits 2",

		"Dex 2, Marksmanship 1\nPistol: Accuracy 4, Damage 4L, Speed 4": "Dexterity 2; Marksmanship 1; " +
			"Pistol: Marksmanship, +1, 3L, Defense +0, Speed 4, firearm",
		"Str 2, Dex 2, Sta 2\nRex\nStr 4 (Epic 1), Dex 3, Sta 5\nBrawl 3": "Strength 2, Dexterity 2, Stamina 2",

		`{"attribs": [{"name": "Dexterity", "current": "3"}, {"name": "Dexterity_box", "current": "4"},
			{"name": "Virtue1", "current": "Vengance"}, {"name": "virtue-1", "current": "3"},
			{"name": "repeating_Birthright_-a1_Birthright", "current": "Old Key"},
			{"name": "repeating_Birthright_-a1_Birth", "current": "2"},
			{"name": "repeating_Birthright_-a1_Birthtype", "current": "Relic"},
			{"name": "repeating_Knack_-b2_Knack", "current": "Cat's Grace"}]}`: "Dexterity 3; Epic Dexterity 3; " +
			"Vengeance 3; Old Key 2 (relic); Cat's Grace",
		"sheet = {'wits': 3,  # quick\n 'knacks': ['Opening Gambt',],}": "Wits 3; Opening Gambit",
	} {
		if got := summary(read(t, text).Sheet); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestWhatWasNotFoundIsSaid(t *testing.T) {
	got := read(t, `{"name": "Zo\u00eb", "god": "Thor", "legend": 4, "str": 3, "dex": 1, "melee": 2}`)
	same(t, got.Name, "Zoë")
	same(t, got.Absent, []string{
		"Found 2 of 9 Attributes. Each of these has 1 dot: " +
			"Stamina, Charisma, Manipulation, Appearance, Perception, Intelligence, Wits.",
		"Not found: Virtues, Epic Attributes, knacks or boons, Birthrights.",
	})
}

func TestAWordThatIsNotReadIsListed(t *testing.T) {
	for line := range strings.SplitSeq(file(t, "testdata/markdown-sheet.txt"), "\n") {
		got := read(t, "Name: Ada\nWits 2\n"+line+" (it was a gift from Zebedee and from her aunt)")
		if !strings.Contains(fmt.Sprint(got.Unused, got.Name, got.Sheet.Calling), "Zebedee") {
			t.Errorf("the remark after %q is lost", line)
		}
	}
}

func TestSoakWithARowForEachType(t *testing.T) {
	got := read(t, "Stamina 3\nBashing Soak: 6\nLethal Soak: 4")
	same(t, got.Sheet.Text(character.SectionArmor), "Armour: 3B/2L/2A")
}
