package storage

import (
	"cmp"
	"maps"
	"slices"
)

// Revise replaces a scope's records and its undo steps' former values with the same in another shape. Unlike a
// commit, it alters no record in the eyes of Altered. A step that is not passed is dropped.
func (s *Store) Revise(scope Scope, records Records, steps []Step) error {
	steps = slices.SortedFunc(slices.Values(steps), func(a, b Step) int { return cmp.Compare(b.Entry, a.Entry) })
	return s.update(func(t *txn) {
		old := map[Entry]keptStep{}
		for _, step := range t.steps(scope) {
			old[step.entry] = step
		}
		history := revision{t: t, scope: scope, records: records, sums: map[Key][]revisedSum{}}
		h := t.head(scope)
		t.deleteAll(stepSection.prefix(scope))
		h.slots = nil
		for _, step := range steps {
			t.putStep(&h, history.revise(old[step.Entry], step))
		}
		t.putHead(h)

		t.deleteAll(recordSection.prefix(scope))
		for _, key := range slices.Sorted(maps.Keys(records)) {
			t.put(recordKey(scope, key), records[key])
		}
	})
}

// unknownSum stands for a checksum that an older step did not keep.
const unknownSum = 1<<32 - 1

// A revision goes back through a scope's undo steps, and learns how the checksum of each version of a record changes.
type revision struct {
	t       *txn
	scope   Scope
	records Records
	sums    map[Key][]revisedSum // newest version first
}

type revisedSum struct{ was, now uint32 }

func (r *revision) revise(old keptStep, step Step) keptStep {
	revised := keptStep{entry: step.Entry}
	for _, key := range slices.Sorted(maps.Keys(step.Before)) {
		was := keptRecord{left: unknownSum}
		if i := slices.IndexFunc(old.records, func(k keptRecord) bool { return k.key == key }); i >= 0 {
			was = old.records[i]
		}
		before := step.Before[key]
		revised.records = append(revised.records, keptRecord{key, before, r.sumNow(key, was.left)})
		r.sums[key] = append(r.sums[key], revisedSum{checksum(nil, was.before), checksum(nil, before)})
	}
	return revised
}

// sumNow gives the new checksum of the version that a step left. Where that is unknown, it is the next one.
func (r *revision) sumNow(key Key, left uint32) uint32 {
	if r.sums[key] == nil {
		was := r.t.get(recordKey(r.scope, key))
		now := r.records[key]
		if key.shelved() {
			now = was
		}
		r.sums[key] = []revisedSum{{checksum(nil, was), checksum(nil, now)}}
	}
	for _, version := range slices.Backward(r.sums[key]) {
		if left == version.was || left == unknownSum {
			return version.now
		}
	}
	return left
}
