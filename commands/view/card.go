package view

import (
	"slices"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// Subjects lists the rolls and actions of an outcome that a card can follow.
func Subjects(o result.Outcome) (ids []combat.RollID) {
	for _, r := range o.Rolls {
		if r.Ordinary == "" {
			ids = append(ids, r.ID)
		}
	}
	for _, a := range o.Actions {
		ids = append(ids, a.ID)
	}
	return ids
}

// StartCard makes a card with a part for each roll or action.
func StartCard(o result.Outcome) (card Card) {
	for _, id := range Subjects(o) {
		card.Parts = append(card.Parts, Part{ID: id})
	}
	if len(card.Parts) > 1 {
		card.Title, card.Tone = groupTitle(o), toneOf(o)
	}
	if len(o.Rolls) == 0 {
		card.Speaker = speakerOf(o.Actions)
	}
	return card
}

// Redraw draws a part afresh, and reports false if the outcome does not hold it.
func Redraw(card *Card, part *Part, o result.Outcome) bool {
	lone := len(card.Parts) == 1
	if i := slices.IndexFunc(o.Rolls, func(r result.Roll) bool { return r.ID == part.ID }); i >= 0 {
		r := &o.Rolls[i]
		*part = Part{ID: r.ID, Who: md.Who(r.Who), Plain: true, Result: verdict(r), Head: rollRow(*r)}
		if lone || i == 0 || r.Note != o.Rolls[i-1].Note {
			part.Pose = note(r)
		}
		if lone {
			part.Head, part.Tail = verdict(r), md.Stack(rollDetails(r), asides(o))
			card.Title, card.Footer, card.Tone = rollTitle(r), footer(o), toneOf(o)
			card.Acts = false
		}
		part.unbold()
		return true
	}
	i := slices.IndexFunc(o.Actions, func(a result.Action) bool { return a.ID == part.ID })
	if i < 0 {
		return false
	}
	redrawAction(card, part, o.Actions[i], o)
	part.unbold()
	return true
}

// Void says on a card that a part of it has been taken back. Its pose stays.
func Void(card *Card, part *Part, why string) {
	*part = Part{ID: part.ID, Who: part.Who, Head: part.Who + ": " + why + ".", Pose: part.Pose}
	if len(card.Parts) == 1 {
		part.Head = md.If(card.Acts, part.Who+": ") + md.Bold(why+".")
		card.Changes, card.Footer, card.Tone = nil, "", ""
	}
	part.unbold()
}

// ChangeNote says what was done to a part, and how it stood before if that differs.
func ChangeNote(card *Card, change string, was, now Part) string {
	who := md.If(len(card.Parts) > 1, now.Who+": ")
	return who + change + md.If(was.Result != "" && was.Result != now.Result, " (was "+was.Result+")")
}

// PlayCard is a card of rolls or actions, with the buttons for those that are still open.
func PlayCard(card *Card, open result.Outcome) chat.Message {
	if card.Acts || len(open.Actions) > 0 {
		return actionCard(card, open)
	}
	m, several := ClosedCard(card), len(card.Parts) > 1
	if several && len(open.Rolls) == len(card.Parts) {
		m.Title = groupTitle(open) // A reroll changes the title, if that holds their sum.
	}
	if len(open.Rolls) > 0 {
		m.Buttons = nextSteps(open, several)
	}
	m.Body = md.Stack(m.Body, md.If(len(open.Stunts) > 0, md.Small("The stunt awaits the GM's ruling.")))
	return m
}

// ClosedCard is a card's text, with no buttons.
func ClosedCard(card *Card) chat.Message {
	var poses, lines []string
	for _, p := range card.Parts {
		if len(card.Parts) == 1 {
			lines = append(lines, p.Head, p.Pose, p.Tail)
		} else {
			poses = append(poses, p.Pose)
			lines = append(lines, p.Head)
		}
	}
	changes := md.Small(md.Dotted(card.Changes...))
	return chat.Message{
		Title:  card.Title,
		Body:   md.Stack(md.Stack(poses...), md.Stack(lines...), changes),
		Footer: card.Footer,
		Tone:   card.Tone,
	}
}

// StartRequestCard writes a request on a card.
func StartRequestCard(r engine.Request) Card {
	part := Part{Pose: requestText(r), Tail: requestTerms(r), Pending: true}
	return Card{Title: Request(r).Title, Asks: r.Kind, Parts: []Part{part}}
}

// RequestCard is the card of a request, with the GM's answers while it is open.
func RequestCard(card *Card, id engine.RequestID) chat.Message {
	m := ClosedCard(card)
	if card.Parts[0].Pending {
		m.Buttons, m.Footer = Answers(engine.Request{ID: id, Kind: card.Asks}), requestFooter(id)
	}
	return m
}
