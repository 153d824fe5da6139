package view

import (
	"fmt"
	"slices"

	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

// deed says who does what: "Kara attacks Jotun with Axe".
func deed(a engine.Action) string {
	who := md.Text(a.Who)
	if a.Kind != engine.Attacks {
		return md.Join(" ", who+": "+a.Title, md.If(a.Target != "", "("+md.Text(a.Target)+")"))
	}
	targets := slices.Compact(each(a.Strikes, func(s engine.Strike) string { return md.Text(s.Target) }))
	weapons := slices.Compact(each(a.Strikes, func(s engine.Strike) string { return md.Text(s.Weapon) }))
	with := md.Join(" and ", weapons...)
	return md.Join(" ", who, "attacks", md.Join(" and ", targets...), md.If(len(a.Strikes) > len(targets), "twice"),
		md.If(with != "", "with "+with), md.If(a.Title != "Attack", "("+a.Title+")"))
}

// twoTargets reports an attack whose strikes share one roll. One target twice has two.
func twoTargets(a engine.Action) bool {
	return len(a.Strikes) > 1 && a.Strikes[0].Target != a.Strikes[1].Target
}

// headline is a strike's result, naming the target where the action has two.
func headline(a engine.Action, s engine.Strike) string {
	return md.If(len(a.Strikes) > 1, md.Text(s.Target)+" · ") + md.Bold(result(s))
}

var lapses = map[engine.Lapse]string{
	engine.LapseDown:     "is down",
	engine.LapseHeld:     "is held",
	engine.LapseDisarmed: "has lost the weapon",
	engine.LapseNoTarget: "has no target left",
	engine.LapseNoClinch: "has nobody to let go of",
}

func lapse(a engine.Action) string {
	return fmt.Sprintf("%s %s, so the %s never happens. Anything spent on it comes back.", md.Text(a.Who), lapses[a.Lapse],
		md.If(a.Kind == engine.Attacks, "attack")+md.If(a.Kind != engine.Attacks, "action"))
}

// pace is what an action costs in a battle.
func pace(a engine.Action) string {
	if a.Tick == nil {
		return ""
	}
	return md.Dotted(fmt.Sprintf("Tick %d", *a.Tick)+md.If(a.Interrupted, ", interrupting"),
		fmt.Sprintf("Speed %d", a.Speed), md.If(a.Penalty > 0, "DV "+signed(-a.Penalty)), md.If(a.TypedPace, "as typed"))
}

func running(a engine.Action) string {
	return md.If(a.Yards > 0, fmt.Sprintf("Runs %d yards a tick.", a.Yards))
}

// actionInFull is one action with all its working.
func actionInFull(a engine.Action) string {
	if a.Lapse != "" {
		return lapse(a)
	}
	body := md.Stack(md.Stack(each(a.Strikes, func(s engine.Strike) string { return headline(a, s) })...), md.Quote(a.Pose))
	if a.Roll != nil {
		body = md.Stack(body, rollLines(a.Roll))
	}
	if a.Kind != engine.Attacks {
		body = md.Stack(body, md.Small(summaryOf(string(a.Kind))))
	}
	for i, s := range a.Strikes {
		if i > 0 && twoTargets(a) {
			s.Thrown = nil // the one roll has been shown
		}
		working := md.Stack(md.If(twoTargets(a), "*Against "+md.Text(s.Target)+"*"), strikeWorking(s), strikeNotes(s))
		body = md.Join(md.If(len(a.Strikes) > 1, "\n")+"\n", body, working)
	}
	again := ""
	if a.Again != nil {
		again = fmt.Sprintf("%s is up again on tick %d, and may post for that turn too.", md.Text(a.Who), *a.Again)
	}
	return md.Stack(body, running(a), reward(a.Who, a.Reward), again)
}

func summaryOf(kind string) string {
	rules := engine.Actions()
	return rules[slices.IndexFunc(rules, func(r engine.Rule) bool { return r.Name == kind })].Summary
}

// actionInBrief is one action among several: what was done, the pose, and what came of it.
func actionInBrief(a engine.Action) string {
	if a.Lapse != "" {
		return lapse(a)
	}
	body := md.Stack(md.Bold(deed(a)), md.Quote(a.Pose))
	if r := a.Roll; r != nil {
		body = md.Stack(body, md.Dotted(verdict(r), facesOf(&r.Tally)), md.If(owesVictory(r), victory(r.Who)))
	}
	for _, s := range a.Strikes {
		body = md.Stack(body, headline(a, s), strikeNotes(s), strikeBrief(s))
	}
	return md.Stack(body, running(a), reward(a.Who, a.Reward))
}
