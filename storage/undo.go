package storage

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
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
			steps = append(steps, decodeStep(bytes.Clone(value)))
		}
	})
	slices.SortFunc(steps, func(a, b Step) int { return cmp.Compare(b.Entry, a.Entry) })
	return steps, err
}

func decodeStep(f fields) Step {
	step := Step{Entry: Entry(f.number()), Before: Records{}}
	for len(f) > 0 {
		key := Key(f.field())
		step.Before[key] = f.optional()
	}
	return step
}

// keepStep saves, under the newest entry, what the writes are about to replace.
func (t *txn) keepStep(h *head, writes []Write) {
	if !slices.ContainsFunc(writes, func(w Write) bool { return !w.Lasting }) {
		return
	}
	step := binary.AppendUvarint(make([]byte, 0, 2048), uint64(h.last))
	for _, w := range writes {
		if !w.Lasting {
			step = appendOptional(appendField(step, w.Key), t.get(recordKey(h.scope, w.Key)))
		}
	}
	if len(h.slots) < stepsKept {
		h.slots = append(h.slots, 0)
	}
	slot := slices.Index(h.slots, slices.Min(h.slots))
	h.slots[slot] = h.last
	t.put(stepSection.numbered(h.scope, uint64(slot)), step)
}

func (t *txn) undo(h *head, number Entry) {
	slot := slices.Index(h.slots, number)
	value := t.get(entryKey(h.scope, number))
	if slot < 0 || value == nil {
		t.fail(fmt.Errorf("entry %d of %s has no undo step", number, h.scope))
		return
	}
	h.slots[slot] = 0
	t.delete(stepSection.numbered(h.scope, uint64(slot)))

	entry := decodeEntry(number, value)
	entry.Undone = true
	t.putEntry(h, entry)
}
