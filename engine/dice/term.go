package dice

import (
	"strings"
	"unicode"

	"scionbot/engine/refusal"
)

type termKind int

const (
	numberTerm  termKind = iota // 7
	unitTerm                    // 7 dice
	autoTerm                    // 2s
	diceTerm                    // 2d6, 10d10
	countedTerm                 // ex10, 10d10>=7
	phraseTerm                  // dex melee
)

// term is one part of a pool, between signs.
type term struct {
	kind               termKind
	sign, count, sides int
	phrase             string
}

// sum appends terms for as long as signs join them.
func (s *scanner) sum(terms []term) ([]term, error) {
	for {
		start, sign := len(terms), s.signs()
		if s.takeByte('(') {
			inner, err := s.sum(nil)
			if err != nil {
				return nil, err
			}
			if terms, err = s.closeBracket(terms, inner); err != nil {
				return nil, err
			}
		} else if terms = append(terms, term{sign: 1}); !s.term(&terms[start]) {
			return nil, s.unexpected()
		}
		if err := s.rules(&terms[len(terms)-1]); err != nil {
			return nil, err
		}
		for i := start; i < len(terms); i++ {
			terms[i].sign *= sign
		}
		s.skipSpaces()
		if s.rest == "" || s.rest[0] != '+' && s.rest[0] != '-' {
			return terms, nil
		}
	}
}

func (s *scanner) signs() int {
	for sign := 1; ; {
		s.skipSpaces()
		if s.takeByte('-') {
			sign = -sign
		} else if !s.takeByte('+') {
			return sign
		}
	}
}

// term fills in t, if a term comes next.
func (s *scanner) term(t *term) bool {
	count, counted := s.number()
	if sides, ok := s.sides(); ok {
		if !counted {
			count = 1
		}
		t.kind, t.count, t.sides = diceTerm, count, sides
		return true
	}
	if counted {
		t.kind, t.count = s.unit(), count
		return true
	}
	if count, ok := s.exalted(); ok {
		t.kind, t.count = countedTerm, count
		return true
	}
	if !unicode.IsLetter(s.next()) {
		return false
	}
	t.kind, t.phrase = phraseTerm, s.phrase()
	return true
}

func (s *scanner) sides() (int, bool) {
	ahead := *s
	ahead.skipSpaces()
	if !ahead.takeByte('d') && !ahead.takeByte('D') {
		return 0, false
	}
	sides, ok := ahead.number()
	if !ok && ahead.takeByte('%') {
		sides, ok = 100, true
	}
	if ok {
		*s = ahead
	}
	return sides, ok
}

// exalted reads ex10, which other rollers have for a game with the same dice.
func (s *scanner) exalted() (int, bool) {
	ahead := *s
	if !strings.EqualFold(ahead.takeWhile(unicode.IsLetter), "ex") {
		return 0, false
	}
	ahead.skipSpaces()
	count, ok := ahead.number()
	if ok {
		*s = ahead
	}
	return count, ok
}

// unit reads the word, if any, that says what a number counts.
func (s *scanner) unit() termKind {
	ahead := *s
	ahead.skipSpaces()
	switch strings.ToLower(ahead.takeWhile(inWord)) {
	case "s", "success", "successes", "auto":
		*s = ahead
		return autoTerm
	case "d", "die", "dice":
		*s = ahead
		return unitTerm
	}
	return numberTerm
}

// closeBracket appends what a bracket comes to: (dex+melee), or (6+4)d10.
func (s *scanner) closeBracket(terms, inner []term) ([]term, error) {
	switch {
	case s.rest == "":
		return nil, refusal.New("The pool has a ( that is never closed. Add a ).")
	case !s.takeByte(')'):
		return nil, s.unexpected()
	}
	sides, ok := s.sides()
	if !ok {
		return append(terms, inner...), nil
	}
	count := 0
	for _, t := range inner {
		switch {
		case t.kind == phraseTerm:
			terms = append(terms, t)
		case t.kind != numberTerm:
			return nil, refusal.New("Only numbers and traits can say how many dice to roll, as in (6+4)d10.")
		case t.count > MaxDice:
			return nil, errTooManyDice
		default:
			count += t.sign * t.count
		}
	}
	dice := term{kind: diceTerm, sign: 1, count: abs(count), sides: sides}
	if count < 0 {
		dice.sign = -1
	}
	return append(terms, dice), nil
}

// phrase reads a run of words, which may name a field in brackets: Science (Biology).
func (s *scanner) phrase() string {
	start := s.rest
	s.takeWhile(inWord)
	for {
		ahead := *s
		ahead.skipSpaces()
		switch {
		case ahead.takeByte('('):
			ahead.takeWhile(func(r rune) bool { return r == ' ' || inWord(r) })
			if ahead.takeByte(')') {
				*s = ahead
				continue
			}
		case unicode.IsLetter(ahead.next()) && !ahead.atRule():
			ahead.takeWhile(inWord)
			*s = ahead
			continue
		}
		return strings.Join(strings.Fields(start[:len(start)-len(s.rest)]), " ")
	}
}
