package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"scionbot/storage/internal/pages"
)

// scrubBatch is how many pages are scrubbed between two turns for other writers.
const scrubBatch = 256

var blankPage [pages.Size]byte

// Scrub overwrites what changes with Erase or Forget have deleted, while the
// store goes on working. If the process dies first, the next Open does it.
// Backups taken earlier are left as they are.
func (s *Store) Scrub() error {
	s.chore.Lock()
	defer s.chore.Unlock()

	var erasures uint64
	if err := s.view(func(t *txn) { erasures = t.header.unscrubbed }); err != nil || erasures == 0 {
		return err
	}
	if err := s.overwriteDeleted(); err != nil {
		return err
	}
	return s.update(func(t *txn) { t.header.unscrubbed -= erasures })
}

// overwriteDeleted needs the chore lock.
func (s *Store) overwriteDeleted() error {
	if err := guard(s.audit, s.blankFreePages); err != nil {
		return fmt.Errorf("overwriting deleted data: %w", markFull(err))
	}
	return nil
}

// blankFreePages is enough to remove deleted bytes: bbolt never edits a page, but
// writes the whole of a new one from a zeroed buffer and frees the old.
func (s *Store) blankFreePages() error {
	batch := make([]byte, scrubBatch*pages.Size)
	for first := 0; ; first += scrubBatch {
		n, err := s.file.ReadAt(batch, int64(first)*pages.Size)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if err := s.blankIfFree(writtenPages(first, batch[:n])); err != nil {
			return err
		}
		if n < len(batch) {
			return s.file.Sync()
		}
	}
}

func writtenPages(id int, batch []byte) []int {
	var written []int
	for page := range slices.Chunk(batch, pages.Size) {
		if !bytes.Equal(page, blankPage[:len(page)]) {
			written = append(written, id)
		}
		id++
	}
	return written
}

func (s *Store) blankIfFree(ids []int) error {
	// While this transaction is open, no page is taken or freed.
	tx, err := s.db.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	s.awaitReaders()

	for _, id := range ids {
		info, err := tx.Page(id)
		if err != nil {
			return err
		}
		// Past the last page in use there is no info, but a failed commit may have written there.
		if info == nil || info.Type == "free" {
			if _, err := s.file.WriteAt(blankPage[:], int64(id)*pages.Size); err != nil {
				return err
			}
		}
	}
	return nil
}

// awaitReaders lets reads under way finish, since they may be using freed pages.
func (s *Store) awaitReaders() {
	s.readers.Lock()
	defer s.readers.Unlock()
}
