package storage

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

// Restore puts a checked copy of a backup at path. A file already there is moved
// aside, and its new name is returned. A file in use is refused
// with ErrLocked.
func Restore(backup, path string) (aside string, err error) {
	if _, err := inspect(backup); err != nil {
		const refusal = "cannot restore from %s: %w. Nothing has been changed; try another backup"
		return "", fmt.Errorf(refusal, backup, explain(err))
	}
	if aside, err = replace(path, backup); err != nil {
		return aside, fmt.Errorf("cannot restore to %s: %w", path, explain(err))
	}
	return aside, nil
}

func replace(path, backup string) (aside string, err error) {
	draft, err := writeCheckedDraft(path, path, func(f *os.File) error {
		source, err := os.Open(backup)
		if err != nil {
			return err
		}
		defer source.Close()
		_, err = io.Copy(f, source)
		return err
	})
	if err != nil {
		return "", err
	}
	if aside, err = moveAside(path); err != nil {
		_ = os.Remove(draft)
		return "", err
	}
	return aside, publish(draft, path)
}

func moveAside(path string) (string, error) {
	_, err := inspect(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case errors.Is(err, ErrLocked):
		return "", fmt.Errorf("%w. Stop scionbot first", err)
	case err != nil && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNewer):
		return "", err
	}
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s%s%d", path, replacedMark, n)
		if _, err := os.Lstat(aside); err != nil {
			_ = os.Chtimes(path, time.Time{}, time.Now()) // its life as a copy begins now
			return aside, os.Rename(path, aside)
		}
	}
}
