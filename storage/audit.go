package storage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"scionbot/storage/internal/pages"
)

var errForeign = fmt.Errorf("%w (it is not laid out as a scionbot file)", ErrDamaged)

// An audit checks that a file holds just what its header says it does.
type audit struct {
	header  header
	buckets [][]byte
	digest  uint64
}

// audit checks the file of a store that is open. It takes no lock, since a panic may have left one held.
func (s *Store) audit() error {
	const tries = 3
	for range tries {
		before := s.metaPages()
		// A commit that ends during the reading may reuse pages under it, and then a failure proves nothing.
		if err := auditFile(s.file); err == nil || bytes.Equal(before, s.metaPages()) {
			return err
		}
	}
	return nil
}

func (s *Store) metaPages() []byte {
	meta := make([]byte, 2*pages.Size)
	_, _ = s.file.ReadAt(meta, 0) // the audit reports a file that is cut short
	return meta
}

func auditFile(file *os.File) error {
	var a audit
	if err := a.walk(file, func() bool { return false }); err != nil {
		return err
	}

	expected := [][]byte{fileBucket, gameBucket}
	for n := range a.header.journal.commits {
		expected = append(expected, journalName(n))
	}
	if a.header.format == 0 || !slices.EqualFunc(a.buckets, expected, bytes.Equal) {
		return errForeign
	}
	if a.digest != a.header.digest {
		return fmt.Errorf("%w (records are missing or out of date)", ErrDamaged)
	}
	return nil
}

func (a *audit) visit(bucket, key, sealed []byte) (err error) {
	switch {
	case key == nil:
		a.buckets = append(a.buckets, bucket)
	case bytes.Equal(bucket, fileBucket) && bytes.Equal(key, headerKey):
		a.header, err = unsealHeader(sealed)
	case bytes.Equal(bucket, gameBucket) || bytes.Equal(bucket, key):
		if _, err = unseal(key, sealed); err == nil {
			a.digest += weight(sealed)
		}
	default:
		err = errForeign
	}
	return err
}

// readHeader reads a file's header, and nothing after it.
func readHeader(path string) (header, error) {
	file, err := os.Open(path)
	if err != nil {
		return header{}, err
	}
	defer file.Close()
	var a audit
	err = a.walk(file, func() bool { return a.header.format != 0 })
	if errors.Is(err, errFarEnough) {
		return a.header, nil
	}
	return header{}, cmp.Or(err, errForeign)
}

var errFarEnough = errors.New("the rest is not needed")

// walk visits the file's values until it has seen enough.
func (a *audit) walk(file *os.File, enough func() bool) error {
	err := pages.Walk(file, func(bucket, key, sealed []byte) error {
		err := a.visit(bucket, key, sealed)
		if err == nil && enough() {
			return errFarEnough
		}
		return err
	})
	if _, broken := errors.AsType[pages.Fault](err); broken {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return err
}
