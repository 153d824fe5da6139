package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
)

// This file puts gear and powers into one line of plain text each, the same on a sheet and in an update.

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), ", ")
}

func ifSome(n int, format string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(format, n)
}

func weaponLine(w character.Weapon) string {
	defense := ""
	if w.Parries() {
		defense = fmt.Sprintf("Defense %+d", w.Defense)
	}
	return joined(string(w.Ability), fmt.Sprintf("Accuracy %+d", w.Accuracy), w.Damage.String(), defense,
		fmt.Sprintf("Speed %d", w.Speed), joined(texts(w.Tags)...))
}

func armorLine(a character.Armor) string {
	a.Soak = a.Soaks()
	if a.Hardness.Total() == 0 {
		return "soak " + a.Soak.String()
	}
	return "soak " + a.Soak.String() + ", hardness " + a.Hardness.String()
}

func birthrightLine(b character.Birthright) string {
	parts := []string{fmt.Sprintf("%s %d", b.Kind, b.Dots)}
	if len(b.Purviews) > 0 {
		parts = append(parts, "opens "+strings.Join(texts(b.Purviews), " and "))
	}
	for _, p := range slices.Sorted(maps.Keys(b.Mimics)) {
		parts = append(parts, fmt.Sprintf("mimics %s %d", p, b.Mimics[p]))
	}
	if b.Transient {
		parts = append(parts, "transient")
	}
	return joined(parts...)
}

func costLine(p character.Power) string {
	cost := joined(ifSome(p.Cost.Legend, "%d Legend"), ifSome(p.Cost.Willpower, "%d Willpower"))
	switch {
	case p.CostNote() != "" && cost != "":
		return cost + " (" + p.Note + ")"
	case p.CostNote() != "":
		return p.Note
	case cost == "":
		return "free"
	}
	return cost
}

func powerLine(a *combat.Actor, p character.Power) string {
	source := p.Source() + ifSome(p.Level, " %d")
	if p.Relic != "" {
		source += " through " + p.Relic
	}
	line := joined(source, costLine(p)) + modifierLine(a, p.Modifier)
	if p.Note != p.CostNote() {
		line += "; " + p.Note
	}
	return line
}

// modifierLine is a clause to append, or nothing.
func modifierLine(a *combat.Actor, m character.Modifier) string {
	span := ifSome(m.Ticks, " for %d ticks")
	if m.Stat == "" {
		return span
	}
	return fmt.Sprintf(", %+d %s%s", a.Amount(m), strings.Replace(string(m.Stat), "dv", "DV", 1), span)
}
