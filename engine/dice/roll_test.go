package dice

import (
	"slices"
	"testing"
)

type queue []int

func known(faces ...int) *queue { return (*queue)(&faces) }

func (q *queue) Face(int) int {
	face := (*q)[0]
	*q = (*q)[1:]
	return face
}

func TestSuccessesAndBotches(t *testing.T) {
	for _, c := range []struct {
		faces                Faces
		auto, double, single int
		botch                bool
	}{
		{Faces{10, 9, 8, 7, 6, 2, 1}, 0, 5, 4, false},
		{Faces{1, 2, 6}, 0, 0, 0, true},
		{Faces{1, 2, 6}, 1, 0, 0, false},
		{Faces{2, 6}, 0, 0, 0, false},
		{nil, 0, 0, 0, false},
	} {
		double, single, botch := c.faces.Successes(TensDouble), c.faces.Successes(TensSingle), c.faces.Botch(c.auto)
		if double != c.double || single != c.single || botch != c.botch {
			t.Errorf("%v+%d: got %d, %d, botch %t", c.faces, c.auto, double, single, botch)
		}
	}
}

func TestARollKeepsItsDice(t *testing.T) {
	var roll Roll
	source := known(7, 2, 10, 4, 9)
	for _, step := range []struct {
		pool int
		want Faces
	}{{3, Faces{7, 2, 10}}, {1, Faces{7}}, {-2, nil}, {4, Faces{7, 2, 10, 4}}} {
		if got := roll.Take(step.pool, source); !slices.Equal(got, step.want) {
			t.Errorf("a pool of %d: got %v, want %v", step.pool, got, step.want)
		}
	}
	if len(*source) != 1 {
		t.Errorf("%d faces are left, want 1", len(*source))
	}
}

func TestReroll(t *testing.T) {
	for name, c := range map[string]struct {
		first, second Faces
		tens          Tens
		better        bool
	}{
		"higher":            {Faces{7, 2}, Faces{7, 8}, TensDouble, true},
		"lower":             {Faces{7, 8}, Faces{7, 2}, TensDouble, false},
		"equal":             {Faces{7, 1}, Faces{2, 9}, TensDouble, false},
		"out of a botch":    {Faces{1, 2}, Faces{3, 4}, TensDouble, true},
		"into a botch":      {Faces{3, 4}, Faces{1, 2}, TensDouble, false},
		"two botches":       {Faces{1, 2}, Faces{1, 3}, TensDouble, false},
		"a ten counts two":  {Faces{7, 2}, Faces{10, 2}, TensDouble, true},
		"a ten counts once": {Faces{7, 2}, Faces{10, 2}, TensSingle, false},
	} {
		roll := Roll{Faces: c.first}
		better := roll.Reroll(2, c.tens, known(c.second...))
		kept, lost := c.first, c.second
		if c.better {
			kept, lost = lost, kept
		}
		if better != c.better || !roll.Rerolled || !slices.Equal(roll.Faces, kept) ||
			!slices.Equal(roll.Discarded, lost) {
			t.Errorf("%s: got %t, %+v", name, better, roll)
		}
	}
}

func TestFacesAreEven(t *testing.T) {
	const rolls, limit = 200_000, 27.88 // chi-squared at 9 degrees of freedom, p = 0.001
	var seen [10]float64
	source := Seeded(1)
	for range rolls {
		seen[source.Face(10)-1]++
	}
	chi := 0.0
	for _, count := range seen {
		chi += (count - rolls/10) * (count - rolls/10) / (rolls / 10)
	}
	if chi > limit {
		t.Errorf("chi-squared is %.1f for %v", chi, seen)
	}
}

func TestOnlyASeedRepeatsDice(t *testing.T) {
	series := func(source Source) Faces { return new(Roll).Take(50, source) }
	if !slices.Equal(series(Seeded(4)), series(Seeded(4))) {
		t.Error("one seed gave two series")
	}
	if slices.Equal(series(Seeded(4)), series(Seeded(5))) || slices.Equal(series(NewRandom()), series(NewRandom())) {
		t.Error("two sources gave one series")
	}
}
