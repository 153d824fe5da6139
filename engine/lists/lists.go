// Package lists has the few list tools that package slices lacks.
package lists

import (
	"slices"
)

// Narrow applies each test in turn, skipping any that would leave nothing.
func Narrow[T any](items []T, tests ...func(T) bool) []T {
	for _, test := range tests {
		if slices.ContainsFunc(items, test) {
			items = slices.DeleteFunc(items, func(item T) bool { return !test(item) })
		}
	}
	return items
}

// Map maps a list. The result is never nil, so that JSON shows an empty list.
func Map[T, U any](list []T, f func(T) U) []U {
	mapped := make([]U, len(list))
	for i, item := range list {
		mapped[i] = f(item)
	}
	return mapped
}

// Strings converts a list of a named string type.
func Strings[T ~string](list []T) []string { return Map(list, func(t T) string { return string(t) }) }

// Distinct keeps the first of each value, in order.
func Distinct[T comparable](list []T) (once []T) {
	for _, item := range list {
		if !slices.Contains(once, item) {
			once = append(once, item)
		}
	}
	return once
}
