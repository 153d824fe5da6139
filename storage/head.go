package storage

import (
	"bytes"
	"encoding/binary"
	"time"
)

// head is a scope's own bookkeeping.
type head struct {
	scope Scope
	last  Entry
	wake  time.Time
	slots []Entry // whose undo step each slot holds; 0 when it is free
}

func (t *txn) head(scope Scope) head {
	h := head{scope: scope}
	f := fields(t.get(headSection.prefix(scope)))
	if f == nil {
		return h
	}
	h.last, h.wake = Entry(f.number()), f.time()
	h.slots = make([]Entry, 0, stepsKept)
	for len(f) > 0 {
		h.slots = append(h.slots, Entry(f.number()))
	}
	return h
}

// putHead keeps no head with nothing to say, so an erased scope leaves no trace.
func (t *txn) putHead(h head) {
	key := headSection.prefix(h.scope)
	if h.last == 0 && h.wake.IsZero() {
		t.delete(key)
		return
	}
	b := appendTime(binary.AppendUvarint(make([]byte, 0, 256), uint64(h.last)), h.wake)
	for _, entry := range h.slots {
		b = binary.AppendUvarint(b, uint64(entry))
	}
	if !bytes.Equal(b, t.get(key)) {
		t.put(key, b)
	}
}
