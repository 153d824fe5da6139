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
	snapshot := Snapshot{Records: make(Records, usualRecords)}
	err := s.view(func(t *txn) {
		snapshot.Last = t.head(scope).last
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

func recordKey(scope Scope, key Key) []byte {
	return recordSection.named(scope, string(key))
}

func (t *txn) writeRecords(scope Scope, writes []Write) {
	for _, w := range writes {
		if w.Value == nil {
			t.delete(recordKey(scope, w.Key))
		} else {
			t.put(recordKey(scope, w.Key), w.Value)
		}
	}
}
