package battles

import (
	"fmt"
	"slices"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// drawReport tells a resolved round in one screen: a line for each action, and then that the next is open.
func drawReport(r battles.Report) chat.Message {
	b := r.Battle
	next := md.Bold("One side is left standing.")
	if !view.Won(b) {
		opens := md.Bold(fmt.Sprintf("Round %d is open", b.Round)) + fmt.Sprintf(", from tick %d.", b.Tick)
		next = md.Stack(opens, view.Deadline(b))
	}
	return chat.Message{
		Title: fmt.Sprintf("Round %d", r.Round),
		Body:  md.Spaced(md.Words(r.Narration), md.Stack(view.Quoted(outcome(r)), next)),
		Plain: true,
	}
}

// outcome is what happened in a round.
func outcome(r battles.Report) string {
	var lines, waited []string
	for _, turns := range view.Alike(r.Turns, missTogether) {
		switch t := turns[0]; {
		case len(turns) > 1:
			lines = append(lines, misses(turns))
		case t.Ended != nil:
			lines = append(lines, md.Small(ended(t)))
		case t.Suffered != nil:
			lines = append(lines, view.Riders(t.Suffered))
		case t.Action == nil:
			waited = append(waited, t.Who)
		default:
			lines = append(lines, view.ActionLine(*t.Action))
			for _, s := range t.Action.Strikes {
				lines = append(lines, view.Riders(s.Riders))
			}
			ordered := md.If(t.ByOrders, "By standing orders.")
			lines = append(lines, md.Small(md.Join(" ", ordered, view.Footnotes(*t.Action))))
		}
	}
	lines = append(lines, waits(waited))
	lines = append(lines, lists.Map(r.Assaults, assault)...)
	return md.Stack(md.Stack(lines...), view.Unruled(r.Unruled), entanglements(r.Battle))
}

// secrets is what the GM knows of a round beyond its report: what the unseen did, and how the masked are left.
func secrets(report result.Told[battles.Report]) string {
	if report.ForGM == nil {
		return ""
	}
	lines := []string{md.Beyond(outcome(withoutHealth(*report.ForGM)), outcome(withoutHealth(report.Result)))}
	for _, seat := range report.ForGM.Battle.Seats {
		wounded := func(s result.Strike) bool { return s.Target == seat.Name && s.Levels > 0 }
		showsHealth := func(s result.Strike) bool { return wounded(s) && s.After != nil && s.After.Boxes > 0 }
		known := slices.ContainsFunc(report.Result.Strikes, showsHealth)
		if !known && slices.ContainsFunc(report.ForGM.Strikes, wounded) {
			lines = append(lines, md.Who(seat.Name)+": "+view.Health(seat.Health))
		}
	}
	return md.Stack(lines...)
}

// withoutHealth copies a report, leaving out how many boxes each strike left its target.
func withoutHealth(r battles.Report) battles.Report {
	r.Turns = lists.Map(r.Turns, func(t battles.Happened) battles.Happened {
		if t.Action != nil {
			t.Action = new(*t.Action)
			t.Action.Strikes = lists.Map(t.Action.Strikes, func(s result.Strike) result.Strike {
				if s.After != nil {
					s.After = &result.Health{State: s.After.State}
				}
				return s
			})
		}
		return t
	})
	return r
}

// missTogether reports two members of a group who simply missed, and so can share a line.
func missTogether(a, b battles.Happened) bool {
	missed := func(t battles.Happened) bool { return t.Action != nil && !t.ByOrders && view.IsPlainMiss(*t.Action) }
	return missed(a) && missed(b) && a.Action.Group != "" && a.Action.Group == b.Action.Group
}

func misses(turns []battles.Happened) string {
	who := lists.Distinct(lists.Map(turns, func(t battles.Happened) string { return t.Who }))
	targets := lists.Distinct(lists.Map(turns, func(t battles.Happened) string { return t.Action.Strikes[0].Target }))
	miss := md.Either(len(who) == 1, " misses ", " miss ")
	return view.Members(turns[0].Action.Group, who, md.Who) + miss + view.AllOf(targets)
}

// drawStory is a round tick by tick with its poses and working, as the log keeps it.
func drawStory(r battles.Report) chat.Message {
	sameTick := func(a, b battles.Happened) bool { return a.Tick == b.Tick }
	blocks := slices.Concat(lists.Map(view.Alike(r.Turns, sameTick), tick), lists.Map(r.Assaults, assault))
	return chat.Message{
		Title: fmt.Sprintf("Round %d", r.Round),
		Body:  md.Spaced(md.Words(r.Narration), md.Spaced(blocks...), view.Unruled(r.Unruled)),
	}
}

// tick tells the turns of one tick. Those who only waited share a line.
func tick(turns []battles.Happened) string {
	var told, waited []string
	for _, t := range turns {
		switch {
		case t.Ended != nil:
			told = append(told, ended(t))
		case t.Suffered != nil:
			told = append(told, view.Riders(t.Suffered))
		case t.Action == nil:
			waited = append(waited, t.Who)
		default:
			ordered := md.If(t.ByOrders && t.Action.Lapse == "", "By standing orders, as nothing was posted.")
			told = append(told, md.Stack(view.TitledAction(*t.Action), md.Small(ordered)))
		}
	}
	return md.Stack(fmt.Sprintf("*Tick %d*", turns[0].Tick), md.Spaced(append(told, waits(waited))...))
}

func assault(a result.Assault) string {
	target := md.Who(a.Target)
	if len(a.Party) == 0 {
		return fmt.Sprintf("The assault that %s called on %s comes to nothing.", md.Who(a.Leader), target)
	}
	left := md.If(len(a.Left) > 0, " There was no room for "+view.AllOf(a.Left)+", who waited.")
	return fmt.Sprintf("**The assault** on %s gathers on tick %d: %s.", target, a.Tick, view.AllOf(a.Party)) + left
}

func ended(t battles.Happened) string {
	return fmt.Sprintf("%s is no longer under %s.", md.Who(t.Who), md.Text(view.And(t.Ended)))
}

func waits(who []string) string {
	return view.And(view.Shortened(who, md.Who)) + md.If(len(who) == 1, " waits.") + md.If(len(who) > 1, " wait.")
}
