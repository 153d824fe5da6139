package view

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/result"
)

// actionTitle says who does what: "Kara attacks Jotun with Axe".
func actionTitle(a result.Action) string {
	who := md.Who(a.Who)
	if a.Kind != combat.Strikes {
		return who + " " + doing(a)
	}
	if len(a.Strikes) > 0 && a.Strikes[0].Hazard {
		return who + ": " + md.Who(a.Strikes[0].Target)
	}
	targets := slices.Compact(each(a.Strikes, func(s result.Strike) string { return md.Who(s.Target) }))
	weapons := slices.Compact(each(a.Strikes, func(s result.Strike) string { return md.Text(s.Weapon) }))
	with := md.Join(" and ", weapons...)
	return md.Join(" ", who, "attacks", md.Join(" and ", targets...), md.If(len(a.Strikes) > len(targets), "twice"),
		md.If(with != "", "with "+with), md.If(a.Title != "Attack", "("+a.Title+")"))
}

// targetsOf names whom an action that is no attack is aimed at. A power's may be a list.
func targetsOf(a result.Action) string {
	if a.Power == nil || strings.Count(a.Target, ", ") < 2 {
		return md.Who(a.Target)
	}
	return Some(Shortened(strings.Split(a.Target, ", "), md.Who))
}

// twoTargets reports an attack whose strikes share one roll. One target twice has two.
func twoTargets(a result.Action) bool {
	return len(a.Strikes) > 1 && a.Strikes[0].Target != a.Strikes[1].Target
}

// headline is a strike's result, naming the target where the action has two.
func headline(a result.Action, s result.Strike) string {
	return md.If(len(a.Strikes) > 1, md.Who(s.Target)+" · ") + md.Bold(StrikeResult(s))
}

var lapses = map[combat.Lapse]string{
	combat.IsDown:     "is down",
	combat.IsHeld:     "is held",
	combat.IsDisarmed: "has lost the weapon",
	combat.IsInactive: "is inactive",
	combat.NoPower:    "no longer has that power",
	combat.NoTarget:   "has no target left",
	combat.NoClinch:   "has nobody to let go of",
}

func lapse(a result.Action) string { return ActionLine(a) + " Anything spent on it comes back." }

// pace is what an action costs in a battle.
func pace(a result.Action) string {
	if a.Tick == nil {
		return ""
	}
	return md.Dotted(
		fmt.Sprintf("Tick %d", *a.Tick)+md.If(a.Interrupted, ", interrupting"),
		fmt.Sprintf("Speed %d", a.Speed),
		md.If(a.Penalty > 0, "DV "+Signed(-a.Penalty)),
		md.If(a.TypedPace, "as typed"),
	)
}

func running(a result.Action) string {
	return md.If(a.Yards > 0, "Runs "+md.Count(a.Yards, "yard", "yards")+" a tick.")
}

// actionInFull is one action with all its working.
func actionInFull(a result.Action) string { return md.Stack(actionHead(a), pose(a), actionDetails(a)) }

// TitledAction is one action among several, with all its working.
func TitledAction(a result.Action) string {
	if a.Lapse != "" {
		return lapse(a)
	}
	return md.Stack(md.Bold(actionTitle(a)), actionInFull(a))
}

// actionHead is how an action comes out.
func actionHead(a result.Action) string {
	switch {
	case a.Lapse != "":
		return lapse(a)
	case a.Kind != combat.Strikes:
		return upshot(a)
	}
	return md.Stack(each(a.Strikes, func(s result.Strike) string { return headline(a, s) })...)
}

// actionDetails is an action's working, and what follows from it.
func actionDetails(a result.Action) string {
	if a.Lapse != "" {
		return ""
	}
	body := typedNumbers(a)
	if a.Roll != nil {
		body = md.Stack(body, rollDetails(a.Roll))
	}
	if a.Power != nil {
		later := md.If(!a.Applied && a.Strikes == nil, "It works on its tick.")
		body = md.Stack(body, md.Small(md.Join(" ", later, md.Text(strings.Join(a.Power.Notes, " ")))))
	} else if a.Kind != combat.Strikes && !a.Applied {
		body = md.Stack(body, md.Small(summaryOf(string(a.Kind))))
	}
	for i, s := range a.Strikes {
		if i > 0 && twoTargets(a) {
			s.Thrown = nil // the one roll has been shown
		}
		body = md.Stack(body, md.If(twoTargets(a), "*Against "+md.Who(s.Target)+"*"), strikeNotes(s), strikeWorking(s))
	}
	return md.Stack(body, running(a), reward(a.Who, a.Reward), md.Small(furtherTurns(a)))
}

// upshot is how an action comes out, in the fewest words.
func upshot(a result.Action) string {
	lines := powerEffects(a.Power)
	if a.Roll != nil {
		lines = append([]string{verdict(a.Roll)}, lines...)
	}
	return md.Join("; ", append(lines, strings.Join(each(a.Strikes, StrikeResult), " and "))...)
}

// ActionLine is an action in one line: "Kara hits Jotun: **4 lethal** (16/20 left)".
func ActionLine(a result.Action) string {
	who := md.Who(a.Who)
	switch {
	case a.Lapse != "":
		return who + " " + lapses[a.Lapse] + ", so the " + actionNoun(a) + " never happens."
	case a.Kind != combat.Strikes:
		return md.Join(": ", actionTitle(a), upshot(a))
	}
	if len(a.Strikes) > 0 && a.Strikes[0].Hazard {
		s := a.Strikes[0]
		return md.Dotted(md.Join(": ", md.Who(s.Target), StrikeInBrief(s)), escapeRoll(s))
	}
	return md.Join(" ", who, strings.Join(each(a.Strikes, blow), ", and "), md.If(a.Title != "Attack", "("+a.Title+")"))
}

// blow tells a strike as what its attacker does: "misses Kara", or "hits Kara: **2 lethal** (5/7 left)".
func blow(s result.Strike) string {
	target := md.Who(s.Target)
	switch {
	case !s.Rolled:
		return "lets go of " + target
	case s.Clinch || s.Reversed:
		return md.Join(" ", "wrestles", target) + ": " + StrikeInBrief(s)
	case !s.Hit:
		turned := s.Was != nil && s.Was.Hit
		return md.Join(" ", "misses", target, md.If(s.Botch, "with a botch"), md.If(turned, "after all"))
	}
	return md.Join(": ", md.Join(" ", "hits", target), StrikeInBrief(s))
}

// IsPlainMiss reports an ordinary attack that missed, with nothing more to tell.
func IsPlainMiss(a result.Action) bool {
	return a.Lapse == "" && a.Title == "Attack" && len(a.Strikes) == 1 && Footnotes(a) == "" &&
		len(a.Strikes[0].Riders) == 0 && blow(a.Strikes[0]) == "misses "+md.Who(a.Strikes[0].Target)
}

func escapeRoll(s result.Strike) string {
	if s.Resist == nil {
		return ""
	}
	return md.Join(" ", fmt.Sprintf("%d vs %d", s.Resist.Successes, s.Needs), FacesOf(s.Resist))
}

func actionNoun(a result.Action) string {
	if a.Kind == combat.Strikes {
		return "attack"
	}
	return "action"
}

func pose(a result.Action) string { return md.Words(a.Pose) }

// typedNumbers shows the table what a player has put in place of the bot's own numbers.
func typedNumbers(a result.Action) string {
	typed := each(a.Typed, func(i result.Item) string { return i.Name + " " + i.Line })
	return md.If(len(typed) > 0, "Typed by the player: "+strings.Join(typed, ", ")+".")
}

// furtherTurns says who has another turn to post for, with a line for each tick.
func furtherTurns(actions ...result.Action) string {
	up := map[int][]string{}
	for _, a := range actions {
		if a.Again != nil && !slices.Contains(up[*a.Again], a.Who) {
			up[*a.Again] = append(up[*a.Again], a.Who)
		}
	}
	return md.Stack(each(slices.Sorted(maps.Keys(up)), func(tick int) string {
		who := Some(Shortened(up[tick], md.Listed)) + md.Either(len(up[tick]) == 1, " is", " are")
		return fmt.Sprintf("%s up again on tick %d, and may post for that turn too.", who, tick)
	})...)
}

func summaryOf(kind string) string {
	rules := fighting.Actions()
	return rules[slices.IndexFunc(rules, func(r result.Rule) bool { return r.Name == kind })].Summary
}

// Footnotes is what an action brought about that its line leaves out.
func Footnotes(a result.Action) string {
	notes := []string{
		typedNumbers(a),
		reward(a.Who, a.Reward),
		md.If(owesVictory(a.Roll), victory(a.Who)),
	}
	for _, s := range a.Strikes {
		notes = append(notes, byOrders(s), victory(s.Victory...), reward(s.Target, s.Reward))
	}
	return md.Join(" ", notes...)
}
