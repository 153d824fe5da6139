package storage

import (
	"bytes"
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

func auditFile(file *os.File) error {
	var a audit
	err := pages.Walk(file, a.visit)
	if _, broken := errors.AsType[pages.Fault](err); broken {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	if err != nil {
		return err
	}

	expected := [][]byte{fileBucket, gameBucket}
	for n := range a.header.mark.commits {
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
