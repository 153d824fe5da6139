// Package engine is the game. A Campaign is opened from stored records for one caller, who
// calls a command's method on it and then collects the records that changed.
//
// It keeps nothing, reads no clock and draws no text. A method that returns an error may
// have changed the Campaign, which must then be dropped unsaved. Results are cut for their
// audience before they leave, so nothing above this package holds a secret to leak.
//
// A method whose comment begins "For the GM" trusts that NeedGM or NeedReferee was asked first.
package engine

import (
	"cmp"
	"time"

	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/records"
	"scionbot/engine/internal/refusal"
)

// The kinds of id.
type (
	// UserID names a person.
	UserID = combat.UserID
	// ChannelID names a channel or thread.
	ChannelID = combat.ChannelID
	// ActorID names a character or an enemy.
	ActorID = combat.ActorID
	// BattleID names a battle.
	BattleID = combat.BattleID
	// RollID names a roll or a posted action.
	RollID = combat.RollID
)

// The values that results are made of.
type (
	// Refusal is an error for the user to read: plain text that names the cause and the fix.
	Refusal = refusal.Error
	// Sum is a number that carries its reasons.
	Sum = character.Sum
	// ByType has a number for each of bashing, lethal and aggravated.
	ByType = character.ByType
	// Cost is Legend and Willpower points.
	Cost = character.Cost
	// Write is a record that changed.
	Write = records.Write
	// Fault is an error that names a record which cannot stand.
	Fault = records.Fault
)

// Caller is who acts, where and when. The zero User is the bot itself.
type Caller struct {
	User    UserID
	Name    string
	Channel ChannelID
	Now     time.Time
	// Private means that Channel is a private thread.
	Private bool
	// FirstChannel is the campaign's own. If it is empty, every channel counts as that.
	FirstChannel ChannelID
	// AwaitingGMs run the campaign that this bare channel will join once its battle is over.
	AwaitingGMs []UserID
}

// Campaign is a campaign, or a bare channel in which none has been started.
type Campaign struct {
	caller Caller
	book   records.Book
	field  *combat.Field

	settings *records.Table[int, settings]
	founding *records.Table[int, founding]
	players  *records.Table[playerID, player]
	requests *records.Table[RequestID, request]
	pending  *records.Table[RequestID, pending]
	clocks   *records.Table[BattleID, clock]
}

// Open reads a campaign from its records. It passes over keys that are not its own.
func Open[Key ~string](stored map[Key][]byte, caller Caller, source dice.Source) *Campaign {
	book := records.Book{}
	c := &Campaign{
		caller: caller, book: book, field: combat.NewField(book, source),
		settings: records.Undoable[int, settings](book, "settings"),
		founding: records.Lasting[int, founding](book, "founding"),
		players:  records.Undoable[playerID, player](book, "player"),
		requests: records.Undoable[RequestID, request](book, "request"),
		pending:  records.Lasting[RequestID, pending](book, "pending"),
		clocks:   records.Lasting[BattleID, clock](book, "clock"),
	}
	for key, value := range stored {
		book.Load(string(key), value)
	}
	c.field.Rules = &defaults().Rules
	if c.settings.Check(func(int, *settings) error { return nil }) == nil { // else Validate says why not
		c.field.Rules = &c.rules().Rules
	}
	return c
}

// Knows reports whether a key is that of a kind of record which a campaign keeps.
func (c *Campaign) Knows(key string) bool { return c.book.Knows(key) }

// Changes lists the records that differ from those that the campaign was opened with.
func (c *Campaign) Changes() ([]Write, error) { return c.book.Changes() }

// LastID is the highest id that any record has had.
func (c *Campaign) LastID() int { return c.field.LastID() }

// Validate returns a *Fault if a record is out of bounds or refers to something that is not there.
func (c *Campaign) Validate() error {
	if err := c.field.Validate(); err != nil {
		return err
	}
	return cmp.Or(
		c.field.Actors.Check(func(_ ActorID, a *combat.Actor) error { return validPortrait(a.Portrait) }),
		c.settings.Check(func(_ int, s *settings) error { return s.validate() }),
		c.founding.Check(func(_ int, f *founding) error { return records.Bounded(f) }),
		c.players.Check(func(id playerID, p *player) error { return p.validate(id) }),
		c.requests.Check(c.validRequest),
		c.pending.Check(func(_ RequestID, p *pending) error { return p.validate() }),
		c.clocks.Check(func(_ BattleID, k *clock) error { return records.Bounded(k) }),
	)
}

func validPortrait(stored string) (err error) {
	if stored != "" {
		_, err = portrait(stored)
	}
	return err
}
