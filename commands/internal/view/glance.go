package view

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

// SheetParts are the pages of a sheet, as their buttons name them.
var SheetParts = []string{"At a glance", "Traits", "Powers", "Gear", "XP"}

// partBodies write them, in the same order.
var partBodies = []func(engine.Sheet) string{glance, traitsInBrief, powersInBrief, gearInBrief, experience}

func namedLine(i engine.Item) string { return md.Name(i.Name) + ": " + md.Text(i.Line) }

func gearInBrief(s engine.Sheet) string {
	return md.Spaced(section("Weapons", s.Weapons, namedLine), section("Armour", s.Armor, namedLine), section("Birthrights", s.Birthrights, namedLine))
}

func experience(s engine.Sheet) string { return md.Spaced(budget(s.Budget), ledger(s)) }

// Glance shows one part of a sheet. The first fits one phone screen, whatever the sheet holds.
func Glance(part int, public bool) func(engine.Sheet) chat.Message {
	return func(s engine.Sheet) chat.Message {
		part := min(max(part, 0), len(SheetParts)-1)
		m := chat.Message{Title: md.Text(s.Name), Footer: md.Dotted(md.If(!s.Approved, "Draft"), md.If(s.Player == "", "NPC"))}
		m.Body = partBodies[part](s)
		for i, label := range SheetParts {
			if i != part {
				m.Buttons = append(m.Buttons, button.New(label, button.Part, s.ID, i, map[bool]int{false: 1}[public]))
			}
		}
		if !public {
			m.Selects = []chat.Select{{ID: button.ID(button.SheetRoll, s.ID), Name: "Roll…", Choices: usualRolls(s)}}
		}
		return m
	}
}

func glance(s engine.Sheet) string {
	const mostAttacks, mostEffects = 3, 4
	attack := func(i engine.Item) string { return md.Name(i.Name) + " " + md.Text(i.Line) }
	var active []string
	for _, e := range s.Effects {
		if !slices.Contains(active, e.Name) {
			active = append(active, e.Name)
		}
	}
	inForce := effects(s.Effects)
	if len(s.Effects) > mostEffects {
		inForce = md.List(active[:min(len(active), mostEffects)]) + md.If(len(active) > mostEffects, fmt.Sprintf(" and %d more", len(active)-mostEffects))
	}
	return md.Stack(md.Small(md.Dotted(fmt.Sprintf("%s, Legend %d", s.Tier, s.Legend), md.If(s.Parent != "", "child of "+md.Text(s.Parent)))),
		points(s), track(s), md.Dotted(guard(s.Guard), fmt.Sprintf("MDV %d", s.MDV)),
		md.Stack(each(s.Attacks[:min(len(s.Attacks), mostAttacks)], attack)...),
		md.If(len(s.Conditions) > 0, "Conditions: "+md.List(s.Conditions)), md.If(inForce != "", "Active: "+inForce))
}

func traitsInBrief(s engine.Sheet) string {
	line := func(title string, list []engine.Rating) string {
		return md.If(len(list) > 0, md.Bold(title)+"\n"+strings.Join(each(list, func(r engine.Rating) string {
			return md.Join(" ", md.Text(r.Name), fmt.Sprint(r.Dots), md.If(r.Epic > 0, fmt.Sprintf("(Epic %d)", r.Epic)), md.If(len(r.Specialties) > 0, "("+md.List(r.Specialties)+")"))
		}), ", "))
	}
	return md.Stack(line("Attributes", s.Attributes), line("Abilities", s.Abilities), line("Purviews", s.Purviews), line("Virtues", s.Virtues))
}

func powersInBrief(s engine.Sheet) string {
	const mostInFull = 16
	if len(s.Powers) > mostInFull {
		return md.Stack(md.List(each(s.Powers, func(p engine.Item) string { return p.Name })), md.Small("/power show has each in full."))
	}
	return cmp.Or(md.Stack(each(s.Powers, namedLine)...), "No knacks or boons yet.")
}

// usualAttributes pairs each Ability with the Attribute that it is most often rolled with.
var usualAttributes = map[string]string{
	"Athletics": "Dexterity", "Brawl": "Strength", "Control": "Dexterity", "Larceny": "Dexterity", "Marksmanship": "Dexterity", "Melee": "Dexterity",
	"Stealth": "Dexterity", "Thrown": "Dexterity", "Fortitude": "Stamina", "Survival": "Stamina", "Awareness": "Perception", "Empathy": "Perception",
	"Investigation": "Perception", "Animal Ken": "Charisma", "Command": "Charisma", "Presence": "Charisma", "Politics": "Manipulation", "Integrity": "Willpower",
}

func usualRolls(s engine.Sheet) (rolls []chat.Choice) {
	abilities := slices.SortedStableFunc(slices.Values(s.Abilities), func(a, b engine.Rating) int { return b.Dots - a.Dots })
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

// Built shows a sheet that has been built, with the button that ends its creation.
func Built(s engine.Sheet) chat.Message {
	m := chat.Message{Title: md.Who(s.Name) + md.If(s.Approved, " has grown") + md.If(!s.Approved, " awaits approval"), Tone: chat.Good}
	m.Body = md.Stack(md.Small(md.Text(strings.Join(each(s.Powers, func(p engine.Item) string { return p.Name }), ", "))), budget(totalsAndProblems(s.Budget)))
	m.Buttons = []chat.Button{button.New("Sheet", button.Part, s.ID, 1, 0)}
	if !s.Approved {
		m.Buttons = append(m.Buttons, button.New("Edit ratings", button.Edit, s.ID, RatingsForm), button.New("Choose powers", button.Choices, s.ID, 0),
			button.Primary(button.New("Approve (GM)", button.Approve, s.ID)))
	}
	return m
}

func totalsAndProblems(b engine.Budget) engine.Budget {
	b.Specialties, b.Spent = nil, nil
	return b
}

// OfferKey names a power or a piece of gear in a select.
func OfferKey(name string) string { return fmt.Sprint(crc32.ChecksumIEEE([]byte(name))) }

// Choices offers knacks, boons and gear, each with its line. Page says which of many lists are shown.
func Choices(c engine.Choices, page int) chat.Message {
	const perPage = 4
	s := c.Sheet
	pages := (len(c.Lists) + perPage - 1) / perPage
	page = max(page, 0) % pages
	m := chat.Message{Title: md.Text(s.Name) + ": powers and gear", Body: md.Stack(budget(s.Budget),
		md.If(len(c.Lists) == 1 && !s.Approved, "Knacks and boons come with dots in Epic Attributes and Purviews."))}
	for i := page * perPage; i < min((page+1)*perPage, len(c.Lists)); i++ {
		list := chat.Select{ID: button.ID(button.Chosen, s.ID, fmt.Sprint(i), fmt.Sprint(page)), Name: c.Lists[i].Name, Most: len(c.Lists[i].Offers)}
		for _, offer := range c.Lists[i].Offers {
			list.Choices = append(list.Choices, chat.Choice{Label: offer.Name, Value: OfferKey(offer.Name), Hint: offer.Line, Chosen: offer.Held})
		}
		m.Selects = append(m.Selects, list)
	}
	var next offers
	next.add(pages > 1, button.New("More", button.Choices, s.ID, page+1, 1))
	next.add(!s.Approved, button.New("Edit ratings", button.Edit, s.ID, RatingsForm))
	next.add(hasUnspent(s.Budget), button.New("Quick build", button.Quick, s.ID))
	next.add(!s.Approved, button.Primary(button.New("Send to the GM", button.Submit, s.ID)))
	m.Buttons = next
	return m
}

func hasUnspent(b engine.Budget) bool {
	return b.Unspent.Attributes+b.Unspent.Abilities+b.Unspent.Power > 0 || len(b.Picks) > 0
}

// parentSelects offer the gods of as many pantheons as a message has room for.
func parentSelects(id engine.ActorID) (selects []chat.Select) {
	const most, mostSelects = 25, 4
	for _, pantheon := range engine.Pantheons() {
		gods := choicesOf(engine.Gods(pantheon), pantheon)
		last := len(selects) - 1
		switch {
		case len(gods) == 0:
		case last >= 0 && len(selects[last].Choices)+len(gods) <= most:
			selects[last].Name, selects[last].Choices = selects[last].Name+", "+pantheon, append(selects[last].Choices, gods...)
		case len(selects) < mostSelects:
			selects = append(selects, chat.Select{ID: button.ID(button.Parent, id, "", fmt.Sprint(last+1)), Name: "Parent: " + pantheon, Choices: gods})
		}
	}
	return selects
}
