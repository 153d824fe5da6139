package storage

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// Scope names a campaign or a bare channel.
type Scope string

// Change is all that one command does to one scope. Apart from Scope, a field
// left at its zero value does nothing.
type Change struct {
	Scope Scope
	// At starts the day for which the receipt is kept.
	At time.Time

	// Erase first drops all that the scope holds: records, shelf, log, undo steps,
	// receipts, notices, bindings, timer and memberships. Call Scrub afterwards.
	Erase bool
	// Forget first drops the scope's receipts. Call Scrub afterwards.
	Forget bool
	// Rewrite puts log entries under their own numbers, to redact or import them.
	// Numbering goes on from the highest.
	Rewrite []LogEntry

	// DropSteps names entries that can no longer be undone. One that has no undo step is ignored.
	DropSteps []Entry

	Writes []Write
	// Shelve sets or deletes values that Load leaves on disk, for Fetch and Browse. Undo never touches them.
	Shelve []Write
	// Entry, if not nil, is appended to the log. An undo step is kept under its
	// number if any write is not Lasting, unless the change erases, forgets or undoes.
	Entry []byte
	// Undoes removes that step, which must exist, and marks its log entry as undone.
	// The caller passes the step's before-images as Writes.
	Undoes Entry
	// Redoable keeps a step for a change that undoes, so that it can be undone in turn.
	Redoable bool
	// Redoes names the entry that Undoes had undone. It loses its mark, and has its step again.
	Redoes Entry

	// Tags file Entry for Find, and OlderTags file entries under their own numbers.
	// DropTags comes first, and empties those tags.
	Tags      []Tag
	OlderTags map[Entry][]Tag
	DropTags  []Tag

	// Receipt is the first result of the interaction named by ReceiptID.
	ReceiptID string
	Receipt   []byte

	// Bind takes channels for this scope, even from another. Unbind comes first,
	// and lets go of this scope's channels only.
	Bind, Unbind []Channel
	// Join and Leave keep the index behind ScopesOf. A member in both leaves.
	Join, Leave []Member

	// Wake sets the scope's timer. The zero time clears it.
	Wake *time.Time

	// Notices are queued; only their Merge and Value are read.
	Notices []Notice
	// Settled names notices of this scope that were delivered or given up. An
	// unknown id is ignored.
	Settled []NoticeID
}

// Commit applies a change wholly or not at all, and returns once it is on disk.
func (s *Store) Commit(c Change) error {
	if err := c.validate(); err != nil {
		return err
	}
	return s.update(c.apply)
}

func (c *Change) validate() error {
	if c.Scope == "" {
		return errors.New("a change needs a scope")
	}
	if slices.ContainsFunc(c.Rewrite, func(e LogEntry) bool { return e.Number == 0 }) {
		return fmt.Errorf("the log of %s cannot hold an entry 0: numbers start at 1", c.Scope)
	}
	return nil
}

func (c *Change) apply(t *txn) {
	switch {
	case c.Erase:
		t.erase(c.Scope)
	case c.Forget:
		t.forget(c.Scope)
	}

	h := t.head(c.Scope)
	t.rewriteLog(&h, c.Rewrite)
	for _, entry := range c.DropSteps {
		t.dropStep(&h, entry)
	}
	if c.Undoes != 0 {
		t.undo(&h, c.Undoes)
	}
	if c.Redoes != 0 {
		t.markUndone(&h, c.Redoes, false)
		t.keepStep(&h, c.Redoes, c.Writes)
	}
	t.retag(c.Scope, c.DropTags, c.OlderTags)
	if c.Entry != nil {
		t.putEntry(&h, LogEntry{Number: h.last + 1, Value: c.Entry})
		for _, tag := range c.Tags {
			t.put(tagKey(c.Scope, tag, h.last), nil)
		}
		if (c.Undoes == 0 || c.Redoable) && !c.Erase && !c.Forget {
			t.keepStep(&h, h.last, c.Writes)
		}
	}
	if c.Wake != nil {
		t.setTimer(&h, *c.Wake)
	}
	t.putHead(h)

	t.writeRecords(c.Scope, c.Writes)
	t.shelve(c.Scope, c.Shelve)
	if c.ReceiptID != "" {
		t.putReceipt(c.Scope, c.ReceiptID, c.At, c.Receipt)
		t.markSeen(c.At)
	}
	t.unbind(c.Scope, c.Unbind)
	t.bind(c.Scope, c.Bind)
	t.join(c.Scope, c.Join)
	t.leave(c.Scope, c.Leave)
	t.queue(c.Scope, c.Settled, c.Notices)
}
