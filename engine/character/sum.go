package character

import "slices"

// Term is one reason in a Sum. Its label is plain text, and may be a name that a user typed.
type Term struct {
	Label string `json:"label"`
	Value int    `json:"value"`
}

// Sum is a number that carries its reasons.
type Sum []Term

// Plus returns a new Sum with one more reason. A reason worth nothing is left out.
func (s Sum) Plus(label string, value int) Sum {
	if value == 0 {
		return s
	}
	return append(slices.Clip(s), Term{label, value})
}

// Join returns a new Sum with the reasons of both.
func (s Sum) Join(more Sum) Sum {
	return append(slices.Clip(s), more...)
}

// Total adds up the reasons. No pool or defence is ever below 0.
func (s Sum) Total() int {
	total := 0
	for _, term := range s {
		total += term.Value
	}
	return max(total, 0)
}

// Half rounds up, as every half in the game does.
func Half(n int) int { return (n + 1) / 2 }

// EpicSuccesses gives the automatic successes that dots in an Epic Attribute bring.
func EpicSuccesses(dots int) int {
	if dots <= 0 {
		return 0
	}
	return 1 + dots*(dots-1)/2
}
