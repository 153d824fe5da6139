package runner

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
	held := l.join(scope)
	held.Lock()
	return func() { l.leave(scope, held) }
}

// tryLock returns nil if the scope is locked or wanted.
func (l *locks) tryLock(scope storage.Scope) (unlock func()) {
	l.mu.Lock()
	busy := l.inUse[scope] != nil
	l.mu.Unlock()
	if busy {
		return nil
	}
	return l.lock(scope)
}

func (l *locks) join(scope storage.Scope) *scopeLock {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.inUse == nil {
		l.inUse = map[storage.Scope]*scopeLock{}
	}
	if l.inUse[scope] == nil {
		l.inUse[scope] = &scopeLock{}
	}
	l.inUse[scope].users++
	return l.inUse[scope]
}

func (l *locks) leave(scope storage.Scope, held *scopeLock) {
	held.Unlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	held.users--
	if held.users == 0 {
		delete(l.inUse, scope)
	}
}
