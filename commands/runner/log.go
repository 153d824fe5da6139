package runner

import (
	"cmp"
	"time"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/storage"
)

// Audience is the caller, as a reader of the log.
func (c *Call) Audience() gamelog.Audience {
	return gamelog.Audience{
		User:    c.User.ID,
		GM:      c.Campaign.IsGM(),
		Channel: c.Place.Channel,
		InCast:  func(scene int) bool { return c.Campaign.InPrivateCast(combat.SceneID(scene)) },
	}
}

// Log runs through all that an audience may read, oldest first.
func (c *Call) Log(audience gamelog.Audience) gamelog.Entries {
	return gamelog.Filled(audience.Sees(c.wholeLog()), c.Campaign.Posts.Read)
}

// LogBack runs back through what the caller may read, from an entry, or with 0 from the newest.
func (c *Call) LogBack(from storage.Entry) gamelog.Entries {
	return gamelog.Filled(c.Audience().Sees(c.wholeLogBack(from)), c.Campaign.Posts.Read)
}

// Entry reads one entry as the caller may, and reports whether there is one.
func (c *Call) Entry(number storage.Entry) (gamelog.Entry, bool, error) {
	for e, err := range c.LogBack(number) {
		return e, e.Number == number, err
	}
	return gamelog.Entry{}, false, nil
}

// Find passes the caller's entries with all the tags to visit, newest first, until it returns false. It looks at
// a bounded number, and returns the entry to go on from: 0 at the log's start.
func (c *Call) Find(
	from storage.Entry,
	tags []storage.Tag,
	visit func(gamelog.Entry) bool,
) (next storage.Entry, err error) {
	const batch, mostBatches = 10, 20
	if c.snapshot.Last == 0 {
		return 0, nil
	}
	for range mostBatches {
		var found []storage.LogEntry
		if found, from, err = c.runner.store.Find(c.Scope(), from, batch, tags...); err != nil {
			return 0, err
		}
		for _, stored := range found {
			e, err := gamelog.Decode(stored)
			if err != nil {
				return 0, err
			}
			e, readable := c.Audience().Reads(e)
			if e = e.Filled(c.Campaign.Posts.Read); readable && !e.Withdrawn() && !visit(e) {
				return e.Number, nil
			}
		}
		if from == 0 {
			break
		}
	}
	return from, nil
}

// LastUsed is the time of the newest entry.
func (c *Call) LastUsed() (time.Time, error) {
	for e, err := range c.wholeLogBack(0) {
		return e.At, err
	}
	return time.Time{}, nil
}

func (c *Call) wholeLog() gamelog.Entries { return gamelog.Decoded(c.storedLog) }

// storedLog stops where the log stood when the campaign was loaded.
func (c *Call) storedLog(yield func(storage.LogEntry, error) bool) {
	for e, err := range c.runner.store.Log(c.Scope(), 1) {
		if e.Number > c.snapshot.Last || !yield(e, err) {
			return
		}
	}
}

func (c *Call) wholeLogBack(from storage.Entry) gamelog.Entries {
	if c.snapshot.Last == 0 {
		return noEntries
	}
	return gamelog.Decoded(c.runner.store.LogBack(c.Scope(), from))
}

func noEntries(func(gamelog.Entry, error) bool) {}

// log adds an answer's entry to the change.
func (c *Call) log(a Response) error {
	if a.Unlogged {
		return nil
	}
	e := a.Log
	e.At, e.User, e.Name = cmp.Or(e.At, c.Now).UTC().Truncate(time.Second), c.User.ID, c.User.Name
	e.Faces = c.dice.faces
	c.fileInScene(&e)
	if e.Kind != "" && e.Kind != gamelog.Undid {
		e.Request = c.ID
	}
	story, full := a.Story, a.FullStory
	if story == nil {
		story, full, e.Private = &a.Message, a.Full, a.Private
	}
	if e.Title == "" {
		e.Text = gamelog.TextOf(*story, c.bearer)
	}
	if full != nil {
		e.GM = new(gamelog.TextOf(chat.Message{Title: full.Title, Body: full.Body}, c.bearer))
	}
	stored, err := e.Encode()
	c.change.Entry, c.change.Tags = stored.Value, e.Tags()
	return err
}

// bearer finds whom a name means now or, if the change has renamed or removed them, whom it meant before.
func (c *Call) bearer(name string) (engine.Bearer, bool) {
	if b, ok := c.Campaign.Bearer(name); ok {
		return b, true
	}
	return c.openCampaign(c.snapshot.Records).Bearer(name)
}

// ActorsIn lists the characters and enemies whom some Markdown names as taking part.
func (c *Call) ActorsIn(marked string) (actors []combat.ActorID) {
	for _, span := range gamelog.TextOf(chat.Message{Title: marked}, c.bearer).Spans {
		actors = append(actors, span.Actor)
	}
	return actors
}
