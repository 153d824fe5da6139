package storage

import "bytes"

// Key names a record within its scope, such as "actor/12".
type Key string

// Records holds values by key.
type Records map[Key][]byte

// Write sets one record.
type Write struct {
	Key Key
	// Value deletes the record if nil.
	Value []byte
	// Lasting keeps the write out of the undo step.
	Lasting bool
}

// Snapshot is a scope as it stood at one moment.
type Snapshot struct {
	Records Records
	// Last is the newest log entry's number, or 0 if there is none.
	Last Entry
}

// usualRecords spares a campaign's map from growing as it is loaded.
const usualRecords = 96

// Load returns copies of a scope's records. An unknown scope is empty. Like every
// read, it does not wait for a write in progress.
func (s *Store) Load(scope Scope) (Snapshot, error) {
	snapshot := Snapshot{Records: Records{}}
	err := s.view(func(t *txn) {
		snapshot.Last = t.head(scope).last
		if snapshot.Last > 0 {
			snapshot.Records = make(Records, usualRecords)
		}
		prefix := recordSection.prefix(scope)
		for key, value := range t.scan(prefix) {
			snapshot.Records[Key(key[len(prefix):])] = bytes.Clone(value)
		}
	})
	if err != nil {
		return Snapshot{}, err
	}
	return snapshot, nil
}

// LoadEach returns a copy of one record from every scope that has it.
func (s *Store) LoadEach(key Key) (map[Scope][]byte, error) {
	found := map[Scope][]byte{}
	err := s.view(func(t *txn) {
		for _, scope := range t.scopes() {
			if value := t.get(recordKey(scope, key)); value != nil {
				found[scope] = bytes.Clone(value)
			}
		}
	})
	return found, err
}

// Scopes lists every scope that holds anything.
func (s *Store) Scopes() (scopes []Scope, err error) {
	err = s.view(func(t *txn) { scopes = t.scopes() })
	return scopes, err
}

// Size counts the bytes of all that a scope holds. It reads them all.
func (s *Store) Size(scope Scope) (size int64, err error) {
	err = s.view(func(t *txn) {
		for key, value := range t.scan(scopePrefix(scope)) {
			size += int64(len(key) + len(value))
		}
	})
	return size, err
}

func recordKey(scope Scope, key Key) []byte {
	if key.shelved() {
		return shelfKey(scope, key[len(OnShelf):])
	}
	return recordSection.named(scope, string(key))
}

func (t *txn) writeRecords(scope Scope, writes []Write) {
	for _, w := range writes {
		t.putOrDelete(recordKey(scope, w.Key), w.Value)
	}
}
