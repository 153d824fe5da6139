package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	md "scionbot/commands/markup"
	"scionbot/engine/character"
	"scionbot/engine/result"
)

// StrikeResult is what a strike comes to, in a few words.
func StrikeResult(s result.Strike) string {
	switch {
	case s.Hazard && !s.Hit:
		return "Escapes"
	case s.Hazard:
		return Capital(harm(s))
	case !s.Rolled:
		return "Lets go"
	case s.Reversed:
		return "Loses the clinch, and is now the one held"
	case !s.Hit && s.Clinch:
		return "Loses the clinch"
	case !s.Hit:
		return md.If(s.Botch, "Botch: ") + "Miss"
	case s.NoEffect:
		return "Hit: no effect"
	}
	head := "Hit"
	if s.Clinch {
		head = "Wins the clinch"
	}
	return md.Join(": ", head, md.Join(", ", harm(s), md.List(s.Inflicts), aftermath(s)))
}

func harm(s result.Strike) string {
	switch {
	case s.Harmless:
		return ""
	case s.Moved > 0:
		return md.Join(" ", fmt.Sprint(s.Moved), s.Type.Name(), "for", md.Who(cmp.Or(s.MovedTo, "someone")))
	case s.Levels == 0:
		return "no damage"
	}
	pulled := md.If(s.Full > s.Levels, fmt.Sprintf(" of a possible %d", s.Full))
	return fmt.Sprintf("%d %s", s.Levels, s.Type.Name()) + pulled
}

func aftermath(s result.Strike) string {
	aimed := md.If(s.Aimed, " where the attacker likes")
	return md.Join(", ",
		md.If(s.Yards > 0, "thrown "+md.Count(s.Yards, "yard", "yards")),
		md.If(s.Resisted != "", "but not "+s.Resisted),
		md.If(s.Feet > 0, "the weapon flies "+md.Count(s.Feet, "foot", "feet")+aimed),
		md.If(s.LetsGo && s.Clinch, "the clinch ends"),
	)
}

// attackLine is the attack roll against the defence.
func attackLine(s result.Strike) string {
	if !s.Rolled {
		return ""
	}
	line := fmt.Sprintf("Attack %d", s.Successes)
	switch {
	case s.DV != nil && s.Clinch:
		line += fmt.Sprintf(" vs %d", *s.DV)
	case s.DV != nil:
		line += fmt.Sprintf(" vs DV %d", *s.DV)
	}
	return md.Dotted(line, FacesOf(&s.Tally))
}

func damageLine(s result.Strike) string {
	switch {
	case s.Hardness > 0 && s.Raw != nil:
		return fmt.Sprintf("Hardness %d stops raw damage %d", s.Hardness, *s.Raw)
	case s.Hardness > 0:
		return fmt.Sprintf("Hardness %d stops it", s.Hardness)
	case s.Damage == nil:
		return ""
	}
	unrolled := s.Damage.Thrown != nil && s.Damage.Dice > 0 && len(s.Damage.Faces) == 0
	return md.Dotted(
		fmt.Sprintf("Damage %d − soak %d", s.Damage.Successes, *s.Soak),
		FacesOf(s.Damage),
		md.If(unrolled, "an object, so every die counts"),
	)
}

// answerLine is one of the target's own rolls.
func answerLine(what string, t *result.Tally) string {
	if t == nil {
		return ""
	}
	return md.Dotted(fmt.Sprintf("%s %d", what, t.Successes), FacesOf(t))
}

func resistLine(s result.Strike) string {
	if s.Resist == nil {
		return ""
	}
	if s.Hazard {
		return answerLine(fmt.Sprintf("To escape, reach %d: rolled", s.Needs), s.Resist)
	}
	if s.Resisted == "disarmed" || slices.Contains(s.Inflicts, "disarmed") {
		return answerLine(fmt.Sprintf("To keep the weapon, beat %d: Strength", s.Full), s.Resist)
	}
	return answerLine("To stay up, reach 2: rolled", s.Resist)
}

// strikeWorking is every roll of a strike, each with its reasons, in small print.
func strikeWorking(s result.Strike) string {
	dv, soak := "", ""
	if s.DV != nil && !s.Clinch && s.Rolled {
		dv = Explained("DV", *s.DV, s.DVFrom)
	}
	if s.Damage != nil {
		soak = Explained("soak", *s.Soak, s.SoakFrom)
	}
	return md.Stack(
		md.Small(attackLine(s)),
		working(&s.Tally),
		md.Small(dv),
		md.Small(answerLine("Defensive stunt", s.Stunt)),
		md.Small(answerLine(md.Who(s.Target)+" struggles:", s.Contest)),
		working(s.Contest),
		md.Small(damageLine(s)),
		working(s.Damage),
		md.Small(Capital(soak)),
		md.Small(resistLine(s)),
		working(s.Resist),
		md.Small(answerLine("To withstand the power:", s.Withstand)),
		md.Small(md.If(len(s.Powers) > 0, "With "+md.List(s.Powers))),
	)
}

// StrikeInBrief is a strike's result, and where it leaves its target, for a line that it shares with others.
func StrikeInBrief(s result.Strike) string {
	brief := strings.TrimPrefix(StrikeResult(s), "Hit: ")
	if s.Hit && (s.Levels > 0 || len(s.Inflicts) > 0) {
		brief = md.Bold(brief)
	} else {
		brief = strings.ToLower(brief)
	}
	switch after := s.After; {
	case after == nil || s.Levels == 0:
	case after.Down():
		brief += ", " + md.Bold(string(after.State))
	case after.Boxes > 0:
		brief += fmt.Sprintf(" (%d/%d left)", after.Boxes-after.Wounds.Total(), after.Boxes)
	}
	if was := s.Was; was != nil && was.Hit != s.Hit {
		brief += md.If(was.Hit, ", was a hit") + md.If(s.Hit, ", though it looked like a miss")
	}
	return brief
}

// strikeNotes is what follows from a strike, and why it differs from what was last shown.
func strikeNotes(s result.Strike) string {
	after := ""
	if s.After != nil && (s.Levels > 0 || s.Was != nil && s.Was.Levels > 0 && s.Defender != nil) {
		after = md.Who(s.Target) + ": " + Health(s.After) + "."
		if s.After.Down() {
			after = md.Bold(md.Who(s.Target)+" is down") + " (" + Health(s.After) + ")."
		}
	}
	return md.Stack(after, Riders(s.Riders),
		byOrders(s),
		changed(s), victory(s.Victory...), reward(s.Target, s.Reward),
		md.If(s.Earned > 0, fmt.Sprintf("The wound gives %s %d Legend.", md.Who(s.Target), s.Earned)))
}

func changed(s result.Strike) string {
	was := s.Was
	if was == nil {
		return ""
	}
	before := "a miss"
	if was.Hit {
		before = "a hit" + md.If(!s.Harmless, fmt.Sprintf(" for %d", was.Levels))
	}
	because := func(what string, sum character.Sum) string { return md.If(len(sum) > 0, Shifts(sum)+" to "+what) }
	why := md.Join(
		"; ",
		md.If(was.Target != "", "meant for "+md.Who(was.Target)+", who is out of the fight"),
		because("the pool", was.Dice),
		because("successes", was.Auto),
		because("damage", was.Damage),
		because("DV", was.DV),
		because("soak", was.Soak),
	)
	same := was.Hit == s.Hit && was.Levels == s.Levels
	return md.Join(" ", md.If(!same, "Was "+before+"."), md.If(why != "", "Changed: "+why+"."))
}

func byOrders(s result.Strike) string {
	return md.If(s.ByOrders, "By standing orders, "+md.Who(s.Target)+" spends 1 Legend on a defensive reroll.")
}
