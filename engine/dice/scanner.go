package dice

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/refusal"
)

// huge is past every limit. Longer numbers stop here, so they cannot overflow.
const huge = 1_000_000

// scanner walks along the text of a pool.
type scanner struct{ rest string }

// plainRune undoes what phones and word processors make of signs, digits and spaces.
func plainRune(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Dash, r):
		return '-'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	return r
}

func (s *scanner) skipSpaces() { s.rest = strings.TrimLeft(s.rest, " ") }

func (s *scanner) takeByte(b byte) bool {
	if s.rest == "" || s.rest[0] != b {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s *scanner) takeWhile(wanted func(rune) bool) string {
	end := len(s.rest)
	for i, r := range s.rest {
		if !wanted(r) {
			end = i
			break
		}
	}
	taken := s.rest[:end]
	s.rest = s.rest[end:]
	return taken
}

func (s *scanner) number() (n int, ok bool) {
	for s.rest != "" && s.rest[0] >= '0' && s.rest[0] <= '9' {
		n, ok = min(n*10+int(s.rest[0]-'0'), huge), true
		s.rest = s.rest[1:]
	}
	return n, ok
}

func (s *scanner) next() rune {
	r, _ := utf8.DecodeRuneInString(s.rest)
	return r
}

func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune("'’_", r)
}

// unexpected explains why the scanner cannot go on from where it is.
func (s *scanner) unexpected() error {
	switch r := s.next(); {
	case s.rest == "":
		return refusal.New("The pool stops short: a number or a trait must come last. %s", examples)
	case r == ')':
		return refusal.New("The pool has a ) where none belongs. Write brackets as in (6+4)d10.")
	case r == '(' || unicode.IsLetter(r) || r >= '0' && r <= '9':
		part, _, _ := strings.Cut(s.rest, " ")
		return refusal.New("Put + or - before %q in the pool. %s", part, examples)
	default:
		return refusal.New("A pool cannot hold the character %q there. Join its parts with + or -. %s", r, examples)
	}
}
