// Package chronicle sets a campaign's story as a book: one web page with no script, or several if it is very long.
package chronicle

import (
	"html/template"
	"time"

	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
)

// Source is what a chronicle is made from, besides the log. All its text is plain.
type Source struct {
	Title string
	// Secrets marks the GM's edition.
	Secrets bool
	// Cast are the players' characters. Those who have no part in the story are left out.
	Cast  []Member
	Notes []Note

	// Scene describes one of the scenes that the log's entries belong to.
	Scene func(combat.SceneID) Scene
	// Post gives a post as it now stands, or nil.
	Post gamelog.Finder
	// Prose gives a post's text without the commands in its brackets. Played means that it held some.
	Prose  func(post *posts.Post, played bool) string
	NameOf md.Namer
}

// Member is one of the cast.
type Member struct {
	Actor                  combat.ActorID
	Name, Portrait, Player string
	// Billing says in a line who they are.
	Billing string
	Facts   []Fact
}

// Fact is one row of a short sheet.
type Fact struct{ Label, Text string }

// Note is one page of the notebook.
type Note struct {
	Title, Portrait, Text string
	// Private and Secret are only for the GM's edition: a note that is not the whole band's, and the GM's own half.
	Private bool
	Secret  string
}

// Scene is what heads a chapter.
type Scene struct {
	Title   string
	Summary posts.ID
	Private bool
}

// Chronicle is a book in the making. Add the log's entries to it in order, and then take its Volumes.
type Chronicle struct {
	source   Source
	chapters []*chapter
	ofScene  map[combat.SceneID]*chapter
	// told holds the passage in which each post appears.
	told map[posts.ID]*passage
	// posed and unresolved hold the poses and the dice of each battle's actions that no report has told yet.
	posed      map[combat.BattleID][]posts.ID
	unresolved map[combat.BattleID][]*passage
	tookPart   map[combat.ActorID]bool
}

// chapter is one scene. Scenes that ran at once stay apart.
type chapter struct {
	Scene
	Summary     template.HTML
	First, Last time.Time
	passages    []*passage
}

// New starts a chronicle.
func New(source Source) *Chronicle {
	return &Chronicle{
		source:     source,
		ofScene:    map[combat.SceneID]*chapter{},
		told:       map[posts.ID]*passage{},
		posed:      map[combat.BattleID][]posts.ID{},
		unresolved: map[combat.BattleID][]*passage{},
		tookPart:   map[combat.ActorID]bool{},
	}
}

func (c *Chronicle) chapterOf(e gamelog.Entry) *chapter {
	ch := c.ofScene[e.Scene]
	if ch == nil {
		ch = &chapter{Scene: c.source.Scene(e.Scene), First: e.At}
		if summary := c.source.Post(ch.Scene.Summary); summary != nil {
			ch.Summary = c.prose(summary.Text)
			c.told[ch.Scene.Summary] = &passage{}
		}
		c.ofScene[e.Scene] = ch
		c.chapters = append(c.chapters, ch)
	}
	ch.Last = e.At
	return ch
}
