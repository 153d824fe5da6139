package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Format is that of the files which this program writes.
const Format = 3

// An Upgrade brings the values in a copy of an older file up to date. The copy has no tags, so it must file every log
// entry again. It must also Revise every scope, and queue its notices afresh.
type Upgrade func(draft *Store) error

// upgradeFile keeps a copy of an older file beside it, and then replaces the file with an upgraded one. The old file
// is never written to and stays until the new one takes its name, so it is safe to kill.
func upgradeFile(path string, format int, upgrade Upgrade) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	// The lock is held until the new file is in place, so that no other bot can start on the old one.
	old, err := openStore(path, writing())
	if err != nil {
		return err
	}
	defer old.Close()

	aside := fmt.Sprintf("%s%s%d", path, formatMark, format)
	removeDrafts(aside)
	removeDrafts(target)
	if err := old.copyTo(aside, nil); err != nil {
		return fmt.Errorf("copying it before an upgrade: %w", err)
	}
	draft, err := old.upgradedDraft(target, upgrade)
	if err != nil {
		return err
	}
	if runtime.GOOS == "windows" {
		_ = old.Close() // there an open file cannot be replaced, which guards it just as well
	}
	return publish(draft, target)
}

// upgradedDraft writes an upgraded copy of an older file beside a path, and returns its name.
func (s *Store) upgradedDraft(beside string, upgrade Upgrade) (string, error) {
	if upgrade == nil {
		return "", errors.New("it has an older format, and was opened with no upgrade")
	}
	name, err := writeCheckedDraft(beside, s.path, func(f *os.File) error {
		draft, err := openUnsynced(f.Name())
		if err != nil {
			return err
		}
		if err = s.copyInto(draft); err == nil {
			err = upgrade(draft)
		}
		return errors.Join(err, draft.Close())
	})
	if err != nil {
		return "", fmt.Errorf("upgrading it to format %d, which has left it as it was: %w", Format, err)
	}
	return name, nil
}

// copyInto fills an empty store from an older file, a batch at a time.
func (s *Store) copyInto(draft *Store) error {
	type pair struct{ key, value []byte }
	return s.view(func(old *txn) {
		var batch []pair
		size := 0
		flush := func() {
			old.fail(draft.update(func(t *txn) {
				for _, p := range batch {
					t.put(p.key, p.value)
				}
				t.header.inherit(old.header)
			}))
			batch, size = nil, 0
		}
		for key, value := range old.everything() {
			if value = inCurrentLayout(key, value); value != nil {
				batch = append(batch, pair{key, value})
				size += len(key) + len(value)
			}
			if size > copyBatch {
				flush()
			}
		}
		flush()
	})
}
