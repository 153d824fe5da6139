package view

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// Pending lists the strikes of those actions that have yet to happen.
func Pending(o result.Outcome) (strikes []result.Strike) {
	for _, a := range o.Actions {
		if pending(a) {
			strikes = append(strikes, a.Strikes...)
		}
	}
	return strikes
}

func answerable(strikes []result.Strike) []result.Strike {
	return slices.DeleteFunc(slices.Clone(strikes), func(s result.Strike) bool { return s.Defender == nil })
}

// OpenHits picks out the hits that their targets can still answer.
func OpenHits(strikes []result.Strike) []result.Strike {
	return slices.DeleteFunc(answerable(strikes), func(s result.Strike) bool { return !s.Hit })
}

// CanAnswer reports a hit against which its target has something left to spend.
func CanAnswer(s result.Strike) bool { return s.Defender != nil && len(answersTo(s)) > 0 }

// HitsOn lists the hits that a player can still answer.
func HitsOn(user combat.UserID, strikes []result.Strike) []result.Strike {
	return slices.DeleteFunc(OpenHits(strikes), func(s result.Strike) bool { return s.Defender.User != user })
}

// ByDefender sorts the strikes that can still be answered by the player who would answer.
func ByDefender(strikes []result.Strike) [][]result.Strike {
	return Alike(answerable(strikes), func(a, b result.Strike) bool { return a.Defender.User == b.Defender.User })
}

// DefenceButtons offers a button for each answer to a single hit, or one button for several hits. A miss gets none.
func DefenceButtons(strikes []result.Strike) (m chat.Message) {
	var onHits [][]answer
	for _, s := range OpenHits(strikes) {
		if answers := answersTo(s); len(answers) > 0 {
			onHits = append(onHits, answers)
		}
	}
	switch len(onHits) {
	case 0:
	case 1:
		for _, a := range onHits[0] {
			m.Buttons = append(m.Buttons, a.Button)
		}
	default:
		m.Buttons = []chat.Button{button.Primary(button.New("Defend", DefendButton{}))}
	}
	return m
}

// answer is one way to meet a strike, with its price and what it would do.
type answer struct {
	chat.Button
	price, effect string
}

func answersTo(s result.Strike) (answers []answer) {
	d := s.Defender
	add := func(offered bool, b chat.Button, price, effect string) {
		if offered {
			answers = append(answers, answer{b, price, effect})
		}
	}
	const once = "once a game"
	rerollDV := reroll(fmt.Sprintf("Defensive reroll +%d", d.Reroll), s.Action, combat.OnDV, s.Index)
	add(d.Reroll > 0, rerollDV, "1 Legend", turning(d.RerollTurns))
	add(d.ResistReroll, reroll("Reroll to resist", s.Action, combat.OnResist, s.Index), "1 Legend", "rolls again")
	add(d.DVDeed, deed("Deed on DV", s.Action, combat.OnDV, s.Index), once, turning(d.DeedTurns))
	add(d.SoakDeed, deed("Deed on soak", s.Action, combat.OnSoak, s.Index), once, "lessens the damage")
	for _, p := range d.Powers {
		effect := cmp.Or(md.If(p.Stops, md.Bold("no damage")+", if it applies"), turning(p.Turns))
		add(true, button.New(p.Name, PowerButton{d.Actor, p.Key, s.Action, s.Index}), p.Price, effect)
	}
	return answers
}

func turning(turns bool) string {
	if turns {
		return md.Bold("makes it a miss")
	}
	return "still a hit"
}

// DefendPanel shows a player the hits on their characters, and each answer that they have.
func DefendPanel(mine []result.Mine) chat.Message {
	const mostHits = 5
	m := chat.Message{Title: "Defend", Plain: true}
	var hits []result.Strike
	for _, c := range mine {
		if own := OpenHits(c.Threats); len(own) > 0 {
			hits = append(hits, own...)
			m.Footer = md.Stack(m.Footer, md.Dotted(md.If(len(mine) > 1, c.Name), Purse(c.Purse)))
		}
	}
	if len(hits) == 0 {
		return chat.Message{Title: "Defend", Body: "No hit on you is open to a defence.", Plain: true}
	}
	// The worst come first, since not all may fit.
	slices.SortStableFunc(hits, func(a, b result.Strike) int { return b.Levels - a.Levels })
	for i, s := range hits[:min(len(hits), mostHits)] {
		number, answers := md.If(len(hits) > 1, fmt.Sprintf("(%d) ", i+1)), answersTo(s)
		m.Body = md.Stack(m.Body, number+md.Who(s.Attacker)+" → "+md.Who(s.Target)+": "+md.Bold(StrikeResult(s)))
		for _, a := range answers {
			m.Body = md.Stack(m.Body, md.Small(md.Text(a.Label)+", "+md.Text(a.price)+": "+a.effect))
			a.Label = number + a.Label
			m.Buttons = append(m.Buttons, a.Button)
		}
		m.Body = md.Stack(m.Body, md.If(len(answers) == 0, md.Small("You have nothing left to answer it with.")))
	}
	if lesser := len(hits) - mostHits; lesser > 0 {
		rest := md.Count(lesser, "lesser hit", "lesser hits")
		m.Body = md.Stack(m.Body, md.Small("And "+rest+". They move up as these are turned."))
	}
	m.Buttons = button.Origin{Verb: DefendButton{}.Verb()}.On(Fit(m.Buttons))
	return m
}
