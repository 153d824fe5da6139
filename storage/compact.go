package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	bolt "go.etcd.io/bbolt"

	"scionbot/storage/internal/pages"
)

// copyBatch is how many bytes are copied in one transaction.
const copyBatch = 4 << 20

// Compact replaces a data file with a checked copy that has no unused pages, and returns the sizes of both.
// The old file stays until the new one takes its name, so it is safe to kill. A file in use is refused with ErrLocked.
func Compact(path string) (before, after int64, err error) {
	if before, after, err = compact(path); err != nil {
		return 0, 0, fmt.Errorf("cannot compact %s: %w. It has not been changed", path, explain(err))
	}
	return before, after, nil
}

func compact(path string) (before, after int64, err error) {
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return 0, 0, err
	}
	if _, err := inspect(path); err != nil {
		return 0, 0, err
	}
	// The lock is held until the new file is in place, so that no bot can start on the old one.
	old, _, err := openBolt(path, reading())
	if err != nil {
		return 0, 0, err
	}
	defer old.Close()
	removeDrafts(path)
	draft, err := writeCheckedDraft(path, path, func(f *os.File) error { return copyCompactly(old, f) })
	if err != nil {
		return 0, 0, err
	}
	before, after = sizeOf(path), sizeOf(draft)
	if runtime.GOOS == "windows" {
		_ = old.Close() // there an open file cannot be replaced, which guards it just as well
	}
	return before, after, publish(draft, path)
}

func copyCompactly(old *bolt.DB, into *os.File) error {
	fresh, _, err := openBolt(into.Name(), writing())
	if err != nil {
		return err
	}
	var size int64
	err = errors.Join(bolt.Compact(fresh, old, copyBatch), fresh.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	}), fresh.Close())
	if err != nil {
		return err
	}
	return into.Truncate(size)
}

// removeDrafts deletes the drafts of a file that a killed process left.
func removeDrafts(path string) {
	files, _ := os.ReadDir(filepath.Dir(path))
	for _, file := range files {
		if strings.HasPrefix(file.Name(), filepath.Base(path)+draftMark) {
			_ = os.Remove(filepath.Join(filepath.Dir(path), file.Name()))
		}
	}
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// unused is about how many bytes Compact would save.
func (t *txn) unused(fileSize int64) int64 {
	const overhead = 4 // the two meta pages, the root and the list of free pages
	stats := t.game.Stats()
	used := overhead + stats.BranchPageN + stats.BranchOverflowN + stats.LeafPageN + stats.LeafOverflowN
	return max(fileSize-int64(used)*pages.Size, 0)
}
