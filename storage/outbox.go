package storage

import (
	"maps"
	"slices"
	"sync"
)

// outbox knows which scopes have notices pending. It lives in memory, rebuilt by
// Open, because an index on disk would cost nearly every command more pages.
type outbox struct {
	mu     sync.Mutex
	scopes map[Scope]struct{}
}

func (o *outbox) note(backlogs map[Scope]bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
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

// backlogs says of each scope whether it has a notice pending.
func (t *txn) backlogs(scopes []Scope) map[Scope]bool {
	pending := make(map[Scope]bool, len(scopes))
	for _, scope := range scopes {
		pending[scope] = t.holds(mergedSection.prefix(scope)) || t.holds(noticeSection.prefix(scope))
	}
	return pending
}

func (t *txn) holds(prefix []byte) bool {
	for range t.scan(prefix) {
		return true
	}
	return false
}
