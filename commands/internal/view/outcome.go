package view

import (
	"fmt"
	"slices"

	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

// Outcome shows rolls and actions: one in full, or several in brief.
func Outcome(o engine.Outcome) chat.Message {
	m := chat.Message{Buttons: nextSteps(o), Tone: toneOf(o)}
	stage, id := "", ""
	switch {
	case len(o.Rolls) == 1:
		m.Title, m.Body, id = md.Who(o.Roll.Who)+" rolls"+md.If(o.Roll.Tick != nil, " Join Battle"), rollLines(o.Roll), fmt.Sprintf("#%d", o.Roll.ID)
	case len(o.Rolls) > 1:
		m.Title = md.If(o.Roll.Tick != nil, "Join Battle") + md.If(o.Roll.Tick == nil, fmt.Sprintf("%d rolls", len(o.Rolls)))
		m.Body = md.Stack(note(o.Roll), md.Stack(each(o.Rolls, rollRow)...))
	case len(o.Actions) == 1:
		a := o.Actions[0]
		m.Title, m.Body, stage, id = deed(a), actionInFull(a), md.Dotted(standing(a), pace(a)), fmt.Sprintf("#%d", a.ID)
	case len(o.Actions) > 1:
		m.Title, m.Body = someOf(slices.Compact(each(o.Actions, func(a engine.Action) string { return a.Who }))), md.Spaced(append(each(o.Actions, actionInBrief), furtherTurns(o.Actions...))...)
		stage, id = standing(o.Actions[0]), fmt.Sprintf("#%d to #%d", o.Actions[0].ID, o.Actions[len(o.Actions)-1].ID)
	}
	m.Body = md.Stack(m.Body, md.If(o.Untracked, "With no sheet, no point was tracked: keep your own count."), unruled(o.Unruled))
	m.Footer = md.Stack(md.Dotted(stage, md.If(stage != "", id)), md.Dotted(purse(o.Purse), md.If(stage == "", id)), waiting(o.Battle))
	return m
}

// Led is Outcome for a roll or an attack that has just changed, with a few words on how.
func Led(how string) func(engine.Outcome) chat.Message {
	return func(o engine.Outcome) chat.Message {
		m := Outcome(o)
		m.Title = how + " · " + m.Title
		return m
	}
}

// beneath adds any rolls or attacks that a change has affected to the message that tells of the change.
func beneath(m chat.Message, o engine.Outcome) chat.Message {
	under := Outcome(o)
	if len(o.Rolls)+len(o.Actions) > 0 {
		m.Body = md.Spaced(m.Body, md.Stack(md.If(len(o.Actions) < 2, md.Bold(under.Title)), under.Body))
		m.Buttons = fit(append(m.Buttons, under.Buttons...))
	}
	m.Footer = md.Stack(m.Footer, under.Footer)
	return m
}

func standing(a engine.Action) string {
	switch {
	case a.Lapse != "":
		return ""
	case a.Applied:
		return "Applied"
	case a.Appliable:
		return "Provisional until the GM applies it"
	case a.Tick == nil:
		return ""
	case a.Kind == engine.Attacks:
		return "Provisional"
	}
	return "Posted"
}

func waiting(w *engine.Waiting) string {
	switch {
	case w == nil:
		return ""
	case len(w.For) == 0:
		return fmt.Sprintf("Round %d: everyone has posted", w.Round)
	}
	return fmt.Sprintf("Round %d: waiting for %s", w.Round, some(w.For))
}

func toneOf(o engine.Outcome) chat.Tone {
	switch {
	case slices.ContainsFunc(o.Strikes, func(s engine.Strike) bool { return s.Hit && s.Defender != nil }):
		return chat.Warning
	case slices.ContainsFunc(o.Strikes, func(s engine.Strike) bool { return s.Hit }), o.Roll != nil && o.Roll.Passed:
		return chat.Good
	case o.Roll != nil && o.Roll.Botch:
		return chat.Bad
	}
	return ""
}
