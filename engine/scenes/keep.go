package scenes

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/posts"
	"scionbot/engine/records"
)

// Unread stands for the words of a message that the bot was not allowed to read.
const Unread = "(a message that the bot cannot read)"

// Message is an ordinary message of the caller's.
type Message struct {
	ID   posts.MessageID
	At   time.Time
	Text string
	// As is the name under which a proxy bot reposted it, if one did.
	As string
}

// Keep stores a message as a post, if it is story, and otherwise returns 0.
func Keep(c *engine.Campaign, m Message) posts.ID {
	s := c.SceneHere()
	if !s.Titled() || OutOfCharacter(m.Text) {
		return 0
	}
	// A reread must not bring in what someone wrote as an onlooker, or before they were forgotten.
	if since, writes := turnIn(c, s).Writers[c.Caller.User]; !writes || m.At.Before(since) {
		return 0
	}
	return c.Write(posts.Post{Kind: posts.Speech, Text: m.Text, Speaker: speaker(c, s, m.As), At: m.At, Message: m.ID})
}

func speaker(c *engine.Campaign, s engine.Scene, as string) posts.Speaker {
	own := slices.DeleteFunc(c.CastOf(s), func(a *combat.Actor) bool { return !c.Owns(a) })
	if i, named := names.Find(as, lists.Map(own, engine.ActorName)); named {
		return engine.SpeakerOf(own[i])
	}
	switch {
	case as != "":
		return posts.Speaker{Name: as}
	case c.IsGM() || len(own) == 0:
		return posts.Speaker{Name: posts.Narrator}
	}
	usual := c.DefaultActor()
	return engine.SpeakerOf(lists.Narrow(own, func(a *combat.Actor) bool { return a == usual })[0])
}

// noteWriters brings up to date whose messages a scene keeps.
func noteWriters(c *engine.Campaign, s engine.Scene) {
	t, users := turnIn(c, s), slices.Concat(c.GMs(), playersOf(c.CastOf(s)))
	if t.Writers == nil {
		t.Writers = map[combat.UserID]time.Time{}
	}
	maps.DeleteFunc(t.Writers, func(user combat.UserID, _ time.Time) bool { return !slices.Contains(users, user) })
	for _, user := range users {
		if _, known := t.Writers[user]; !known {
			t.Writers[user] = c.Caller.Now.UTC().Add(-ClockSlack).Truncate(time.Second)
		}
	}
}

// ClockSlack allows for the host's clock running ahead of the one that dates messages.
const ClockSlack = 2 * time.Second

// OutOfCharacter reports a message that is wholly in ((double parentheses)), or that starts with // or OOC:.
// Emphasis and small print round it make no difference.
func OutOfCharacter(text string) bool {
	const dressing = " \t\r\n*_~|`"
	bare := strings.Trim(strings.TrimPrefix(strings.TrimSpace(text), "-# "), dressing)
	if strings.HasPrefix(bare, "//") {
		return true
	}
	label, _, labelled := strings.Cut(bare, ":")
	if labelled && strings.EqualFold(strings.Trim(label, dressing), "ooc") {
		return true
	}
	for strings.HasPrefix(bare, "((") {
		_, rest, closed := strings.Cut(bare, "))")
		if bare = strings.TrimLeft(rest, dressing+")"); closed && bare == "" {
			return true
		}
	}
	return false
}

// WriterOf finds whose a repost is, where the message that it replaced is not known: the player of the cast
// member that it names, or else whoever last posted under that name in this scene. It is empty for nobody.
func WriterOf(c *engine.Campaign, name string) combat.UserID {
	s := c.SceneHere()
	if !s.Titled() {
		return ""
	}
	cast := c.CastOf(s)
	if i, named := names.Find(name, lists.Map(cast, engine.ActorName)); named {
		return cast[i].Owner
	}
	for _, p := range postsHolding(c, name) {
		if p.Name == name && p.Message != "" && p.Scene == s.ID {
			return p.Author
		}
	}
	return ""
}

// postsHolding runs through the posts, newest first, passing over those whose JSON lacks a string.
func postsHolding(c *engine.Campaign, text string) iter.Seq2[posts.ID, *posts.Post] {
	holds := records.Holding(text)
	return c.Posts.Sift(func(_ posts.ID, stored []byte) bool { return holds(stored) })
}

// Kept is a post that came from an ordinary message.
type Kept struct {
	ID posts.ID
	posts.Post
}

// KeptIn lists, for each of some scenes, its newest posts that came from messages and have not been deleted.
// Each list is oldest first. Cut marks those scenes that have more than most.
func KeptIn(c *engine.Campaign, scenes []engine.Scene, most int) (kept [][]Kept, cut []bool) {
	kept, cut = make([][]Kept, len(scenes)), make([]bool, len(scenes))
	for id, p := range postsHolding(c, "message") {
		i := slices.IndexFunc(scenes, func(s engine.Scene) bool {
			return s.ID == p.Scene && s.Channel == p.Channel
		})
		switch {
		case i < 0 || p.Message == "" || p.Text == "":
		case len(kept[i]) == most:
			cut[i] = true
		default:
			kept[i] = append(kept[i], Kept{id, *p})
		}
	}
	for _, list := range kept {
		slices.SortFunc(list, func(a, b Kept) int { return a.At.Compare(b.At) })
	}
	return kept, cut
}
