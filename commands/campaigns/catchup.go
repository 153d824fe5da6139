package campaigns

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/notes"
	"scionbot/commands/view"
	"scionbot/engine/campaigns"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
	"scionbot/engine/scenes"
)

var catchup = command.Slash[command.None]{
	Name:    "catchup",
	Summary: "The story since you last acted, what it did to you, and what waits on you",
	Access:  command.Table,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		overview, summaries := campaigns.OverviewOf(c.Campaign), scenes.Summaries(c.Campaign)
		missed, err := readBack(c, overview, summaries)
		if err != nil {
			return command.Response{}, err
		}
		fresh := slices.DeleteFunc(slices.Clone(summaries), func(s scenes.Summarized) bool {
			return !missed.concerns(s)
		})
		recap, earlier := summaryPage(fresh)
		effects, err := news(c, overview)
		a := command.Private(chat.Message{
			Title:   md.Either(missed.since.IsZero(), "The story so far", "Since you last posted"),
			Plain:   true,
			Buttons: view.Fit(append(earlier, nextSteps(c, overview)...)),
			Selects: notes.Newest(c),
			Body: md.Spaced(
				cmp.Or(md.Spaced(recap, missed.story(c)), "Nothing has been written."),
				md.If(effects != "", md.Stack(md.Bold("What it did to you"), effects)),
				md.If(recap != "", ownCharacters("Where that leaves you", overview)),
				waitingOnCaller(c, overview),
			),
		})
		a.Data = command.Keyed("campaign", overview)
		return a, err
	},
}

// summaryPage gives the last of some summaries, as many as will fit, and a button for any before those.
func summaryPage(summaries []scenes.Summarized) (page string, earlier []chat.Button) {
	const mostBytes = 4000
	size := 0
	for i, s := range slices.Backward(summaries) {
		if size += len(s.Title) + len(s.Words.Text); size > mostBytes && page != "" {
			return page, []chat.Button{button.New("Earlier scenes", earlierButton{summaries[i+1].ID})}
		}
		page = md.Spaced(md.Stack(md.Bold(view.SceneTitle(s.ID, s.Title)), md.Words(s.Words)), page)
	}
	return page, nil
}

// earlierButton gives the summaries of the scenes that ended before one.
type earlierButton struct{ Before combat.SceneID }

func (earlierButton) Verb() button.Verb { return "earlier" }

var showEarlier = command.Button[earlierButton]{
	Access: command.Table,
	Reads:  true,
	Run: func(c *command.Call, b earlierButton) (command.Response, error) {
		summaries := scenes.Summaries(c.Campaign)
		end := slices.IndexFunc(summaries, func(s scenes.Summarized) bool { return s.ID == b.Before })
		page, earlier := summaryPage(summaries[:max(end, 0)])
		m := chat.Message{Title: "Earlier scenes", Plain: true, Body: cmp.Or(page, "There are none."), Buttons: earlier}
		return command.Private(m), nil
	},
}

// missed is what a reader has not seen of the log.
type missed struct {
	// entries are newest first, and more means that there were too many.
	entries []gamelog.Entry
	more    bool
	// since is when the reader last posted. It is zero for a newcomer.
	since time.Time
	// summed holds the scenes that have a summary. Each is true once something of it is known to have been missed.
	summed map[combat.SceneID]bool
}

func (m *missed) concerns(s scenes.Summarized) bool {
	return m.summed[s.ID] || s.EndedAt.After(m.since)
}

// readBack reads the log back to the caller's last post. In each open scene that they play in, it reads back to
// their last post there, since posting in one thread is no proof of having read another.
func readBack(c *command.Call, o campaigns.Overview, summaries []scenes.Summarized) (*missed, error) {
	const mostBytes, headingBytes = 7000, 150
	m := &missed{since: scenes.LastPosted(c.Campaign, combat.UserID(c.User.ID)), summed: map[combat.SceneID]bool{}}
	for _, s := range summaries {
		m.summed[s.ID] = false
	}
	behind := behindIn(c, o)
	posted, size, read := false, 0, 0
	for e, err := range c.Log().Skim() {
		if err != nil || posted && !behind.reaches(e) {
			return m, err
		}
		if read++; read > lookBack {
			m.more = !posted && !m.summed[e.Scene]
			return m, nil
		}
		_, inOwnScene := behind[e.Scene]
		_, summed := m.summed[e.Scene]
		switch {
		case e.Undone || !e.Kind.IsStory() || posted && !inOwnScene:
		case e.User == c.User.ID && e.Kind != gamelog.Staged:
			posted, m.since = true, latest(m.since, e.At)
			delete(behind, e.Scene)
		// A summary is for the whole cast, so it cannot stand for a whisper.
		case summed && (e.Kind != gamelog.Whispered || !slices.Contains(e.Readers, c.User.ID)):
			m.summed[e.Scene] = true
		case size > mostBytes:
			m.more = true
			return m, nil
		default:
			if e = e.Filled(c.Campaign.Posts.Read); e.Withdrawn() {
				continue
			}
			m.entries = append(m.entries, e)
			size += headingBytes + len(md.Stack(e.Prose()...))
		}
	}
	return m, nil
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// ownScenes gives the time at which each of some open scenes began.
type ownScenes map[combat.SceneID]time.Time

func behindIn(c *command.Call, o campaigns.Overview) ownScenes {
	behind := ownScenes{}
	for _, s := range o.Scenes {
		if s.Name != "" && (c.Campaign.IsGM() || slices.Contains(s.Players, combat.UserID(c.User.ID))) {
			behind[s.Number] = c.Campaign.Scene(s.Number).Since
		}
	}
	return behind
}

// reaches reports an entry that is not older than all of the scenes.
func (s ownScenes) reaches(e gamelog.Entry) bool {
	for _, began := range s {
		if !e.At.Before(began.Add(-scenes.ClockSlack)) {
			return true
		}
	}
	return false
}

// story tells the entries scene by scene, so that two threads are not interleaved.
func (m *missed) story(c *command.Call) string {
	var order []combat.SceneID
	told, shown := map[combat.SceneID][]string{}, map[posts.ID]bool{}
	for _, e := range slices.Backward(m.entries) {
		if told[e.Scene] == nil {
			order = append(order, e.Scene)
		}
		told[e.Scene] = append(told[e.Scene], retell(c, e, firstTelling(c, e, shown)))
	}
	passages := []string{md.If(m.more, md.Small("There is more before this in `/log show`."))}
	for _, scene := range order {
		s, lines := c.Campaign.Scene(scene), md.Stack(told[scene]...)
		headed := lines != "" && scene != 0 && c.Campaign.Sees(s.ID) && (s.Titled() || len(order) > 1)
		passages = append(passages, md.Stack(md.If(headed, "### "+view.SceneTitle(s.ID, s.Title)), lines))
	}
	return md.Spaced(passages...)
}

// firstTelling is an entry's prose, less any that has been shown already: a reroll or a report shows a pose again.
func firstTelling(c *command.Call, e gamelog.Entry, shown map[posts.ID]bool) (prose string) {
	for _, id := range e.Posts() {
		post := c.Campaign.Posts.Read(id)
		if post == nil || post.Text == "" || shown[id] || e.Kind == gamelog.Report && post.Kind != posts.Narration {
			continue
		}
		prose, shown[id] = md.Stack(prose, md.Post(id)), true
	}
	return prose
}

// retell gives prose under a heading, and anything else in one small line.
func retell(c *command.Call, e gamelog.Entry, prose string) string {
	s := c.Campaign.Scene(e.Scene)
	isHeading := e.Kind == gamelog.Staged && s.Titled() && e.Title == view.SceneTitle(s.ID, s.Title)
	switch {
	case prose != "":
		return md.Stack(md.Dotted(md.Bold(e.Title), outcome(e), md.Ago(e.At), c.LinkTo(e)), prose)
	case isHeading:
		return md.Small(md.Dotted(strings.SplitN(e.Body, "\n", 2)[0], c.LinkTo(e)))
	case e.Kind == gamelog.Said || e.Kind == gamelog.Posted:
		return ""
	}
	return md.Small(md.Dotted(e.Title, strings.ReplaceAll(outcome(e), "**", ""), c.LinkTo(e)))
}

// outcome is the first line of one character's roll. A list of several has no such line.
func outcome(e gamelog.Entry) string {
	// A message that was played comes before its dice.
	body := e.Body
	if prose := e.Prose(); len(prose) > 0 {
		body = strings.TrimPrefix(body, prose[0]+"\n")
	}
	first, _, _ := strings.Cut(body, "\n")
	from := len(e.Title) + len(e.Body) - len(body)
	lone := e.NamesWithin(0, len(e.Title)) && !e.NamesWithin(from, from+len(first))
	if e.Kind != gamelog.Rolled || !lone || strings.HasPrefix(first, md.QuoteMark) {
		return ""
	}
	return first
}
