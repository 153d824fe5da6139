package storage

import (
	"bytes"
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
	wal    wal
	err    error

	fresh   []edit  // not yet in the file's WAL
	folding bool    // the transaction must end with a fold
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
	known := s.wal.Load()
	return guard(s.audit, func() error {
		return s.db.View(func(tx *bolt.Tx) error {
			t := begin(tx)
			// After a fold that has come in between, the tree alone is the newer.
			if known.mark.folds == t.header.mark.folds {
				t.wal = *known
			}
			read(t)
			return t.err
		})
	})
}

// readFile is view for a file that has just passed its audit, and whose WAL is not yet known.
func readFile(db *bolt.DB, read func(*txn)) error {
	return guard(func() error { return nil }, func() error {
		return db.View(func(tx *bolt.Tx) error {
			t := begin(tx)
			t.replay()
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
func (t *txn) get(key []byte) []byte {
	if i, found := t.wal.find(key); found {
		return t.wal.edits[i].value
	}
	return t.unseal(key, t.game.Get(key))
}

func (t *txn) put(key, value []byte) {
	// Left for bbolt to refuse, such a key would fail some later commit's fold.
	if len(key) > bolt.MaxKeySize {
		t.fail(fmt.Errorf("a name of %d bytes is too long to store", len(key)))
		return
	}
	t.edit(edit{key, append([]byte{}, value...)})
}

// delete reports whether the key was there.
func (t *txn) delete(key []byte) bool {
	if t.get(key) == nil {
		return false
	}
	t.edit(edit{key: bytes.Clone(key)})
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

// store makes an edit in a bucket and in the digest.
func (t *txn) store(bucket *bolt.Bucket, e edit) {
	if old := bucket.Get(e.key); t.unseal(e.key, old) != nil {
		t.header.digest -= weight(old)
	}
	if e.value == nil {
		t.fail(bucket.Delete(e.key))
		return
	}
	sealed := seal(e.key, e.value)
	t.header.digest += weight(sealed)
	t.fail(bucket.Put(e.key, sealed))
}
