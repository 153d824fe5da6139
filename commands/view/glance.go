package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/result"
)

// SheetParts are the pages of a sheet, as their buttons name them.
var SheetParts = []string{"At a glance", "Traits", "Powers", "Gear", "XP"}

const xpPart = 4

// partBodies write them, in the same order.
var partBodies = []func(result.Sheet) string{glance, traitsInBrief, powersInBrief, gearInBrief, experience}

func namedLine(i result.Item) string { return md.Name(i.Name) + ": " + md.Text(i.Line) }

func gearInBrief(s result.Sheet) string {
	return md.Spaced(
		Section("Weapons", s.Weapons, namedLine),
		Section("Armour", s.Armor, namedLine),
		Section("Birthrights", s.Birthrights, namedLine),
	)
}

func experience(s result.Sheet) string { return md.Spaced(budget(s.Budget), ledger(s)) }

// Glance shows one part of a sheet. The first fits one phone screen, whatever the sheet holds.
func Glance(part int, public bool) func(result.Sheet) chat.Message {
	return func(s result.Sheet) chat.Message {
		part := min(max(part, 0), len(SheetParts)-1)
		m := chat.Message{
			Title:  md.Text(s.Name),
			Footer: md.Dotted(md.If(!s.Approved, "Draft"), md.If(s.Player == "", "NPC")),
		}
		m.Body = partBodies[part](s)
		replaces := 1
		if public {
			replaces = 0 // the page opens in private, and everyone keeps this one
		}
		for i, label := range SheetParts {
			if i != part {
				m.Buttons = append(m.Buttons, button.OldNew(label, button.Part, s.ID, i, replaces))
			}
		}
		if part == xpPart && s.Approved && !public {
			m.Buttons = append(m.Buttons, spendXP(s.ID))
		}
		if !public {
			m.Selects = []chat.Select{{ID: button.OldID(button.SheetRoll, s.ID), Name: "Roll…", Choices: usualRolls(s)}}
		}
		return m
	}
}

func glance(s result.Sheet) string {
	const mostAttacks, mostEffects = 3, 4
	attack := func(i result.Item) string { return md.Name(i.Name) + " " + md.Text(i.Line) }
	var active []string
	for _, e := range s.Effects {
		if !slices.Contains(active, e.Name) {
			active = append(active, e.Name)
		}
	}
	inForce := Effects(s.Effects)
	if len(s.Effects) > mostEffects {
		inForce = md.List(
			active[:min(len(active), mostEffects)],
		) + md.If(
			len(active) > mostEffects,
			fmt.Sprintf(" and %d more", len(active)-mostEffects),
		)
	}
	return md.Stack(
		md.Small(
			md.Dotted(
				fmt.Sprintf("%s, Legend %d", s.Tier, s.Legend),
				md.If(s.Parent != "", "child of "+md.Text(s.Parent)),
			),
		),
		points(s),
		track(s),
		md.Dotted(Guard(s.Guard), fmt.Sprintf("MDV %d", s.MDV)),
		md.Stack(each(s.Attacks[:min(len(s.Attacks), mostAttacks)], attack)...),
		md.If(len(s.Conditions) > 0, "Conditions: "+md.List(s.Conditions)),
		md.If(inForce != "", "Active: "+inForce),
	)
}

func traitsInBrief(s result.Sheet) string {
	line := func(title string, list []result.Rating) string {
		return md.If(len(list) > 0, md.Bold(title)+"\n"+strings.Join(each(list, ratingInBrief), ", "))
	}
	return md.Stack(
		line("Attributes", s.Attributes),
		line("Abilities", s.Abilities),
		line("Purviews", s.Purviews),
		line("Virtues", s.Virtues),
	)
}

func ratingInBrief(r result.Rating) string {
	epic, specialties := md.If(
		r.Epic > 0,
		fmt.Sprintf("(Epic %d)", r.Epic),
	), md.If(
		len(r.Specialties) > 0,
		"("+md.List(r.Specialties)+")",
	)
	return md.Join(" ", md.Text(r.Name), fmt.Sprint(r.Dots), epic, specialties)
}

func powersInBrief(s result.Sheet) string {
	const mostInFull = 16
	if len(s.Powers) > mostInFull {
		return md.Stack(
			md.List(each(s.Powers, func(p result.Item) string { return p.Name })),
			md.Small("/power show has each in full."),
		)
	}
	return cmp.Or(md.Stack(each(s.Powers, namedLine)...), "No knacks or boons yet.")
}

// usualAttributes pairs each Ability with the Attribute that it is most often rolled with.
var usualAttributes = map[string]string{
	"Athletics":     "Dexterity",
	"Brawl":         "Strength",
	"Control":       "Dexterity",
	"Larceny":       "Dexterity",
	"Marksmanship":  "Dexterity",
	"Melee":         "Dexterity",
	"Stealth":       "Dexterity",
	"Thrown":        "Dexterity",
	"Fortitude":     "Stamina",
	"Survival":      "Stamina",
	"Awareness":     "Perception",
	"Empathy":       "Perception",
	"Investigation": "Perception",
	"Animal Ken":    "Charisma",
	"Command":       "Charisma",
	"Presence":      "Charisma",
	"Politics":      "Manipulation",
	"Integrity":     "Willpower",
}

func usualRolls(s result.Sheet) (rolls []chat.Choice) {
	abilities := slices.SortedStableFunc(
		slices.Values(s.Abilities),
		func(a, b result.Rating) int { return b.Dots - a.Dots },
	)
	pools := []string{"Perception + Awareness", "Strength + Athletics"}
	for _, a := range abilities {
		if pool := cmp.Or(usualAttributes[a.Name], "Intelligence") + " + " + a.Name; !slices.Contains(pools, pool) {
			pools = append(pools, pool)
		}
	}
	return choicesOf(pools, "")
}

func choicesOf(names []string, hint string) (choices []chat.Choice) {
	for _, name := range names {
		choices = append(choices, chat.Choice{Label: name, Value: name, Hint: hint})
	}
	return choices
}
