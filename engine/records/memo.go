package records

import (
	"bytes"
	"hash/maphash"
	"reflect"
	"sync"

	jsonv2 "github.com/go-json-experiment/json"
	json "github.com/go-json-experiment/json/v1"
)

// reading has the rules of encoding/json, without its first pass to look for bad syntax.
var reading = jsonv2.JoinOptions(json.DefaultOptionsV1(), json.ReportErrorsWithLegacySemantics(false))

// Most of what a command decodes, the command before it decoded too. Copying is several times cheaper than decoding.
var decoded = memo{seed: maphash.MakeSeed(), recent: memoEntries{}, older: memoEntries{}}

// memoBytes of stored records is about forty campaigns in battle. Up to twice as much is held.
const memoBytes = 1 << 20

// memo holds what some stored bytes decode to. It is looked up by those bytes, so it is never stale.
type memo struct {
	seed          maphash.Seed
	mu            sync.Mutex
	recent, older memoEntries
	size          int
}

type memoEntries map[memoKey]memoEntry

type memoKey struct {
	kind reflect.Type
	hash uint64
}

type memoEntry struct {
	stored []byte
	value  reflect.Value
}

// original decodes a record. The result is shared, and must never be changed.
func original[T any](stored []byte, upgrade func(*T)) (*T, error) {
	key := memoKey{reflect.TypeFor[T](), maphash.Bytes(decoded.seed, stored)}
	if entry, ok := decoded.recall(key); ok && bytes.Equal(entry.stored, stored) {
		return entry.value.Interface().(*T), nil
	}
	value := new(T)
	if err := jsonv2.Unmarshal(stored, value, reading); err != nil {
		return nil, err
	}
	if upgrade != nil {
		upgrade(value)
	}
	decoded.mu.Lock()
	defer decoded.mu.Unlock()
	decoded.keep(key, memoEntry{stored, reflect.ValueOf(value)})
	return value, nil
}

func (m *memo) recall(key memoKey) (memoEntry, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	entry, ok := m.recent[key]
	if !ok {
		if entry, ok = m.older[key]; ok {
			m.keep(key, entry)
		}
	}
	return entry, ok
}

func (m *memo) keep(key memoKey, entry memoEntry) {
	const overhead = 64 // so that tiny records count too
	m.size += len(entry.stored) + overhead
	if m.size > memoBytes {
		clear(m.older)
		m.older, m.recent, m.size = m.recent, m.older, len(entry.stored)
	}
	m.recent[key] = entry
}
