package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	md "scionbot/commands/markup"
	"scionbot/engine/result"
)

// verdict is the first line of a roll.
func verdict(r *result.Roll) string {
	total := Successes(r.Successes)
	if r.Ordinary != "" {
		total = strconv.Itoa(r.Successes)
	}
	switch {
	case r.Tick != nil:
		return md.Bold(fmt.Sprintf("Tick %d", *r.Tick)) + " with " + total + md.If(r.Botch, ", a botch")
	case r.Botch:
		return md.Bold("Botch")
	case r.Sealed && r.Against == nil:
		return md.Bold(total) + ". The difficulty is hidden."
	case r.Sealed:
		return md.Bold(total) + " vs " + mentalDefence(r) + ". Only the GM learns whether that is enough."
	case r.Against != nil:
		return md.Bold(PassOrFail(r.Passed)+": "+total) + " vs " + mentalDefence(r)
	case r.Difficulty > 0:
		return md.Bold(PassOrFail(r.Passed)+": "+total) + fmt.Sprintf(" vs difficulty %d", r.Difficulty)
	case r.Successes == 0 && r.Ordinary == "":
		return md.Bold("No successes")
	}
	return md.Bold(total)
}

// PassOrFail is the word for a verdict.
func PassOrFail(passed bool) string {
	if passed {
		return "Pass"
	}
	return "Fail"
}

func mentalDefence(r *result.Roll) string {
	text := "the MDV of " + md.Who(r.Against.Name)
	if r.Against.MDV != nil {
		text = fmt.Sprintf("MDV %d (%s)", *r.Against.MDV, md.Who(r.Against.Name))
	}
	return text + md.If(r.Difficulty > 0, fmt.Sprintf(" + difficulty %d", r.Difficulty))
}

// Owed names everyone in an outcome whose Deed has failed. It is empty if nobody's has.
func Owed(o result.Outcome) string {
	var owed []string
	if owesVictory(o.Roll) {
		owed = append(owed, o.Roll.Who)
	}
	for _, s := range o.Strikes {
		owed = append(owed, s.Victory...)
	}
	return victory(slices.Compact(owed)...)
}

// owesVictory reports a roll that failed despite a Deed.
func owesVictory(r *result.Roll) bool { return r != nil && r.Deed && !r.Passed && !r.Sealed }

func note(r *result.Roll) string {
	return md.Words(r.Note)
}

func rollTitle(r *result.Roll) string {
	if r.Power != nil {
		return PowerTitle(r.Power)
	}
	return md.Who(r.Who) + " rolls" + md.If(r.Tick != nil, " Join Battle")
}

func rollLines(r *result.Roll) string { return md.Stack(verdict(r), note(r), rollDetails(r)) }

// rollDetails is a roll's dice and working, and what follows from it.
func rollDetails(r *result.Roll) string {
	if r.Ordinary != "" {
		return md.Stack(
			md.Code(strings.Join(each(r.Faces, strconv.Itoa), " ")),
			md.Small("Ordinary dice, summed: "+r.Ordinary),
		)
	}
	against := ""
	if r.Against != nil && r.Against.MDV != nil {
		against = md.Small(Explained("MDV", *r.Against.MDV, r.Against.From))
	}
	noNumberToBeat := r.Difficulty == 0 && r.Against == nil && r.Tick == nil
	return md.Stack(
		PowerLines(r.Power),
		FacesOf(&r.Tally),
		working(&r.Tally),
		against,
		md.If(
			r.Unapplied > 0,
			fmt.Sprintf(
				"A wound penalty of %d was not taken off this pool, since it was typed as numbers.",
				r.Unapplied,
			),
		),
		md.If(owesVictory(r), victory(r.Who)),
		md.If(r.Deed && (noNumberToBeat || r.Sealed), "Should this still fail, Fate owes a minor victory."),
		md.If(
			r.Unpaid > 0,
			fmt.Sprintf(
				"The stunt has earned %d Legend. Paying it would give the result away, so that is left to you: %s.",
				r.Unpaid,
				md.Code("/adjust"),
			),
		),
		reward(r.Who, r.Reward),
	)
}

// victory says that Fate owes someone for a Deed that failed.
func victory(to ...string) string {
	return md.If(len(to) > 0, "The Deed was not enough, so Fate owes "+AllOf(to)+" a minor victory.")
}

func reward(who string, points int) string {
	if points < 0 {
		return fmt.Sprintf(
			"The stunt no longer succeeds, so %s loses the %d Legend that it gave.",
			md.Who(who),
			-points,
		)
	}
	return md.If(points > 0, fmt.Sprintf("The stunt gives %s %d Legend back.", md.Who(who), points))
}

// rollRow is one of several rolls.
func rollRow(r result.Roll) string {
	pool := md.Text(cmp.Or(r.Ordinary, r.Pool))
	outcome := strings.ReplaceAll(verdict(&r), "**", "")
	details := md.Dotted(outcome, FacesOf(&r.Tally), fmt.Sprintf("#%d", r.ID))
	return md.Join(", ", md.Bold(md.Who(r.Who)), pool) + ": " + details
}
