package engine

import "scionbot/engine/records"

// declarations gives a campaign a table for each kind of record that a feature has declared.
// It is filled as packages are initialised, and never changes after that.
var declarations []func(*Campaign) records.AnyTable

// Declared is a kind of record that belongs to a feature.
type Declared[ID ~int, T any] struct{ position int }

// Declare gives every campaign a kind of record. A feature calls it once, for a package variable.
// From then on those records are saved, undone, exported, validated and forgotten with all the others.
// The kind is made afresh for each campaign, so that its checks can read that campaign's other records.
func Declare[ID ~int, T any](kind func(*Campaign) records.Kind[ID, T]) Declared[ID, T] {
	declarations = append(declarations, func(c *Campaign) records.AnyTable { return records.Add(c.book, kind(c)) })
	return Declared[ID, T]{position: len(declarations) - 1}
}

// In gives a campaign's records of the kind.
func (d Declared[ID, T]) In(c *Campaign) *records.Table[ID, T] {
	return c.declared[d.position].(*records.Table[ID, T])
}

// shelfDeclarations is like declarations, for the kinds that are kept on the shelf.
var shelfDeclarations []func(*Campaign) records.AnyShelf

// Shelved is a kind of record that belongs to a feature, and is read only when it is asked for.
type Shelved[ID ~int, T any] struct{ position int }

// DeclareShelf is Declare for a kind of which there may be too many to load for every command.
func DeclareShelf[ID ~int, T any](kind records.Kind[ID, T]) Shelved[ID, T] {
	add := func(c *Campaign) records.AnyShelf { return records.AddShelf(c.book, kind) }
	shelfDeclarations = append(shelfDeclarations, add)
	return Shelved[ID, T]{position: len(shelfDeclarations) - 1}
}

// In gives a campaign's records of the kind.
func (s Shelved[ID, T]) In(c *Campaign) *records.Shelf[ID, T] {
	return c.shelves[s.position].(*records.Shelf[ID, T])
}

func (c *Campaign) addDeclared() {
	for _, add := range shelfDeclarations {
		c.shelves = append(c.shelves, add(c))
	}
	for _, add := range declarations {
		c.declared = append(c.declared, add(c))
	}
}
