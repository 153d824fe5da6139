package storage

import (
	"bytes"
	"fmt"
	"slices"
)

// A command changes keys on a dozen pages of the tree, and each scattered page
// costs the disk a write. So a commit only adds its edits to a write-ahead log (WAL), as one
// value in a bucket of its own: two pages, however large the file is. Now and then
// a commit folds the WAL into the tree. Until then reads see the edits from
// memory, laid over the tree.
const (
	walCommits = 32
	walEdits   = 512
	walBytes   = 512 << 10
)

// walPrefix is as format 1 stored it.
var walPrefix = []byte("journal")

// walName names both the bucket of the WAL's nth commit and its one key.
func walName(n int) []byte { return append(slices.Clip(walPrefix), byte(n)) }

// An edit sets a key, or deletes it if the value is nil.
type edit struct{ key, value []byte }

// A mark is a point in the file's history.
type mark struct {
	folds   uint64
	commits int // in the WAL
}

// A WAL is what the tree lacked at a mark. Once shared it never changes.
type wal struct {
	mark  mark
	edits []edit // the last for each key, in key order
	size  int
}

func (j *wal) find(key []byte) (int, bool) {
	return slices.BinarySearchFunc(j.edits, key, func(e edit, key []byte) int { return bytes.Compare(e.key, key) })
}

func (j *wal) add(e edit) {
	j.size += len(e.value)
	if i, found := j.find(e.key); found {
		j.edits[i] = e
	} else {
		j.edits = slices.Insert(j.edits, i, e)
	}
}

func (t *txn) edit(e edit) {
	t.wal.add(e)
	t.fresh = append(t.fresh, e)
	if len(t.wal.edits) > walEdits || t.wal.size > walBytes {
		t.fold()
	}
}

// replay reads the WAL from the file.
func (t *txn) replay() {
	t.wal = wal{mark: t.header.mark}
	for n := range t.header.mark.commits {
		name := walName(n)
		for f := fields(bytes.Clone(t.unseal(name, t.tx.Bucket(name).Get(name)))); len(f) > 0; {
			t.wal.add(edit{f.field(), f.optional()})
		}
	}
}

// fold moves the WAL into the tree. The transaction's later edits follow it
// there, so the tree alone always shows the end of some commit.
func (t *txn) fold() {
	for _, e := range t.wal.edits {
		t.store(t.game, e)
	}
	for n := range t.header.mark.commits {
		name := walName(n)
		t.store(t.tx.Bucket(name), edit{key: name})
		t.fail(t.tx.DeleteBucket(name))
	}
	t.header.mark = mark{folds: t.header.mark.folds + 1}
	t.wal, t.fresh, t.folding = wal{}, nil, true
}

// finish puts all that the transaction did into bbolt's hands.
func (t *txn) finish() {
	if t.folding || t.header.mark.commits == walCommits {
		t.fold()
	} else if len(t.fresh) > 0 {
		t.appendWAL()
	}
	t.wal.mark = t.header.mark
	t.fail(t.tx.Bucket(fileBucket).Put(headerKey, t.header.seal()))
}

func (t *txn) appendWAL() {
	name := walName(t.header.mark.commits)
	bucket, err := t.tx.CreateBucket(name)
	if err != nil {
		t.fail(fmt.Errorf("extending the WAL: %w", err))
		return
	}
	value := make([]byte, 0, 6<<10)
	for _, e := range t.fresh {
		value = appendOptional(appendField(value, e.key), e.value)
	}
	t.store(bucket, edit{name, value})
	t.header.mark.commits++
}
