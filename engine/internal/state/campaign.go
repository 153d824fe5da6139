package state

import (
	"cmp"
	"time"

	"scionbot/engine/dice"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/records"
)

// Caller is who acts, where and when. The zero User is the bot itself.
type Caller struct {
	User    combat.UserID
	Name    string
	Channel combat.ChannelID
	Now     time.Time
	// Private means that Channel is a private thread.
	Private bool
	// FirstChannel is the campaign's own. If it is empty, every channel counts as that.
	FirstChannel combat.ChannelID
	// AwaitingGMs run the campaign that this bare channel will join once its battle is over.
	AwaitingGMs []combat.UserID
}

// Campaign is a campaign, or a bare channel in which none has been started.
type Campaign struct {
	Caller Caller
	book   records.Book
	World  *combat.Field

	settings     *records.Table[int, SettingsRecord]
	Founding     *records.Table[int, Founding]
	Players      *records.Table[playerID, Preferences]
	OpenRequests *records.Table[RequestID, OpenRequest]
	Questions    *records.Table[RequestID, Question]
	Clocks       *records.Table[combat.BattleID, clock]
}

// Open reads a campaign from its records. It passes over keys that are not its own.
func Open[Key ~string](stored map[Key][]byte, caller Caller, source dice.Source) *Campaign {
	book := records.Book{}
	c := &Campaign{
		Caller: caller, book: book, World: combat.NewField(book, source),
		settings:     records.Undoable[int, SettingsRecord](book, "settings"),
		Founding:     records.Lasting[int, Founding](book, "founding"),
		Players:      records.Undoable[playerID, Preferences](book, "player"),
		OpenRequests: records.Undoable[RequestID, OpenRequest](book, "request"),
		Questions:    records.Lasting[RequestID, Question](book, "pending"),
		Clocks:       records.Lasting[combat.BattleID, clock](book, "clock"),
	}
	for key, value := range stored {
		book.Load(string(key), value)
	}
	c.World.Rules = &defaults().Rules
	if c.settings.Check(func(int, *SettingsRecord) error { return nil }) == nil { // else Validate says why not
		c.World.Rules = &c.Rules().Rules
	}
	return c
}

// Knows reports whether a key is that of a kind of record which a campaign keeps.
func (c *Campaign) Knows(key string) bool { return c.book.Knows(key) }

// Changes lists the records that differ from those that the campaign was opened with.
func (c *Campaign) Changes() ([]records.Write, error) { return c.book.Changes() }

// LastID is the highest id that any record has had.
func (c *Campaign) LastID() int { return c.World.LastID() }

// Validate returns a *Fault if a record is out of bounds or refers to something that is not there.
func (c *Campaign) Validate() error {
	if err := c.World.Validate(); err != nil {
		return err
	}
	return cmp.Or(
		c.World.Actors.Check(func(_ combat.ActorID, a *combat.Actor) error { return validPortrait(a.Portrait) }),
		c.settings.Check(func(_ int, s *SettingsRecord) error { return s.validate() }),
		c.Founding.Check(func(_ int, f *Founding) error { return records.Bounded(f) }),
		c.Players.Check(func(id playerID, p *Preferences) error { return p.validate(id) }),
		c.OpenRequests.Check(c.validRequest),
		c.Questions.Check(func(_ RequestID, p *Question) error { return p.validate() }),
		c.Clocks.Check(func(_ combat.BattleID, k *clock) error { return records.Bounded(k) }),
	)
}
