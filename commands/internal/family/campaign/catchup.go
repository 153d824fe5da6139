package campaign

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/commands/internal/cards"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/gamelog"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
)

var catchup = command.Command{
	Name: "catchup", Summary: "The story since you last acted, what it did to you, and what waits on you", Access: command.Table, Reads: command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		overview := c.Campaign.Overview()
		story, err := storySince(c)
		missed, failed := news(c, overview)
		a := command.Private(view.CatchUp(overview, view.Return{GM: c.Campaign.IsGM(), News: missed, Story: story, Troubles: c.State.Standing()}))
		a.Data = command.Keyed("campaign", overview)
		return a, cmp.Or(err, failed)
	},
}

// storySince tells what others have written and rolled since the caller last did, oldest first.
func storySince(c *command.Call) (string, error) {
	const mostBytes = 7000
	var told, poses []string
	size, read := 0, 0
	for e, err := range c.LogBack(0) {
		if read++; err != nil || read > lookBack || e.User == c.User.ID && e.Kind != "" && e.Kind != gamelog.Staged && !e.Undone {
			slices.Reverse(told)
			return md.Spaced(told...), err
		}
		if size > mostBytes {
			told = append(told, md.Small("There is more before this in /log show."))
			break
		}
		// A reroll or a report shows a pose again.
		prose := slices.DeleteFunc(e.Prose(), func(p string) bool {
			return e.Kind == gamelog.Report || e.Kind != gamelog.Said && slices.Contains(poses, p)
		})
		poses = append(poses, prose...)
		if passage := retell(c, e, md.Stack(prose...)); passage != "" {
			told, size = append(told, passage), size+len(passage)
		}
	}
	slices.Reverse(told)
	return md.Spaced(told...), nil
}

func retell(c *command.Call, e gamelog.Entry, prose string) string {
	if e.Undone || e.Kind == "" || e.Kind == gamelog.Undid || e.Kind == gamelog.Redid || prose == "" && (e.Kind == gamelog.Said || e.Kind == gamelog.Posted) {
		return ""
	}
	outcome := ""
	if e.Kind == gamelog.Rolled {
		outcome, _, _ = strings.Cut(strings.TrimPrefix(e.Body, prose+"\n"), "\n")
	}
	return md.Stack(md.Dotted(md.Bold(e.Title), md.Ago(e.At), jump(c, e)), prose, md.If(!strings.HasPrefix(outcome, md.QuoteMark), outcome))
}

// jump links to an entry's message or, where that is not known, to the moment in its channel.
func jump(c *command.Call, e gamelog.Entry) string {
	id := string(e.Request)
	if _, card := c.CardWhere(func(card *cards.Card) bool { return card.Began == e.Number && card.Message != "" }); card != nil {
		id = string(card.Message)
	}
	if len(e.Messages) > 0 {
		id = cmp.Or(string(e.Messages[0].ID), id)
	}
	return md.Link("jump", md.Join("/", "https://discord.com/channels", string(c.Place.Guild), string(e.Channel), id))
}
