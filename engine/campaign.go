// Package engine holds a campaign's records and its caller: who may do and know what, and finding things by name.
package engine

import (
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/posts"
	"scionbot/engine/records"
)

// Campaign is a campaign, or a bare channel in which none has been started.
type Campaign struct {
	Caller Caller
	book   *records.Book
	World  *combat.World
	// declared holds the table of each kind of record that a feature has declared, in their order.
	declared []records.AnyTable
	shelves  []records.AnyShelf
	// written are the posts that are new.
	written []*posts.Post
	scenes  sceneTables
	// entered is the scene that the command has named with Enter, if any.
	entered combat.SceneID
	// passed holds the applicants whom the word "band" left out. named holds everyone whom the command has named.
	passed, named []*combat.Actor

	settings     *records.Table[int, SettingsRecord]
	Posts        *records.Shelf[posts.ID, posts.Post]
	Founding     *records.Table[int, Founding]
	Players      *records.Table[PlayerID, Preferences]
	OpenRequests *records.Table[RequestID, OpenRequest]
	Questions    *records.Table[RequestID, Question]
	Clocks       *records.Table[combat.BattleID, Clock]
	Definitions  *records.Table[DefinitionID, Definition]
}

// Open reads a campaign from its records. It passes over keys that are not its own.
func Open[Key ~string](stored map[Key][]byte, caller Caller, source dice.Source) *Campaign {
	book := &records.Book{}
	c := &Campaign{Caller: caller, book: book, World: combat.NewWorld(book, source)}
	c.settings = records.Add(book, settingsKind)
	c.Founding = records.Add(book, foundingKind)
	c.Players = records.Add(book, playerKind)
	c.OpenRequests = records.Add(book, c.requestKind())
	c.Questions = records.Add(book, questionKind)
	c.Clocks = records.Add(book, clockKind)
	c.Posts = records.AddShelf(book, posts.Record)
	c.Definitions = records.Add(book, definitionKind)
	c.addSceneTables()
	c.addDeclared()
	for key, value := range stored {
		book.Load(string(key), value)
	}
	c.World.Rules = &defaults().Rules
	// Settings that cannot be read leave the defaults in place, and Validate reports them.
	if c.settings.Validate(func(int, *SettingsRecord) error { return nil }) == nil {
		c.World.Rules = &c.Settings().Rules
	}
	return c
}

// Keeps reports whether a key is that of a kind of record which a campaign keeps.
func (c *Campaign) Keeps(key string) bool { return c.book.Knows(key) }

// Changes lists the records that differ from those that the campaign was opened with.
func (c *Campaign) Changes() ([]records.Write, error) {
	c.fileNew()
	return c.book.Changes()
}

// LastID is the highest id that any record has had.
func (c *Campaign) LastID() int { return c.World.LastID() }

// Validate returns a *Fault if a record is out of bounds or refers to something that is not there.
func (c *Campaign) Validate() error { return c.book.Validate() }
