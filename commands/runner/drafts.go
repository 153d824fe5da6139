package runner

import (
	"scionbot/commands/cards"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// SheetKey names the card of a character that is being made.
func SheetKey(id combat.ActorID) cards.Key {
	return cards.Key{Kind: cards.Sheet, From: int(id), To: int(id)}
}

// OnSheetCard makes a step in making a character an edit of its card, and not a new message.
// In a fight every change to a sheet is posted, since the table has to know of it.
func (c *Call) OnSheetCard(a Response, id combat.ActorID) Response {
	card := c.Cards().Get(SheetKey(id))
	if !a.Private && card != nil && card.Message != "" && !battles.Fighting(c.Campaign) &&
		len(view.Subjects(a.Outcome)) == 0 {
		a.Subject, a.Quiet = SheetKey(id), true
	}
	return a
}

// publicSheet is a sheet that everyone may read, if the character still has one.
func (c *Call) publicSheet(id combat.ActorID) (sheet result.Sheet, public bool) {
	name, err := c.Campaign.NameOf(id)
	if err != nil {
		return sheet, false
	}
	told, err := sheets.ShowCharacter(c.Campaign, name, true)
	return told.Result, err == nil && !told.Private
}

func (r *redrawing) sheet(key cards.Key) (m chat.Message, news bool) {
	sheet, public := r.publicSheet(combat.ActorID(key.From))
	if !public {
		return view.SheetGone(), false
	}
	m = view.SheetCard(sheet)
	m.Title, m.Body = md.Unmarked(m.Title), md.Unmarked(m.Body)
	return m, r.Subject == key
}
