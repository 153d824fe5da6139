package dice

import (
	"strings"
	"unicode"

	"scionbot/engine/internal/refusal"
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
		var err error
		if terms, err = s.term(terms); err != nil {
			return nil, err
		}
		if err := s.rules(&terms[len(terms)-1]); err != nil {
			return nil, err
		}
		for i := start; i < len(terms); i++ {
			terms[i].sign *= sign
		}
		if s.skipSpaces(); s.rest == "" || s.rest[0] != '+' && s.rest[0] != '-' {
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

// term appends one term, or all those of a bracket.
func (s *scanner) term(terms []term) ([]term, error) {
	if count, ok := s.number(); ok {
		if sides, ok := s.sides(); ok {
			return append(terms, term{kind: diceTerm, sign: 1, count: count, sides: sides}), nil
		}
		return append(terms, term{kind: s.unit(), sign: 1, count: count}), nil
	}
	if sides, ok := s.sides(); ok {
		return append(terms, term{kind: diceTerm, sign: 1, count: 1, sides: sides}), nil
	}
	for _, prefix := range [...]string{"ex", "ex "} {
		if count, ok := s.numberAfter(prefix); ok {
			return append(terms, term{kind: countedTerm, sign: 1, count: count}), nil
		}
	}
	if s.takeByte('(') {
		return s.bracket(terms)
	}
	if unicode.IsLetter(s.next()) {
		return append(terms, term{kind: phraseTerm, sign: 1, phrase: s.phrase()}), nil
	}
	return nil, s.unexpected()
}

func (s *scanner) sides() (int, bool) {
	ahead := *s
	ahead.skipSpaces()
	sides, ok := ahead.numberAfter("d")
	if !ok && ahead.take("d%") {
		sides, ok = 100, true
	}
	if ok {
		*s = ahead
	}
	return sides, ok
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

// bracket reads on from an opening bracket: (dex+melee), or (6+4)d10.
func (s *scanner) bracket(terms []term) ([]term, error) {
	inner, err := s.sum(nil)
	switch {
	case err != nil:
		return nil, err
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
