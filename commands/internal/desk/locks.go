package desk

import (
	"sync"

	"scionbot/storage"
)

// locks has one lock for each scope in use, and none for the rest.
type locks struct {
	mu    sync.Mutex
	inUse map[storage.Scope]*scopeLock
}

type scopeLock struct {
	sync.Mutex
	users int
}

func (l *locks) lock(scope storage.Scope) (unlock func()) {
	l.mu.Lock()
	if l.inUse == nil {
		l.inUse = map[storage.Scope]*scopeLock{}
	}
	held := l.inUse[scope]
	if held == nil {
		held = &scopeLock{}
		l.inUse[scope] = held
	}
	held.users++
	l.mu.Unlock()

	held.Lock()
	return func() {
		held.Unlock()
		l.mu.Lock()
		defer l.mu.Unlock()
		if held.users--; held.users == 0 {
			delete(l.inUse, scope)
		}
	}
}
