package dice

import (
	"math"
	"testing"
)

// enumerate lists the successes of every way that a pool can fall.
func enumerate(dice int, tens Tens) []int {
	totals := make([]int, int(math.Pow10(dice)))
	faces := make(Faces, dice)
	for way := range totals {
		for i, digits := 0, way; i < dice; i, digits = i+1, digits/10 {
			faces[i] = digits%10 + 1
		}
		totals[way] = faces.Successes(tens)
	}
	return totals
}

func agree(t *testing.T, odds Odds, totals []int) {
	t.Helper()
	ways, sum := float64(len(totals)), 0
	counts := map[int]int{}
	for _, total := range totals {
		counts[total]++
		sum += total
	}
	if mean := float64(sum) / ways; math.Abs(odds.Mean()-mean) > 1e-12 {
		t.Errorf("%v: mean %v, want %v", odds, odds.Mean(), mean)
	}
	for n, reached := 12, 0; n >= -1; n-- {
		reached += counts[n]
		if want := float64(reached) / ways; math.Abs(odds.AtLeast(n)-want) > 1e-12 {
			t.Errorf("%v: at least %d is %v, want %v", odds, n, odds.AtLeast(n), want)
		}
	}
}

func TestOddsAgreeWithEnumeration(t *testing.T) {
	for _, tens := range []Tens{TensSingle, TensDouble} {
		for dice := range 6 {
			agree(t, OddsOf(dice, tens), enumerate(dice, tens))
		}
		var best []int
		totals := enumerate(2, tens)
		for _, first := range totals {
			for _, second := range totals {
				best = append(best, max(first, second))
			}
		}
		agree(t, OddsOf(2, tens).BestOfTwo(), best)
	}
}

func TestOddsOfAHugePool(t *testing.T) {
	odds := OddsOf(1600, TensDouble)
	if math.Abs(odds.Mean()-800) > 1e-6 || math.Abs(odds.AtLeast(1)-1) > 1e-9 {
		t.Errorf("mean %v, at least one %v", odds.Mean(), odds.AtLeast(1))
	}
}

func BenchmarkOddsOf1600Dice(b *testing.B) {
	for b.Loop() {
		OddsOf(1600, TensDouble)
	}
}
