package storage

import (
	"bytes"
	"fmt"
	"iter"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

// txn is a transaction that seals what it writes, checks what it reads and keeps
// the digest. It remembers its first error and reads as empty where it meets
// damage, so its users need not check each step. The bytes it returns are valid
// only until it ends.
type txn struct {
	game    *bolt.Bucket
	header  header
	noticed []Scope // scopes whose notices changed
	err     error
}

func begin(tx *bolt.Tx) *txn {
	t := &txn{game: tx.Bucket(gameBucket)}
	t.header, t.err = unsealHeader(tx.Bucket(fileBucket).Get(headerKey))
	// Most new keys are appended to a log, where half-filled pages would stay so.
	t.game.FillPercent = 1
	return t
}

func (s *Store) view(read func(*txn)) error {
	s.readers.RLock()
	defer s.readers.RUnlock()
	return guard(func() error {
		return s.db.View(func(tx *bolt.Tx) error {
			t := begin(tx)
			read(t)
			return t.err
		})
	})
}

// guard makes an error of the panic or memory fault with which bbolt meets a
// file that was damaged while open.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w (%v)", ErrDamaged, cause)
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
func (t *txn) get(key []byte) []byte {
	return t.unseal(key, t.game.Get(key))
}

// put dirties no page if the key already holds the value.
func (t *txn) put(key, value []byte) {
	old := t.game.Get(key)
	if was := t.unseal(key, old); was != nil {
		if bytes.Equal(was, value) {
			return
		}
		t.header.digest -= weight(old)
	}
	sealed := seal(key, value)
	t.header.digest += weight(sealed)
	t.fail(t.game.Put(key, sealed))
}

// delete reports whether the key was there.
func (t *txn) delete(key []byte) bool {
	old := t.game.Get(key)
	if t.unseal(key, old) == nil {
		return false
	}
	t.header.digest -= weight(old)
	t.fail(t.game.Delete(key))
	return true
}

func (t *txn) deleteAll(prefix []byte) {
	var keys [][]byte
	for key := range t.scan(prefix) {
		keys = append(keys, key)
	}
	for _, key := range keys {
		t.delete(key)
	}
}

// scan yields the keys that have a prefix, in order, with their values. Nothing
// may be written until it is done.
func (t *txn) scan(prefix []byte) iter.Seq2[[]byte, []byte] {
	return t.scanFrom(prefix, prefix)
}

func (t *txn) scanFrom(prefix, from []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		c := t.game.Cursor()
		for key, sealed := c.Seek(from); bytes.HasPrefix(key, prefix); key, sealed = c.Next() {
			if value := t.unseal(key, sealed); value == nil || !yield(key, value) {
				return
			}
		}
	}
}

// scanBack is scanFrom in reverse. It is for readers only: bbolt's cursor cannot
// step back over a page that its own transaction has emptied.
func (t *txn) scanBack(prefix, from []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		c := t.game.Cursor()
		key, sealed := c.Seek(from)
		if key == nil {
			key, sealed = c.Last()
		} else if !bytes.Equal(key, from) {
			key, sealed = c.Prev()
		}
		for ; bytes.HasPrefix(key, prefix); key, sealed = c.Prev() {
			if value := t.unseal(key, sealed); value == nil || !yield(key, value) {
				return
			}
		}
	}
}

// names lists what follows the prefix in each key that has it.
func names[T ~string](t *txn, prefix []byte) []T {
	var all []T
	for key := range t.scan(prefix) {
		all = append(all, T(key[len(prefix):]))
	}
	return all
}
