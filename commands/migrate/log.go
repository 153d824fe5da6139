package migrate

import (
	"bytes"
	"iter"

	"scionbot/commands/gamelog"
	"scionbot/storage"
)

// The log and the shelf may be too large to hold, so they are read as they are needed and written in batches.
const batchBytes = 1 << 20

// entry is one entry of the log.
type entry struct {
	id     storage.Entry
	undone bool
	object
}

// log yields the entries, oldest first, to be read.
func (c *campaign) log() iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for stored := range c.storedLog() {
			if e := c.decodeEntry(stored); c.err == nil && !yield(e) {
				return
			}
		}
	}
}

// editLog passes each entry to edit, oldest first, and saves what that changes.
func (c *campaign) editLog(edit func(entry)) {
	for stored := range c.storedLog() {
		e := c.decodeEntry(stored)
		if c.err != nil {
			return
		}
		edit(e)
		if value := c.encode(e.object); !bytes.Equal(value, stored.Value) {
			stored.Value = value
			c.batch.Rewrite = append(c.batch.Rewrite, stored)
			c.grow(len(value))
		}
	}
}

func (c *campaign) decodeEntry(stored storage.LogEntry) entry {
	return entry{stored.Number, stored.Undone, c.decode(stored.Value)}
}

func (c *campaign) storedLog() iter.Seq[storage.LogEntry] {
	return func(yield func(storage.LogEntry) bool) {
		c.flush()
		for stored, err := range c.store.Log(c.scope, 1) {
			if c.fail(err); c.err != nil || !yield(stored) {
				return
			}
		}
	}
}

// fileLog gives every entry the tags that the live code would give it.
func (c *campaign) fileLog() {
	const tagBytes = 64
	for stored := range c.storedLog() {
		e, err := gamelog.Decode(stored)
		c.fail(err)
		if c.batch.OlderTags == nil {
			c.batch.OlderTags = map[storage.Entry][]storage.Tag{}
		}
		tags := e.Tags()
		c.batch.OlderTags[e.Number] = tags
		c.grow(len(tags) * tagBytes)
	}
	c.flush()
}

// shelve puts a value on the shelf, or with nil takes it off.
func (c *campaign) shelve(key storage.Key, o object) {
	value := c.encode(o)
	c.batch.Shelve = append(c.batch.Shelve, storage.Write{Key: key, Value: value})
	c.grow(len(key) + len(value))
}

// grow counts bytes that were added to the batch, and commits it once it is large enough.
func (c *campaign) grow(size int) {
	if c.batchSize += size; c.batchSize >= batchBytes {
		c.flush()
	}
}

func (c *campaign) flush() {
	if c.err == nil {
		c.batch.Scope = c.scope
		c.fail(c.store.Commit(c.batch))
	}
	c.batch, c.batchSize = storage.Change{}, 0
}
