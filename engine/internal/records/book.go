package records

import (
	"slices"
	"strconv"
	"strings"
)

// Book is the tables of one campaign.
type Book map[string]table

type table interface {
	load(id int, stored []byte)
	changes(writes []Write) ([]Write, error)
}

// Undoable adds a table whose changes the GM can undo.
func Undoable[ID ~int, T any](b Book, kind string) *Table[ID, T] {
	t := &Table[ID, T]{kind: kind, rows: map[ID]*row[T]{}}
	b[kind] = t
	return t
}

// Lasting adds a table that undo leaves alone.
func Lasting[ID ~int, T any](b Book, kind string) *Table[ID, T] {
	t := Undoable[ID, T](b, kind)
	t.lasting = true
	return t
}

// Load hands a stored record to its table, if it has one.
func (b Book) Load(key string, stored []byte) {
	if t, id := b.find(key); t != nil {
		t.load(id, stored)
	}
}

// Knows reports whether a key belongs to one of the tables.
func (b Book) Knows(key string) bool {
	t, _ := b.find(key)
	return t != nil
}

func (b Book) find(key string) (table, int) {
	kind, number, _ := strings.Cut(key, "/")
	id, err := strconv.Atoi(number)
	if err != nil || strconv.Itoa(id) != number {
		return nil, 0
	}
	return b[kind], id
}

// Changes lists the records that differ from those loaded, by key.
func (b Book) Changes() (writes []Write, err error) {
	for _, t := range b {
		if writes, err = t.changes(writes); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(writes, func(a, b Write) int { return strings.Compare(a.Key, b.Key) })
	return writes, nil
}
