package records

import (
	"encoding/json"
	"errors"
	"flag"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// Properties are seeded. -rapid.seed=0 tries other cases.
func init() { _ = flag.Set("rapid.seed", "1") }

type hero struct {
	Name   string
	Wounds [3]int
	Dots   map[string][]int
	Gear   []struct{ Tags []string }
	Ally   *hero
	Seen   time.Time
}

func open(stored string) (*Book, *Table[int, hero]) {
	book := &Book{}
	heroes := Add(book, Kind[int, hero]{Key: "hero"})
	book.Load("hero/1", []byte(stored))
	return book, heroes
}

func TestEveryChangeIsSavedAndSeenByNobodyElse(t *testing.T) {
	const stored = `{"Name":"Kara","Dots":{"a":[1]},"Gear":[{"Tags":["x"]}],` +
		`"Ally":{"Name":"Leon"},"Seen":"2026-03-02T12:00:00+01:00"}`
	for name, change := range map[string]func(*hero){
		"a field":          func(h *hero) { h.Name = "Sif" },
		"an array":         func(h *hero) { h.Wounds[2]++ },
		"a list in a map":  func(h *hero) { h.Dots["a"][0]++ },
		"another key":      func(h *hero) { h.Dots["b"] = h.Dots["a"]; delete(h.Dots, "a") },
		"a list in a list": func(h *hero) { h.Gear[0].Tags[0] = "y" },
		"a shorter list":   func(h *hero) { h.Gear = h.Gear[:0] },
		"behind a pointer": func(h *hero) { h.Ally.Name = "Sif" },
		"no pointer":       func(h *hero) { h.Ally = nil },
		"a time":           func(h *hero) { h.Seen = h.Seen.Add(time.Second) },
		"a time zone":      func(h *hero) { h.Seen = h.Seen.In(time.FixedZone("", 7200)) },
	} {
		t.Run(name, func(t *testing.T) {
			other, untouched := open(stored)
			before, _ := json.Marshal(untouched.Get(1))
			book, heroes := open(stored)
			change(heroes.Get(1))
			if writes, err := book.Changes(); err != nil || len(writes) != 1 || writes[0].Key != "hero/1" {
				t.Errorf("want one write, got %v, %v", writes, err)
			}
			if writes, err := other.Changes(); err != nil || len(writes) != 0 {
				t.Errorf("a record that was only read is written: %v, %v", writes, err)
			}
			_, later := open(stored)
			if after, _ := json.Marshal(later.Get(1)); string(after) != string(before) {
				t.Errorf("an unsaved change reached the next reader: %s", after)
			}
		})
	}
}

func TestARecordIsWrittenExactlyWhenItsJSONDiffers(t *testing.T) {
	fewDots := rapid.SliceOfN(rapid.IntRange(0, 1), 0, 2)
	small := rapid.Custom(func(t *rapid.T) hero {
		return hero{
			Name: rapid.SampledFrom([]string{"", "a"}).Draw(t, "name"),
			Dots: rapid.MapOfN(rapid.SampledFrom([]string{"a", "b"}), fewDots, 0, 2).Draw(t, "dots"),
			Ally: rapid.Ptr(rapid.Just(hero{}), true).Draw(t, "ally"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		was, now := small.Draw(t, "was"), small.Draw(t, "now")
		stored, _ := json.Marshal(was)
		want, _ := json.Marshal(now)
		book, heroes := open(string(stored))
		*heroes.Get(1) = now
		writes, err := book.Changes()
		if differs := string(stored) != string(want); err != nil || differs != (len(writes) == 1) {
			t.Fatalf("%s to %s wrote %v, %v", stored, want, writes, err)
		}
	})
}

func TestWhatIsWrittenCanBeRead(t *testing.T) {
	type timer struct{ Wait time.Duration }
	kind, book, later := Kind[int, timer]{Key: "timer"}, &Book{}, &Book{}
	Add(book, kind).Put(1, &timer{time.Hour})
	writes, err := book.Changes()
	if err != nil {
		t.Fatal(err)
	}
	timers := Add(later, kind)
	later.Load(writes[0].Key, writes[0].Value)
	if got := timers.Get(1).Wait; got != time.Hour {
		t.Errorf("read back %v", got)
	}
}

func TestAKindChecksAndForgets(t *testing.T) {
	type note struct{ By UserID }
	book := &Book{}
	notes := Add(book, Kind[int, note]{
		Key:        "note",
		ForgetUser: func(n *note, user UserID) Fate { return DropIf(n.By == user) },
		Valid: func(_ int, n *note) error {
			if n.By == "" {
				return errors.New("it has no author")
			}
			return nil
		},
	})
	book.Load("note/1", []byte(`{"By":"alice","Retired":1}`))
	book.Load("note/2", []byte(`{"By":"bob"}`))
	if writes, _ := book.Changes(); book.Validate() != nil || notes.Get(1).By != "alice" || len(writes) != 0 {
		t.Errorf("an old record reads as %+v, and reading it wrote %v", notes.Get(1), writes)
	}
	book.ForgetUser("alice")
	if writes, _ := book.Changes(); len(writes) != 1 || writes[0].Key != "note/1" || writes[0].Value != nil {
		t.Errorf("forgetting wrote %v", writes)
	}
	book.Load("note/3", []byte(`{}`))
	notes.Delete(1)
	if err := book.Validate(); err == nil || err.Error() != "record note/3: it has no author" {
		t.Errorf("Validate gave %v", err)
	}
}
