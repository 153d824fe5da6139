package dice

import (
	crypto "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
)

// Source gives faces from 1 to sides.
type Source interface {
	Face(sides int) int
}

// Random is a fair Source. It is not safe for concurrent use.
type Random struct {
	rng *rand.Rand
	// One draw gives eighteen decimal digits, each of them a fair d10.
	digits uint64
	left   int
}

// NewRandom returns dice that nobody can predict.
func NewRandom() *Random {
	var seed [32]byte
	_, _ = crypto.Read(seed[:]) // documented never to fail
	return &Random{rng: rand.New(rand.NewChaCha8(seed))}
}

// Seeded returns dice that fall the same way for the same seed.
func Seeded(seed uint64) *Random {
	var wide [32]byte
	binary.LittleEndian.PutUint64(wide[:], seed)
	return &Random{rng: rand.New(rand.NewChaCha8(wide))}
}

// Face rolls one die.
func (r *Random) Face(sides int) int {
	if sides != 10 {
		return r.rng.IntN(sides) + 1
	}
	if r.left == 0 {
		r.digits, r.left = r.rng.Uint64N(1e18), 18
	}
	digit := r.digits % 10
	r.digits, r.left = r.digits/10, r.left-1
	return int(digit) + 1
}
