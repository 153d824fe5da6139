package dice

import (
	"strconv"
	"strings"

	"scionbot/engine/refusal"
)

const maxSides, maxModifier = 1000, 9999

// Plain is ordinary dice, summed: 2d6+1.
type Plain struct {
	dice     []term
	modifier int
}

func plainOf(terms []term) (*Plain, error) {
	var plain Plain
	total := 0
	for _, t := range terms {
		switch {
		case t.kind == numberTerm:
			plain.modifier += t.sign * t.count
			if max(t.count, abs(plain.modifier)) > maxModifier {
				return nil, refusal.New("At most %d can be added to ordinary dice. Type a smaller number.", maxModifier)
			}
		case t.kind != diceTerm:
			return nil, refusal.New("Ordinary dice such as 2d6 cannot be mixed with traits, successes or Scion dice. " +
				"Roll them apart.")
		case t.count == 0:
			return nil, refusal.New("There must be at least one die to roll, as in 1d6.")
		case t.sides < 2 || t.sides > maxSides:
			return nil, refusal.New("A die has from 2 to %d sides, as in 1d20.", maxSides)
		default:
			total += t.count
			plain.dice = append(plain.dice, t)
		}
	}
	if total > MaxDice {
		return nil, errTooManyDice
	}
	return &plain, nil
}

// Roll returns the faces in the order typed, and their total. A die that is
// subtracted shows its face as it fell.
func (p *Plain) Roll(source Source) (faces []int, total int) {
	for _, t := range p.dice {
		for range t.count {
			face := source.Face(t.sides)
			faces = append(faces, face)
			total += t.sign * face
		}
	}
	return faces, total + p.modifier
}

// String writes the dice as Parse reads them, with the modifier last.
func (p *Plain) String() string {
	var text strings.Builder
	for _, t := range p.dice {
		text.WriteString(signed(t.sign*t.count) + "d" + strconv.Itoa(t.sides))
	}
	if p.modifier != 0 {
		text.WriteString(signed(p.modifier))
	}
	return strings.TrimPrefix(text.String(), "+")
}

func signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}
