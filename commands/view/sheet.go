package view

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// pageLength keeps a page inside one embed.
const pageLength = 3600

// Sheet shows one page of a full sheet, counting from 0.
func Sheet(page int) func(result.Sheet) chat.Message {
	return func(s result.Sheet) chat.Message {
		pages := md.Split(wholeSheet(s), pageLength)
		page := min(max(page, 0), len(pages)-1)
		m := chat.Message{Title: md.Text(s.Name), Body: pages[page], Thumbnail: s.Portrait}
		m.Footer = md.Dotted(
			md.If(!s.Approved, "Draft"),
			md.If(s.Player == "", "NPC"),
			md.If(len(pages) > 1, fmt.Sprintf("Page %d of %d", page+1, len(pages))),
		)
		var next Offers
		next.Add(page > 0, button.OldNew("Previous page", button.Sheet, s.ID, page-1, 1))
		next.Add(page < len(pages)-1, button.Primary(button.OldNew("Next page", button.Sheet, s.ID, page+1, 1)))
		if !s.Approved {
			next = append(
				next,
				slices.DeleteFunc(
					draftButtons(s.ID, s.Budget),
					func(b chat.Button) bool { return b.Label == "Show sheet" },
				)...)
		}
		m.Buttons = next
		return m
	}
}

func wholeSheet(s result.Sheet) string {
	return md.Spaced(md.Stack(identity(s), points(s), track(s), passing(s)), ratings(s), derived(s), belongings(s),
		budget(s.Budget), ledger(s))
}

func identity(s result.Sheet) string {
	return md.Dotted(md.Bold(fmt.Sprintf("%s, Legend %d", s.Tier, s.Legend)), origin(s))
}

func origin(s result.Sheet) string {
	return md.Dotted(
		md.Text(s.Calling),
		md.Join(", ", md.If(s.Parent != "", "child of "+md.Text(s.Parent)), md.Text(s.Pantheon)),
	)
}

func points(s result.Sheet) string {
	return md.Stack(
		md.Dotted(
			fmt.Sprintf("Legend **%d**/%d", s.LegendPoints, s.LegendPool),
			fmt.Sprintf("Willpower **%d**/%d", s.WillpowerPoints, s.Willpower),
			md.If(s.StuntPoints > 0, fmt.Sprintf("stunt points **%d**", s.StuntPoints)),
		),
		md.Dotted("Deed "+ready(s.DeedReady), "waiver "+ready(s.WaiverReady)),
	)
}

func ready(is bool) string { return md.Either(is, "ready", "spent") }

// track draws the health boxes, worst wounds first, grouped by penalty. A long track is counted instead.
func track(s result.Sheet) string {
	const mostBoxes = 14
	summary := md.Bold(
		Capital(Health(&result.Health{Wounds: s.Wounds, State: s.State, Boxes: s.Boxes, Penalty: s.Penalty})),
	)
	if s.Boxes > mostBoxes {
		return summary + md.If(s.Wounds.Total() == 0, fmt.Sprintf(", %d boxes", s.Boxes))
	}
	marks := []rune(
		strings.Repeat(
			"A",
			s.Wounds.A,
		) + strings.Repeat(
			"L",
			s.Wounds.L,
		) + strings.Repeat(
			"B",
			s.Wounds.B,
		) + strings.Repeat(
			"□",
			s.Boxes,
		),
	)
	var boxes strings.Builder
	for i, penalty := range s.Penalties {
		switch {
		case i == s.Boxes-1:
			boxes.WriteString(" out ")
		case i == 0 || penalty != s.Penalties[i-1]:
			fmt.Fprintf(&boxes, " -%d ", penalty)
		}
		boxes.WriteRune(marks[i])
	}
	return md.Stack(summary, md.Code(strings.TrimSpace(boxes.String())))
}

// passing is all that is true of a character for now.
func passing(s result.Sheet) string {
	return md.Stack(
		md.If(len(s.Conditions) > 0, "Conditions: "+md.List(s.Conditions)),
		md.If(len(s.Effects) > 0, "Active: "+Effects(s.Effects)),
		md.If(
			len(s.StuntDice) > 0,
			"Stunt dice in hand: "+shifts(s.StuntDice),
		),
		md.If(s.Stance != "", "Declared defence: "+s.Stance),
		md.If(s.Orders.Away, "Away: rounds do not wait."),
	)
}

// dots draws a rating in fives, so that a god's can be counted at a glance.
func dots(n int) string {
	const row = 5
	return strings.TrimSpace(
		strings.Repeat(
			strings.Repeat("●", row)+" ",
			n/row,
		) + strings.Repeat(
			"●",
			n%row,
		) + strings.Repeat(
			"○",
			max(row-n, 0),
		),
	)
}

func rating(r result.Rating) string {
	return md.Join(
		" ",
		dots(r.Dots),
		md.Text(r.Name),
		md.If(r.Epic > 0, md.Bold(fmt.Sprintf("Epic %d", r.Epic))),
		md.If(
			len(r.Specialties) > 0,
			"("+md.List(r.Specialties)+")",
		),
		md.If(r.Channelled > 0, fmt.Sprintf("(channelled %d)", r.Channelled)),
	)
}

// Section is a heading and a line for each item, or nothing for an empty list.
func Section[T any](title string, list []T, line func(T) string) string {
	return md.If(len(list) > 0, md.Stack(md.Bold(title), md.Stack(each(list, line)...)))
}

func ratings(s result.Sheet) string {
	return md.Spaced(Section("Attributes", s.Attributes, rating), Section("Abilities", s.Abilities, rating),
		Section("Purviews", s.Purviews, rating), Section("Virtues", s.Virtues, rating))
}

func derived(s result.Sheet) string {
	return Section("Derived values", s.Working, func(d result.Derived) string {
		if len(d.Halved) > 0 {
			rest := strings.TrimPrefix(reasons(d.From), reasons(d.From[:1]))
			return fmt.Sprintf("%s **%d** = half of (%s)%s", d.Name, d.From.Total(), reasons(d.Halved), rest)
		}
		return fmt.Sprintf(
			"%s **%d**",
			d.Name,
			d.From.Total(),
		) + md.If(
			len(d.From) > 1 || len(d.From) == 1 && !strings.HasPrefix(d.Name, d.From[0].Label),
			" = "+reasons(d.From),
		)
	})
}

func belongings(s result.Sheet) string {
	item := func(i result.Item) string { return md.Text(i.Name) + ": " + md.Text(i.Line) }
	return md.Spaced(
		Section("Weapons", s.Weapons, item),
		Section("Armour", s.Armor, item),
		Section("Birthrights", s.Birthrights, item),
		Section(
			"Knacks and boons",
			s.Powers,
			item,
		),
		md.If(len(s.Associated) > 0, md.Small("Associated: "+md.List(s.Associated))),
	)
}

func ledger(s result.Sheet) string {
	return Section("Latest experience", s.Ledger, func(e character.LedgerEntry) string {
		return md.Small(md.Text(e.What) + ": " + md.Either(e.XP == 0, "no XP", Signed(e.XP)+" XP"))
	})
}

// Traits is all that a sheet says of a character, without what is worked out from it.
func Traits(s result.Sheet) string {
	return md.Spaced(identity(s), ratings(s), belongings(s), budget(s.Budget))
}

// Characters lists sheets, marking the one that the reader plays here.
func Characters(sheets []result.Sheet, plays combat.ActorID) chat.Message {
	body := md.Stack(each(sheets, func(s result.Sheet) string {
		player := md.Either(s.Player != "", md.User(s.Player), "NPC")
		return md.Dotted(
			md.Name(s.Name),
			player,
			fmt.Sprintf("Legend %d", s.Legend),
			md.If(!s.Approved, "draft"),
			md.If(s.ID == plays, "yours here"),
		)
	})...)
	if body == "" {
		body = "Nobody has a sheet yet. Make one with " + md.Code(
			"/character create",
		) + ", or take a ready-made one with " + md.Code(
			"/character import ready-made:",
		) + "."
	}
	return chat.Message{Title: "Characters", Body: body}
}
