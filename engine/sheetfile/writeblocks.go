package sheetfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// WriteBlocks writes stat blocks so that a GM can edit them, and ReadBlocks reads them back whole.
func WriteBlocks(enemies []Enemy) []byte {
	return []byte(strings.Join(lists.Map(enemies, blockText), "\n"))
}

func blockText(e Enemy) string {
	b := e.Block
	pool := func(r combat.Rating) string { return fmt.Sprintf("%d+%ds", r.Dice, r.Auto) }
	all := func(t character.ByType) string { return fmt.Sprintf("%dB/%dL/%dA", t.B, t.L, t.A) }
	facts := []string{fmt.Sprint("DV ", b.DV), "soak " + all(b.Soaks), fmt.Sprint("health ", b.Health)}
	if b.Penalties != nil {
		boxes := lists.Map(b.Penalties, func(p int) string { return fmt.Sprint("-", p) })
		facts[2] = "health " + strings.Join(boxes, "/")
	}
	add := func(has bool, fact string) {
		if has {
			facts = append(facts, fact)
		}
	}
	add(b.ParryDV != nil, fmt.Sprint("parry ", *cmp.Or(b.ParryDV, &b.DV)))
	add(b.Armor.Total() > 0, "armor "+all(b.Armor))
	add(b.Hard.Total() > 0, "hardness "+all(b.Hard))
	add(b.Join != combat.Rating{}, "join "+pool(b.Join))
	add(b.Strength != combat.Rating{}, "strength "+pool(b.Strength))
	add(b.Dexterity > 0, fmt.Sprint("dex ", b.Dexterity))
	add(b.EpicWits > 0, fmt.Sprint("epic wits ", b.EpicWits))
	add(b.MDV != nil, fmt.Sprint("MDV ", *cmp.Or(b.MDV, new(0))))
	add(b.Legend > 0, fmt.Sprint("Legend ", b.Legend))
	add(e.Count > 1, fmt.Sprint("count ", e.Count))
	add(b.Object, "object")
	add(b.Invulnerable, "invulnerable")
	add(e.Visibility != combat.Open, string(e.Visibility))

	usual := combat.BlockWeapon{Name: "Attack", Attack: b.Attack, Damage: b.Damage, Speed: b.Speed}
	if b.Ranged {
		usual.Tags = []character.Tag{character.Ranged}
	}
	lines := []string{strings.Join(facts, ", ")}
	for _, w := range slices.Insert(slices.Clone(b.Weapons), 0, usual) {
		numbers := fmt.Sprintf("%s: attack %s, damage %s, speed %d", w.Name, pool(w.Attack), w.Damage, w.Speed)
		lines = append(lines, strings.Join(append([]string{numbers}, lists.Strings(w.Tags)...), ", "))
	}
	if len(b.Powers) > 0 {
		powers := (&character.Sheet{Powers: b.Powers}).Text(character.SectionPowers)
		lines = append(lines, "Powers: "+strings.ReplaceAll(powers, "\n", "; "))
	}
	return "Name: " + e.Name + "\n" + strings.ReplaceAll(strings.Join(lines, "\n"), "+0s", "") + "\n"
}
