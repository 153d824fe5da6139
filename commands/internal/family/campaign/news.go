package campaign

import (
	"slices"
	"strings"

	"scionbot/commands/internal/command"
	"scionbot/commands/internal/journal"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

const (
	// lookBack bounds how much of the log is read for someone who has never posted.
	lookBack = 2000
	mostNews = 8
)

// news tells what has happened to the caller's characters since they last posted, oldest first.
func news(c *command.Call, o engine.Overview) (string, error) {
	var told []string
	read, more := 0, false
	for e, err := range c.LogBack(0) {
		if err != nil {
			return "", err
		}
		if read++; read > lookBack || len(o.Mine) == 0 || e.User == c.User.ID && e.Kind != "" {
			break
		}
		if e.Undone || e.User == c.User.ID || e.Kind == journal.Posted {
			continue
		}
		lines := about(e, o.Mine)
		if lines == nil {
			continue
		}
		if more = len(told) == mostNews; more {
			break
		}
		told = append(told, md.Stack(append([]string{md.Dotted(e.Title, md.Ago(e.At))}, lines...)...))
	}
	slices.Reverse(told)
	return md.Stack(md.If(more, "There is more before this in "+md.Code("/log show")+"."), md.Stack(told...)), nil
}

// about picks the lines of an entry that concern some characters, as small print. It is nil if none does.
// The wheel names everyone, so it is no news of anyone.
func about(e journal.Entry, mine []engine.Mine) (lines []string) {
	const most = 8
	concerns := func(text string) bool {
		return slices.ContainsFunc(mine, func(m engine.Mine) bool { return journal.Mentions(text, m.Name) })
	}
	for passage := range strings.SplitSeq(view.WithoutSeats(e.Body), "\n\n") {
		if !concerns(passage) && !concerns(e.Title) {
			continue
		}
		for line := range strings.SplitSeq(passage, "\n") {
			if len(lines) < most && !strings.HasPrefix(line, md.SmallMark) && !strings.HasPrefix(line, md.QuoteMark) && !strings.HasPrefix(line, "*Tick") {
				lines = append(lines, md.Small(strings.ReplaceAll(line, "**", "")))
			}
		}
	}
	return lines
}
