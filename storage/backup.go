package storage

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	stampLayout = "2006-01-02T150405Z"
	backupExt   = ".db"
)

// Backup writes a checked copy into dir while the store goes on working. Unless keep is 0, it then deletes all but the
// newest keep backups of this file, and any copy from an upgrade or a restore that is older than those. Backups of an
// earlier file with the same name stay. The path is returned whenever the copy was made, even if deleting failed.
func (s *Store) Backup(dir string, now time.Time, keep int) (path string, err error) {
	s.chore.Lock()
	defer s.chore.Unlock()
	older, err := listBackups(dir, s.path)
	if err != nil {
		return "", err
	}
	var fresh header
	path = freeBackupName(dir, s.path, now)
	err = s.copyTo(path, func(h *header) {
		for _, b := range older {
			h.serial = max(h.serial, b.header.serial)
		}
		h.serial++
		fresh = *h
	})
	if err != nil {
		return "", fmt.Errorf("backing up to %s: %w", dir, explain(err))
	}
	if err := errors.Join(rotate(older, fresh, keep), expireCopies(s.path, dir, fresh.origin, keep)); err != nil {
		return path, fmt.Errorf("deleting old backups: %w", explain(err))
	}
	return path, nil
}

// TryBackupDir makes sure that a backup could be written into dir.
func (s *Store) TryBackupDir(dir string) error {
	draft, err := writeDraft(freeBackupName(dir, s.path, time.Time{}), s.path, func(*os.File) error { return nil })
	if err != nil {
		return fmt.Errorf("backups cannot be written to %s: %w", dir, explain(err))
	}
	return os.Remove(draft)
}

// FindBackup finds the backup in dir, of the data file named database, that has the latest data of those that
// pass Check, whatever their names say. It returns "" if there is none, and an error if it cannot tell.
func FindBackup(dir, database string) (path string, taken time.Time, err error) {
	backups, err := listBackups(dir, database)
	if err != nil {
		return "", time.Time{}, err
	}
	for _, b := range backups {
		if errors.Is(b.unreadable, fs.ErrPermission) {
			err := fmt.Errorf("a backup cannot be read, and may be the newest: %w", explain(b.unreadable))
			return "", time.Time{}, err
		}
	}
	for _, b := range backups {
		if b.draft {
			continue
		}
		if _, err := inspect(b.path); err == nil {
			return b.path, b.taken, nil
		}
	}
	return "", time.Time{}, nil
}

// BackupsAfter lists the backups whose names give a later time than now.
func BackupsAfter(dir, database string, now time.Time) (paths []string) {
	backups, _ := listBackups(dir, database) // FindBackup reports a folder that cannot be listed.
	for _, b := range backups {
		if !b.draft && b.taken.After(now) {
			paths = append(paths, b.path)
		}
	}
	return paths
}

// copyTo writes a checked copy, with any change to its header.
func (s *Store) copyTo(path string, stamp func(*header)) error {
	draft, err := writeCheckedDraft(path, s.path, func(f *os.File) error {
		err := s.db.View(func(tx *bolt.Tx) error {
			_, err := tx.WriteTo(f)
			return err
		})
		if err != nil || stamp == nil {
			return err
		}
		// bbolt must not open a file for writing until it has passed its audit.
		if err := auditFile(f); err != nil {
			return err
		}
		return editFile(f.Name(), func(tx *bolt.Tx) error {
			t := begin(tx)
			stamp(&t.header)
			t.finish()
			return t.err
		})
	})
	if err != nil {
		return err
	}
	return publish(draft, path)
}

// backupPrefix lets several data files share one folder of backups.
func backupPrefix(database string) string {
	return strings.TrimSuffix(filepath.Base(database), backupExt) + "-"
}

// freeBackupName never gives the name of an older backup, even if the clock has been set back.
func freeBackupName(dir, database string, now time.Time) string {
	for ; ; now = now.Add(time.Second) {
		path := filepath.Join(dir, backupPrefix(database)+now.UTC().Format(stampLayout)+backupExt)
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

type backupFile struct {
	path  string
	taken time.Time
	draft bool // left by a process that died while writing it
	// header is zero if the file is unreadable.
	header     header
	unreadable error
}

// listBackups lists a data file's backups, the latest data first.
func listBackups(dir, database string) ([]backupFile, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the backups in %s cannot be listed: %w", dir, explain(err))
	}
	var backups []backupFile
	for _, file := range slices.Backward(files) {
		rest, ours := strings.CutPrefix(file.Name(), backupPrefix(database))
		rest, _, draft := strings.Cut(rest, draftMark)
		taken, err := time.Parse(stampLayout+backupExt, rest)
		if !ours || err != nil {
			continue
		}
		b := backupFile{path: filepath.Join(dir, file.Name()), taken: taken, draft: draft}
		if !draft {
			b.header, b.unreadable = readHeader(b.path)
		}
		backups = append(backups, b)
	}
	slices.SortStableFunc(backups, func(a, b backupFile) int { return b.header.compare(a.header) })
	return backups, nil
}

// compare orders backups by their data. Those of format 1 have no serial, and go by their count of commits.
func (h header) compare(other header) int {
	return cmp.Or(
		cmp.Compare(h.serial, other.serial),
		cmp.Compare(h.journal.folds, other.journal.folds),
		cmp.Compare(h.journal.commits, other.journal.commits),
	)
}

// rotate counts the fresh backup among those kept. It spares what it cannot show to be damaged, or this file's own.
func rotate(older []backupFile, fresh header, keep int) error {
	var failures []error
	kept := 1
	for _, b := range older {
		ours := b.unreadable == nil && b.header.origin == fresh.origin
		switch {
		case b.draft:
			failures = append(failures, os.Remove(b.path))
		case !ours && !errors.Is(b.unreadable, ErrDamaged):
		case keep <= 0 || kept < keep:
			kept++
		default:
			failures = append(failures, os.Remove(b.path))
		}
	}
	return errors.Join(failures...)
}
