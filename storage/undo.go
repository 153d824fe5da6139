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
		for _, kept := range t.steps(scope) {
			step := Step{Entry: kept.entry, Before: Records{}}
			for _, record := range kept.records {
				step.Before[record.key] = record.before
			}
			steps = append(steps, step)
		}
	})
	slices.SortFunc(steps, func(a, b Step) int { return cmp.Compare(b.Entry, a.Entry) })
	return steps, err
}

// Altered lists the records that are no longer as a step's change left them.
func (s *Store) Altered(scope Scope, entry Entry) (altered []Key, err error) {
	err = s.view(func(t *txn) {
		slot := slices.Index(t.head(scope).slots, entry)
		if slot < 0 {
			return
		}
		for _, record := range decodeStep(t.get(stepSection.numbered(scope, uint64(slot)))).records {
			if record.left != checksum(nil, t.get(recordKey(scope, record.key))) {
				altered = append(altered, record.key)
			}
		}
	})
	slices.Sort(altered)
	return altered, err
}

// keptStep is a Step as it is stored.
type keptStep struct {
	entry   Entry
	records []keptRecord
}

type keptRecord struct {
	key    Key
	before []byte
	left   uint32 // the checksum of the record as the step's change left it
}

func decodeStep(f fields) keptStep {
	step := keptStep{entry: Entry(f.number())}
	for len(f) > 0 {
		step.records = append(step.records, keptRecord{Key(f.field()), f.optional(), uint32(f.number())})
	}
	return step
}

func (s keptStep) encode() []byte {
	b := binary.AppendUvarint(make([]byte, 0, 2048), uint64(s.entry))
	for _, record := range s.records {
		b = appendOptional(appendField(b, record.key), record.before)
		b = binary.AppendUvarint(b, uint64(record.left))
	}
	return b
}

// steps returns copies of a scope's undo steps, in no order.
func (t *txn) steps(scope Scope) (steps []keptStep) {
	for _, value := range t.scan(stepSection.prefix(scope)) {
		steps = append(steps, decodeStep(bytes.Clone(value)))
	}
	return steps
}

// keepStep saves, under an entry, what the writes are about to replace.
func (t *txn) keepStep(h *head, entry Entry, writes []Write) {
	step := keptStep{entry: entry}
	for _, w := range writes {
		if w.Lasting {
			continue
		}
		// Of two writes to one record, the second is what the change leaves.
		step.records = slices.DeleteFunc(step.records, func(r keptRecord) bool { return r.key == w.Key })
		before := t.get(recordKey(h.scope, w.Key))
		step.records = append(step.records, keptRecord{w.Key, before, checksum(nil, w.Value)})
	}
	if len(step.records) > 0 {
		t.putStep(h, step)
	}
}

// putStep takes a free slot, or else that of the oldest step.
func (t *txn) putStep(h *head, step keptStep) {
	if len(h.slots) < stepsKept {
		h.slots = append(h.slots, 0)
	}
	slot := slices.Index(h.slots, slices.Min(h.slots))
	h.slots[slot] = step.entry
	t.put(stepSection.numbered(h.scope, uint64(slot)), step.encode())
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
