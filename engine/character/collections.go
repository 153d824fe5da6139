package character

import (
	"maps"
	"slices"

	"scionbot/engine/names"
)

// Lists and maps on a sheet are nil when empty and hold no zeros, so that equal sheets are stored alike.

func each[T, U any](values []T, convert func(T) U) []U {
	converted := slices.Grow([]U(nil), len(values))
	for _, value := range values {
		converted = append(converted, convert(value))
	}
	return converted
}

func printed[T ~string](values []T) []string {
	return each(values, func(value T) string { return string(value) })
}

func without[T any](values []T, drop func(T) bool) []T {
	if kept := slices.DeleteFunc(slices.Clone(values), drop); len(kept) > 0 {
		return kept
	}
	return nil
}

func sortedSet[T ~string](values []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

// named is a belonging, of which a sheet has at most one with any name.
type named interface{ name() string }

func (w Weapon) name() string     { return w.Name }
func (a Armor) name() string      { return a.Name }
func (b Birthright) name() string { return b.Name }
func (p Power) name() string      { return p.Name }

func indexOf[T named](values []T, name string) (int, bool) {
	return names.Find(name, each(values, T.name))
}

func put[K comparable](m *map[K]int, key K, n int) {
	switch {
	case n != 0 && *m == nil:
		*m = map[K]int{key: n}
	case n != 0:
		(*m)[key] = n
	default:
		delete(*m, key)
		if len(*m) == 0 {
			*m = nil
		}
	}
}

func total(numbers []int) int {
	sum := 0
	for _, n := range numbers {
		sum += n
	}
	return sum
}

func sumOf[K comparable](ratings map[K]int) int { return total(slices.Collect(maps.Values(ratings))) }
