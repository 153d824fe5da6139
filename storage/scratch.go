package storage

import (
	"errors"
	"os"
)

const scratchMark = ".scratch"

// Scratch opens an empty store in a file beside this one, which goes when it is closed.
func (s *Store) Scratch() (*Store, error) {
	name, err := writeDraft(s.path+scratchMark, s.path, func(*os.File) error { return nil })
	if err != nil {
		return nil, explain(err)
	}
	scratch, err := openUnsynced(name)
	if err != nil {
		return nil, errors.Join(explain(err), os.Remove(name))
	}
	scratch.temporary = true
	return scratch, nil
}

// openUnsynced lays out an empty file as a store whose commits do not wait for the disk.
func openUnsynced(path string) (*Store, error) {
	options := writing()
	options.NoSync = true
	s, err := openStore(path, options)
	if err != nil {
		return nil, err
	}
	if err := s.db.Update(layOut); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}
