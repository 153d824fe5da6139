package sheets

import (
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// cardMessage is the one message that shows a character being made. It shrinks as the sheet is finished and approved.
func cardMessage(s result.Sheet) chat.Message {
	const advice = "Quick build makes a legal sheet for you to adjust. " +
		"Or choose it all: Edit ratings, then Choose powers."
	arrives := md.Either(s.Applicant, " joins the band once approved", " joins the band")
	m := chat.Message{
		Title: md.Who(s.Name) + md.Either(s.Player != "", arrives, " is ready, as an NPC"),
		Tone:  chat.Good,
	}
	switch {
	case s.Approved:
		m.Body = view.Capital(origin(s))
		m.Footer = "Sheet approved"
		m.Buttons = []chat.Button{sheetButton(s.ID)}
	case isFinished(s):
		m.Body = md.Stack(identity(s), belongingsInBrief(s), budgetInBrief(s.Budget))
		m.Footer = "The sheet is legal, and awaits approval"
		m.Buttons = finishedButtons(s)
	default:
		m.Body = md.Stack(identity(s), associated(s), view.Budget(s.Budget))
		m.Body = md.Stack(m.Body, md.If(hasUnspent(s.Budget), md.Small(advice)))
		m.Footer = "A draft can roll and fight"
		m.Buttons = draftButtons(s.ID, s.Budget)
	}
	if !s.Approved {
		offerDescent(&m, s)
	}
	return m
}

// isFinished reports a legal draft with its free dots spent. It may have free picks left, since a few Purviews have
// fewer boons than dots.
func isFinished(s result.Sheet) bool {
	return !HasFreeDots(s.Budget) && len(s.Problems) == 0 && (len(s.Picks) == 0 || len(s.Powers) > 0)
}

// offerDescent adds the choice of a parent to a draft's card or, once it has one, the choice of a role.
func offerDescent(m *chat.Message, s result.Sheet) {
	if s.Parent == "" {
		m.Buttons = append([]chat.Button{button.New("Choose a parent", pantheonsButton{s.ID})}, m.Buttons...)
		// The selects leave one row of buttons, so they make way once the GM has something to answer.
		if HasFreeDots(s.Budget) && len(s.Problems) == 0 && !s.HasPast {
			const row = 5
			m.Selects, m.Buttons = parentSelects(s.ID), m.Buttons[:row]
		}
		return
	}
	m.Selects = []chat.Select{roleChoices(s)}
	if hint, meant := parentHint(s); hint != "" {
		m.Body = md.Stack(m.Body, hint)
		if meant != "" {
			m.Buttons = append(m.Buttons, button.New("Child of "+meant, parentButton{Character: s.ID, God: meant}))
		}
	}
}

// parentHint explains a parent who passes nothing on, and gives the god whose name it may be a slip for.
func parentHint(s result.Sheet) (hint, meant string) {
	if !s.ParentUnknown {
		return "", ""
	}
	meant = character.LikelyGod(s.Parent)
	return md.Join(" ",
		"The catalogue has no "+md.Text(s.Parent)+", so their Associated traits are missing.",
		md.If(meant != "", "Did you mean "+meant+"?"),
		"To list them yourself, type "+md.Code("/character describe associated:")+".",
	), meant
}

// newSheet welcomes a character, and offers the next step in making it.
func newSheet(s result.Sheet) chat.Message {
	m := cardMessage(s)
	if s.Wounds.Total() > 0 || !s.DeedReady || s.LegendPoints < s.LegendPool || s.WillpowerPoints < s.Willpower {
		m.Body = md.Spaced(m.Body, "It keeps the wounds and spent points of the earlier sheet with this name.")
	}
	return m
}

// submitted shows a draft that has been sent to the GM.
func submitted(s result.Sheet) chat.Message {
	return chat.Message{
		Title:   md.Who(s.Name) + " awaits approval",
		Tone:    chat.Good,
		Body:    md.Stack(belongingsInBrief(s), budgetInBrief(s.Budget)),
		Buttons: finishedButtons(s),
	}
}

// belongingsInBrief is what a GM looks over before approving.
func belongingsInBrief(s result.Sheet) string {
	line := func(b result.Item) string { return md.Small(md.Text(b.Name + ": " + b.Line)) }
	return md.Stack(md.Small(md.List(itemNames(s.Powers))), md.Stack(lists.Map(s.Birthrights, line)...))
}

func itemNames(items []result.Item) []string {
	return lists.Map(items, func(item result.Item) string { return item.Name })
}

// budgetInBrief gives only the totals and the problems.
func budgetInBrief(b result.Budget) string {
	b.Specialties, b.Spent = nil, nil
	return view.Budget(b)
}

// HasFreeDots reports dots that Quick build could spend without XP.
func HasFreeDots(b result.Budget) bool {
	return b.Unspent.Attributes+b.Unspent.Abilities+b.Unspent.Power > 0
}

func hasUnspent(b result.Budget) bool { return HasFreeDots(b) || len(b.Picks) > 0 }

func sheetButton(id combat.ActorID) chat.Button {
	return button.New("Sheet", partButton{Character: id, Part: traitsPart})
}

func editRatings(id combat.ActorID) chat.Button {
	return button.New("Edit ratings", editButton{Character: id, Form: ratingsForm})
}

func choosePowers(id combat.ActorID) chat.Button {
	return button.New("Choose powers", choicesButton{Character: id})
}

func sendToGM(id combat.ActorID) chat.Button {
	return button.Primary(button.New("Send to the GM", submitButton{id}))
}

// verdictButtons are the GM's answers to a draft.
func verdictButtons(id combat.ActorID) []chat.Button {
	return []chat.Button{
		button.Primary(button.New("Approve (GM)", approveButton{id})),
		button.New("Send back", sendBackButton{id}),
	}
}

func finishedButtons(s result.Sheet) []chat.Button {
	steps := []chat.Button{sheetButton(s.ID), editRatings(s.ID), choosePowers(s.ID)}
	return slices.Concat(steps, verdictButtons(s.ID), veteranOffer(s.ID, s.Budget))
}

// veteranOffer is for a draft that looks as if it comes from another game.
func veteranOffer(id combat.ActorID, b result.Budget) (offer view.Offers) {
	offer.Add(b.HasPast || b.XP < 0, button.New("Admit as a veteran (GM)", veteranButton{id}))
	return offer
}

const showSheetLabel = "Show sheet"

// draftButtons are the steps in making a character, with the next one marked.
func draftButtons(id combat.ActorID, b result.Budget) []chat.Button {
	ratings, powers := editRatings(id), choosePowers(id)
	ratings.Primary = HasFreeDots(b) || len(b.Problems) > 0
	powers.Primary = !ratings.Primary && len(b.Picks) > 0
	var next view.Offers
	next.Add(hasUnspent(b), button.New("Quick build", quickButton{Character: id}))
	next = append(next,
		ratings,
		powers,
		button.New("Powers and gear", editButton{Character: id, Form: powersForm}),
		button.New(showSheetLabel, pageButton{Character: id}),
	)
	next.Add(!ratings.Primary && !powers.Primary, sendToGM(id))
	next.Add(!ratings.Primary, button.New("Approve (GM)", approveButton{id}))
	next.Add(!ratings.Primary || len(b.Problems) > 0, button.New("Send back", sendBackButton{id}))
	return append(next, veteranOffer(id, b)...)
}
