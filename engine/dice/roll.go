// Package dice reads pools as players type them, rolls them and works out their odds.
package dice

import "slices"

// Tens is what a 10 is worth.
type Tens int

// A 10 is two successes, except on damage at tables that say otherwise.
const (
	TensSingle Tens = 1
	TensDouble Tens = 2
)

// Faces are d10s in the order in which they were rolled.
type Faces []int

// Successes counts 7, 8 and 9 as one, and 10 as tens says.
func (f Faces) Successes(tens Tens) int {
	total := 0
	for _, face := range f {
		// Written so that it compiles without branches, which dice would always mispredict.
		worth := 0
		if face >= 7 {
			worth = 1
		}
		if face == 10 {
			worth = int(tens)
		}
		total += worth
	}
	return total
}

// Botch reports a total of nothing with a 1 showing.
func (f Faces) Botch(auto int) bool {
	return f.Successes(TensDouble)+auto <= 0 && slices.Contains(f, 1)
}

// Roll keeps its dice. A smaller pool sets the last ones aside, and a larger
// one takes those back before any new die is rolled.
type Roll struct {
	// Faces is the series that counts, those set aside included.
	Faces Faces `json:"faces,omitempty"`
	// Discarded is the series that lost a reroll.
	Discarded Faces `json:"discarded,omitempty"`
	Rerolled  bool  `json:"rerolled,omitempty"`
}

// Take returns the first n faces, rolling any that are missing.
func (r *Roll) Take(n int, source Source) Faces {
	n = max(n, 0)
	if cap(r.Faces) < n {
		r.Faces = append(make(Faces, 0, n), r.Faces...)
	}
	faces := r.Faces
	for len(faces) < n {
		faces = append(faces, source.Face(10))
	}
	r.Faces = faces
	return r.Faces[:n:n]
}

// Reroll rolls n dice again and keeps the better series, reporting whether that is the new one.
// A tie goes to the old series, unless only that one botched.
func (r *Roll) Reroll(n int, tens Tens, source Source) bool {
	var again Roll
	first, second := r.Take(n, source), again.Take(n, source)
	gain := second.Successes(tens) - first.Successes(tens)
	better := gain > 0 || gain == 0 && first.Botch(0) && !second.Botch(0)

	r.Rerolled, r.Discarded = true, second
	if better {
		r.Faces, r.Discarded = second, r.Faces
	}
	return better
}
