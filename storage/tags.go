package storage

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// Tag is a word under which log entries are filed, so that they can be found without reading the rest.
type Tag string

// seeksPerFind bounds a search for tags that are each common, but seldom on one entry.
const seeksPerFind = 1000

// Find returns up to limit entries that have all the tags, newest first, going back from an entry or with 0
// from the newest. Its cost does not grow with the log. Next is where to go on from, and 0 at the log's start.
func (s *Store) Find(scope Scope, from Entry, limit int, tags ...Tag) (found []LogEntry, next Entry, err error) {
	err = s.view(func(t *txn) {
		next = min(cmp.Or(from, math.MaxUint64), t.head(scope).last)
		for seeks := 0; next > 0 && len(found) < limit && seeks < seeksPerFind; seeks++ {
			wanted := next
			for _, tag := range tags {
				next = t.lastTagged(scope, tag, next)
			}
			if next != wanted {
				continue
			}
			if value := t.get(entryKey(scope, next)); value != nil {
				found = append(found, decodeEntry(next, value))
			}
			next--
		}
	})
	return found, next, err
}

// lastTagged is the newest entry with a tag, up to a number, or 0.
func (t *txn) lastTagged(scope Scope, tag Tag, upTo Entry) Entry {
	for key := range t.scanFrom(tagPrefix(scope, tag), tagKey(scope, tag, upTo), backwards) {
		return Entry(numberOf(key))
	}
	return 0
}

func tagPrefix(scope Scope, tag Tag) []byte { return appendField(tagSection.prefix(scope), tag) }

func tagKey(scope Scope, tag Tag, number Entry) []byte {
	return binary.BigEndian.AppendUint64(tagPrefix(scope, tag), uint64(number))
}

func (t *txn) retag(scope Scope, drop []Tag, add map[Entry][]Tag) {
	for _, tag := range drop {
		t.deleteAll(tagPrefix(scope, tag))
	}
	var keys [][]byte
	for number, tags := range add {
		for _, tag := range tags {
			keys = append(keys, tagKey(scope, tag, number))
		}
	}
	// Within one transaction bbolt takes quadratic time over keys out of order.
	slices.SortFunc(keys, bytes.Compare)
	for _, key := range keys {
		t.put(key, nil)
	}
}
