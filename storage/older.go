package storage

import (
	"bytes"
	"iter"
	"maps"
	"slices"
)

// This file is all that storage knows of formats 1 and 2. It reads such a file so that it can be checked and copied.

// A journal is where those formats kept the newest commits, until a later one folded them into the tree.
type journal struct {
	folds   uint64
	commits int
}

// journalName names both the bucket of a journal's nth commit and its one key.
func journalName(n int) []byte { return append([]byte("journal"), byte(n)) }

// everything yields each key of the file with its value. Those that the journal has changed come last.
func (t *txn) everything() iter.Seq2[[]byte, []byte] {
	edits := map[string][]byte{} // nil for a key that was deleted
	for n := range t.header.journal.commits {
		name := journalName(n)
		for f := fields(t.unseal(name, t.tx.Bucket(name).Get(name))); len(f) > 0; {
			key := string(f.field())
			edits[key] = f.optional()
		}
	}
	return func(yield func(key, value []byte) bool) {
		for key, value := range t.scan(nil) {
			if _, edited := edits[string(key)]; !edited && !yield(key, value) {
				return
			}
		}
		for _, key := range slices.Sorted(maps.Keys(edits)) {
			if edits[key] != nil && !yield([]byte(key), edits[key]) {
				return
			}
		}
	}
}

// inCurrentLayout gives an older file's value as a current file holds it, or nil if it is left behind.
func inCurrentLayout(key, value []byte) []byte {
	if key[0] != scopeData {
		return value
	}
	switch _, section := splitKey(key); section {
	case tagSection:
		return nil
	case stepSection:
		return olderStep(bytes.Clone(value)).encode()
	}
	return value
}

// olderStep reads an undo step. Format 2 began each with a 0, and format 1 kept no checksums.
func olderStep(f fields) keptStep {
	if f[0] == 0 {
		return decodeStep(f[1:])
	}
	step := keptStep{entry: Entry(f.number())}
	for len(f) > 0 {
		step.records = append(step.records, keptRecord{key: Key(f.field()), before: f.optional(), left: unknownSum})
	}
	return step
}
