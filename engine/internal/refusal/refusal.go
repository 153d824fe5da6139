// Package refusal is the one kind of error that users are meant to read.
package refusal

import "fmt"

// Error says why something was not done, and what to type instead.
// It is plain text, and may quote what the user typed.
type Error string

func (e Error) Error() string { return string(e) }

// New formats a refusal.
func New(format string, args ...any) error {
	return Error(fmt.Sprintf(format, args...))
}
