package storage

import "encoding/binary"

// The game bucket holds one tree for everything. A key's first byte says what
// follows it.
const (
	channelIndex    = 'c' // channel; the value is its scope
	forgettingIndex = 'f' // the id of a line in the list of forgotten users
	memberIndex     = 'm' // member, scope
	scopeData       = 's' // scope, section, then a key of that section's own
	timerIndex      = 't' // time, scope
)

// A section is one kind of thing that a scope holds. The two that grow without
// bound lie on either side of the rest and grow towards it, so that all a command
// touches stays under the same branch page however old the campaign is.
type section byte

const (
	channelSection section = iota + 1 // channel
	memberSection                     // member
	logSection                        // entry number, oldest first
	headSection
	noticeSection   // notice id
	mergedSection   // notice id
	recordSection   // record key
	stepSection     // slot
	receiptSection  // interaction id, newest first
	tagSection      // tag, entry number
	mergeKeySection // merge key; the value is the id of the merged notice that has it
	dueSection      // time, id of a merged notice
	shelfSection    // shelf key
	endOfScope
)

func scopePrefix(scope Scope) []byte {
	return appendField(append(make([]byte, 0, 64), scopeData), scope)
}

func (s section) prefix(scope Scope) []byte {
	return append(scopePrefix(scope), byte(s))
}

func (s section) named(scope Scope, name string) []byte {
	return append(s.prefix(scope), name...)
}

func (s section) numbered(scope Scope, n uint64) []byte {
	return binary.BigEndian.AppendUint64(s.prefix(scope), n)
}

// numberOf reads the number that ends a numbered key.
func numberOf(key []byte) uint64 {
	return binary.BigEndian.Uint64(key[len(key)-8:])
}

// splitKey reads the start of a key of scope data.
func splitKey(key []byte) (Scope, section) {
	rest := fields(key[1:])
	scope := Scope(rest.field())
	return scope, section(rest[0])
}

// scopes lists every scope that holds anything, at the cost of one seek each.
func (t *txn) scopes() []Scope {
	var all []Scope
	prefix := []byte{scopeData}
	for key := t.first(prefix, prefix); key != nil; {
		scope, _ := splitKey(key)
		all = append(all, scope)
		key = t.first(prefix, endOfScope.prefix(scope))
	}
	return all
}
