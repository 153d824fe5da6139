package records

import (
	"reflect"
	"sync"

	jsonv2 "github.com/go-json-experiment/json"
	json "github.com/go-json-experiment/json/v1"
)

// reading has the rules of encoding/json, without its first pass to look for bad syntax.
var reading = jsonv2.JoinOptions(json.DefaultOptionsV1(), json.ReportErrorsWithLegacySemantics(false))

// Most of what a command decodes, the command before it decoded too. Copying is several times cheaper than decoding.
var decoded memo

// memoBytes of stored records is about forty campaigns in battle. Up to twice as much is held.
const memoBytes = 1 << 20

// memo holds what some stored bytes decode to. It is keyed by those bytes, so it is never stale.
type memo struct {
	mu            sync.Mutex
	recent, older map[memoKey]reflect.Value
	size          int
}

type memoKey struct {
	kind   reflect.Type
	stored string
}

// original decodes a record. The result is shared, and must never be changed.
func original[T any](stored []byte, upgrade func(*T)) (*T, error) {
	if value, ok := decoded.recall(reflect.TypeFor[T](), stored); ok {
		return value.Interface().(*T), nil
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
	decoded.keep(memoKey{reflect.TypeFor[T](), string(stored)}, reflect.ValueOf(value))
	return value, nil
}

func (m *memo) recall(kind reflect.Type, stored []byte) (reflect.Value, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, ok := m.recent[memoKey{kind, string(stored)}]
	if !ok {
		if value, ok = m.older[memoKey{kind, string(stored)}]; ok {
			m.keep(memoKey{kind, string(stored)}, value)
		}
	}
	return value, ok
}

func (m *memo) keep(key memoKey, value reflect.Value) {
	const overhead = 64 // so that tiny records count too
	m.size += len(key.stored) + overhead
	if m.size > memoBytes || m.recent == nil {
		m.older, m.recent, m.size = m.recent, map[memoKey]reflect.Value{}, len(key.stored)
	}
	m.recent[key] = value
}
