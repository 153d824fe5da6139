package campaigns

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/engine/campaigns"
)

var catchup = command.Slash[command.None]{
	Name:    "catchup",
	Summary: "The story since you last acted, what it did to you, and what waits on you",
	Access:  command.Table,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		overview := campaigns.OverviewOf(c.Campaign)
		story, err := storySince(c)
		missed, failed := news(c, overview)
		a := command.Private(chat.Message{
			Title:   "Since you last posted",
			Buttons: nextSteps(overview),
			Body: md.Spaced(
				cmp.Or(story, "Nothing has been written."),
				md.If(missed != "", md.Stack(md.Bold("What it did to you"), missed)),
				waitingOnCaller(c, overview),
			),
		})
		a.Data = command.Keyed("campaign", overview)
		return a, cmp.Or(err, failed)
	},
}

// storySince tells what others have written and rolled since the caller last did, oldest first.
func storySince(c *command.Call) (string, error) {
	missed, more, err := missedEntries(c)
	told := []string{md.If(more, md.Small("There is more before this in /log show."))}
	var poses []string
	for _, e := range slices.Backward(missed) {
		// A reroll or a report shows a pose again.
		prose := slices.DeleteFunc(e.Prose(), func(p string) bool {
			return e.Kind == gamelog.Report || e.Kind != gamelog.Said && slices.Contains(poses, p)
		})
		told, poses = append(told, retell(c, e, md.Stack(prose...))), append(poses, prose...)
	}
	return md.Stack(told...), err
}

// missedEntries lists as much of the story as will fit, newest first.
func missedEntries(c *command.Call) (missed []gamelog.Entry, more bool, err error) {
	const mostBytes, headingBytes = 7000, 150
	size, read := 0, 0
	for e, err := range c.LogBack(0) {
		switch read++; {
		case err != nil || read > lookBack:
			return missed, false, err
		case e.Undone || e.Kind == "":
		case e.User == c.User.ID && e.Kind != gamelog.Staged:
			return missed, false, nil
		case size > mostBytes:
			return missed, true, nil
		case e.Kind != gamelog.Undid && e.Kind != gamelog.Redid:
			missed, size = append(
				missed,
				e,
			), size+headingBytes+len(
				md.If(e.Kind != gamelog.Report, md.Stack(e.Prose()...)),
			)
		}
	}
	return missed, false, nil
}

// retell gives prose under a heading, and anything else in one small line.
func retell(c *command.Call, e gamelog.Entry, prose string) string {
	if prose == "" && (e.Kind == gamelog.Said || e.Kind == gamelog.Posted) {
		return ""
	}
	if prose == "" {
		return md.Small(md.Dotted(e.Title, strings.ReplaceAll(outcome(e), "**", ""), c.LinkTo(e)))
	}
	return md.Stack(md.Dotted(md.Bold(e.Title), outcome(e), md.Ago(e.At), c.LinkTo(e)), prose)
}

// outcome is the first line of one character's roll. A list of several has no such line.
func outcome(e gamelog.Entry) string {
	first, _, _ := strings.Cut(e.Body, "\n")
	lone := e.NamesWithin(0, len(e.Title)) && !e.NamesWithin(len(e.Title), len(e.Title)+len(first))
	if e.Kind != gamelog.Rolled || !lone || strings.HasPrefix(first, md.QuoteMark) {
		return ""
	}
	return first
}
