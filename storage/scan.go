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

// scanFrom merges the tree with the WAL, which wins where both have a key.
func (t *txn) scanFrom(prefix, from []byte, way direction) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		key, sealed, advance := t.seek(from, way)
		i, found := t.wal.find(from)
		if way == backwards && !found {
			i--
		}
		for {
			var next edit
			if i >= 0 && i < len(t.wal.edits) && bytes.HasPrefix(t.wal.edits[i].key, prefix) {
				next = t.wal.edits[i]
			}
			inTree := bytes.HasPrefix(key, prefix)
			switch {
			case inTree && (next.key == nil || bytes.Compare(next.key, key) == int(way)):
				next = edit{key, t.unseal(key, sealed)}
			case next.key != nil:
				i += int(way)
			default:
				return
			}
			if t.err != nil || next.value != nil && !yield(next.key, next.value) {
				return
			}
			if bytes.Equal(next.key, key) {
				key, sealed = advance()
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
