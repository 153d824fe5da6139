package view

import (
	"fmt"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/result"
)

func powerTitle(p *result.PowerPlayed) string {
	return md.Join(
		" ",
		md.Who(p.Who),
		"uses",
		md.Text(p.Name),
		md.If(p.Mode != "", "("+md.Text(p.Mode)+")"),
		md.If(len(p.Targets) > 0, "on "+someOf(p.Targets)),
	)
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
		if t.Resist != nil {
			what += fmt.Sprintf(" (rolled %d)", t.Resist.Successes)
		}
		if whom[what] == nil {
			order = append(order, what)
		}
		whom[what] = append(whom[what], t.Name)
	}
	return each(order, func(what string) string { return some(shortened(whom[what], md.Who)) + ": " + what })
}

func powerLines(p *result.PowerPlayed) string {
	if p == nil {
		return ""
	}
	return md.Stack(md.Stack(powerEffects(p)...), md.Small(md.Text(strings.Join(p.Notes, " "))))
}

// PowerUsed shows a power, its roll, and the rolls and attacks that it has changed.
func PowerUsed(u result.Update) chat.Message {
	p, rest := u.Power, u.Outcome
	m := chat.Message{Title: powerTitle(p), Body: md.Stack(powerLines(p), md.By(p.Author, md.Pose(p.Pose)))}
	if own := OwnRoll(u); own.Roll != nil {
		m, rest.Rolls = Outcome(own), u.Rolls[1:]
		rest.Roll, rest.Purse = nil, nil
		if len(rest.Rolls) > 0 {
			rest.Roll = &rest.Rolls[0]
		}
	}
	return beneath(m, rest)
}

// OwnRoll is the outcome of a power's own roll alone. It is empty if the power has none.
func OwnRoll(u result.Update) result.Outcome {
	if u.Roll == nil || u.Roll.Power == nil || u.Roll.Power.Name != u.Power.Name {
		return result.Outcome{}
	}
	return result.Outcome{Roll: u.Roll, Rolls: u.Rolls[:1], Purse: u.Purse}
}

// PowerNote says who used what, for the cards that it alters.
func PowerNote(p *result.PowerPlayed) string { return md.Text(p.Who) + " uses " + md.Text(p.Name) }

// PowerEntry shows what a power costs and does.
func PowerEntry(p result.PowerEntry) chat.Message {
	does := "The GM applies this."
	if p.Automated {
		does = md.Bold("The bot plays:") + " " + md.Text(strings.Join(p.Does, "; ")) + "."
	}
	return chat.Message{
		Title: md.Text(p.Name),
		Body: md.Stack(
			md.Small(
				md.Dotted(
					md.Text(p.Source)+md.If(p.Level > 0, fmt.Sprint(" ", p.Level)),
					md.If(p.Own, "this table's own"),
				),
			),
			md.Text(p.Text),
			md.Stack(
				each(p.Facts, func(f result.Item) string { return md.Bold(f.Name+":") + " " + md.Text(f.Line) })...),
			does,
			md.Small(md.If(p.Doubt != "", md.Text(p.Doubt)+".")),
		),
	}
}
