package gamelog

import (
	"strconv"
	"strings"

	md "scionbot/commands/markup"
	"scionbot/engine/posts"
	"scionbot/storage"
)

// Finder gives a post as it now stands, or nil.
type Finder func(posts.ID) *posts.Post

// Posts lists the posts that a text shows, in order.
func (t Text) Posts() (ids []posts.ID) {
	for _, s := range t.Spans {
		if s.Post != 0 {
			ids = append(ids, s.Post)
		}
	}
	return ids
}

// Filled is the entry with the present words of its posts. One that is deleted leaves neither a span nor a line.
func (e Entry) Filled(find Finder) Entry {
	edited, lostLine := e.Edited, false
	fill := func(s Span, text string) (string, bool) {
		if s.Post == 0 {
			if lostLine {
				text, lostLine = strings.TrimPrefix(text, "\n"), false
			}
			return text, true
		}
		post := find(s.Post)
		text = md.Shown(post)
		lostLine = text == ""
		edited = edited || post != nil && post.Edits > 0
		return text, text != ""
	}
	filled := e.rewritten(fill)
	filled.Edited = edited
	return filled
}

// Filled gives a run of entries the present words of their posts.
func Filled(entries Entries, find Finder) Entries {
	return func(yield func(Entry, error) bool) {
		for e, err := range entries {
			if e = e.Filled(find); !e.Withdrawn() && !yield(e, err) {
				return
			}
		}
	}
}

// Withdrawn reports a filled entry that only kept an ordinary message, which has since been deleted.
// As on Discord, it leaves no trace.
func (e Entry) Withdrawn() bool { return e.Kept && e.Body == "" }

// withoutWords is the entry as it is stored, which is with none of its posts' words.
func (e Entry) withoutWords() Entry {
	empty := func(s Span, text string) (string, bool) { return md.If(s.Post == 0, text), true }
	return e.rewritten(empty)
}

// Note says what has become of the words of an entry that has been filled, if anything has.
func (e Entry) Note() string {
	switch {
	case !e.Edited:
		return ""
	case len(e.Prose()) == 0:
		return "words deleted"
	}
	return "edited"
}

// PostTag files the entries that show a post.
func PostTag(id posts.ID) storage.Tag { return storage.Tag("w" + strconv.Itoa(int(id))) }
