package view

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

// Report tells a resolved round tick by tick, and then who is up.
func Report(r engine.Report) chat.Message {
	m, b := Story(r), r.Battle
	m.Body = md.Spaced(m.Body, md.Stack(md.Bold(fmt.Sprintf("Round %d is open", b.Round))+fmt.Sprintf(", from tick %d.", b.Tick), deadline(b)),
		seats(b, false), entanglements(b))
	players := slices.DeleteFunc(slices.Clone(b.Seats), func(s engine.Seat) bool { return s.Player == "" })
	if len(b.Down) > 0 && (len(players) == 0 || len(players) == len(b.Seats)) {
		m.Buttons = []chat.Button{button.New("End the battle", button.End, b.ID)}
	}
	return m
}

// Story is the round alone, as the log keeps it.
func Story(r engine.Report) chat.Message {
	var blocks []string
	for rest := r.Turns; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(t engine.Happened) bool { return t.Tick != rest[0].Tick })
		if n < 0 {
			n = len(rest)
		}
		blocks, rest = append(blocks, tick(rest[:n])), rest[n:]
	}
	blocks = append(blocks, each(r.Assaults, assault)...)
	blocks = append(blocks, unruled(r.Unruled))
	return chat.Message{Title: fmt.Sprintf("Round %d", r.Round), Body: md.Spaced(blocks...)}
}

// IsNews reports a line of a logged text that says what happened: no working, quote, tick or seat.
func IsNews(line string) bool {
	return !slices.ContainsFunc([]string{md.SmallMark, md.QuoteMark, "*Tick", "("}, func(start string) bool { return strings.HasPrefix(line, start) })
}

// tick tells the turns of one tick. Those who only waited share a line.
func tick(turns []engine.Happened) string {
	var told, waited []string
	for _, t := range turns {
		switch {
		case t.Ended != nil:
			told = append(told, fmt.Sprintf("%s is no longer under %s.", md.Who(t.Who), md.Text(and(t.Ended))))
		case t.Action == nil:
			waited = append(waited, t.Who)
		default:
			told = append(told, md.Stack(actionInBrief(*t.Action), md.If(t.ByOrders, md.Small("By standing orders, as nothing was posted."))))
		}
	}
	waits := md.If(len(waited) == 1, " waits.") + md.If(len(waited) > 1, " wait.")
	return md.Stack(fmt.Sprintf("*Tick %d*", turns[0].Tick), md.Spaced(append(told, allOf(waited)+waits)...))
}

func assault(a engine.Assault) string {
	if len(a.Party) == 0 {
		return fmt.Sprintf("The assault that %s called on %s comes to nothing.", md.Who(a.Leader), md.Who(a.Target))
	}
	return fmt.Sprintf("%s on %s gathers on tick %d: %s.", md.Bold("The assault"), md.Who(a.Target), a.Tick, allOf(a.Party)) +
		md.If(len(a.Left) > 0, " There was no room for "+allOf(a.Left)+", who waited.")
}
