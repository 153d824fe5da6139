package notes

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/combat"
)

// Clue is a note that the game hands out.
type Clue struct {
	// ID comes from the campaign's counter.
	ID     ID
	Author combat.UserID
	// Heading gives it its title. Without one, its own first words do.
	Heading, Text string
}

// Give lets some characters read a clue, and writes its note if there is none yet.
// It reports false if the notebook has no room.
func Give(c *engine.Campaign, clue Clue, to []combat.ActorID) bool {
	n := covers.In(c).Get(clue.ID)
	if n == nil {
		if IsFull(c) {
			return false
		}
		title, err := cleanTitle(clue.Heading)
		if err != nil {
			title = firstWords(cmp.Or(clue.Heading, clue.Text))
		}
		n = &cover{Title: title, Author: clue.Author}
		covers.In(c).Put(clue.ID, n)
		pages.In(c).Put(clue.ID, &page{Author: clue.Author, Text: clue.Text})
	}
	Readers{Actors: to}.admit(n)
	return true
}
