package notes

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/search"
)

// Listed is a note in a list.
type Listed struct {
	ID    ID     `json:"-"`
	Title string `json:"title"`
	// Label is the title, and its author too if the reader has another note of that title.
	Label string `json:"-"`
}

// Note is a note as one reader may see it.
type Note struct {
	Listed
	Text     string `json:"text"`
	Secret   string `json:"secret,omitempty"`
	Portrait string `json:"portrait,omitempty"`
	// Author is a name.
	Author string `json:"-"`
	// Band means that the whole table may read it. For names those whom it is for, and is only for its keepers.
	Band bool     `json:"band,omitempty"`
	For  []string `json:"for,omitempty"`
	// Own means that the reader wrote it, and Keeper that they may edit, delete and reveal it.
	Own, Keeper bool `json:"-"`
}

var errNoNote = refusal.New("That note is gone, or is not for you. /note show lists those that you may read.")

// List gives the notes that the caller may read, newest first.
func List(c *engine.Campaign) []Listed {
	var all []Listed
	var authors []combat.UserID
	r, titled := readerOf(c), map[string]int{}
	for id, n := range covers.In(c).All() {
		if r.reads(n) {
			all = append(all, Listed{ID: id, Title: n.Title, Label: n.Title})
			authors = append(authors, n.Author)
			titled[names.Fold(n.Title)]++
		}
	}
	labelled := map[string]int{}
	for i, n := range slices.Backward(all) {
		if titled[names.Fold(n.Title)] == 1 {
			continue
		}
		by := authorName(c, authors[i])
		key := names.Fold(n.Title + "\n" + by)
		if labelled[key]++; labelled[key] > 1 {
			by = fmt.Sprint(by, " ", labelled[key])
		}
		all[i].Label = fmt.Sprintf("%s (by %s)", n.Title, by)
	}
	return all
}

func authorName(c *engine.Campaign, author combat.UserID) string {
	return fmt.Sprintf("%.28s", cmp.Or(c.UserName(author), "someone"))
}

// Labels gives the Label of each note.
func Labels(notes []Listed) []string {
	return lists.Map(notes, func(n Listed) string { return n.Label })
}

// Search gives the notes that the caller may read and that hold every word, in any part that the caller may read.
func Search(c *engine.Campaign, words string) []Listed {
	readable, query, gm := List(c), search.For(words), c.IsGM()
	if query.Empty() {
		return readable
	}
	titles := map[ID]string{}
	for _, n := range readable {
		titles[n.ID] = n.Title
	}
	found := map[ID]bool{}
	// The words may be shared between a title and a text, so the quick test reads both.
	worthReading := func(id ID, stored []byte) bool {
		title, mayRead := titles[id]
		return mayRead && query.MatchesBytes([]byte(title), stored)
	}
	for id, p := range pages.In(c).Sift(worthReading) {
		found[id] = query.Matches(titles[id], p.Text) || gm && query.Matches(titles[id], p.Text, p.Secret)
	}
	return slices.DeleteFunc(readable, func(n Listed) bool { return !found[n.ID] })
}

// Titled gives the notes that a typed title could mean: those that have it, or else those that begin with it.
func Titled(c *engine.Campaign, typed string) ([]Listed, error) {
	readable, want := List(c), names.Fold(typed)
	same := slices.DeleteFunc(slices.Clone(readable), func(n Listed) bool { return names.Fold(n.Title) != want })
	if len(same) > 0 {
		return same, nil
	}
	i, err := names.Pick("note", typed, Labels(readable))
	if err != nil {
		return nil, err
	}
	return readable[i : i+1], nil
}

// Find gives the one note that a typed title means.
func Find(c *engine.Campaign, typed string) (ID, error) {
	found, err := Titled(c, typed)
	if err != nil {
		return 0, err
	}
	if len(found) > 1 {
		return 0, names.Ambiguous("note", typed, Labels(found))
	}
	return found[0].ID, nil
}

// Read gives a note as the caller may see it.
func Read(c *engine.Campaign, id ID) (Note, error) {
	r, n := readerOf(c), covers.In(c).Read(id)
	if n == nil || !r.reads(n) {
		return Note{}, errNoNote
	}
	p := cmp.Or(pages.In(c).Read(id), &page{})
	note := Note{
		Listed: Listed{ID: id, Title: n.Title, Label: n.Title},
		Text:   p.Text, Portrait: n.Portrait, Author: authorName(c, n.Author), Band: n.Band,
		Own: n.Author == r.user, Keeper: r.keeps(n),
	}
	if r.gm {
		note.Secret = p.Secret
	}
	for _, actor := range n.For {
		if name, err := c.NameOf(actor); err == nil && note.Keeper {
			note.For = append(note.For, name)
		}
	}
	return note, nil
}

// Shared gives the part of a note that its readers see, for a message to all of them. It reports whether the note
// is still for the band, or for anyone at all in a private thread.
func Shared(c *engine.Campaign, id ID, inPrivate bool) (note Note, shared bool) {
	n, p := covers.In(c).Read(id), pages.In(c).Read(id)
	if n == nil || p == nil || !n.Band && (!inPrivate || len(n.For) == 0) {
		return Note{}, false
	}
	return Note{Listed: Listed{ID: id, Title: n.Title}, Text: p.Text, Portrait: n.Portrait, Band: n.Band}, true
}

// PortraitOf is the portrait on the caller's newest note of a title, or empty.
func PortraitOf(c *engine.Campaign, title string) string {
	r := readerOf(c)
	for _, n := range covers.In(c).All() {
		if n.Portrait != "" && r.reads(n) && names.Fold(n.Title) == names.Fold(title) {
			return n.Portrait
		}
	}
	return ""
}
