package storage

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	fileMode   = 0o600
	folderMode = 0o700
	draftMark  = ".partial-"
)

// writeDraft fills and syncs a new private file beside path, and returns its name.
// The file, and any folder made for it, belong to the owner of the data file named database.
func writeDraft(path, database string, fill func(*os.File) error) (string, error) {
	dir, give := filepath.Dir(path), giveToOwnerOf(database)
	if err := makeFolder(dir, give); err != nil {
		return "", err
	}
	f, err := os.CreateTemp(dir, filepath.Base(path)+draftMark)
	if err != nil {
		return "", err
	}
	if err := errors.Join(give(f.Name()), fill(f), f.Sync(), f.Close()); err != nil {
		_ = os.Remove(f.Name())
		return "", err
	}
	return f.Name(), nil
}

func makeFolder(dir string, give func(path string) error) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return err
	}
	if err := makeFolder(filepath.Dir(dir), give); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return err
	}
	return give(dir)
}

// WriteFile makes a private file, whole or not at all, that belongs to the data file's owner. It replaces none.
func (s *Store) WriteFile(path string, fill func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; name another file", path)
	}
	draft, err := writeDraft(path, s.path, func(f *os.File) error { return fill(f) })
	if err != nil {
		return explain(err)
	}
	return publish(draft, path)
}

// writeCheckedDraft is writeDraft for a copy of a data file, which it reads back.
func writeCheckedDraft(path, database string, fill func(*os.File) error) (string, error) {
	draft, err := writeDraft(path, database, fill)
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
