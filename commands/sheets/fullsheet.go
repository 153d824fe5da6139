package sheets

import (
	"fmt"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

var show = command.Slash[showing]{
	Name:    "character show",
	Summary: "Show a sheet, with the working behind each derived value",
	Access:  command.Table,
	Reads:   true,
	Options: showingOptions,
	Run: func(c *command.Call, o showing) (command.Response, error) {
		shown, err := sheets.ShowCharacter(c.Campaign, o.Name, o.Public)
		if err != nil {
			return command.Response{}, err
		}
		return command.Tell(shown, "sheet", func(s result.Sheet) chat.Message { return sheetPage(s, 0) }), nil
	},
}

type pageButton struct {
	Character combat.ActorID
	Page      int
	Replaces  bool
}

func (pageButton) Verb() button.Verb { return "sheet" }

var turnPage = command.Button[pageButton]{
	Reads: true,
	Run: func(c *command.Call, b pageButton) (command.Response, error) {
		shown, err := showPrivately(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		response := command.Tell(shown, "sheet", func(s result.Sheet) chat.Message { return sheetPage(s, b.Page) })
		response.Replaces = b.Replaces
		return response, nil
	},
}

// pageLength keeps a page inside one embed.
const pageLength = 3600

// sheetPage shows one page of a full sheet, counting from 0.
func sheetPage(s result.Sheet, page int) chat.Message {
	pages := md.Split(fullSheet(s), pageLength)
	page = min(max(page, 0), len(pages)-1)
	turnTo := func(label string, page int) chat.Button {
		return button.New(label, pageButton{Character: s.ID, Page: page, Replaces: true})
	}
	var next view.Offers
	next.Add(page > 0, turnTo("Previous page", page-1))
	next.Add(page < len(pages)-1, button.Primary(turnTo("Next page", page+1)))
	for _, step := range draftButtons(s.ID, s.Budget) {
		next.Add(!s.Approved && step.Label != showSheetLabel, step)
	}
	return chat.Message{
		Title:     md.Text(s.Name),
		Body:      pages[page],
		Thumbnail: s.Portrait,
		Footer:    md.Dotted(standing(s), md.If(len(pages) > 1, fmt.Sprintf("Page %d of %d", page+1, len(pages)))),
		Buttons:   next,
	}
}

// standing says how a sheet differs from one of the band's.
func standing(s result.Sheet) string {
	return md.Dotted(md.If(!s.Approved, "Draft"), md.If(s.Player == "", "NPC"))
}

func fullSheet(s result.Sheet) string {
	now := md.Stack(identity(s), points(s), track(s), passing(s))
	derivedValues := view.Section("Derived values", s.Working, derived)
	return md.Spaced(now, ratings(s), derivedValues, belongings(s), view.Budget(s.Budget), ledger(s))
}

// traits is all that a sheet says of a character, without what is worked out from it.
func traits(s result.Sheet) string {
	return md.Spaced(identity(s), ratings(s), belongings(s), view.Budget(s.Budget))
}

func identity(s result.Sheet) string { return md.Dotted(md.Bold(rank(s)), origin(s)) }

func rank(s result.Sheet) string { return fmt.Sprintf("%s, Legend %d", s.Tier, s.Legend) }

func origin(s result.Sheet) string {
	parent := md.If(s.Parent != "", "child of "+md.Text(s.Parent))
	return md.Dotted(md.Text(s.Calling), md.Join(", ", parent, md.Text(s.Pantheon)))
}

func associated(s result.Sheet) string {
	return md.If(len(s.Associated) > 0, md.Small("Associated: "+md.List(s.Associated)))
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
	health := result.Health{Wounds: s.Wounds, State: s.State, Boxes: s.Boxes, Penalty: s.Penalty}
	summary := md.Bold(view.Capital(view.Health(&health)))
	if s.Boxes > mostBoxes {
		return summary + md.If(s.Wounds.Total() == 0, fmt.Sprintf(", %d boxes", s.Boxes))
	}
	wounds := strings.Repeat("A", s.Wounds.A) + strings.Repeat("L", s.Wounds.L) + strings.Repeat("B", s.Wounds.B)
	marks := []rune(wounds + strings.Repeat("□", s.Boxes))
	var line strings.Builder
	for i, penalty := range s.Penalties {
		switch {
		case i == s.Boxes-1:
			line.WriteString(" out ")
		case i == 0 || penalty != s.Penalties[i-1]:
			fmt.Fprintf(&line, " -%d ", penalty)
		}
		line.WriteRune(marks[i])
	}
	return md.Stack(summary, md.Code(strings.TrimSpace(line.String())))
}

// passing is all that is true of a character only for now.
func passing(s result.Sheet) string {
	return md.Stack(
		md.If(len(s.Conditions) > 0, "Conditions: "+md.List(s.Conditions)),
		md.If(len(s.Effects) > 0, "Active: "+view.Effects(s.Effects)),
		md.If(len(s.StuntDice) > 0, "Stunt dice in hand: "+view.Shifts(s.StuntDice)),
		md.If(s.Stance != "", "Declared defence: "+s.Stance),
		md.If(s.Orders.Away, "Away: rounds do not wait."),
	)
}

// dots draws a rating in fives, so that a god's can be counted at a glance.
func dots(n int) string {
	const row = 5
	filled := strings.Repeat(strings.Repeat("●", row)+" ", n/row) + strings.Repeat("●", n%row)
	return strings.TrimSpace(filled + strings.Repeat("○", max(row-n, 0)))
}

func rating(r result.Rating) string {
	epic := md.If(r.Epic > 0, md.Bold(fmt.Sprintf("Epic %d", r.Epic)))
	channelled := md.If(r.Channelled > 0, fmt.Sprintf("(channelled %d)", r.Channelled))
	return md.Join(" ", dots(r.Dots), md.Text(r.Name), epic, specialties(r), channelled)
}

func specialties(r result.Rating) string {
	return md.If(len(r.Specialties) > 0, "("+md.List(r.Specialties)+")")
}

func ratings(s result.Sheet) string {
	return md.Spaced(
		view.Section("Attributes", s.Attributes, rating),
		view.Section("Abilities", s.Abilities, rating),
		view.Section("Purviews", s.Purviews, rating),
		view.Section("Virtues", s.Virtues, rating),
	)
}

func derived(d result.Derived) string {
	value := fmt.Sprintf("%s **%d**", d.Name, d.From.Total())
	switch {
	case len(d.Halved) > 0:
		rest := strings.TrimPrefix(view.Reasons(d.From), view.Reasons(d.From[:1]))
		return fmt.Sprintf("%s = half of (%s)%s", value, view.Reasons(d.Halved), rest)
	case len(d.From) == 0, len(d.From) == 1 && strings.HasPrefix(d.Name, d.From[0].Label):
		return value
	}
	return value + " = " + view.Reasons(d.From)
}

func belongings(s result.Sheet) string {
	item := func(i result.Item) string { return md.Text(i.Name) + ": " + md.Text(i.Line) }
	return md.Spaced(
		view.Section("Weapons", s.Weapons, item),
		view.Section("Armour", s.Armor, item),
		view.Section("Birthrights", s.Birthrights, item),
		view.Section("Knacks and boons", s.Powers, item),
		associated(s),
	)
}

func ledger(s result.Sheet) string {
	return view.Section("Latest experience", s.Ledger, func(e character.LedgerEntry) string {
		return md.Small(md.Text(e.What) + ": " + md.Either(e.XP == 0, "no XP", view.Signed(e.XP)+" XP"))
	})
}
