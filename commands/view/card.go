package view

import (
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// A card of one roll or action shows all its working while that can still change, and shrinks to its
// pose and outcome when its round is over. A card of several gives each a line.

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
		}
		part.unbold()
		return true
	}
	i := slices.IndexFunc(o.Actions, func(a result.Action) bool { return a.ID == part.ID })
	if i < 0 {
		return false
	}
	a := o.Actions[i]
	*part = Part{
		ID:      a.ID,
		Who:     md.Who(a.Who),
		Pending: !a.Applied && a.Lapse == "",
		Result:  upshot(a),
		Head:    md.Stack(ActionLine(a), md.Small(typedNumbers(a))),
		Pose:    pose(a),
	}
	if lone {
		o.Actions, o.Strikes = o.Actions[i:i+1], a.Strikes
		part.Head, part.Tail = actionHead(a), md.Stack(actionDetails(a), asides(o))
		card.Title, card.Footer, card.Tone = actionTitle(a), footer(o), toneOf(o)
	}
	part.unbold()
	return true
}

// Close draws an action's part as its round's report has it.
func (card *Card) Close(a result.Action) {
	i := slices.IndexFunc(card.Parts, func(p Part) bool { return p.ID == a.ID })
	if i < 0 {
		return
	}
	part := &card.Parts[i]
	*part = Part{ID: a.ID, Who: md.Who(a.Who), Result: upshot(a), Head: ActionLine(a), Pose: part.Pose}
	if len(card.Parts) == 1 {
		part.Head = md.Dotted(append([]string{actionHead(a)}, card.Changes...)...)
		part.Head = md.Stack(part.Head, md.Small(typedNumbers(a)))
		card.Changes, card.Footer, card.Tone = nil, "", toneOf(result.Outcome{Strikes: a.Strikes, Roll: a.Roll})
		if a.Lapse == "" {
			card.Title = actionTitle(a)
		}
	}
	part.unbold()
}

// Void says on a card that a part of it has been taken back. Its pose stays.
func Void(card *Card, part *Part, why string) {
	*part = Part{ID: part.ID, Who: part.Who, Head: part.Who + ": " + why + ".", Pose: part.Pose}
	if len(card.Parts) == 1 {
		part.Head, card.Changes, card.Footer, card.Tone = md.Bold(why+"."), nil, "", ""
	}
	part.unbold()
}

// ChangeNote says what was done to a part, and how it stood before if that differs.
func ChangeNote(card *Card, change string, was, now Part) string {
	who := md.If(len(card.Parts) > 1, now.Who+": ")
	return who + change + md.If(was.Result != "" && was.Result != now.Result, " (was "+was.Result+")")
}

// ClosedCard is a card's text, with no buttons.
func ClosedCard(card *Card) chat.Message {
	var poses, lines []string
	for _, p := range card.Parts {
		if len(card.Parts) == 1 {
			lines = append(lines, p.Head, p.Pose, p.Tail)
		} else {
			poses, lines = append(poses, p.Pose), append(lines, p.Head)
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

// PlayCard is a card of rolls or actions, with the buttons for those that are still open.
func PlayCard(card *Card, open result.Outcome) chat.Message {
	m := ClosedCard(card)
	if len(card.Parts) == 1 && len(open.Actions) == 1 && open.Actions[0].Applied && card.Parts[0].Tail == "" {
		return m // its round's report has the defences
	}
	several := len(card.Parts) > 1
	if several && len(open.Rolls) == len(card.Parts) {
		m.Title = groupTitle(open) // a reroll changes their sum
	}
	hazard := slices.ContainsFunc(open.Strikes, func(s result.Strike) bool { return s.Hazard })
	if several && !hazard &&
		!slices.ContainsFunc(card.Parts, func(p Part) bool { return p.Pending || p.Plain }) &&
		card.Changes == nil {
		return m
	}
	m.Buttons = nextSteps(open, several)
	if several {
		m.Body = md.Stack(m.Body, md.Small(strings.ReplaceAll(furtherTurns(open.Actions...), "\n", " ")))
	}
	m.Body = md.Stack(m.Body, md.If(len(open.Stunts) > 0, md.Small("The stunt awaits the GM's ruling.")))
	next := Offers(m.Buttons)
	next.Add(
		several && len(open.Actions) > 0,
		button.New("Working", DiceButton{card.Parts[0].ID, card.Parts[len(card.Parts)-1].ID}),
	)
	next.Add(card.Secrets && len(open.Actions) > 0, button.New("GM view", SecretButton{Entry: card.Entry}))
	m.Buttons = Fit(next)
	return m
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
