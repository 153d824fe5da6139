package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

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
	// BackupDir holds the list of forgotten users, and any backup to suggest when the file is bad or missing.
	BackupDir string
	// BeginEmpty creates a missing file even though BackupDir holds backups of it.
	BeginEmpty bool
	// Upgrade is needed to open a file of an older format.
	Upgrade Upgrade
	// BeforeCommit, if not nil, is called before each physical commit once Open
	// has returned. It lets tests and benchmarks stall or fail the disk.
	BeforeCommit func() error
}

// Store is an open data file.
type Store struct {
	db           *bolt.DB
	file         *os.File // db's own handle
	path         string
	backupDir    string
	beforeCommit func() error
	temporary    bool // Close deletes the file
	backlogged   scopeSet

	writerSlot chan struct{} // full while someone writes for those waiting
	waitingMu  sync.Mutex
	waiting    []job

	readers sync.RWMutex // shared by every short read, so that Scrub can wait them out
	listing sync.Mutex   // held while the list of forgotten users grows
	chore   sync.Mutex   // keeps Scrub from blanking pages that Backup is copying
}

// Open checks the whole file at path and opens it, or creates it and its folder.
// A file refused with ErrDamaged, ErrLocked, ErrNewer or ErrLive is left untouched,
// and the error's text tells the operator what to do.
func Open(path string, o Options) (*Store, error) {
	if err := createIfNew(path, o); err != nil {
		return nil, refuse(path, o.BackupDir, err)
	}
	s, err := open(path, o)
	if err != nil {
		return nil, refuse(path, o.BackupDir, err)
	}
	s.backupDir, s.beforeCommit = o.BackupDir, o.BeforeCommit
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

// OpenToRead checks a data file or a backup, and opens it so that nothing can change it. A file of an older format
// is read through an upgraded copy in the system's temporary folder.
func OpenToRead(path string, upgrade Upgrade) (*Store, error) {
	report, err := Check(path)
	if err != nil {
		return nil, err
	}
	s, err := openStore(path, reading())
	if err != nil || report.Format == Format {
		return s, err
	}
	defer s.Close()
	draft, err := s.upgradedDraft(filepath.Join(os.TempDir(), filepath.Base(path)), upgrade)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, explain(err))
	}
	upgraded, err := openStore(draft, reading())
	if err != nil {
		return nil, errors.Join(err, os.Remove(draft))
	}
	upgraded.temporary, upgraded.path = true, path
	return upgraded, nil
}

// openStore opens a file that has passed its audit, or is empty.
func openStore(path string, o bolt.Options) (*Store, error) {
	db, file, err := openBolt(path, o)
	if err != nil {
		return nil, err
	}
	return &Store{db: db, file: file, path: path, writerSlot: make(chan struct{}, 1)}, nil
}

func open(path string, o Options) (*Store, error) {
	report, err := inspect(path)
	if err != nil {
		return nil, err
	}
	if report.Live && o.Use != Live {
		return nil, ErrLive
	}
	if report.Format < Format {
		if err := upgradeFile(path, report.Format, o.Upgrade); err != nil {
			return nil, err
		}
	}

	s, err := openStore(path, writing())
	if err != nil {
		return nil, err
	}
	if err := s.prepare(report, o.Use); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) prepare(report Report, use Use) error {
	// A file copied in by hand may be open to all. Some file systems have no modes to set.
	_ = s.file.Chmod(fileMode)
	removeDrafts(s.path + scratchMark)

	if use == Live && !report.Live {
		if err := s.update(func(t *txn) { t.header.live = true }); err != nil {
			return err
		}
	}
	if err := s.Scrub(); err != nil {
		return err
	}
	return s.findNotices()
}

// Close waits for work under way, and lets go of the file.
func (s *Store) Close() error {
	s.chore.Lock()
	defer s.chore.Unlock()
	if s.temporary {
		return errors.Join(s.db.Close(), os.Remove(s.file.Name()))
	}
	return s.db.Close()
}
