// Package notes keeps a campaign's notebook, and addresses whispers. To someone who may not read a note, it does
// not exist: nothing here lists, counts or names it for them.
package notes

import (
	"errors"
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/portrait"
	"scionbot/engine/records"
)

// Limits of a campaign's notebook. Lengths are in characters.
const (
	MaxNotes = 1000
	MaxTitle = 60
	MaxText  = 4000
)

// ID names a note.
type ID int

// A note is two records on the shelf, so that no command loads it unasked and a list of titles reads no text.

// cover is what finding a note needs.
type cover struct {
	Title    string        `json:"title"`
	Author   combat.UserID `json:"author"`
	Portrait string        `json:"portrait,omitempty"`
	// Band means that the whole table may read it. For lists characters whose players may, whoever plays them now.
	Band bool             `json:"band,omitempty"`
	For  []combat.ActorID `json:"for,omitempty"`
}

// page is what a note says.
type page struct {
	Author combat.UserID `json:"author"`
	Text   string        `json:"text,omitempty"`
	// Secret is for the GMs alone. SecretBy is the one who last changed it.
	Secret   string        `json:"secret,omitempty"`
	SecretBy combat.UserID `json:"secret_by,omitempty"`
}

const coverKey, pageKey = "note", "note-text"

var covers = engine.DeclareShelf(records.Kind[ID, cover]{
	Key: coverKey, Title: "a note",
	Valid: func(_ ID, n *cover) error {
		if _, err := cleanTitle(n.Title); err != nil {
			return errors.New("its title is not one that could be typed")
		}
		if n.Portrait == "" {
			return nil
		}
		_, err := portrait.Read(n.Portrait)
		return err
	},
	ForgetUser: func(n *cover, user combat.UserID) records.Fate { return records.DropIf(n.Author == user) },
})

var pages = engine.DeclareShelf(records.Kind[ID, page]{
	Key: pageKey, Title: "a note",
	Valid: func(_ ID, p *page) error { return checkLengths(p.Text, p.Secret) },
	ForgetUser: func(p *page, user combat.UserID) records.Fate {
		if p.SecretBy == user {
			p.Secret, p.SecretBy = "", ""
		}
		return records.DropIf(p.Author == user)
	},
})

// WrittenIn lists the notes that a change has added, altered or removed.
func WrittenIn(c *engine.Campaign, writes []records.Write) (ids []ID) {
	for _, write := range writes {
		if id, wrote := covers.In(c).Wrote(write); wrote {
			ids = append(ids, id)
		} else if id, wrote := pages.In(c).Wrote(write); wrote {
			ids = append(ids, id)
		}
	}
	return ids
}

// reader says which notes the caller may read.
type reader struct {
	user  combat.UserID
	gm    bool
	plays []combat.ActorID
}

func readerOf(c *engine.Campaign) reader {
	r := reader{user: c.Caller.User, gm: c.IsGM()}
	for _, a := range c.Own() {
		r.plays = append(r.plays, a.ID)
	}
	return r
}

func (r reader) keeps(n *cover) bool { return r.gm || n.Author == r.user }

func (r reader) reads(n *cover) bool {
	plays := func(id combat.ActorID) bool { return slices.Contains(r.plays, id) }
	return r.keeps(n) || n.Band || slices.ContainsFunc(n.For, plays)
}
