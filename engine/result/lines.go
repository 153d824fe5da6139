package result

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// WeaponName returns a weapon's name, for searching or mapping a list.
func WeaponName(w character.Weapon) string { return w.Name }

// ArmorName returns an armour's name, for searching or mapping a list.
func ArmorName(a character.Armor) string { return a.Name }

// BirthrightName returns a Birthright's name, for searching or mapping a list.
func BirthrightName(b character.Birthright) string { return b.Name }

// Joined puts commas between the parts that are not empty.
func Joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), ", ")
}

// IfSome formats a number, unless it is 0.
func IfSome(n int, format string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(format, n)
}

// Counted writes a number of things, as in "1 tick" or "3 ticks". It is empty for none.
func Counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return IfSome(n, "%d "+many)
}

// WeaponLine gives a weapon's numbers.
func WeaponLine(w character.Weapon) string {
	defense := ""
	if w.Parries() {
		defense = fmt.Sprintf("Defense %+d", w.Defense)
	}
	return Joined(string(w.Ability), fmt.Sprintf("Accuracy %+d", w.Accuracy), w.Damage.String(), defense,
		fmt.Sprintf("Speed %d", w.Speed), Joined(lists.Strings(w.Tags)...), prefixed("part of ", w.Relic))
}

// ArmorLine gives an armour's numbers.
func ArmorLine(a character.Armor) string {
	hardness := ""
	if a.Hardness.Total() > 0 {
		hardness = "hardness " + a.Hardness.String()
	}
	return Joined("soak "+a.Soaks().String(), hardness, prefixed("part of ", a.Relic))
}

// BirthrightLine gives a Birthright's kind, dots and Purviews.
func BirthrightLine(b character.Birthright) string {
	parts := []string{fmt.Sprintf("%s %d", b.Kind, b.Dots)}
	if len(b.Purviews) > 0 {
		parts = append(parts, "opens "+allOf(lists.Strings(b.Purviews)))
	}
	for _, p := range slices.Sorted(maps.Keys(b.Mimics)) {
		parts = append(parts, fmt.Sprintf("mimics %s %d", p, b.Mimics[p]))
	}
	if b.Transient {
		parts = append(parts, "transient")
	}
	return Joined(parts...)
}

// allOf writes a list that is not empty as "A, B and C".
func allOf(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// CostLine gives a power's cost.
func CostLine(p character.Power) string {
	d := combat.Playing(p, "")
	legend := IfSome(p.Cost.Legend, "%d Legend")
	if d.Each && legend != "" {
		legend += " each"
	}
	if d.Times != "" && legend != "" {
		legend += " × (" + string(d.Times) + ")"
	}
	health := prefixed("lethal levels: ", string(d.Health))
	if d.Health == "1" {
		health = "1 lethal level"
	}
	more := Joined(prefixed("more Legend: ", string(d.Extra)), prefixed("more Willpower: ", string(d.ExtraWillpower)))
	cost := Joined(legend, IfSome(p.Cost.Willpower, "%d Willpower"), more, health)
	whole, full := strings.CutPrefix(d.CostNote, "in full, ")
	if full && p.Cost == character.PowerOf(p.Definition()).Cost {
		return whole
	}
	return cmp.Or(Joined(cost, d.CostNote), "free")
}

// PowerLine gives a power's source, cost and modifier, and says if it is the GM's to apply.
func PowerLine(a *combat.Actor, p character.Power) string {
	source := p.Source() + IfSome(p.Level, " %d")
	if p.Relic != "" {
		source += " through " + p.Relic
	}
	line := Joined(source, CostLine(p)) + modifierLine(a, p.Modifier)
	switch d := combat.Playing(p, ""); {
	case d.PerAbility > 0 && p.Ability == "":
		line += "; adds nothing until /power add names its ability:"
	case !d.Automated():
		line += "; the GM applies this"
	}
	return line
}

// modifierLine is a clause to append for a modifier that was typed, or nothing.
func modifierLine(a *combat.Actor, m character.Modifier) string {
	if m.Stat == "" {
		return ""
	}
	typed := combat.Modifier{Stat: m.Stat, Live: m.Effect().Amount}
	return ", " + EffectLine(a, combat.Effect{Modifier: typed}) + prefixed(" ", counted(m.Ticks, "tick"))
}

// BlockWeaponLine gives the numbers of a stat block's attack.
func BlockWeaponLine(w combat.BlockWeapon) string {
	return Joined(
		fmt.Sprint("attack ", w.Attack.Dice)+IfSome(w.Attack.Auto, "+%ds"),
		w.Damage.String(),
		fmt.Sprint("Speed ", w.Speed),
		Joined(lists.Strings(w.Tags)...),
	)
}
