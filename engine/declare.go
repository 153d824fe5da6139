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

func (c *Campaign) addDeclared() {
	for _, add := range declarations {
		c.declared = append(c.declared, add(c))
	}
}
