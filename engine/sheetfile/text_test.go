package sheetfile

import (
	"regexp"
	"strings"
	"testing"

	"scionbot/engine/character"
)

var firstDots = regexp.MustCompile(`\w+ 1(, |$)`)

// summary is all of a sheet's sections, less the Attributes at 1.
func summary(s *character.Sheet) string {
	parts := []string{strings.TrimSuffix(firstDots.ReplaceAllString(s.Text(character.SectionAttributes), ""), ", ")}
	for _, sec := range []character.Section{
		character.SectionAbilities, character.SectionEpics, character.SectionVirtues,
		character.SectionBirthrights, character.SectionPowers, character.SectionWeapons, character.SectionArmor,
	} {
		parts = append(parts, s.Text(sec))
	}
	return strings.Join(strings.FieldsFunc(strings.Join(parts, "\n"), func(r rune) bool { return r == '\n' }), "; ")
}

func TestBBCodePost(t *testing.T) {
	got := read(t, file(t, "testdata/forum-sheet.txt"))
	same(
		t,
		[]string{got.Name, got.Sheet.Calling, got.Sheet.Parent, got.Sheet.Pantheon},
		[]string{"Sigrun Vale", "Ski patroller", "Sif", "Aesir"},
	)
	same(
		t,
		summary(got.Sheet),
		"Strength 3, Dexterity 4, Stamina 3, Wits 3; Academics 1, Athletics 4, Awareness 2, Melee 3 (Ice axes); "+
			"Epic Dexterity 2",
	)
	same(
		t,
		got.Unused,
		[]Line{
			{4, "Nature: Caregiver"},
			{14, "Dodge DV 7"},
			{16, "Grew up above the tree line."},
		},
	)
}

func TestMarkdownPost(t *testing.T) {
	got := read(t, file(t, "testdata/markdown-sheet.txt"))
	same(
		t,
		[]any{got.Name, got.Sheet.Parent, got.Sheet.Legend, *got.XPLeft, len(got.Notes)},
		[]any{"Marisol Quill", "Legba", 4, 12, 3},
	)
	same(
		t,
		summary(got.Sheet),
		"Strength 2, Dexterity 3, Stamina 2, Charisma 5, Manipulation 4, Appearance 3, Perception 3, "+
			"Intelligence 3, Wits 4; "+
			"Academics 2 (Acoustics), Art 3 (Singing, Radios), Empathy 3 (Lies, Grief), Presence 4, Stealth 2; "+
			"Epic Charisma 2, Epic Wits 1, Health 1, Psychopomp 2; Harmony 4, Expression 3, Piety 2, Order 1; "+
			"Brass Key 2 (relic: Health, Psychopomp); Uncle Static 3 (guide); "+
			"Charmer; Never Say Die; Silver Tongue (Epic Charisma, 1L); Opening Gambit; Unerring Orientation; "+
			"Assess Health; "+
			"Cane: Melee, +1, 3B, Defense +1, Speed 4; Pistol",
	)
}

func TestWaysToPostARating(t *testing.T) {
	for _, text := range []string{
		"Strength = 3\nWits = 2", "[b]Strength[/b]: 3 [color=#f00]Wits[/color] 2",
		"**Strength** ●●●○○ | __Wits__ ●●○○○",
		"[tr][td]Strength[/td][td]3[/td][td]Wits[/td][td]2[/td][/tr]", "<b>STR</b> 3<br>WIT 2",
		"1. Strength....3\n2. Wits....2",
		"Physical: Strength 3 Mental: Wits 2", "3 Strength 2 Wits", "Strength\n3\nWits\n2", "STR WITS\n3 2",
		"Strength XXXOO Wits XXOOO", "> - 💪 Strength\t3\n[*]Wits\u00a0(2)",
	} {
		got := read(t, text)
		same(t, []any{summary(got.Sheet), len(got.Unused)}, []any{"Strength 3, Wits 2", 0})
	}
}

func TestDerivedValuesAreNeverTraits(t *testing.T) {
	for _, line := range []string{
		"Dodge DV 6", "Legend: 9/9", "Legend 16", "Health 7", "Health: 5",
		"Health Levels: 0, 1, 1, 2", "Join Battle 6 (Wits 3 + Awareness 3)",
		"Join Battle: Wits 3, Awareness 3", "Dex + Melee 8",
		"Dexterity 4 + Melee 4 = 8", "Soak 4 = Stamina 3", "Melee attack 7", "Melee 7d10", "Axe: Melee 7",
		"Parry (Melee) 5",
		"Combat: Melee 7", "Attacks\nBrawl 6", "Purviews\nHealth 7", "Birthrights\nSoak 3\nFatebindings 2",
		"Relics\nSky 2",
		"War 2 was the one that he missed",
	} {
		got := read(t, "Wits 2\n"+line)
		if summary(got.Sheet) != "Wits 2" || got.Sheet.Legend != 3 || len(got.Unused) == 0 {
			t.Errorf("%q gave %s at Legend %d, leaving %v", line, summary(got.Sheet), got.Sheet.Legend, got.Unused)
		}
	}
}

func TestWhatIsLeftOfALineIsReported(t *testing.T) {
	got := read(t, "Name: Ada  Calling: Pilot\nStrength 3, Luck 2\nStrength 4\nSword Name: Gram")
	same(t, got.Name, "Ada")
	same(t, got.Unused, []Line{{2, "Luck 2"}, {3, "Strength 4"}, {4, "Sword Name: Gram"}})
	same(t, got.Notes, []string{"Line 3 gives Strength as 4, but the earlier 3 was kept."})
}
