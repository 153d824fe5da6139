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

// A log is read in batches that start small, as callers often want one entry.
const (
	firstLogBatch   = 4
	largestLogBatch = 512
)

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
	return func(yield func(LogEntry, error) bool) {
		for next, size := from, firstLogBatch; ; size = min(4*size, largestLogBatch) {
			batch := make([]LogEntry, 0, size)
			err := s.view(func(t *txn) {
				start := entryKey(scope, next)
				next = 0
				for key, value := range t.scanFrom(logSection.prefix(scope), start, way) {
					if len(batch) == size {
						next = Entry(numberOf(key))
						return
					}
					batch = append(batch, decodeEntry(Entry(numberOf(key)), value))
				}
			})
			if err != nil {
				yield(LogEntry{}, err)
				return
			}
			for _, entry := range batch {
				if !yield(entry, nil) {
					return
				}
			}
			if next == 0 {
				return
			}
		}
	}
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
