package storage

import (
	"bytes"
	"fmt"
	"slices"
)

// A command changes keys on a dozen pages of the tree, and each scattered page
// costs the disk a write. So a commit only adds its edits to the journal, as one
// value in a bucket of its own: two pages, however large the file is. Now and then
// a commit folds the journal into the tree. Until then reads see the edits from
// memory, laid over the tree.
const (
	journalCommits = 32
	journalEdits   = 512
	journalBytes   = 512 << 10
)

var journalPrefix = []byte("journal")

// journalName names both the bucket of the journal's nth commit and its one key.
func journalName(n int) []byte { return append(slices.Clip(journalPrefix), byte(n)) }

// An edit sets a key, or deletes it if the value is nil.
type edit struct{ key, value []byte }

// A mark is a point in the file's history.
type mark struct {
	folds   uint64
	commits int // in the journal
}

// A journal is what the tree lacked at a mark. Once shared it never changes.
type journal struct {
	mark  mark
	edits []edit // the last for each key, in key order
	size  int
}

func (j *journal) find(key []byte) (int, bool) {
	return slices.BinarySearchFunc(j.edits, key, func(e edit, key []byte) int { return bytes.Compare(e.key, key) })
}

func (j *journal) add(e edit) {
	j.size += len(e.value)
	if i, found := j.find(e.key); found {
		j.edits[i] = e
	} else {
		j.edits = slices.Insert(j.edits, i, e)
	}
}

func (t *txn) edit(e edit) {
	t.journal.add(e)
	t.fresh = append(t.fresh, e)
	if len(t.journal.edits) > journalEdits || t.journal.size > journalBytes {
		t.fold()
	}
}

// replay reads the journal from the file.
func (t *txn) replay() {
	t.journal = journal{mark: t.header.mark}
	for n := range t.header.mark.commits {
		name := journalName(n)
		for f := fields(bytes.Clone(t.unseal(name, t.tx.Bucket(name).Get(name)))); len(f) > 0; {
			t.journal.add(edit{f.field(), f.optional()})
		}
	}
}

// fold moves the journal into the tree. The transaction's later edits follow it
// there, so the tree alone always shows the end of some commit.
func (t *txn) fold() {
	for _, e := range t.journal.edits {
		t.store(t.game, e)
	}
	for n := range t.header.mark.commits {
		name := journalName(n)
		t.store(t.tx.Bucket(name), edit{key: name})
		t.fail(t.tx.DeleteBucket(name))
	}
	t.header.mark = mark{folds: t.header.mark.folds + 1}
	t.journal, t.fresh, t.folding = journal{}, nil, true
}

// finish puts all that the transaction did into bbolt's hands.
func (t *txn) finish() {
	if t.folding || t.header.mark.commits == journalCommits {
		t.fold()
	} else if len(t.fresh) > 0 {
		t.appendJournal()
	}
	t.journal.mark = t.header.mark
	t.fail(t.tx.Bucket(fileBucket).Put(headerKey, t.header.seal()))
}

func (t *txn) appendJournal() {
	name := journalName(t.header.mark.commits)
	bucket, err := t.tx.CreateBucket(name)
	if err != nil {
		t.fail(fmt.Errorf("extending the journal: %w", err))
		return
	}
	value := make([]byte, 0, 6<<10)
	for _, e := range t.fresh {
		value = appendOptional(appendField(value, e.key), e.value)
	}
	t.store(bucket, edit{name, value})
	t.header.mark.commits++
}
