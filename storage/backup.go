package storage

import (
	"errors"
	"fmt"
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

// Backup writes a checked copy into dir while the store goes on working, and then
// deletes all but the newest keep backups of this file; none, if keep is 0. The
// path is returned whenever the copy was made, even if deleting failed.
func (s *Store) Backup(dir string, now time.Time, keep int) (path string, err error) {
	s.chore.Lock()
	defer s.chore.Unlock()

	path = filepath.Join(dir, backupPrefix(s.path)+now.UTC().Format(stampLayout)+backupExt)
	if err := s.copyTo(path); err != nil {
		return "", fmt.Errorf("backing up to %s: %w", dir, markFull(err))
	}
	if err := rotate(dir, s.path, path, keep); err != nil {
		return path, fmt.Errorf("deleting old backups: %w", err)
	}
	return path, nil
}

// NewestBackup finds the newest backup in dir, of the data file named database,
// that passes Check. It returns "" and the zero time if there is none.
func NewestBackup(dir, database string) (path string, taken time.Time) {
	for _, b := range listBackups(dir, database) {
		if b.draft {
			continue
		}
		if _, err := inspect(b.path); err == nil {
			return b.path, b.taken
		}
	}
	return "", time.Time{}
}

func (s *Store) copyTo(path string) error {
	draft, err := writeCheckedDraft(path, func(f *os.File) error {
		return s.db.View(func(tx *bolt.Tx) error {
			_, err := tx.WriteTo(f)
			return err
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

type backupFile struct {
	path  string
	taken time.Time
	draft bool // left by a process that died while writing it
}

// listBackups lists a data file's backups, newest first.
func listBackups(dir, database string) []backupFile {
	files, _ := os.ReadDir(dir) // A folder that cannot be read offers none.
	var backups []backupFile
	for _, file := range slices.Backward(files) {
		rest, ours := strings.CutPrefix(file.Name(), backupPrefix(database))
		rest, _, draft := strings.Cut(rest, draftMark)
		if taken, err := time.Parse(stampLayout+backupExt, rest); ours && err == nil {
			backups = append(backups, backupFile{filepath.Join(dir, file.Name()), taken, draft})
		}
	}
	return backups
}

// rotate always keeps the fresh backup, even if the clock has been set back.
func rotate(dir, database, fresh string, keep int) error {
	var failures []error
	kept := 1
	for _, b := range listBackups(dir, database) {
		switch {
		case b.path == fresh:
		case !b.draft && (keep <= 0 || kept < keep):
			kept++
		default:
			failures = append(failures, os.Remove(b.path))
		}
	}
	return errors.Join(failures...)
}
