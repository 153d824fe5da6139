package storage

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
)

// stepsKept is how many changes of a scope can be undone. Steps take turns in
// that many slots: overwriting the oldest dirties one page, where appending one
// and deleting another would dirty two or three.
const stepsKept = 50

// Step is what it takes to undo the change that wrote a log entry.
type Step struct {
	Entry Entry
	// Before holds the records as they were. A nil value means there was none.
	Before Records
}

// Steps returns a scope's undo steps, at most 50, newest first.
func (s *Store) Steps(scope Scope) ([]Step, error) {
	var steps []Step
	err := s.view(func(t *txn) {
		for _, value := range t.scan(stepSection.prefix(scope)) {
			step, _ := decodeStep(bytes.Clone(value))
			steps = append(steps, step)
		}
	})
	slices.SortFunc(steps, func(a, b Step) int { return cmp.Compare(b.Entry, a.Entry) })
	return steps, err
}

// Altered lists the records that are no longer as a step's change left them. For a step of format 1 it cannot tell.
func (s *Store) Altered(scope Scope, entry Entry) (altered []Key, err error) {
	err = s.view(func(t *txn) {
		slot := slices.Index(t.head(scope).slots, entry)
		if slot < 0 {
			return
		}
		_, left := decodeStep(t.get(stepSection.numbered(scope, uint64(slot))))
		for _, key := range slices.Sorted(maps.Keys(left)) {
			if left[key] != checksum(nil, t.get(recordKey(scope, key))) {
				altered = append(altered, key)
			}
		}
	})
	return altered, err
}

// withChecksums starts a step that holds a checksum of each record as its change left it.
// In format 1 the entry's number came first.
const withChecksums = 0

func decodeStep(f fields) (step Step, left map[Key]uint32) {
	step, left = Step{Entry: Entry(f.number()), Before: Records{}}, map[Key]uint32{}
	checked := step.Entry == withChecksums
	if checked {
		step.Entry = Entry(f.number())
	}
	for len(f) > 0 {
		key := Key(f.field())
		step.Before[key] = f.optional()
		if checked {
			left[key] = uint32(f.number())
		}
	}
	return step, left
}

// keepStep saves, under an entry, what the writes are about to replace.
func (t *txn) keepStep(h *head, entry Entry, writes []Write) {
	if !slices.ContainsFunc(writes, func(w Write) bool { return !w.Lasting }) {
		return
	}
	step := binary.AppendUvarint(append(make([]byte, 0, 2048), withChecksums), uint64(entry))
	for _, w := range writes {
		if !w.Lasting {
			step = appendOptional(appendField(step, w.Key), t.get(recordKey(h.scope, w.Key)))
			step = binary.AppendUvarint(step, uint64(checksum(nil, w.Value)))
		}
	}
	if len(h.slots) < stepsKept {
		h.slots = append(h.slots, 0)
	}
	slot := slices.Index(h.slots, slices.Min(h.slots))
	h.slots[slot] = entry
	t.put(stepSection.numbered(h.scope, uint64(slot)), step)
}

func (t *txn) undo(h *head, number Entry) {
	if !t.dropStep(h, number) {
		t.fail(fmt.Errorf("entry %d of %s has no undo step", number, h.scope))
		return
	}
	t.markUndone(h, number, true)
}

// dropStep reports whether the entry had a step.
func (t *txn) dropStep(h *head, number Entry) bool {
	slot := slices.Index(h.slots, number)
	if slot < 0 {
		return false
	}
	h.slots[slot] = 0
	return t.delete(stepSection.numbered(h.scope, uint64(slot)))
}

func (t *txn) markUndone(h *head, number Entry, undone bool) {
	value := t.get(entryKey(h.scope, number))
	if value == nil {
		t.fail(fmt.Errorf("the log of %s has no entry %d", h.scope, number))
		return
	}
	entry := decodeEntry(number, value)
	entry.Undone = undone
	t.putEntry(h, entry)
}
