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
