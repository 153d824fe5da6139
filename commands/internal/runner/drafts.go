package runner

import (
	"scionbot/commands/internal/cards"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

// SheetKey names the card of a character that is being made.
func SheetKey(id engine.ActorID) cards.Key {
	return cards.Key{Kind: cards.Sheet, From: int(id), To: int(id)}
}

// OnSheetCard makes a step in making a character an edit of its card, and not a new message.
// In a fight every change to a sheet is posted, since the table has to know of it.
func (c *Call) OnSheetCard(a Response, id engine.ActorID) Response {
	card := c.Cards().Get(SheetKey(id))
	if !a.Private && card != nil && card.Message != "" && !c.Campaign.Fighting() && len(view.Subjects(a.Outcome)) == 0 {
		a.Subject, a.Quiet = SheetKey(id), true
	}
	return a
}

// publicSheet is a sheet that everyone may read, if the character still has one.
func (c *Call) publicSheet(id engine.ActorID) (sheet engine.Sheet, public bool) {
	name, err := c.Campaign.NameOf(id)
	if err != nil {
		return sheet, false
	}
	told, err := c.Campaign.ShowCharacter(name, true)
	return told.Result, err == nil && !told.Private
}

func (r *redrawing) sheet(key cards.Key) (m chat.Message, news bool) {
	sheet, public := r.publicSheet(engine.ActorID(key.From))
	if !public {
		return view.SheetGone(), false
	}
	m = view.SheetCard(sheet)
	m.Title, m.Body = md.Unmarked(m.Title), md.Unmarked(m.Body)
	return m, r.Subject == key
}
