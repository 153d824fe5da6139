package storage

import (
	"errors"
	"fmt"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

// txn is a transaction that seals what it writes, checks what it reads and keeps
// the digest. It remembers its first error and reads as empty where it meets
// damage, so its users need not check each step. The bytes it returns are valid
// only until it ends.
type txn struct {
	tx     *bolt.Tx
	game   *bolt.Bucket
	header header
	err    error

	noticed []Scope // scopes whose notices changed
}

func begin(tx *bolt.Tx) *txn {
	t := &txn{tx: tx, game: tx.Bucket(gameBucket)}
	t.header, t.err = unsealHeader(tx.Bucket(fileBucket).Get(headerKey))
	// Most new keys are appended to a log, where half-filled pages would stay so.
	t.game.FillPercent = 1
	return t
}

// view shows the store as of one commit, no older than the last that has returned.
func (s *Store) view(read func(*txn)) error {
	s.readers.RLock()
	defer s.readers.RUnlock()
	return guard(s.audit, func() error {
		return s.db.View(func(tx *bolt.Tx) error {
			t := begin(tx)
			read(t)
			return t.err
		})
	})
}

// guard makes an error of a panic or a memory fault. That is how bbolt meets a file that was damaged
// while open, but a host who is told so will restore a backup, so only a failed audit may say it.
func guard(audit, use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		stack := debug.Stack()
		if err = audit(); !errors.Is(err, ErrDamaged) {
			err = fmt.Errorf("a fault in the program, not in the data file: panic: %v\n%s", cause, stack)
		}
	}()
	return use()
}

func (t *txn) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *txn) unseal(key, sealed []byte) []byte {
	if sealed == nil {
		return nil
	}
	value, err := unseal(key, sealed)
	t.fail(err)
	return value
}

// get returns nil only if the key is absent.
func (t *txn) get(key []byte) []byte { return t.unseal(key, t.game.Get(key)) }

func (t *txn) put(key, value []byte) {
	t.uncount(key)
	sealed := seal(key, value)
	t.header.digest += weight(sealed)
	t.fail(t.game.Put(key, sealed))
}

// putOrDelete takes a nil value to mean that the key goes.
func (t *txn) putOrDelete(key, value []byte) {
	if value == nil {
		t.delete(key)
	} else {
		t.put(key, value)
	}
}

// delete reports whether the key was there.
func (t *txn) delete(key []byte) bool {
	if !t.uncount(key) {
		return false
	}
	t.fail(t.game.Delete(key))
	return true
}

// uncount takes a key's value out of the digest, and reports whether it had one.
func (t *txn) uncount(key []byte) bool {
	old := t.game.Get(key)
	if t.unseal(key, old) == nil {
		return false
	}
	t.header.digest -= weight(old)
	return true
}

// finish saves the header, which ends a write.
func (t *txn) finish() { t.fail(t.tx.Bucket(fileBucket).Put(headerKey, t.header.seal())) }

func (t *txn) deleteAll(prefix []byte) {
	var keys [][]byte
	for key := range t.scan(prefix) {
		keys = append(keys, key)
	}
	for _, key := range keys {
		t.delete(key)
	}
}
