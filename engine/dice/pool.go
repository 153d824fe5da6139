package dice

import (
	"strings"
	"unicode/utf8"

	"scionbot/engine/refusal"
)

// The limits of a typed pool: its dice, its automatic successes and its characters.
const (
	MaxDice   = 200
	MaxAuto   = 999
	MaxLength = 200
)

const examples = "Try 7, 7+2s, dex+melee or 2d6+1."

// Pool is what a player asked to roll.
type Pool struct {
	// Dice and Auto are the typed numbers, summed. Either may be negative.
	Dice, Auto int
	// Phrases are the runs of words between signs, such as "dex melee" or "Animal Ken".
	Phrases []string
	// Plain holds ordinary dice, and then there are no others. It is nil for a Scion pool.
	Plain *Plain
}

// Parse reads a pool. Its errors are meant for the player who typed it.
func Parse(text string) (Pool, error) {
	text = strings.TrimSpace(text)
	if utf8.RuneCountInString(text) > MaxLength {
		return Pool{}, refusal.New("A pool is at most %d characters long. Add some of its parts up first.", MaxLength)
	}
	if text == "" {
		return Pool{}, refusal.New("The pool is empty. %s", examples)
	}
	s := scanner{strings.Map(plainRune, text)}
	terms, err := s.sum(nil)
	if err != nil {
		return Pool{}, err
	}
	if s.rest != "" {
		return Pool{}, s.unexpected()
	}
	for _, t := range terms {
		if t.kind == diceTerm && t.sides != 10 {
			plain, err := plainOf(terms)
			return Pool{Plain: plain}, err
		}
	}
	return poolOf(terms)
}

func poolOf(terms []term) (Pool, error) {
	var pool Pool
	// After dice in the notation of other rollers, such as 7d10, a bare number adds successes, as it does there.
	borrowed := false
	for _, t := range terms {
		switch {
		case t.kind == phraseTerm && t.sign < 0:
			return Pool{}, refusal.New("A trait cannot be taken away, as %q is here. "+
				"Subtract a number instead, as in dex+melee-2.", t.phrase)
		case t.kind == phraseTerm:
			pool.Phrases = append(pool.Phrases, t.phrase)
		case t.kind == autoTerm, t.kind == numberTerm && borrowed:
			if t.count > MaxAuto {
				return Pool{}, errTooManyAuto
			}
			pool.Auto += t.sign * t.count
		default:
			if t.count > MaxDice {
				return Pool{}, errTooManyDice
			}
			pool.Dice += t.sign * t.count
			borrowed = borrowed || t.kind == diceTerm || t.kind == countedTerm
		}
	}
	switch {
	case abs(pool.Dice) > MaxDice:
		return Pool{}, errTooManyDice
	case abs(pool.Auto) > MaxAuto:
		return Pool{}, errTooManyAuto
	}
	return pool, nil
}

var (
	errTooManyDice = refusal.New("A pool holds at most %d dice. Type a smaller number.", MaxDice)
	errTooManyAuto = refusal.New("A pool holds at most %d automatic successes. Type a smaller number.", MaxAuto)
)

func abs(n int) int { return max(n, -n) }
