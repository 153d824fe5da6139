package dice

// negligible chances count as none. Left alone, those of a very large pool
// would sink into subnormal numbers, whose arithmetic is many times slower.
const negligible = 1e-100

// Odds is the chance of each number of successes, from 0. It is worked out, not simulated.
type Odds []float64

// OddsOf returns the odds of a pool with no automatic successes.
func OddsOf(dice int, tens Tens) Odds {
	odds := Odds{1}
	for range dice {
		odds = odds.OneMore(tens)
	}
	return odds
}

// OneMore returns the odds of the same pool with another die.
func (o Odds) OneMore(tens Tens) Odds {
	more := make(Odds, len(o)+int(tens))
	for n, chance := range o {
		if chance < negligible {
			continue
		}
		more[n] += 0.6 * chance
		more[n+1] += 0.3 * chance
		more[n+int(tens)] += 0.1 * chance
	}
	for len(more) > 0 && more[len(more)-1] == 0 {
		more = more[:len(more)-1]
	}
	return more
}

// BestOfTwo returns the odds with a reroll that keeps the higher total.
func (o Odds) BestOfTwo() Odds {
	best := make(Odds, len(o))
	fewer := 0.0
	for n, chance := range o {
		best[n] = chance * (chance + 2*fewer)
		fewer += chance
	}
	return best
}

// AtLeast returns the chance of n successes or more.
func (o Odds) AtLeast(n int) float64 {
	if n <= 0 {
		return 1
	}
	total := 0.0
	for i := len(o) - 1; i >= n; i-- {
		total += o[i]
	}
	return min(total, 1)
}

// Mean returns the number of successes to expect.
func (o Odds) Mean() float64 {
	mean := 0.0
	for n, chance := range o {
		mean += float64(n) * chance
	}
	return mean
}
