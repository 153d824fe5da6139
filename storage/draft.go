package storage

import (
	"errors"
	"os"
	"path/filepath"
)

const (
	fileMode   = 0o600
	folderMode = 0o700
	draftMark  = ".partial-"
)

// writeDraft fills and syncs a new private file beside path, and returns its name.
func writeDraft(path string, fill func(*os.File) error) (string, error) {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return "", err
	}
	f, err := os.CreateTemp(dir, filepath.Base(path)+draftMark)
	if err != nil {
		return "", err
	}
	if err := errors.Join(fill(f), f.Sync(), f.Close()); err != nil {
		_ = os.Remove(f.Name())
		return "", err
	}
	return f.Name(), nil
}

// writeCheckedDraft is writeDraft for a copy of a data file, which it reads back.
func writeCheckedDraft(path string, fill func(*os.File) error) (string, error) {
	draft, err := writeDraft(path, fill)
	if err != nil {
		return "", err
	}
	if _, err := inspect(draft); err != nil {
		_ = os.Remove(draft)
		return "", err
	}
	return draft, nil
}

// publish gives a draft its real name.
func publish(draft, path string) error {
	if err := os.Rename(draft, path); err != nil {
		_ = os.Remove(draft)
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// syncFolder makes a new name outlast a power cut, on systems that allow it.
func syncFolder(dir string) {
	if f, err := os.Open(dir); err == nil {
		_ = f.Sync()
		_ = f.Close()
	}
}
