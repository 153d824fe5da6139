package campaigns

import (
	"slices"
	"strings"

	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/campaigns"
	"scionbot/engine/combat"
)

const (
	// lookBack bounds how much of the log is read for someone who has never posted.
	lookBack = 500
	mostNews = 8
)

// news tells what has happened to the caller's characters since they last posted, oldest first.
// It leaves out a scene that has a summary, since what has lasted from that is on their sheets.
func news(c *command.Call, o campaigns.Overview) (string, error) {
	var told []string
	var mine []combat.ActorID
	for _, m := range o.Mine {
		mine = append(mine, m.ID)
	}
	read, more := 0, false
	for e, err := range c.Log().Skim() {
		if err != nil {
			return "", err
		}
		read++
		if read > lookBack || len(o.Mine) == 0 || e.User == c.User.ID && e.Kind != "" {
			break
		}
		if e.Undone || e.User == c.User.ID || e.Kind == gamelog.Posted || !e.Involves(mine...) {
			continue
		}
		if !c.Campaign.Words(c.Campaign.Scene(e.Scene).Summary).IsZero() {
			continue
		}
		if e = e.Filled(c.Campaign.Posts.Read); e.Withdrawn() {
			continue
		}
		lines := about(e, mine)
		if lines == nil {
			continue
		}
		more = len(told) == mostNews
		if more {
			break
		}
		told = append(told, md.Stack(append([]string{md.Dotted(e.Title, md.Ago(e.At), c.LinkTo(e))}, lines...)...))
	}
	slices.Reverse(told)
	return md.Stack(md.If(more, "There is more before this in "+md.Code("/log show")+"."), md.Stack(told...)), nil
}

// about picks the lines of an entry that concern some characters, as small print. It is nil if none does.
func about(e gamelog.Entry, mine []combat.ActorID) (lines []string) {
	const most = 8
	at := len(e.Title)
	all := e.InvolvesWithin(0, at, mine...)
	for passage := range strings.SplitSeq(e.Body, "\n\n") {
		concerns := all || e.InvolvesWithin(at, at+len(passage), mine...)
		for line := range strings.SplitSeq(passage, "\n") {
			ofOthers := !all && e.NamesWithin(at, at+len(line)) && !e.InvolvesWithin(at, at+len(line), mine...)
			if concerns && !ofOthers && len(lines) < most && view.IsNews(line) {
				lines = append(lines, md.Small(strings.ReplaceAll(line, "**", "")))
			}
			at += len(line) + len("\n")
		}
		at += len("\n")
	}
	if all && lines == nil {
		return []string{}
	}
	return lines
}
