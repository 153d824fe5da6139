package storage

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
	"strings"
)

// Shelved is a value on a scope's shelf. The shelf holds what a scope may have too much of to load for every
// command, such as its posts.
type Shelved struct {
	Key   Key
	Value []byte
}

// OnShelf is a prefix that sends one of Change.Writes to the shelf. Unlike those of Change.Shelve, such a write can be
// undone, and its undo step names it in the same way.
const OnShelf = "shelf/"

func (k Key) shelved() bool { return strings.HasPrefix(string(k), OnShelf) }

// Fetch returns a copy of one shelved value, or nil if there is none.
func (s *Store) Fetch(scope Scope, key Key) (value []byte, err error) {
	err = s.view(func(t *txn) { value = bytes.Clone(t.get(shelfKey(scope, key))) })
	return value, err
}

// Browse yields the shelved values whose keys have a prefix, in key order. It holds no transaction while it
// yields. An error is the last thing yielded.
func (s *Store) Browse(scope Scope, prefix Key) iter.Seq2[Shelved, error] {
	return s.browse(scope, prefix, shelfKey(scope, prefix), forwards)
}

// BrowseBack is like Browse, but runs backwards from a key with the prefix or, if from is empty, from the last.
func (s *Store) BrowseBack(scope Scope, prefix, from Key) iter.Seq2[Shelved, error] {
	const pastAnyText = "\xff"
	return s.browse(scope, prefix, shelfKey(scope, cmp.Or(from, prefix+pastAnyText)), backwards)
}

func (s *Store) browse(scope Scope, prefix Key, from []byte, way direction) iter.Seq2[Shelved, error] {
	nameStart := len(shelfSection.prefix(scope))
	return inBatches(s, shelfKey(scope, prefix), from, way, func(key, value []byte) Shelved {
		return Shelved{Key: Key(key[nameStart:]), Value: bytes.Clone(value)}
	})
}

func shelfKey(scope Scope, key Key) []byte { return shelfSection.named(scope, string(key)) }

func (t *txn) shelve(scope Scope, writes []Write) {
	// Within one transaction bbolt takes quadratic time over keys out of order.
	byKey := func(a, b Write) int { return cmp.Compare(a.Key, b.Key) }
	for _, w := range slices.SortedStableFunc(slices.Values(writes), byKey) {
		t.putOrDelete(shelfKey(scope, w.Key), w.Value)
	}
}
