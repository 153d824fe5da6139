package storage

import (
	"maps"
	"slices"
	"sync"
)

// scopeSet holds the scopes that have notices pending. It lives in memory, rebuilt by
// Open, because an index on disk would add to the work of nearly every command.
type scopeSet struct {
	mu     sync.Mutex
	scopes map[Scope]struct{}
}

func (s *scopeSet) note(backlogs map[Scope]bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.scopes == nil {
		s.scopes = map[Scope]struct{}{}
	}
	for scope, pending := range backlogs {
		if pending {
			s.scopes[scope] = struct{}{}
		} else {
			delete(s.scopes, scope)
		}
	}
}

func (s *scopeSet) list() []Scope {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.scopes))
}

// findNotices learns from the file which scopes have notices pending.
func (s *Store) findNotices() error {
	return s.view(func(t *txn) { s.backlogged.note(t.backlogs(t.scopes())) })
}

// backlogs says of each scope whether it has a notice pending.
func (t *txn) backlogs(scopes []Scope) map[Scope]bool {
	pending := make(map[Scope]bool, len(scopes))
	for _, scope := range scopes {
		for _, section := range noticeSections {
			prefix := section.prefix(scope)
			pending[scope] = pending[scope] || t.first(prefix, prefix) != nil
		}
	}
	return pending
}
