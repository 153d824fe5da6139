package storage

import "slices"

// A job is a write waiting for the disk. Its apply touches nothing but the
// transaction, so it can be applied again after a rollback.
type job struct {
	apply func(*txn)
	done  chan error
}

// update applies a write and returns once it is on disk. Whoever gets the writer slot
// writes for everyone waiting, so a lone caller waits for nobody and a crowd
// shares one sync.
func (s *Store) update(apply func(*txn)) error {
	mine := job{apply, make(chan error, 1)}
	s.waitingMu.Lock()
	s.waiting = append(s.waiting, mine)
	s.waitingMu.Unlock()

	select {
	case err := <-mine.done:
		return err
	case s.writerSlot <- struct{}{}:
		if len(mine.done) == 0 {
			s.writeWaiting()
		}
		<-s.writerSlot
		return <-mine.done
	}
}

func (s *Store) writeWaiting() {
	s.waitingMu.Lock()
	group := s.waiting
	s.waiting = nil
	s.waitingMu.Unlock()

	for len(group) > 0 {
		applied, err := s.write(group)
		if applied == len(group) {
			for _, j := range group {
				j.done <- markFull(err)
			}
			return
		}
		group[applied].done <- err
		group = slices.Delete(group, applied, applied+1)
	}
}

// write commits a group as one transaction. If fewer than all were applied, the
// error is the next job's alone and nothing was written.
func (s *Store) write(group []job) (applied int, err error) {
	var backlogs map[Scope]bool
	err = guard(s.audit, func() error {
		tx, err := s.db.Begin(true)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }()

		t := begin(tx)
		for _, j := range group {
			j.apply(t)
			if t.err != nil {
				return t.err
			}
			applied++
		}
		backlogs = t.backlogs(t.noticed)
		t.finish()
		if t.err == nil && s.beforeCommit != nil {
			t.err = s.beforeCommit()
		}
		if t.err != nil {
			return t.err
		}
		return tx.Commit()
	})
	if err == nil {
		s.backlogged.note(backlogs)
	}
	return applied, err
}
