package view

import (
	"slices"
	"strconv"
	"strings"

	md "scionbot/commands/markup"
)

// Alike sorts a list into sets that belong together, each at the place of its first member.
func Alike[T any](list []T, together func(a, b T) bool) (sets [][]T) {
	for _, item := range list {
		i := slices.IndexFunc(sets, func(set []T) bool { return together(set[0], item) })
		if i < 0 {
			i = len(sets)
			sets = append(sets, nil)
		}
		sets[i] = append(sets[i], item)
	}
	return sets
}

// Members names some of a group in few words: "Hound 1–3, 5". Mark escapes a name.
func Members(group string, names []string, mark func(string) string) string {
	var numbers []int
	for _, name := range names {
		n, err := strconv.Atoi(strings.TrimPrefix(name, group+" "))
		if err != nil || len(names) == 1 {
			return strings.Join(each(names, mark), ", ")
		}
		numbers = append(numbers, n)
	}
	return md.Text(group) + " " + Ranges(numbers)
}

// Ranges writes numbers in order, with each run of three or more as its ends.
func Ranges(numbers []int) string {
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	var parts []string
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		if run < 3 {
			parts = append(parts, strconv.Itoa(numbers[0]))
			numbers = numbers[1:]
		} else {
			parts = append(parts, strconv.Itoa(numbers[0])+"–"+strconv.Itoa(numbers[run-1]))
			numbers = numbers[run:]
		}
	}
	return strings.Join(parts, ", ")
}

// Shortened lists names, with those that differ only in a final number run together. Mark escapes a name.
func Shortened(names []string, mark func(string) string) []string {
	stem := func(name string) string { return strings.TrimSuffix(strings.TrimRight(name, "0123456789"), " ") }
	sets := Alike(names, func(a, b string) bool { return stem(a) != a && stem(b) != b && stem(a) == stem(b) })
	return each(sets, func(set []string) string { return Members(stem(set[0]), set, mark) })
}
