package records

import (
	"slices"
	"strconv"
	"strings"
)

// Book is the tables of one campaign, in the order in which they were added.
type Book struct {
	// Source holds the records of its shelves. If it is nil, there are none yet.
	Source  Source
	tables  []table
	shelves []AnyShelf
}

// table is a Table of any kind.
type table interface {
	kindKey() string
	title(id int) string
	load(id int, stored []byte)
	changes(writes []Write) ([]Write, error)
	inBounds() error
	valid() error
	removeActor(ActorID)
	forgetUser(UserID)
	fileNew(func() SceneID)
	refile(from, to SceneID)
	endScene(SceneID)
}

// Add gives a book a table for a kind of record.
func Add[ID ~int, T any](b *Book, kind Kind[ID, T]) *Table[ID, T] {
	if slices.ContainsFunc(b.tables, func(t table) bool { return t.kindKey() == kind.Key }) {
		panic("two kinds of record have the key " + kind.Key)
	}
	t := &Table[ID, T]{kind: kind, rows: map[ID]*row[T]{}}
	b.tables = append(b.tables, t)
	return t
}

// Load hands a stored record to its table, if it has one.
func (b *Book) Load(key string, stored []byte) {
	if t, id := b.find(key); t != nil {
		t.load(id, stored)
	}
}

// Knows reports whether a key belongs to one of the tables.
func (b *Book) Knows(key string) bool {
	t, _ := b.find(key)
	return t != nil
}

// Title says in a few plain words what the record under a key is.
func (b *Book) Title(key string) string {
	if t, id := b.find(key); t != nil {
		return t.title(id)
	}
	for _, s := range b.shelves {
		if title, ours := s.title(key); ours {
			return title
		}
	}
	return "the campaign"
}

func (b *Book) find(key string) (table, int) {
	kind, number, _ := strings.Cut(key, "/")
	i := slices.IndexFunc(b.tables, func(t table) bool { return t.kindKey() == kind })
	if i < 0 {
		return nil, 0
	}
	id, err := strconv.Atoi(number)
	if err != nil || strconv.Itoa(id) != number {
		return nil, 0
	}
	return b.tables[i], id
}

// Changes lists the records that differ from those loaded, by key.
func (b *Book) Changes() (writes []Write, err error) {
	for _, t := range b.tables {
		if writes, err = t.changes(writes); err != nil {
			return nil, err
		}
	}
	for _, s := range b.shelves {
		if writes, err = s.changes(writes); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(writes, func(a, b Write) int { return strings.Compare(a.Key, b.Key) })
	return writes, nil
}

// Validate returns a *Fault for the first record that is out of bounds, or that its kind finds invalid.
// It guards against an untrusted import, and against an undo that a later change relied on.
func (b *Book) Validate() error {
	// Bounds come first, for every table: the other checks read across them.
	for _, check := range []func(table) error{table.inBounds, table.valid} {
		for _, t := range b.tables {
			if err := check(t); err != nil {
				return err
			}
		}
	}
	return nil
}

// RemoveActor lets every record act on an actor's leaving.
func (b *Book) RemoveActor(actor ActorID) {
	for _, t := range b.tables {
		t.removeActor(actor)
	}
}

// ForgetUser takes a user out of every record.
func (b *Book) ForgetUser(user UserID) {
	for _, t := range b.tables {
		t.forgetUser(user)
	}
	for _, s := range b.shelves {
		s.forgetUser(user)
	}
}

func (t *Table[ID, T]) kindKey() string { return t.kind.Key }

func (t *Table[ID, T]) title(id int) string {
	return strings.Replace(t.kind.Title, "%d", strconv.Itoa(id), 1)
}

func (t *Table[ID, T]) inBounds() error {
	return t.Validate(func(_ ID, record *T) error { return Bounded(record) })
}

func (t *Table[ID, T]) valid() error {
	if t.kind.Valid == nil {
		return nil
	}
	return t.Validate(t.kind.Valid)
}

func (t *Table[ID, T]) removeActor(actor ActorID) {
	if t.kind.RemoveActor != nil {
		t.DeleteWhere(func(record *T) bool { return t.kind.RemoveActor(record, actor) == Drop })
	}
}

func (t *Table[ID, T]) forgetUser(user UserID) {
	if t.kind.ForgetUser != nil {
		t.DeleteWhere(func(record *T) bool { return t.kind.ForgetUser(record, user) == Drop })
	}
}
