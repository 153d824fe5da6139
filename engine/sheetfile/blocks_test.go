package sheetfile

import (
	"strings"
	"testing"

	"scionbot/engine/character"
	"scionbot/engine/combat"
)

func TestWaysToWriteAStatBlock(t *testing.T) {
	const want = "Name: Jotun\nDV 4, soak 5B/3L/0A, health 12\nAttack: attack 10, damage 8B, speed 6\n"
	for _, text := range []string{
		ExampleBlock,
		want,
		"Jotun - attack 10, damage 8B, speed 6, DV 4, soak 5/3, HP 12",
		"## Jotun\n**Dodge:** 4 | **Health:** 12\nBashing soak: 5\nLethal soak: 3\nAttack: 10 dice\nDamage: 8B\n" +
			"Speed: 6",
		"Name,DV,Soak,Health,Attack,Damage,Speed\nJotun,4,5B/3L,12,10,8B,6",
		`[{"name": "Jotun", "dv": 4, "soak": {"bashing": 5, "lethal": 3}, "health": 12,
			"attack": 10, "damage": "8B", "speed": 6}]`,
	} {
		got, err := ReadBlocks([]byte(text), rules)
		must(t, err)
		same(t, []any{string(WriteBlocks(got.Enemies)), len(got.Unused), len(got.Absent)}, []any{want, 0, 0})
	}
}

func TestAGMsNotesOfSeveralFoes(t *testing.T) {
	got, err := ReadBlocks([]byte(file(t, "testdata/foes.txt")), rules)
	must(t, err)
	written := string(WriteBlocks(got.Enemies))
	same(t, written, file(t, "testdata/foes.txt.want"))
	same(t, got.Absent, []string{"Not found for Wolf: soak (0).", "Not found for Gate: DV (0)."})
	same(t, got.Unused, []Line{{1, "GM notes, week 12"}, {11, "Frozen Breath: He breathes on you."}})

	again, err := ReadBlocks([]byte(written), rules)
	must(t, err)
	same(t, string(WriteBlocks(again.Enemies)), written)
}

func TestTooManyStatBlocksAreRefused(t *testing.T) {
	_, err := ReadBlocks([]byte(strings.Repeat(ExampleBlock+"\n", MaxEnemies+1)), rules)
	same(t, err != nil && strings.Contains(err.Error(), "more than 200"), true)
}

func TestAnExportKeepsNamesThatAreAlsoTerms(t *testing.T) {
	for _, name := range []string{
		"Soak", "Fire Giant", "Guard 2", "Thor", "Legend of the Lake", "Creature", "Mr. X, the Second", "Giant (young)",
		"The Power", "Dex 3", "Ólafr Half-Troll", "Weapon X", "Notes",
	} {
		block := *combat.NewStatBlock()
		block.DV, block.Legend = 3, 6
		block.Weapons = []combat.BlockWeapon{{Name: "Fire Breath", Damage: block.Damage, Speed: 4}}
		for _, power := range []string{"Arete +2 dice for Melee", "Heal / Infect", "Aegis"} {
			_, err := block.AddPower(character.PowerSpec{Name: power}, rules)
			must(t, err)
		}
		want := []Enemy{{Name: name, Block: block, Visibility: combat.Open}}
		got, err := ReadBlocks(WriteBlocks(append(want, want...)), rules)
		must(t, err)
		if written := string(WriteBlocks(got.Enemies)); written != string(WriteBlocks(append(want, want...))) {
			t.Errorf("%s came back as:\n%s", name, written)
		}
	}
}
