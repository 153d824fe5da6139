package storage

import "time"

// Due returns the scopes whose timer has come, earliest first. A scope stays due
// until a change moves or clears its timer. Timers yet to come cost nothing.
func (s *Store) Due(now time.Time) ([]Scope, error) {
	var due []Scope
	err := s.view(func(t *txn) {
		for key := range t.scan([]byte{timerIndex}) {
			f := fields(key[1:])
			if f.time().After(now) {
				return
			}
			due = append(due, Scope(f))
		}
	})
	return due, err
}

// Seen is the time of the last change with a receipt, or of the last MarkSeen. It is zero if the file holds none.
func (s *Store) Seen() (seen time.Time, err error) {
	err = s.view(func(t *txn) {
		if t.header.seen != 0 {
			seen = time.Unix(int64(t.header.seen), 0)
		}
	})
	return seen, err
}

// MarkSeen records that the bot is answering, if any timer is set. A later start can then tell how long it was off.
func (s *Store) MarkSeen(now time.Time) error {
	timed, prefix := false, []byte{timerIndex}
	if err := s.view(func(t *txn) { timed = t.first(prefix, prefix) != nil }); err != nil || !timed {
		return err
	}
	return s.update(func(t *txn) { t.markSeen(now) })
}

func (t *txn) markSeen(now time.Time) { t.header.seen = uint64(max(now.Unix(), 0)) }

func timerKey(scope Scope, wake time.Time) []byte {
	return append(appendTime([]byte{timerIndex}, wake), scope...)
}

func (t *txn) setTimer(h *head, wake time.Time) {
	if wake.Equal(h.wake) {
		return
	}
	t.delete(timerKey(h.scope, h.wake))
	if !wake.IsZero() {
		t.put(timerKey(h.scope, wake), nil)
	}
	h.wake = wake
}
