package view

import (
	"fmt"
	"hash/crc32"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// SheetCard is the one message that shows a character being made. It shrinks as the sheet is finished and approved.
func SheetCard(s result.Sheet) chat.Message {
	m := chat.Message{
		Title: md.Who(s.Name) + md.Either(s.Player != "", " joins the band", " is ready, as an NPC"),
		Tone:  chat.Good,
	}
	switch {
	case s.Approved:
		m.Body, m.Footer, m.Buttons = Capital(origin(s)), "Sheet approved", []chat.Button{sheetButton(s.ID)}
	case !hasUnspent(s.Budget) && len(s.Problems) == 0:
		m.Body = md.Stack(identity(s), powerNames(s.Powers), budget(totalsAndProblems(s.Budget)))
		m.Footer, m.Buttons = "The sheet is legal, and awaits approval", finishedButtons(s.ID)
	default:
		m.Body = md.Stack(
			identity(s),
			md.If(len(s.Associated) > 0, md.Small("Associated: "+md.List(s.Associated))),
			budget(s.Budget),
			md.If(
				hasUnspent(s.Budget),
				md.Small(
					"Quick build makes a legal sheet for you to adjust. Or choose it all: Edit ratings, then Choose powers.",
				),
			),
		)
		m.Footer, m.Buttons = "A draft can roll and fight", draftButtons(s.ID, s.Budget)
	}
	if s.Parent == "" && !s.Approved {
		m.Selects = parentSelects(s.ID)
		m.Buttons = append([]chat.Button{button.OldNew("Choose a parent", button.Pantheons, s.ID)}, m.Buttons[:4]...)
	}
	return m
}

// SheetGone takes the place of the card of a sheet that has been deleted or hidden.
func SheetGone() chat.Message {
	return chat.Message{Body: md.Small("This character has left the band.")}
}

// NewSheet welcomes a character, and offers the next step in making it.
func NewSheet(s result.Sheet) chat.Message {
	m := SheetCard(s)
	if s.Wounds.Total() > 0 || !s.DeedReady || s.LegendPoints < s.LegendPool || s.WillpowerPoints < s.Willpower {
		m.Body = md.Spaced(m.Body, "It keeps the wounds and spent points of the earlier sheet with this name.")
	}
	return m
}

// Built shows a draft that has been sent to the GM.
func Built(s result.Sheet) chat.Message {
	return chat.Message{
		Title: md.Who(s.Name) + " awaits approval", Tone: chat.Good,
		Body: md.Stack(powerNames(s.Powers), budget(totalsAndProblems(s.Budget))), Buttons: finishedButtons(s.ID),
	}
}

func powerNames(powers []result.Item) string {
	return md.Small(md.List(each(powers, func(p result.Item) string { return p.Name })))
}

func sheetButton(id combat.ActorID) chat.Button { return button.OldNew("Sheet", button.Part, id, 1, 0) }

func approveButton(id combat.ActorID) chat.Button {
	return button.Primary(button.OldNew("Approve (GM)", button.Approve, id))
}

func finishedButtons(id combat.ActorID) []chat.Button {
	return []chat.Button{
		sheetButton(id),
		button.OldNew("Edit ratings", button.Edit, id, RatingsForm),
		button.OldNew("Choose powers", button.Choices, id, 0),
		approveButton(id),
	}
}

// ApprovalButtons go with the ping that tells the GM of a finished draft.
func ApprovalButtons(id combat.ActorID) chat.Message {
	return chat.Message{Buttons: []chat.Button{sheetButton(id), approveButton(id)}}
}

// Building is Update with buttons for the next steps in making a character.
func Building(why string) func(result.Update) chat.Message {
	return func(u result.Update) chat.Message {
		m := Update(why)(u)
		if len(u.Of) == 1 && u.Of[0].Budget != nil && !u.Of[0].Budget.Approved {
			m.Buttons = draftButtons(u.Of[0].ID, *u.Of[0].Budget)
		}
		return m
	}
}

// The two forms in which a sheet is edited.
const (
	RatingsForm = 0
	PowersForm  = 1
)

func draftButtons(id combat.ActorID, b result.Budget) []chat.Button {
	ratings, powers := button.OldNew(
		"Edit ratings",
		button.Edit,
		id,
		RatingsForm,
	), button.OldNew(
		"Choose powers",
		button.Choices,
		id,
		0,
	)
	ratings.Primary = hasFreeDots(b) || len(b.Problems) > 0
	powers.Primary = !ratings.Primary && len(b.Picks) > 0
	var next Offers
	next.Add(hasUnspent(b), button.OldNew("Quick build", button.Quick, id))
	next = append(
		next,
		ratings,
		powers,
		button.OldNew("Powers and gear", button.Edit, id, PowersForm),
		button.OldNew("Show sheet", button.Sheet, id, 0),
	)
	next.Add(!ratings.Primary, button.OldNew("Approve (GM)", button.Approve, id))
	return next
}

func totalsAndProblems(b result.Budget) result.Budget {
	b.Specialties, b.Spent = nil, nil
	return b
}

// OfferKey names a power or a piece of gear in a select.
func OfferKey(name string) string { return fmt.Sprint(crc32.ChecksumIEEE([]byte(name))) }

// Choices offers knacks, boons and gear, each with its line. Page says which of many lists are shown.
func Choices(c sheets.Choices, page int) chat.Message {
	const perPage = 4
	s := c.Sheet
	pages := (len(c.Lists) + perPage - 1) / perPage
	page = max(page, 0) % pages
	m := chat.Message{Title: md.Text(s.Name) + ": powers and gear", Body: md.Stack(budget(s.Budget),
		md.If(len(c.Lists) == 1 && !s.Approved, "Knacks and boons come with dots in Epic Attributes and Purviews."))}
	for i := page * perPage; i < min((page+1)*perPage, len(c.Lists)); i++ {
		list := chat.Select{
			ID:   button.OldID(button.Chosen, s.ID, fmt.Sprint(i), fmt.Sprint(page)),
			Name: c.Lists[i].Name,
			Most: len(c.Lists[i].Offers),
		}
		for _, offer := range c.Lists[i].Offers {
			list.Choices = append(
				list.Choices,
				chat.Choice{Label: offer.Name, Value: OfferKey(offer.Name), Hint: offer.Line, Chosen: offer.Held},
			)
		}
		m.Selects = append(m.Selects, list)
	}
	var next Offers
	next.Add(pages > 1, button.OldNew("More", button.Choices, s.ID, page+1, 1))
	next.Add(!s.Approved, button.OldNew("Edit ratings", button.Edit, s.ID, RatingsForm))
	next.Add(hasUnspent(s.Budget), button.OldNew("Quick build", button.Quick, s.ID))
	next.Add(!s.Approved, button.Primary(button.OldNew("Send to the GM", button.Submit, s.ID)))
	m.Buttons = next
	return m
}

func hasFreeDots(b result.Budget) bool {
	return b.Unspent.Attributes+b.Unspent.Abilities+b.Unspent.Power > 0
}

func hasUnspent(b result.Budget) bool { return hasFreeDots(b) || len(b.Picks) > 0 }

// parentSelects offer the gods of as many pantheons as a message has room for.
func parentSelects(id combat.ActorID) (selects []chat.Select) {
	const most, mostSelects = 25, 4
	for _, pantheon := range sheets.Pantheons() {
		gods := choicesOf(sheets.Gods(pantheon), pantheon)
		last := len(selects) - 1
		switch {
		case len(gods) == 0:
		case last >= 0 && len(selects[last].Choices)+len(gods) <= most:
			selects[last].Name, selects[last].Choices = selects[last].Name+", "+pantheon, append(
				selects[last].Choices,
				gods...)
		case len(selects) < mostSelects:
			selects = append(
				selects,
				chat.Select{
					ID:      button.OldID(button.Parent, id, "", fmt.Sprint(last+1)),
					Name:    "Parent: " + pantheon,
					Choices: gods,
				},
			)
		}
	}
	return selects
}
