// Package refusal is the one kind of error that users are meant to read.
package refusal

import (
	"fmt"
	"slices"
	"strings"
)

// Error says why something was not done, and what to type instead.
// It is plain text, and may quote what the user typed.
type Error string

func (e Error) Error() string { return string(e) }

// New formats a refusal.
func New(format string, args ...any) error {
	return Error(fmt.Sprintf(format, args...))
}

// All names every one of some mistakes at once, or is nil if there is none.
func All(mistakes ...error) error {
	const most = 12
	var lines []string
	for _, err := range mistakes {
		if err != nil && !slices.Contains(lines, err.Error()) {
			lines = append(lines, err.Error())
		}
	}
	if len(lines) > most {
		lines = append(lines[:most], fmt.Sprintf("And %d more.", len(lines)-most))
	}
	if len(lines) == 0 {
		return nil
	}
	return Error(strings.Join(lines, "\n"))
}
