package view

import (
	"fmt"
	"slices"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// Outcome shows rolls and actions with all their working.
func Outcome(o result.Outcome) chat.Message {
	m := chat.Message{Tone: toneOf(o), Footer: footer(o)}
	m.Buttons = nextSteps(o, len(o.Rolls)+len(o.Actions) > 1)
	m.Selects, m.Plain = levelSelects(o.Actions), len(o.Actions) > 0
	switch {
	case len(o.Rolls) == 1:
		m.Title, m.Body = rollTitle(o.Roll), rollLines(o.Roll)
	case len(o.Rolls) > 1:
		notes := each(o.Rolls, func(r result.Roll) string { return note(&r) })
		m.Title, m.Body = groupTitle(o), md.Stack(slices.Concat(slices.Compact(notes), each(o.Rolls, rollRow))...)
	case len(o.Actions) == 1:
		m.Title, m.Body = actionTitle(o.Actions[0]), actionInFull(o.Actions[0])
	case len(o.Actions) > 1:
		m.Title, m.Body = groupTitle(o), md.Spaced(each(o.Actions, TitledAction)...)
	}
	m.Body = md.Stack(m.Body, asides(o))
	return m
}

func groupTitle(o result.Outcome) string {
	switch {
	case len(o.Actions) > 0:
		return Some(Shortened(slices.Compact(each(o.Actions, func(a result.Action) string { return a.Who })), md.Who))
	case o.Roll.Tick != nil:
		return "Join Battle"
	}
	if slices.ContainsFunc(o.Rolls, func(r result.Roll) bool { return r.Who != o.Rolls[0].Who }) {
		return fmt.Sprintf("%d rolls", len(o.Rolls))
	}
	sum := 0
	for _, r := range o.Rolls {
		if r.Pool != o.Rolls[0].Pool || r.Ordinary != o.Rolls[0].Ordinary {
			return fmt.Sprintf("%s makes %d rolls", md.Who(r.Who), len(o.Rolls))
		}
		sum += r.Successes
	}
	return fmt.Sprintf("%s rolls %d times: %d in all", md.Who(o.Rolls[0].Who), len(o.Rolls), sum)
}

func asides(o result.Outcome) string {
	return md.Stack(md.If(o.Untracked, "With no sheet, no point was tracked: keep your own count."), Unruled(o.Unruled))
}

// footer says how a lone roll or action stands, and what its maker has left.
func footer(o result.Outcome) string {
	switch {
	case len(o.Actions) == 1:
		a := o.Actions[0]
		return md.Stack(md.Dotted(standing(a), pace(a), fmt.Sprintf("#%d", a.ID)), Purse(o.Purse))
	case len(o.Actions) > 1:
		return standing(o.Actions[0])
	case len(o.Rolls) == 1:
		return md.Dotted(Purse(o.Purse), fmt.Sprintf("#%d", o.Roll.ID))
	}
	return Purse(o.Purse)
}

// Led shows a roll or an attack that has just changed, with a few words that say how.
func Led(how string) func(result.Outcome) chat.Message {
	return func(o result.Outcome) chat.Message {
		m := Outcome(o)
		m.Title = how + " · " + m.Title
		return m
	}
}

// Beneath adds any rolls or attacks that a change has affected to the message that tells of the change.
func Beneath(m chat.Message, o result.Outcome) chat.Message {
	under := Outcome(o)
	if len(o.Rolls)+len(o.Actions) > 0 {
		m.Body = md.Spaced(m.Body, md.Stack(md.If(len(o.Actions) < 2, md.Bold(under.Title)), under.Body))
		m.Buttons = Fit(append(m.Buttons, under.Buttons...))
	}
	m.Footer = md.Stack(m.Footer, under.Footer)
	return m
}

func standing(a result.Action) string {
	switch {
	case a.Lapse != "":
		return ""
	case a.Applied:
		return "Applied"
	case a.Appliable:
		return "Provisional until the GM applies it"
	case a.Tick == nil:
		return ""
	case a.Kind == combat.Strikes:
		return "Provisional"
	}
	return "Posted"
}

func toneOf(o result.Outcome) chat.Tone {
	switch {
	case slices.ContainsFunc(o.Strikes, func(s result.Strike) bool { return s.Hit && s.Defender != nil }):
		return chat.Warning
	case slices.ContainsFunc(o.Strikes, func(s result.Strike) bool { return s.Hit }), o.Roll != nil && o.Roll.Passed:
		return chat.Good
	case o.Roll != nil && o.Roll.Botch:
		return chat.Bad
	}
	return ""
}
