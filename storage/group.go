package storage

import (
	"slices"

	bolt "go.etcd.io/bbolt"
)

// A job is a write waiting for the disk. Its apply touches nothing but the
// transaction, so it can be applied again after a rollback.
type job struct {
	apply func(*txn)
	done  chan error
}

// update applies a write and returns once it is on disk. Whoever gets the pen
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
	case s.pen <- struct{}{}:
		if len(mine.done) == 0 {
			s.writeWaiting()
		}
		<-s.pen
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
	err = guard(func() error {
		return s.db.Update(func(tx *bolt.Tx) error {
			t := begin(tx)
			for _, j := range group {
				// A panic that reached bbolt would have it walk the damaged file as it rolls back.
				if err := guard(func() error { j.apply(t); return t.err }); err != nil {
					return err
				}
				applied++
			}
			backlogs = t.backlogs(t.noticed)
			t.fail(tx.Bucket(fileBucket).Put(headerKey, t.header.seal()))
			if t.err == nil && s.beforeCommit != nil {
				return s.beforeCommit()
			}
			return t.err
		})
	})
	if err == nil {
		s.outbox.note(backlogs)
	}
	return applied, err
}
