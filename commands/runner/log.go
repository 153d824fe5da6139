package runner

import (
	"cmp"
	"time"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/engine"
	"scionbot/storage"
)

// batchBytes is how much of a log is written in one commit, where the whole may be too much to hold.
const batchBytes = 2 << 20

// Audience is the caller, as a reader of the log.
func (c *Call) Audience() gamelog.Audience {
	return gamelog.Audience{User: c.User.ID, GM: c.Campaign.IsGM(), Channel: c.Place.Channel}
}

// Log runs through all that an audience may read, oldest first.
func (c *Call) Log(audience gamelog.Audience) gamelog.Entries {
	return audience.Sees(c.indexed(c.wholeLog()))
}

// LogBack runs back through what the caller may read, from an entry, or with 0 from the newest.
func (c *Call) LogBack(from storage.Entry) gamelog.Entries {
	return c.Audience().Sees(c.indexed(c.wholeLogBack(from)))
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
	if err := c.index(); err != nil || c.snapshot.Last == 0 {
		return 0, err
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
			if e, readable := c.Audience().Reads(e); readable && !visit(e) {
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

// wholeLog stops where the log stood when the campaign was loaded.
func (c *Call) wholeLog() gamelog.Entries {
	return func(yield func(gamelog.Entry, error) bool) {
		for e, err := range gamelog.Decoded(c.runner.store.Log(c.Scope(), 1)) {
			if e.Number > c.snapshot.Last || !yield(e, err) {
				return
			}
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

// indexed is a run of the log in which every entry has its facts.
func (c *Call) indexed(entries gamelog.Entries) gamelog.Entries {
	return func(yield func(gamelog.Entry, error) bool) {
		if err := c.index(); err != nil {
			yield(gamelog.Entry{}, err)
			return
		}
		entries(yield)
	}
}

// index gives a log of format 1 its facts and tags, the first time that it is read.
// If that is cut short it starts again.
func (c *Call) index() error {
	if c.State.Indexed || c.snapshot.Last == 0 {
		return nil
	}
	c.endTurn()
	if !c.locked {
		defer c.runner.locks.lock(c.Scope())()
	}
	fresh, err := c.runner.Open(c.Scope())
	if err == nil && !fresh.State.Indexed && fresh.snapshot.Last > 0 {
		err = fresh.upgradeLog()
	}
	c.State.Indexed = err == nil
	return err
}

func (c *Call) upgradeLog() error {
	upgrader := gamelog.NewUpgrader(c.Campaign.Bearers())
	for e, err := range c.wholeLog() {
		if err != nil {
			return err
		}
		upgrader.Study(e)
	}
	err := c.fileInBatches(c.runner.store.Commit, func(yield func(gamelog.Entry, error) bool) {
		for e, err := range c.wholeLog() {
			if (err != nil || !e.HasFacts) && !yield(upgrader.Upgrade(e), err) {
				return
			}
		}
	})
	if err != nil {
		return err
	}
	c.State.Indexed = true
	return cmp.Or(c.State.Write(&c.change, c.snapshot.Records[channels.Key]), c.runner.store.Commit(c.change))
}

// fileInBatches passes entries to commit a batch at a time, and leaves the last batch in the call's own change.
func (c *Call) fileInBatches(commit func(storage.Change) error, entries gamelog.Entries) error {
	const keysOfAnEntry = 256
	batch, size := storage.Change{Scope: c.Scope()}, 0
	for e, err := range entries {
		if err != nil {
			return err
		}
		if size >= batchBytes {
			if err := commit(batch); err != nil {
				return err
			}
			batch, size = storage.Change{Scope: c.Scope()}, 0
		}
		bytes, err := gamelog.File(&batch, e)
		if err != nil {
			return err
		}
		size += bytes + keysOfAnEntry
	}
	c.change.Rewrite, c.change.OlderTags = batch.Rewrite, batch.OlderTags
	return nil
}

// log adds an answer's entry to the change.
func (c *Call) log(a Response) error {
	if a.Unlogged {
		return nil
	}
	e := a.Log
	e.At, e.User, e.Name, e.HasFacts = c.Now.UTC().Truncate(time.Second), c.User.ID, c.User.Name, true
	e.Scene, e.Faces = cmp.Or(e.Scene, c.Campaign.Scene()), c.dice.faces
	if e.Kind != "" && e.Kind != gamelog.Undid {
		e.Request = c.ID
	}
	if e.Channel == "" {
		e.Channel, e.PrivateThread = c.Place.Channel, c.Place.Private && c.Campaign.Started()
	}
	e.PrivateThread = e.PrivateThread && e.Channel != c.State.First()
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
