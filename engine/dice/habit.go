package dice

import (
	"strings"
	"unicode"

	"scionbot/engine/refusal"
)

// rule is a suffix that other rollers put after their dice, such as t7, >=7 or !.
type rule struct {
	typed    string
	effect   effect
	number   int
	numbered bool
}

// effect is what a rule does, in the words of a refusal.
type effect string

const (
	target   effect = "a different target number"
	doubles  effect = "other faces that count twice"
	sorts    effect = "sorted dice"
	explodes effect = "exploding dice"
	fails    effect = "faces that take successes away"
	keeps    effect = "keeping or dropping dice"
	rerolls  effect = "rerolling some faces"
	under    effect = "rolling under a number"
)

func effectOf(mark string) effect {
	switch strings.TrimPrefix(strings.ToLower(mark), "cs") {
	case ">=", "≥", ">", "t", "s>", "s>=":
		return target
	case "ds":
		return doubles
	case "s", "sa", "sd":
		return sorts
	case "!", "!!", "!>", "!>=", "!p", "e", "ie", "x":
		return explodes
	case "f", "f<", "f<=", "f=", "df", "df=", "b":
		return fails
	case "k", "kh", "kl", "d", "dh", "dl":
		return keeps
	case "r", "ro", "rr", "ir", "r<", "ro<":
		return rerolls
	case "<", "<=", "≤":
		return under
	}
	return ""
}

func inMark(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '<' && r <= '>' || r == '!' || r == '≥' || r == '≤'
}

// rule consumes a rule, or nothing. After a space, letters alone are a word and no rule.
func (s *scanner) rule() (rule, bool) {
	ahead := *s
	ahead.skipSpaces()
	start := ahead.rest
	mark := ahead.takeWhile(inMark)
	if mark == "" {
		return rule{}, false
	}
	signed := strings.ContainsFunc(mark, func(r rune) bool { return !unicode.IsLetter(r) })
	if signed {
		ahead.skipSpaces()
	}
	r := rule{effect: effectOf(mark)}
	r.number, r.numbered = ahead.number()
	if r.effect == "" || !signed && !r.numbered && len(start) < len(s.rest) {
		return rule{}, false
	}
	r.typed = strings.TrimRight(start[:len(start)-len(ahead.rest)], " ")
	*s = ahead
	return r, true
}

// atRule reports a rule where a word might be.
func (s *scanner) atRule() bool {
	ahead := *s
	r, ok := ahead.rule()
	return ok && r.numbered && r.effect != keeps
}

// rules passes over those that only spell out Scion's own, and refuses the rest by name.
func (s *scanner) rules(t *term) error {
	for targeted := false; s.rest != ""; {
		r, ok := s.rule()
		switch {
		case !ok:
			return nil
		case r.effect == sorts && !r.numbered && t.kind == diceTerm:
			continue
		case t.kind == diceTerm && t.sides != 10:
			return refusal.New(
				"%q is another game's rule. Ordinary dice are only added up here, so leave it out.",
				r.typed,
			)
		case r.effect == target && r.number == 7:
			targeted = true
		case r.number == 10 && (r.effect == doubles || r.effect == target && targeted):
		case r.effect == sorts:
			return refusal.New("The pool has %q where none belongs. Write automatic successes as in 7+2s.", r.typed)
		default:
			return refusal.New(
				"%q is another game's rule (%s). In Scion 7, 8 and 9 are one success and 10 is two, so leave it out.",
				r.typed,
				r.effect,
			)
		}
		if t.kind == diceTerm {
			t.kind = countedTerm
		}
	}
	return nil
}
