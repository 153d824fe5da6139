package story

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/engine/posts"
	"scionbot/engine/search"
)

// foundPage is a page of the posts that hold some words. It runs back from a post, or with 0 from the newest.
type foundPage struct {
	From   posts.ID
	Filter logFilter
	Words  string
}

func (foundPage) Verb() button.Verb { return "found" }

var turnFound = command.Button[foundPage]{
	Reads: true,
	Run: func(c *command.Call, at foundPage) (command.Response, error) {
		response, err := showFound(c, at)
		response.Replaces = true
		return response, err
	},
}

func showFound(c *command.Call, at foundPage) (command.Response, error) {
	query := search.For(at.Words)
	if query.Empty() {
		return command.Response{}, command.Refuse("Give a word to look for.")
	}
	title, err := at.Filter.title(c)
	if err != nil {
		return command.Response{}, err
	}
	m := chat.Message{Title: md.Dotted(title, md.Text(at.Words))}
	turn := func(label string, from posts.ID) chat.Button {
		return button.New(label, foundPage{from, at.Filter, search.Abridged(at.Words)})
	}
	worthReading := func(id posts.ID, stored []byte) bool {
		return (at.From == 0 || id <= at.From) && query.MatchesBytes(stored)
	}
	var found page
	for id, post := range c.Campaign.Posts.Sift(worthReading) {
		if !at.Filter.mayPass(c, post) || !query.Matches(post.Text) {
			continue
		}
		e, readable, err := firstTelling(c, id)
		if err != nil {
			return command.Response{}, err
		}
		if !readable || !at.Filter.passes(e) {
			continue
		}
		if !found.add(md.Stack(heading(c, e, c.LinkTo(e)), excerpt(post, query))) {
			m.Buttons = append(m.Buttons, turn("Older", id))
			break
		}
	}
	if at.From != 0 {
		m.Buttons = append(m.Buttons, turn("Newest", 0))
	}
	m.Body = cmp.Or(found.String(), "No post that you may read holds those words.")
	return command.Private(m), nil
}

// mayPass rules out what it can from a post alone, which spares reading its log entry.
func (f logFilter) mayPass(c *command.Call, post *posts.Post) bool {
	if post.Kind != posts.Speech {
		return true
	}
	return (f.Kind == "" || f.Kind == gamelog.Speech) && (f.Scene == 0 || f.Scene == post.Scene) &&
		(f.Who == 0 || f.Who == post.Actor) && (f.Speaker == 0 || f.Speaker == gamelog.SpeakerNamed(post.Name)) &&
		(isOwn(c, post) || c.Campaign.Sees(post.Scene, post.Actor))
}

// firstTelling is the oldest entry in which the caller may read a post. The log alone decides who may.
func firstTelling(c *command.Call, id posts.ID) (gamelog.Entry, bool, error) {
	tellings, err := c.Log().Tellings(id)
	for _, stored := range slices.Backward(tellings) {
		if e, readable := c.Log().Reader.Reads(stored); readable && slices.Contains(e.Posts(), id) {
			return e.Filled(c.Campaign.Posts.Read), true, err
		}
	}
	return gamelog.Entry{}, false, err
}

// excerpt is the part of a post that holds what was looked for, from a little before it.
func excerpt(post *posts.Post, query *search.Query) string {
	const lead = 80
	text := strings.Join(strings.Fields(post.Text), " ")
	start := 0
	if at := query.Index(text); at > lead && len(text) > gistLength {
		start = at - lead + strings.Index(text[at-lead:], " ") + 1
	}
	// What is cut off may have opened spoiler bars.
	reopened := md.If(strings.Count(text[:start], "||")%2 == 1, "||")
	return md.Abridged(md.Pose(md.If(start > 0, "…")+reopened+text[start:]), gistLength)
}
