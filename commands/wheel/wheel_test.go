package wheel

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var pictures = flag.String("pictures", "", "a folder in which to save the test pictures")

// battle seats count combatants over so many ticks from now.
func battle(count, now, ticks int) Wheel {
	names := []string{
		"Kara",
		"Jotun",
		"Þórunn Sigurðardóttir",
		"Leon",
		"Draugr",
		"須佐之男",
		"🔥 Nguyễn 🔥",
		strings.Repeat("Drowned ", 5) + "Sailor 12",
	}
	rng := rand.New(rand.NewPCG(uint64(count), uint64(ticks)))
	w := Wheel{Round: now/4 + 1, Tick: now}
	for i := range count {
		seat := Seat{
			Name:   names[i%len(names)],
			Tick:   now + rng.IntN(ticks),
			Side:   Foes,
			Posted: rng.IntN(2) == 0,
			Boxes:  7,
			Wounds: max(rng.IntN(10)-3, 0),
		}
		if i%3 == 0 {
			seat.Side = Band
		}
		if i%5 == 4 {
			seat.Boxes = 0
		}
		if i%11 == 5 {
			seat.Down, seat.Tick = true, math.MaxInt
		}
		w.Seats = append(w.Seats, seat)
	}
	slices.SortStableFunc(w.Seats, func(a, b Seat) int { return cmp.Compare(a.Tick, b.Tick) })
	for i := range w.Seats {
		w.Seats[i].Number = i + 1
	}
	return w
}

func mustDraw(t testing.TB, w Wheel) []byte {
	t.Helper()
	picture, err := Draw(w)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestPicturesSuitAPhone(t *testing.T) {
	for name, w := range map[string]Wheel{
		"empty": {}, "2": battle(2, 0, 4), "7": battle(7, 5, 6), "15": battle(15, 14, 10),
		"50": battle(50, 21, 8), "50-one-tick": battle(50, 0, 1), "50-scattered": battle(50, 120, 24),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			picture := mustDraw(t, w)
			decoded, err := png.Decode(bytes.NewReader(picture))
			if err != nil {
				t.Fatal(err)
			}
			if size := decoded.Bounds().Size(); size.X != width || size.Y > 2*width || len(picture) > 200_000 {
				t.Errorf("%v pixels, %d bytes", size, len(picture))
			}
			if *pictures != "" {
				if err := os.WriteFile(filepath.Join(*pictures, name+".png"), picture, 0o600); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestEveryFactShows(t *testing.T) {
	for _, count := range []int{2, 50} {
		fresh := func() Wheel {
			w := battle(count, 3, 4)
			w.Seats[0] = Seat{Number: 1, Name: "Kara", Tick: 3, Side: Band, Boxes: 60}
			return w
		}
		before := mustDraw(t, fresh())
		if !bytes.Equal(before, mustDraw(t, fresh())) {
			t.Fatal("one wheel gave two pictures")
		}
		for fact, change := range map[string]func(*Wheel){
			"round":   func(w *Wheel) { w.Round++ },
			"present": func(w *Wheel) { w.Tick-- },
			"seat":    func(w *Wheel) { w.Seats[0].Tick += wedges },
			"side":    func(w *Wheel) { w.Seats[0].Side = Foes },
			"posted":  func(w *Wheel) { w.Seats[0].Posted = true },
			"wound":   func(w *Wheel) { w.Seats[0].Wounds = 1 },
			"down":    func(w *Wheel) { w.Seats[0].Down = true },
		} {
			w := fresh()
			if change(&w); bytes.Equal(before, mustDraw(t, w)) {
				t.Errorf("among %d, a change of %s does not show", count, fact)
			}
		}
	}
}

func TestSecretWoundsDoNotShow(t *testing.T) {
	masked := func(wounds int) []byte {
		return mustDraw(t, Wheel{Seats: []Seat{{Number: 1, Name: "Fenris", Side: Foes, Wounds: wounds}}})
	}
	if !bytes.Equal(masked(0), masked(5)) {
		t.Error("the pictures differ")
	}
}

func TestEveryoneStandingHasAPlaceOfTheirOwn(t *testing.T) {
	for count := 1; count <= 50; count++ {
		w := battle(count, count, 1+count%12)
		w.Tick += count % 3
		d := newDial(w)
		var places []point
		for _, wedge := range d.wedges {
			places = append(places, wedge.places...)
		}
		if shown := len(places) + len(newStrip(d.aside, w.Tick).pieces); shown != count-len(fallen(w.Seats)) {
			t.Errorf("of %d, %d are shown", count, shown)
		}
		for i, p := range places {
			for _, q := range places[:i] {
				if math.Abs(p.x-q.x) < d.token.across && math.Abs(p.y-q.y) < d.token.across+barHeight {
					t.Errorf("among %d, %v overlaps %v", count, p, q)
				}
			}
		}
	}
}

func TestNames(t *testing.T) {
	c, err := newCanvas(1, 1)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"Þórunn": "Þórunn", "Zoe\u0308": "Zoë", "Ἀθηνᾶ": "Αθηνα", "🔥 Nguyễn\n🔥": "Nguyen",
		"須佐之男": "", "鬼 Oni": "", "🐺 2": "", "Drowned Sailor of the Deep 12": "Drowned Sail… 12",
	} {
		if got := c.shorten(c.spell(name), small, 200); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, count := range []int{2, 15, 50} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			w, size := battle(count, 21, 8), 0
			b.ReportAllocs()
			for b.Loop() {
				size = len(mustDraw(b, w))
			}
			b.ReportMetric(float64(size)/1000, "KB/picture")
		})
	}
}
