package storage

import "fmt"

// migrations[i] turns format i+1 into format i+2. Adding one raises the format.
var migrations = []func(*txn){
	// Format 2 only adds to format 1. Its number keeps an older program from writing a log that has no index.
	func(*txn) {},
}

func currentFormat() int { return len(migrations) + 1 }

// migrate copies an older file aside, then brings it up to date in one commit.
func (s *Store) migrate(format int) error {
	if format == currentFormat() {
		return nil
	}
	if err := s.copyTo(fmt.Sprintf("%s.format-%d", s.path, format), nil); err != nil {
		return fmt.Errorf("copying it before an upgrade: %w", err)
	}
	return s.update(func(t *txn) {
		for _, migration := range migrations[t.header.format-1:] {
			migration(t)
		}
		t.header.format = currentFormat()
	})
}
