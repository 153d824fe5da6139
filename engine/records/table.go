// Package records keeps a campaign as one JSON value a key. A record is decoded
// only when asked for, and saved only when its bytes have changed, so no rule
// has to remember to say what it touched.
package records

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	jsonv2 "github.com/go-json-experiment/json"
	json "github.com/go-json-experiment/json/v1"
)

// Write is a changed record. A nil Value deletes it.
type Write struct {
	Key   string
	Value []byte
	// Lasting marks a record that undo leaves alone.
	Lasting bool
}

// Table holds the records of one kind, under the keys kind/id.
type Table[ID ~int, T any] struct {
	kind Kind[ID, T]
	rows map[ID]*row[T]
	ids  []ID // of the rows not deleted; nil when it must be sorted again
}

type row[T any] struct {
	stored []byte
	// value is what stored decodes to, once it has been asked for. The rules change it in place.
	value   *T
	deleted bool
}

// Get returns a record to read or change, or nil if there is none.
func (t *Table[ID, T]) Get(id ID) *T {
	value, err := t.decode(id)
	if err != nil {
		panic(err) // stored bytes are checksummed and imported ones checked, so this is a bug
	}
	return value
}

// Only returns the one record of a kind that has no more, blank if it is new.
func (t *Table[ID, T]) Only() *T {
	if t.Get(0) == nil {
		t.Put(0, new(T))
	}
	return t.Get(0)
}

// Put adds or replaces a record.
func (t *Table[ID, T]) Put(id ID, value *T) {
	if t.rows[id] == nil {
		t.rows[id] = &row[T]{}
	}
	t.rows[id].value, t.rows[id].deleted, t.ids = value, false, nil
}

// Delete removes a record, if it is there.
func (t *Table[ID, T]) Delete(id ID) {
	if r := t.rows[id]; r != nil {
		r.deleted, t.ids = true, nil
	}
}

// DeleteWhere removes the records that drop accepts. It may itself change or delete records.
func (t *Table[ID, T]) DeleteWhere(drop func(*T) bool) {
	for _, id := range t.IDs() {
		if record := t.Get(id); record != nil && drop(record) {
			t.Delete(id)
		}
	}
}

// IDs lists the records, oldest first, without decoding any. The list must not be changed.
func (t *Table[ID, T]) IDs() []ID {
	if t.ids == nil {
		t.ids = make([]ID, 0, len(t.rows))
		for id, r := range t.rows {
			if !r.deleted {
				t.ids = append(t.ids, id)
			}
		}
		slices.Sort(t.ids)
	}
	return t.ids
}

// All returns every record, oldest first.
func (t *Table[ID, T]) All() []*T {
	return t.Where(func(*T) bool { return true })
}

// Where returns the records that keep accepts, oldest first.
func (t *Table[ID, T]) Where(keep func(*T) bool) []*T {
	var found []*T
	for _, id := range t.IDs() {
		if keep(t.Get(id)) {
			found = append(found, t.Get(id))
		}
	}
	return found
}

// Any reports whether there is such a record.
func (t *Table[ID, T]) Any(such func(*T) bool) bool {
	return slices.ContainsFunc(t.IDs(), func(id ID) bool { return such(t.Get(id)) })
}

// Newest returns the last record that keep accepts, or nil.
func (t *Table[ID, T]) Newest(keep func(*T) bool) *T {
	for _, id := range slices.Backward(t.IDs()) {
		if keep(t.Get(id)) {
			return t.Get(id)
		}
	}
	return nil
}

// Fault names a record that cannot stand.
type Fault struct {
	Key string
	Err error
}

func (f *Fault) Error() string { return fmt.Sprintf("record %s: %v", f.Key, f.Err) }
func (f *Fault) Unwrap() error { return f.Err }

// Validate decodes every record and returns a Fault for the first that fails the test.
func (t *Table[ID, T]) Validate(test func(ID, *T) error) error {
	for _, id := range t.IDs() {
		value, err := t.decode(id)
		if err != nil {
			return err
		}
		if err := test(id, value); err != nil {
			return &Fault{t.key(id), err}
		}
	}
	return nil
}

func (t *Table[ID, T]) key(id ID) string { return t.kind.Key + "/" + strconv.Itoa(int(id)) }

func (t *Table[ID, T]) decode(id ID) (*T, error) {
	r := t.rows[id]
	if r == nil || r.deleted {
		return nil, nil
	}
	if r.value == nil {
		value, err := decode[T](r.stored)
		if err != nil {
			return nil, &Fault{t.key(id), err}
		}
		r.value = value
	}
	return r.value, nil
}

// reading has the rules of encoding/json, without its first pass to look for bad syntax, or its second try at a name
// in another case.
var reading = jsonv2.JoinOptions(
	json.DefaultOptionsV1(),
	json.ReportErrorsWithLegacySemantics(false),
	jsonv2.MatchCaseInsensitiveNames(false),
)

// Unmarshal reads stored JSON as encoding/json would, but faster.
func Unmarshal[T any](stored []byte, value *T) error { return jsonv2.Unmarshal(stored, value, reading) }

func decode[T any](stored []byte) (*T, error) {
	value := new(T)
	return value, Unmarshal(stored, value)
}

func (t *Table[ID, T]) load(id int, stored []byte) { t.rows[ID(id)] = &row[T]{stored: stored} }

func (t *Table[ID, T]) changes(writes []Write) ([]Write, error) {
	for id, r := range t.rows {
		switch {
		case r.deleted && r.stored != nil:
			writes = append(writes, Write{t.key(id), nil, t.kind.Lasting})
		case !r.deleted && r.value != nil:
			value, err := json.Marshal(r.value)
			if err != nil {
				return nil, &Fault{t.key(id), err}
			}
			if !bytes.Equal(value, r.stored) && !bytes.Equal(value, respelt[T](r.stored)) {
				writes = append(writes, Write{t.key(id), value, t.kind.Lasting})
			}
		}
	}
	return writes, nil
}

// respelt is a stored record as this program would write it, or nil if there is none. An import or an older release
// may have spelt it differently, and reading such a record must not count as changing it.
func respelt[T any](stored []byte) []byte {
	value, err := decode[T](stored)
	if err != nil {
		return nil
	}
	spelt, _ := json.Marshal(value) // What has just been decoded always encodes.
	return spelt
}

// Wrote gives the id of the record that a write is of, and false if it is of another kind.
func (t *Table[ID, T]) Wrote(w Write) (ID, bool) {
	number, ours := strings.CutPrefix(w.Key, t.kind.Key+"/")
	if !ours {
		return 0, false
	}
	id, err := strconv.Atoi(number)
	return ID(id), err == nil
}
