package storage

import (
	"errors"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"
)

// Use says who opens a file.
type Use string

const (
	// Live is a real bot. It marks the file as live for ever.
	Live Use = "live"
	// Rehearsal is the local table. It refuses a live file with ErrLive.
	Rehearsal Use = "rehearsal"
)

// Options say how to open a file.
type Options struct {
	// Use is Rehearsal if empty.
	Use Use
	// BackupDir is where to look for a backup to suggest when the file is bad.
	BackupDir string
	// BeforeCommit, if not nil, is called before each physical commit once Open
	// has returned. It lets tests and benchmarks stall or fail the disk.
	BeforeCommit func() error
}

// Store is an open data file.
type Store struct {
	db           *bolt.DB
	file         *os.File // db's own handle
	path         string
	beforeCommit func() error
	journal      atomic.Pointer[journal] // as of the last commit
	outbox       outbox

	pen       chan struct{} // full while someone writes for those waiting
	waitingMu sync.Mutex
	waiting   []job

	readers sync.RWMutex // shared by every short read, so that Scrub can wait them out
	chore   sync.Mutex   // keeps Scrub from blanking pages that Backup is copying
}

// Open checks the whole file at path and opens it, or creates it and its folder.
// A file refused with ErrDamaged, ErrLocked, ErrNewer or ErrLive is left untouched,
// and the error's text tells the operator what to do.
func Open(path string, o Options) (*Store, error) {
	s, err := open(path, o.Use)
	if err != nil {
		return nil, refuse(path, o.BackupDir, err)
	}
	s.beforeCommit = o.BeforeCommit
	return s, nil
}

func open(path string, use Use) (*Store, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, err
		}
	}
	report, err := inspect(path)
	if err != nil {
		return nil, err
	}
	if report.Live && use != Live {
		return nil, ErrLive
	}

	s := &Store{path: path, pen: make(chan struct{}, 1), outbox: outbox{scopes: map[Scope]struct{}{}}}
	if s.db, s.file, err = openBolt(path, writing()); err != nil {
		return nil, err
	}
	if err := s.prepare(report, use); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) prepare(report Report, use Use) error {
	// A file copied in by hand may be open to all. Some file systems have no modes to set.
	_ = s.file.Chmod(fileMode)

	if err := readFile(s.db, func(t *txn) { s.journal.Store(new(t.journal)) }); err != nil {
		return err
	}
	if err := s.migrate(report.Format); err != nil {
		return err
	}
	if use == Live && !report.Live {
		if err := s.update(func(t *txn) { t.header.live = true }); err != nil {
			return err
		}
	}
	if err := s.Scrub(); err != nil {
		return err
	}
	return s.view(func(t *txn) { s.outbox.note(t.backlogs(t.scopes())) })
}

// Close waits for work under way, and lets go of the file.
func (s *Store) Close() error {
	s.chore.Lock()
	defer s.chore.Unlock()
	return s.db.Close()
}
