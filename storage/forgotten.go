package storage

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A backup still holds whoever has asked to be forgotten since it was taken. So each such request is also a line in a
// list beside the backups, and the data file has a mark for each line that it has obeyed.

// A forgetting is one line of the list. It has a random id, and a digest from which the member's id cannot be read.
type forgetting struct{ id, digest string }

func digestOf(m Member) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(m))) }

func (f forgetting) key() []byte { return append([]byte{forgettingIndex}, f.id...) }

// ForgottenList is where a data file's list of forgotten users is kept.
func ForgottenList(backupDir, database string) string {
	return filepath.Join(backupDir, backupPrefix(database)+"forgotten.txt")
}

// NoteForgotten records that a member has just been forgotten, so that a restored backup can forget them too.
// It does nothing for a store that has no folder of backups.
func (s *Store) NoteForgotten(m Member) error {
	if s.backupDir == "" {
		return nil
	}
	s.listing.Lock()
	defer s.listing.Unlock()
	noted := forgetting{rand.Text(), digestOf(m)}
	if err := s.update(func(t *txn) { t.put(noted.key(), nil) }); err != nil {
		return err
	}
	if err := s.appendForgetting(noted); err != nil {
		return fmt.Errorf("adding to the list of forgotten users: %w", explain(err))
	}
	return nil
}

func (s *Store) appendForgetting(f forgetting) error {
	path, give := ForgottenList(s.backupDir, s.path), giveToOwnerOf(s.path)
	if err := makeFolder(s.backupDir, give); err != nil {
		return err
	}
	list, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, fileMode)
	if err != nil {
		return err
	}
	defer syncFolder(s.backupDir)
	// The line break comes first, so that a line which a power cut has torn cannot spoil the next.
	_, err = fmt.Fprintf(list, "\n%s %s", f.id, f.digest)
	return errors.Join(err, give(path), list.Sync(), list.Close())
}

// ForgetAgain calls forget for each member who asked to be forgotten after the backup that this file came from was
// taken, and returns how many they were. If it fails or is killed, the next call starts again.
func (s *Store) ForgetAgain(forget func(Member) error) (int, error) {
	listed, err := s.forgettings()
	if err != nil {
		return 0, fmt.Errorf("reading the list of forgotten users: %w", explain(err))
	}
	var members []Member
	err = s.view(func(t *txn) {
		listed = slices.DeleteFunc(listed, func(f forgetting) bool { return t.get(f.key()) != nil })
		if len(listed) > 0 {
			members = t.membersAmong(listed)
		}
	})
	if err != nil || len(listed) == 0 {
		return 0, err
	}
	for _, m := range members {
		if err := forget(m); err != nil {
			return 0, err
		}
	}
	return len(members), s.update(func(t *txn) {
		for _, f := range listed {
			t.put(f.key(), nil)
		}
	})
}

func (s *Store) forgettings() (listed []forgetting, err error) {
	if s.backupDir == "" {
		return nil, nil
	}
	text, err := os.ReadFile(ForgottenList(s.backupDir, s.path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) == 2 {
			listed = append(listed, forgetting{words[0], words[1]})
		}
	}
	return listed, err
}

func (t *txn) membersAmong(listed []forgetting) (members []Member) {
	wanted := map[string]bool{}
	for _, f := range listed {
		wanted[f.digest] = true
	}
	for key := range t.scan([]byte{memberIndex}) {
		rest := fields(key[1:])
		if m := Member(rest.field()); wanted[digestOf(m)] {
			members = append(members, m)
		}
	}
	return slices.Compact(members)
}
