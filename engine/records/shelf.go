package records

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	jsonv2 "github.com/go-json-experiment/json"
	json "github.com/go-json-experiment/json/v1"
)

// OnShelf begins the key of a Write that is for the shelf.
const OnShelf = "shelf/"

// Source reads a campaign's shelf, which holds the records that are too many to load for every command.
// Its keys lack OnShelf.
type Source interface {
	// Fetch gives one record, or nil.
	Fetch(key string) []byte
	// Back runs through the records whose keys have a prefix, from the last.
	Back(prefix string) iter.Seq2[string, []byte]
}

// Shelf holds the records of one kind that are read only when they are asked for.
// Of its Kind's functions it uses Valid, which must look at no other record, and ForgetUser.
type Shelf[ID ~int, T any] struct {
	kind Kind[ID, T]
	book *Book
	// held are the records that may have changed.
	held map[ID]*shelved[T]
}

// shelved is a record as it was stored, and as it now is. A nil value is deleted.
type shelved[T any] struct {
	stored []byte
	value  *T
}

// AnyShelf is a Shelf of any kind.
type AnyShelf interface {
	title(key string) (title string, ours bool)
	check(key string, stored []byte) (ours bool, err error)
	changes(writes []Write) ([]Write, error)
	forgetUser(UserID)
}

// AddShelf gives a book a shelf for a kind of record.
func AddShelf[ID ~int, T any](b *Book, kind Kind[ID, T]) *Shelf[ID, T] {
	s := &Shelf[ID, T]{kind: kind, book: b, held: map[ID]*shelved[T]{}}
	b.shelves = append(b.shelves, s)
	return s
}

// CheckShelved refuses a record from an untrusted file that does not belong on the shelf under its key.
func (b *Book) CheckShelved(key string, stored []byte) error {
	for _, s := range b.shelves {
		if ours, err := s.check(key, stored); err != nil {
			return &Fault{key, err}
		} else if ours {
			return nil
		}
	}
	return &Fault{key, errors.New("it is of no known kind")}
}

// Read returns a record that the caller must not change, or nil if there is none.
func (s *Shelf[ID, T]) Read(id ID) *T {
	if h := s.held[id]; h != nil {
		return h.value
	}
	return s.decode(id, s.fetch(id))
}

// Get returns a record to change, or nil if there is none.
func (s *Shelf[ID, T]) Get(id ID) *T { return s.hold(id).value }

// Put adds or replaces a record.
func (s *Shelf[ID, T]) Put(id ID, value *T) { s.hold(id).value = value }

// Delete removes a record, if it is there.
func (s *Shelf[ID, T]) Delete(id ID) { s.hold(id).value = nil }

// Last is the highest id in use, or 0.
func (s *Shelf[ID, T]) Last() (last ID) {
	for id := range s.stored() {
		last = id
		break
	}
	for id := range s.held {
		if s.held[id].value != nil {
			last = max(last, id)
		}
	}
	return last
}

// Count is how many records there are.
func (s *Shelf[ID, T]) Count() (n int) {
	for id := range s.stored() {
		if s.held[id] == nil {
			n++
		}
	}
	for _, h := range s.held {
		if h.value != nil {
			n++
		}
	}
	return n
}

// Wrote gives the id of the record that a write is of, and false if it is of another kind.
func (s *Shelf[ID, T]) Wrote(w Write) (ID, bool) {
	key, shelved := strings.CutPrefix(w.Key, OnShelf)
	id, ours := s.idIn(key)
	return id, shelved && ours
}

// All runs through the records, newest first. The caller must not change them.
func (s *Shelf[ID, T]) All() iter.Seq2[ID, *T] {
	return s.Sift(func(ID, []byte) bool { return true })
}

// Sift is like All, but spares the decoding of each stored record whose JSON fails a quick test.
// The caller must still check those that it is given.
func (s *Shelf[ID, T]) Sift(worthReading func(id ID, stored []byte) bool) iter.Seq2[ID, *T] {
	return func(yield func(ID, *T) bool) {
		for _, id := range slices.Backward(slices.Sorted(maps.Keys(s.held))) {
			if h := s.held[id]; h.stored == nil && h.value != nil && !yield(id, h.value) {
				return
			}
		}
		for id, stored := range s.stored() {
			var value *T
			if h := s.held[id]; h != nil {
				value = h.value
			} else if worthReading(id, stored) {
				value = s.decode(id, stored)
			}
			if value != nil && !yield(id, value) {
				return
			}
		}
	}
}

// Holding is a quick test for a stored record with a string of this value in it.
func Holding[S ~string](value S) func(stored []byte) bool {
	quoted, _ := json.Marshal(value) // A string always encodes.
	return func(stored []byte) bool { return bytes.Contains(stored, quoted) }
}

// ShelfKey is the key of a record on the shelf. Its number is padded so that keys sort as ids do.
func ShelfKey[ID ~int](kind string, id ID) string { return fmt.Sprintf("%s/%010d", kind, id) }

func (s *Shelf[ID, T]) idIn(key string) (ID, bool) {
	number, ours := strings.CutPrefix(key, s.kind.Key+"/")
	id, err := strconv.Atoi(number)
	return ID(id), ours && err == nil
}

func (s *Shelf[ID, T]) stored() iter.Seq2[ID, []byte] {
	return func(yield func(ID, []byte) bool) {
		if s.book.Source == nil {
			return
		}
		for key, stored := range s.book.Source.Back(s.kind.Key + "/") {
			if id, ours := s.idIn(key); ours && !yield(id, stored) {
				return
			}
		}
	}
}

func (s *Shelf[ID, T]) fetch(id ID) []byte {
	if s.book.Source == nil || id <= 0 {
		return nil
	}
	return s.book.Source.Fetch(ShelfKey(s.kind.Key, id))
}

func (s *Shelf[ID, T]) hold(id ID) *shelved[T] {
	if s.held[id] == nil {
		stored := s.fetch(id)
		s.held[id] = &shelved[T]{stored, s.decode(id, stored)}
	}
	return s.held[id]
}

func (s *Shelf[ID, T]) decode(id ID, stored []byte) *T {
	if stored == nil {
		return nil
	}
	value := new(T)
	if err := jsonv2.Unmarshal(stored, value); err != nil {
		// Stored bytes are checksummed and imported ones are checked, so this is a bug.
		panic(&Fault{ShelfKey(s.kind.Key, id), err})
	}
	return value
}

func (s *Shelf[ID, T]) title(key string) (string, bool) {
	_, ours := s.Wrote(Write{Key: key})
	return s.kind.Title, ours
}

func (s *Shelf[ID, T]) check(key string, stored []byte) (ours bool, err error) {
	id, ours := s.idIn(key)
	if !ours || id <= 0 || id > maxNumber || key != ShelfKey(s.kind.Key, id) {
		return false, nil
	}
	value := new(T)
	if err := jsonv2.Unmarshal(stored, value); err != nil {
		return true, err
	}
	if err := Bounded(value); err != nil || s.kind.Valid == nil {
		return true, err
	}
	return true, s.kind.Valid(id, value)
}

func (s *Shelf[ID, T]) changes(writes []Write) (_ []Write, err error) {
	for id, h := range s.held {
		write := Write{Key: OnShelf + ShelfKey(s.kind.Key, id), Lasting: s.kind.Lasting}
		if h.value != nil {
			if write.Value, err = json.Marshal(h.value); err != nil {
				return nil, &Fault{write.Key, err}
			}
		}
		if !bytes.Equal(write.Value, h.stored) {
			writes = append(writes, write)
		}
	}
	return writes, nil
}

func (s *Shelf[ID, T]) forgetUser(user UserID) {
	if s.kind.ForgetUser == nil {
		return
	}
	theirs := Holding(user)
	for id := range s.Sift(func(_ ID, stored []byte) bool { return theirs(stored) }) {
		if s.kind.ForgetUser(s.Get(id), user) == Drop {
			s.Delete(id)
		}
	}
}
