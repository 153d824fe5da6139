package view

import (
	"fmt"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// PowerButton uses a power against one strike.
type PowerButton struct {
	Actor  combat.ActorID
	Power  result.PowerKey
	Action combat.RollID
	Strike int
}

// Verb implements button.Fields.
func (PowerButton) Verb() button.Verb { return "power" }

// PowerPanelButton opens someone's panel on one of their powers.
type PowerPanelButton struct {
	Actor combat.ActorID
	Power result.PowerKey
}

// Verb implements button.Fields.
func (PowerPanelButton) Verb() button.Verb { return "wield" }

// AnswerButton opens the form that answers a Karma question.
type AnswerButton struct{ Request engine.RequestID }

// Verb implements button.Fields.
func (AnswerButton) Verb() button.Verb { return "answer" }

// AnswerForm answers a Karma question. As a button, it declines to.
type AnswerForm struct{ Request engine.RequestID }

// Verb implements button.Fields.
func (AnswerForm) Verb() button.Verb { return "answered" }

// PowerTitle says who uses what, and on whom.
func PowerTitle(p *result.PowerPlayed) string {
	who := Some(Shortened(append([]string{p.Who}, p.With...), md.Who))
	mode, whom := md.If(p.Mode != "", "("+md.Text(p.Mode)+")"), md.If(len(p.Targets) > 0, "on "+SomeOf(p.Targets))
	return md.Join(" ", who, "use"+md.If(p.With == nil, "s"), md.Text(p.Name), mode, whom)
}

// powerEffects gives a line to each set of targets that fared alike.
func powerEffects(p *result.PowerPlayed) []string {
	if p == nil {
		return nil
	}
	var order []string
	whom := map[string][]string{}
	for _, t := range p.Touched {
		what := md.Bold(md.Text(strings.Join(t.Lines, "; ")))
		switch {
		case t.Resist == nil:
		case t.ByMDV:
			what += fmt.Sprintf(" (%d to resist)", t.Resist.Successes)
		default:
			what += fmt.Sprintf(" (rolled %d to resist)", t.Resist.Successes)
		}
		what += harmDice(t)
		if whom[what] == nil {
			order = append(order, what)
		}
		whom[what] = append(whom[what], t.Name)
	}
	return each(order, func(what string) string { return Some(Shortened(whom[what], md.Who)) + ": " + what })
}

func harmDice(t result.Touched) string {
	return md.If(len(t.Faces) > 0, " (rolled "+faces(t.Faces)+")")
}

// Riders gives a line to each effect that a hit, or the start of a turn, has set off.
func Riders(riders []result.Touched) string {
	return md.Stack(each(riders, func(t result.Touched) string {
		did := md.Bold(md.Text(strings.Join(t.Lines, ", ")))
		return md.Text(t.Power) + " → " + md.Who(t.Name) + ": " + did + harmDice(t)
	})...)
}

// PowerLines says what a power did, with its notes in small print. It is empty for nil.
func PowerLines(p *result.PowerPlayed) string {
	if p == nil {
		return ""
	}
	return md.Stack(md.Stack(powerEffects(p)...), md.Small(md.Text(strings.Join(p.Notes, " "))))
}

// PowerEntry shows what a power costs and does.
func PowerEntry(p result.PowerEntry) chat.Message {
	source := md.Text(p.Source) + md.If(p.Level > 0, fmt.Sprint(" ", p.Level))
	lines := []string{md.Small(md.Dotted(source, md.If(p.Own, "this table's own"))), md.Text(p.Text)}
	for _, fact := range p.Facts {
		lines = append(lines, md.Bold(fact.Name+":")+" "+md.Text(fact.Line))
	}
	does := "The GM applies this."
	if p.Automated {
		does = md.Bold("The bot plays:") + " " + md.Text(strings.Join(p.Does, "; ")) + "."
	}
	doubt := md.Small(md.If(p.Doubt != "", md.Text(p.Doubt)+"."))
	return chat.Message{Title: md.Text(p.Name), Body: md.Stack(append(lines, does, doubt)...)}
}
