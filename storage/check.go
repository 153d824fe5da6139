package storage

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"scionbot/storage/internal/pages"
)

// Report describes a sound data file.
type Report struct {
	Format int
	// Live says that a real bot has opened the file.
	Live bool
	// Scopes counts those that hold a record or a log entry.
	Scopes  int
	Records int
	Entries int
}

// Check reads the whole of a data file or a backup, and changes nothing. It fails
// with ErrLocked while a Store has the file open.
func Check(path string) (Report, error) {
	report, err := inspect(path)
	if err != nil {
		return Report{}, fmt.Errorf("checking %s: %w", path, err)
	}
	return report, nil
}

func inspect(path string) (Report, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return Report{}, err
	case info.IsDir():
		return Report{}, errors.New("it is a folder; name a file inside it")
	case info.Size() == 0:
		return Report{}, fmt.Errorf("%w (it is empty)", ErrDamaged)
	}
	// bbolt is here for its lock alone. It trusts its pages, so it cannot check them.
	db, file, err := openBolt(path, reading())
	if err != nil {
		return Report{}, err
	}
	defer db.Close()

	var a audit
	err = pages.Walk(file, a.visit)
	if _, broken := errors.AsType[pages.Fault](err); broken {
		return Report{}, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	if err != nil {
		return Report{}, err
	}
	return a.finish()
}

// An audit checks and counts a file's values, which it must meet in order.
type audit struct {
	report    Report
	header    header
	hasGame   bool
	digest    uint64
	lastScope Scope
}

var errForeign = fmt.Errorf("%w (it is not laid out as a scionbot file)", ErrDamaged)

func (a *audit) visit(bucket, key, sealed []byte) (err error) {
	inGame := bytes.Equal(bucket, gameBucket)
	switch {
	case key == nil:
		a.hasGame = a.hasGame || inGame
	case inGame:
		err = a.count(key, sealed)
	case bytes.Equal(bucket, fileBucket) && bytes.Equal(key, headerKey):
		a.header, err = unsealHeader(sealed)
	default:
		err = errForeign
	}
	return err
}

func (a *audit) count(key, sealed []byte) error {
	if _, err := unseal(key, sealed); err != nil {
		return err
	}
	a.digest += weight(sealed)

	scope, section, _ := splitKey(key)
	switch section {
	case recordSection:
		a.report.Records++
	case logSection:
		a.report.Entries++
	default:
		return nil
	}
	if scope != a.lastScope {
		a.lastScope = scope
		a.report.Scopes++
	}
	return nil
}

func (a *audit) finish() (Report, error) {
	if a.header.format == 0 || !a.hasGame {
		return Report{}, errForeign
	}
	if a.digest != a.header.digest {
		return Report{}, fmt.Errorf("%w (records are missing or out of date)", ErrDamaged)
	}
	a.report.Format, a.report.Live = a.header.format, a.header.live
	return a.report, nil
}
