package storage

import (
	"maps"
	"slices"
	"sync"
)

// outbox knows which scopes have notices pending. It lives in memory, rebuilt by
// Open, because an index on disk would add to the work of nearly every command.
type outbox struct {
	mu     sync.Mutex
	scopes map[Scope]struct{}
}

func (o *outbox) note(backlogs map[Scope]bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.scopes == nil {
		o.scopes = map[Scope]struct{}{}
	}
	for scope, pending := range backlogs {
		if pending {
			o.scopes[scope] = struct{}{}
		} else {
			delete(o.scopes, scope)
		}
	}
}

func (o *outbox) list() []Scope {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Collect(maps.Keys(o.scopes))
}

// findNotices fills the outbox from the file.
func (s *Store) findNotices() error {
	return s.view(func(t *txn) { s.outbox.note(t.backlogs(t.scopes())) })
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
