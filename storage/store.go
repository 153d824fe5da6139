package storage

import (
	"errors"
	"io/fs"
	"os"
	"slices"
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
	// BackupDir is where to look for a backup to suggest when the file is bad or missing.
	BackupDir string
	// BeginEmpty creates a missing file even though BackupDir holds backups of it.
	BeginEmpty bool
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
	wal          atomic.Pointer[wal] // as of the last commit
	outbox       outbox

	writerSlot chan struct{} // full while someone writes for those waiting
	waitingMu  sync.Mutex
	waiting    []job

	readers sync.RWMutex // shared by every short read, so that Scrub can wait them out
	chore   sync.Mutex   // keeps Scrub from blanking pages that Backup is copying
}

// Open checks the whole file at path and opens it, or creates it and its folder.
// A file refused with ErrDamaged, ErrLocked, ErrNewer or ErrLive is left untouched,
// and the error's text tells the operator what to do.
func Open(path string, o Options) (*Store, error) {
	if err := createIfNew(path, o); err != nil {
		return nil, refuse(path, o.BackupDir, err)
	}
	s, err := open(path, o.Use)
	if err != nil {
		return nil, refuse(path, o.BackupDir, err)
	}
	s.beforeCommit = o.BeforeCommit
	return s, nil
}

// createIfNew treats a file that is missing beside its backups as lost, and not as new.
func createIfNew(path string, o Options) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if !o.BeginEmpty {
		backups, err := listBackups(o.BackupDir, path)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(backups, func(b backupFile) bool { return !b.draft }) {
			return errMissing
		}
	}
	return create(path)
}

// OpenToRead checks a data file or a backup, and opens it so that nothing can change it.
func OpenToRead(path string) (*Store, error) {
	if _, err := Check(path); err != nil {
		return nil, err
	}
	s := storeAt(path)
	var err error
	if s.db, s.file, err = openBolt(path, reading()); err != nil {
		return nil, err
	}
	if err := s.readWAL(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func storeAt(path string) *Store {
	return &Store{path: path, writerSlot: make(chan struct{}, 1), outbox: outbox{scopes: map[Scope]struct{}{}}}
}

func (s *Store) readWAL() error {
	return readFile(s.db, func(t *txn) { s.wal.Store(new(t.wal)) })
}

func open(path string, use Use) (*Store, error) {
	report, err := inspect(path)
	if err != nil {
		return nil, err
	}
	if report.Live && use != Live {
		return nil, ErrLive
	}

	s := storeAt(path)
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

	if err := s.readWAL(); err != nil {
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
