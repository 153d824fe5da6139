package storage

import (
	"bytes"
	"cmp"
	"iter"
	"math"
	"slices"
)

// Entry is a log entry's number within its scope, from 1.
type Entry uint64

// LogEntry is one thing that happened in a scope.
type LogEntry struct {
	Number Entry
	Value  []byte
	Undone bool
}

// Log yields a scope's entries from a number onwards, oldest first. It holds no
// transaction while it yields. An error is the last thing yielded.
func (s *Store) Log(scope Scope, from Entry) iter.Seq2[LogEntry, error] {
	return s.readLog(scope, from, forwards)
}

// LogBack is like Log, but runs backwards. From 0, it starts at the newest entry.
func (s *Store) LogBack(scope Scope, from Entry) iter.Seq2[LogEntry, error] {
	return s.readLog(scope, cmp.Or(from, math.MaxUint64), backwards)
}

func (s *Store) readLog(scope Scope, from Entry, way direction) iter.Seq2[LogEntry, error] {
	return inBatches(s, logSection.prefix(scope), entryKey(scope, from), way, func(key, value []byte) LogEntry {
		return decodeEntry(Entry(numberOf(key)), value)
	})
}

func entryKey(scope Scope, number Entry) []byte {
	return logSection.numbered(scope, uint64(number))
}

func decodeEntry(number Entry, f fields) LogEntry {
	undone := f.flag()
	return LogEntry{Number: number, Value: bytes.Clone(f), Undone: undone}
}

func (t *txn) putEntry(h *head, e LogEntry) {
	t.put(entryKey(h.scope, e.Number), append(appendFlag(nil, e.Undone), e.Value...))
	h.last = max(h.last, e.Number)
}

func (t *txn) rewriteLog(h *head, entries []LogEntry) {
	// Within one transaction bbolt takes quadratic time over keys out of order.
	byNumber := func(a, b LogEntry) int { return cmp.Compare(a.Number, b.Number) }
	for _, e := range slices.SortedStableFunc(slices.Values(entries), byNumber) {
		t.putEntry(h, e)
	}
}
