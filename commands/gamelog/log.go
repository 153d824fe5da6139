package gamelog

import (
	"cmp"
	"time"

	"scionbot/engine/posts"
	"scionbot/storage"
)

// Log is one campaign's log, as one request reads it.
type Log struct {
	Store *storage.Store
	Scope storage.Scope
	// Last is the newest entry that there was when the campaign was loaded.
	Last storage.Entry
	// Reader is whoever made the request.
	Reader Audience
	Post   Finder
}

// ReadBy runs through all that an audience may read, oldest first.
func (l Log) ReadBy(audience Audience) Entries {
	return Filled(audience.Sees(l.Whole()), l.Post)
}

// Back runs back through what the reader may read, from an entry, or with 0 from the newest.
func (l Log) Back(from storage.Entry) Entries {
	return Filled(l.Reader.Sees(l.wholeBack(from)), l.Post)
}

// Skim is Back from the newest entry, without the words of any post. It is for a reader who passes most entries
// over, and fills only the rest.
func (l Log) Skim() Entries { return l.Reader.Sees(l.wholeBack(0)) }

// Entry reads one entry as the reader may, and reports whether there is one.
func (l Log) Entry(number storage.Entry) (Entry, bool, error) {
	for e, err := range l.Back(number) {
		return e, e.Number == number, err
	}
	return Entry{}, false, nil
}

// Find passes the reader's entries with all the tags to visit, newest first, until it returns false. It looks at
// a bounded number, and returns the entry to go on from: 0 at the log's start.
func (l Log) Find(
	from storage.Entry,
	tags []storage.Tag,
	visit func(Entry) bool,
) (next storage.Entry, err error) {
	const batch, mostBatches = 10, 20
	if l.Last == 0 {
		return 0, nil
	}
	for range mostBatches {
		var found []storage.LogEntry
		if found, from, err = l.Store.Find(l.Scope, from, batch, tags...); err != nil {
			return 0, err
		}
		for _, stored := range found {
			e, err := Decode(stored)
			if err != nil {
				return 0, err
			}
			e, readable := l.Reader.Reads(e)
			if e = e.Filled(l.Post); readable && !e.Withdrawn() && !visit(e) {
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
func (l Log) LastUsed() (time.Time, error) {
	for e, err := range l.wholeBack(0) {
		return e.At, err
	}
	return time.Time{}, nil
}

// Whole runs through the entries as they are stored, oldest first, whoever may read them.
func (l Log) Whole() Entries { return Decoded(l.Stored) }

// Stored yields the bytes of each entry. It stops where the log stood when the campaign was loaded.
func (l Log) Stored(yield func(storage.LogEntry, error) bool) {
	for e, err := range l.Store.Log(l.Scope, 1) {
		if e.Number > l.Last || !yield(e, err) {
			return
		}
	}
}

func (l Log) wholeBack(from storage.Entry) Entries {
	if l.Last == 0 {
		return noEntries
	}
	return Decoded(l.Store.LogBack(l.Scope, from))
}

func noEntries(func(Entry, error) bool) {}

// Tagged gives the newest entries with a tag as they are stored, whoever may read them.
func (l Log) Tagged(tag storage.Tag, most int) (entries []Entry, err error) {
	if l.Last == 0 {
		return nil, nil
	}
	found, _, err := l.Store.Find(l.Scope, 0, most, tag)
	for _, stored := range found {
		e, undecoded := Decode(stored)
		entries = append(entries, e)
		err = cmp.Or(err, undecoded)
	}
	return entries, err
}

// WholeEntry is an entry as it is stored, whoever may read it.
func (l Log) WholeEntry(number storage.Entry) (Entry, error) {
	for e, err := range l.wholeBack(number) {
		return e, err
	}
	return Entry{}, nil
}

// Tellings gives the entries that show a post as they are stored, newest first. The last is the one that it was
// written in; any others are its rerolls, rulings and report.
func (l Log) Tellings(id posts.ID) ([]Entry, error) {
	const most = 200
	return l.Tagged(PostTag(id), most)
}
