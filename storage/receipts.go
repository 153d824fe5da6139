package storage

import (
	"bytes"
	"time"
)

const (
	receiptLife = 24 * time.Hour
	// sweepBatch bounds how long a sweep keeps a command waiting.
	sweepBatch = 256
)

// Receipt returns the first result of an interaction, or nil if it is new.
func (s *Store) Receipt(scope Scope, id string) ([]byte, error) {
	var result []byte
	err := s.view(func(t *txn) {
		if f := fields(t.get(receiptKey(scope, id))); f != nil {
			f.time()
			result = bytes.Clone(f)
		}
	})
	return result, err
}

// receiptKey sorts decimal ids, which rise with time, newest first.
func receiptKey(scope Scope, id string) []byte {
	key := append(receiptSection.prefix(scope), ^byte(len(id)))
	for i := range len(id) {
		key = append(key, ^id[i])
	}
	return key
}

func (t *txn) putReceipt(scope Scope, id string, at time.Time, result []byte) {
	t.put(receiptKey(scope, id), append(appendTime(nil, at), result...))
}

// Sweep drops receipts that are a day old, a few at a time, and then overwrites all that has ever been deleted or
// replaced. A receipt quotes its reply, so until it goes it may hold words that their author has taken back.
func (s *Store) Sweep(now time.Time) error {
	scopes, err := s.Scopes()
	if err != nil {
		return err
	}
	sweep := sweep{store: s, cutoff: now.Add(-receiptLife)}
	for _, scope := range scopes {
		if err := sweep.visit(scope); err != nil {
			return err
		}
	}
	if err := sweep.flush(); err != nil {
		return err
	}
	s.chore.Lock()
	defer s.chore.Unlock()
	return s.overwriteDeleted()
}

// A sweep gathers expired receipts across scopes, so that each commit is worth its sync.
type sweep struct {
	store  *Store
	cutoff time.Time
	keys   [][]byte
}

func (w *sweep) expired(receipt fields) bool {
	return receipt != nil && !receipt.time().After(w.cutoff)
}

func (w *sweep) visit(scope Scope) error {
	prefix := receiptSection.prefix(scope)
	for from := prefix; ; {
		err := w.store.view(func(t *txn) { from = w.gather(t, prefix, from) })
		if err != nil || from == nil {
			return err
		}
		if err := w.flush(); err != nil {
			return err
		}
	}
}

// gather returns the key to go on from if the batch filled up, and otherwise nil.
func (w *sweep) gather(t *txn, prefix, from []byte) []byte {
	for key, receipt := range t.scanFrom(prefix, from, forwards) {
		if len(w.keys) == sweepBatch {
			return bytes.Clone(key)
		}
		if w.expired(receipt) {
			w.keys = append(w.keys, bytes.Clone(key))
		}
	}
	return nil
}

func (w *sweep) flush() error {
	keys := w.keys
	w.keys = nil
	if len(keys) == 0 {
		return nil
	}
	return w.store.update(func(t *txn) {
		for _, key := range keys {
			if w.expired(t.get(key)) {
				t.delete(key)
			}
		}
	})
}
