package sheetfile

import (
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
			character.SectionEpics:   "Epic Strength 2, Epic Stamina 2",
			character.SectionPowers:  "Holy Rampage\nUplifting Might\nSelf-Healing\nInner Furnace",
			character.SectionWeapons: "Boat Hook: Melee, +1, 4L, Defense +0, Speed 5\nFlare Pistol: Marksmanship, +1, 4L, Defense +0, Speed 5, firearm",
			character.SectionArmor:   "Oilskin Coat: 2B/2L/2A",
		}},
		"columns": {"Ines Okonkwo-Reyes", "Isis", 3, sections{
			character.SectionAttributes: "Strength 2, Dexterity 3, Stamina 3, Charisma 4, Manipulation 3, Appearance 3, Perception 5, Intelligence 4, Wits 4",
			character.SectionAbilities:  "Academics 3, Art 1, Athletics 1, Awareness 4, Empathy 4, Integrity 3, Medicine 5, Occult 3, Presence 2",
			character.SectionEpics:      "Epic Dexterity 1, Epic Charisma 2, Epic Appearance 1, Epic Perception 2, Epic Intelligence 2, Epic Wits 1",
			character.SectionPowers:     "Charmer\nSubliminal Warning",
		}},
		"wiki": {"Tamsin Holloway", "Vidar", 4, sections{
			character.SectionAbilities: "Art 4 (Explosives), Athletics 3, Melee 4, Thrown 2",
			character.SectionEpics:     "Epic Strength 3, Epic Dexterity 1, Epic Stamina 2, Epic Perception 1",
			character.SectionVirtues:   "Endurance 4, Courage 3",
		}},
		"relics": {"Kenji Arakawa", "Hachiman", 3, sections{
			character.SectionAbilities:   "Athletics 3, Marksmanship 5, Melee 3",
			character.SectionEpics:       "Epic Strength 1, Epic Dexterity 2, Epic Stamina 1, Epic Perception 2, War 1",
			character.SectionBirthrights: "Hachiman's Lacquered Bow 3 (other)\nCrane Mail 2 (other)\nOld Fox 1 (guide)",
			character.SectionWeapons: "Hachiman's Lacquered Bow: Marksmanship, +2, 4L, Defense +0, Speed 5, ranged\n" +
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
