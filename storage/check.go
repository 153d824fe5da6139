package storage

import (
	"errors"
	"fmt"
	"os"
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
	// Unused is about how many bytes Compact would save.
	Unused int64
}

// Check reads the whole of a data file or a backup, and changes nothing. It fails
// with ErrLocked while a Store has the file open.
func Check(path string) (Report, error) {
	report, err := inspect(path)
	if err != nil {
		return Report{}, fmt.Errorf("checking %s: %w", path, explain(err))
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
	s, err := openStore(path, reading())
	if err != nil {
		return Report{}, err
	}
	defer s.Close()

	// bbolt has taken the lock, but must not read a page until the audit has passed.
	if err := auditFile(s.file); err != nil {
		return Report{}, err
	}
	var report Report
	err = s.view(func(t *txn) {
		report = t.report()
		report.Unused = t.unused(sizeOf(path))
	})
	return report, err
}

func (t *txn) report() Report {
	report := Report{Format: t.header.format, Live: t.header.live}
	scopes := map[Scope]bool{}
	for key := range t.everything() {
		if key[0] != scopeData {
			continue
		}
		switch scope, section := splitKey(key); section {
		case recordSection:
			report.Records++
			scopes[scope] = true
		case logSection:
			report.Entries++
			scopes[scope] = true
		}
	}
	report.Scopes = len(scopes)
	return report
}
