package storage

import (
	"bytes"
	"iter"
)

// A direction is the order of a scan. Only readers may go backwards: bbolt's cursor
// cannot step back over a page that its own transaction has emptied.
type direction int

const (
	forwards  direction = 1
	backwards direction = -1
)

// scan yields the keys that have a prefix, in order, with their values. Nothing
// may be written until it is done.
func (t *txn) scan(prefix []byte) iter.Seq2[[]byte, []byte] {
	return t.scanFrom(prefix, prefix, forwards)
}

// scanFrom is scan from a key, in either direction.
func (t *txn) scanFrom(prefix, from []byte, way direction) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		key, sealed, advance := t.seek(from, way)
		for ; key != nil && bytes.HasPrefix(key, prefix); key, sealed = advance() {
			if value := t.unseal(key, sealed); t.err != nil || !yield(key, value) {
				return
			}
		}
	}
}

// seek finds the tree's first key at or past from, and the means to go on.
func (t *txn) seek(from []byte, way direction) (key, sealed []byte, advance func() (key, sealed []byte)) {
	c := t.game.Cursor()
	key, sealed = c.Seek(from)
	switch {
	case way == forwards:
		return key, sealed, c.Next
	case key == nil:
		key, sealed = c.Last()
	case !bytes.Equal(key, from):
		key, sealed = c.Prev()
	}
	return key, sealed, c.Prev
}

// first returns the first key with a prefix at or after from, or nil.
func (t *txn) first(prefix, from []byte) []byte {
	for key := range t.scanFrom(prefix, from, forwards) {
		return key
	}
	return nil
}

// names lists what follows the prefix in each key that has it.
func names[T ~string](t *txn, prefix []byte) []T {
	var all []T
	for key := range t.scan(prefix) {
		all = append(all, T(key[len(prefix):]))
	}
	return all
}
