package view

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/storage"
)

// Report tells a resolved round in one screen: a line for each action, and then that the next is open.
func Report(r battles.Report) chat.Message {
	var lines, waited []string
	for _, t := range r.Turns {
		switch {
		case t.Ended != nil:
			lines = append(lines, md.Small(ended(t)))
		case t.Suffered != nil:
			lines = append(lines, Riders(t.Suffered))
		case t.Action == nil:
			waited = append(waited, t.Who)
		default:
			lines = append(lines, ActionLine(*t.Action))
			for _, s := range t.Action.Strikes {
				lines = append(lines, Riders(s.Riders))
			}
			lines = append(lines, md.Small(footnotes(t)))
		}
	}
	b := r.Battle
	m := chat.Message{
		Title: fmt.Sprintf("Round %d", r.Round),
		Body: md.Stack(
			md.Stack(lines...),
			waits(waited),
			md.Stack(each(r.Assaults, assault)...),
			unruled(r.Unruled),
			entanglements(b),
			md.If(
				!Won(b),
				md.Stack(
					md.Bold(fmt.Sprintf("Round %d is open", b.Round))+fmt.Sprintf(", from tick %d.", b.Tick),
					Deadline(b),
				),
			),
			md.If(Won(b), md.Bold("One side is left standing.")),
		),
	}
	const linesBesideTheWheel = 7 // as many as leave room for it on a phone's screen
	m.SmallPicture = strings.Count(m.Body, "\n") >= linesBesideTheWheel
	return m
}

// footnotes is what an action brought about that its line leaves out.
func footnotes(t battles.Happened) string {
	a := t.Action
	notes := []string{
		md.If(t.ByOrders, "By standing orders."),
		typedNumbers(*a),
		reward(a.Who, a.Reward),
		md.If(owesVictory(a.Roll), victory(a.Who)),
	}
	for _, s := range a.Strikes {
		notes = append(notes, byOrders(s), victory(s.Victory...), reward(s.Target, s.Reward))
	}
	return md.Join(" ", notes...)
}

// Won reports a battle in which some have fallen, and all who stand are of one side.
func Won(b result.Battle) bool {
	isPlayers := func(s result.Seat) bool { return s.Player != "" }
	isGMs := func(s result.Seat) bool { return s.Player == "" }
	return slices.ContainsFunc(b.Down, isGMs) && !slices.ContainsFunc(b.Seats, isGMs) ||
		slices.ContainsFunc(b.Down, isPlayers) && !slices.ContainsFunc(b.Seats, isPlayers)
}

// KeptReport is what a report's buttons need.
type KeptReport struct {
	// Entry is the report's in the log.
	Entry storage.Entry `json:"entry"`
	// Won marks a round that left one side standing.
	Won bool `json:"won,omitempty"`
	// Hits are the actions that a player could still answer.
	Hits []combat.RollID `json:"hits,omitempty"`
}

// KeepReport notes what a report's buttons will need.
func KeepReport(r battles.Report, entry storage.Entry) KeptReport {
	hits := lists.Map(answerable(r.Strikes), func(s result.Strike) combat.RollID { return s.Action })
	return KeptReport{Entry: entry, Won: Won(r.Battle), Hits: lists.Distinct(hits)}
}

// ReportButtons are those of a report, so many rounds before the one now open.
// Open holds its hits that can still be answered.
func ReportButtons(card KeptReport, battle combat.BattleID, roundsAgo int, open result.Outcome) (m chat.Message) {
	var next Offers
	next.Add(roundsAgo == 1 && card.Won, button.Primary(button.New("End the battle", EndButton{battle})))
	next.Add(roundsAgo == 1, takeMyTurn(battle))
	landed := slices.DeleteFunc(open.Actions, func(a result.Action) bool { return !a.Applied })
	var strikes []result.Strike
	for _, a := range landed {
		strikes = append(strikes, a.Strikes...)
	}
	defend := DefenceButtons(strikes)
	next = append(next, defend.Buttons...)
	next.Add(roundsAgo != 0, button.New("Working", WorkingButton{Entry: card.Entry}))
	m.Buttons = next
	return m
}

// WholeReport is a round with all its working, and the wheel that it leaves.
func WholeReport(r battles.Report) chat.Message {
	m := Story(r)
	m.Body = md.Spaced(m.Body, md.Bold(fmt.Sprintf("Round %d is open", r.Battle.Round)), seats(r.Battle, inBrief))
	return m
}

// Story is a round tick by tick with its poses and working, as the log keeps it.
func Story(r battles.Report) chat.Message {
	sameTick := func(a, b battles.Happened) bool { return a.Tick == b.Tick }
	blocks := slices.Concat(
		each(Alike(r.Turns, sameTick), tick),
		each(r.Assaults, assault),
		[]string{unruled(r.Unruled)},
	)
	return chat.Message{Title: fmt.Sprintf("Round %d", r.Round), Body: md.Spaced(blocks...)}
}

// IsNews reports a line of a logged text that says what happened: no working, quote, tick or seat.
func IsNews(line string) bool {
	return !slices.ContainsFunc(
		[]string{md.SmallMark, md.QuoteMark, "*Tick", "("},
		func(start string) bool { return strings.HasPrefix(line, start) },
	)
}

// tick tells the turns of one tick. Those who only waited share a line.
func tick(turns []battles.Happened) string {
	var told, waited []string
	for _, t := range turns {
		switch {
		case t.Ended != nil:
			told = append(told, ended(t))
		case t.Suffered != nil:
			told = append(told, Riders(t.Suffered))
		case t.Action == nil:
			waited = append(waited, t.Who)
		case t.Action.Lapse != "":
			told = append(told, lapse(*t.Action))
		default:
			told = append(
				told,
				md.Stack(
					titledAction(*t.Action),
					md.If(t.ByOrders, md.Small("By standing orders, as nothing was posted.")),
				),
			)
		}
	}
	return md.Stack(fmt.Sprintf("*Tick %d*", turns[0].Tick), md.Spaced(append(told, waits(waited))...))
}

func ended(t battles.Happened) string {
	return fmt.Sprintf("%s is no longer under %s.", md.Who(t.Who), md.Text(And(t.Ended)))
}

func waits(who []string) string {
	return And(Shortened(who, md.Who)) + md.If(len(who) == 1, " waits.") + md.If(len(who) > 1, " wait.")
}

func assault(a result.Assault) string {
	if len(a.Party) == 0 {
		return fmt.Sprintf("The assault that %s called on %s comes to nothing.", md.Who(a.Leader), md.Who(a.Target))
	}
	return fmt.Sprintf(
		"%s on %s gathers on tick %d: %s.",
		md.Bold("The assault"),
		md.Who(a.Target),
		a.Tick,
		AllOf(a.Party),
	) +
		md.If(
			len(a.Left) > 0,
			" There was no room for "+AllOf(a.Left)+", who waited.",
		)
}
