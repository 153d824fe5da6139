package storage

import (
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// Names that are prefixes of one another would show keys running together.
var (
	someScopes   = []Scope{"1", "1\x07", "12"}
	someChannels = []Channel{"1", "12", "2", "3"}
	someMembers  = []Member{"1", "11", "2"}
	someReceipts = []string{"9", "10", "1234567890123456789", "local-1", "é"}
)

// answers is everything that a store will tell.
type answers struct {
	Snapshots map[Scope]Snapshot
	Steps     map[Scope][]Step
	Logs      map[Scope][]LogEntry
	Shelves   map[Scope][]Shelved
	Receipts  map[string][]byte
	Bound     map[Channel]Scope
	Joined    map[Member][]Scope
	Due       []Scope
	Notices   []Notice
}

func newAnswers() answers {
	return answers{
		Snapshots: map[Scope]Snapshot{}, Steps: map[Scope][]Step{}, Logs: map[Scope][]LogEntry{},
		Receipts: map[string][]byte{}, Bound: map[Channel]Scope{}, Joined: map[Member][]Scope{},
		Shelves: map[Scope][]Shelved{},
	}
}

func ask(s *Store, now time.Time) answers {
	a := newAnswers()
	a.Due, a.Notices = must(s.Due(now)), must(s.Notices())
	for _, scope := range someScopes {
		a.Snapshots[scope], a.Steps[scope] = must(s.Load(scope)), must(s.Steps(scope))
		a.Logs[scope] = entries(s.Log(scope, 0))
		if shelf := entries(s.Browse(scope, "")); shelf != nil {
			a.Shelves[scope] = shelf
		}
		for _, id := range someReceipts {
			if receipt := must(s.Receipt(scope, id)); receipt != nil {
				a.Receipts[string(scope)+" "+id] = receipt
			}
		}
	}
	for _, channel := range someChannels {
		if scope, ok, err := s.ScopeOf("unbound", channel); must(ok, err) {
			a.Bound[channel] = scope
		}
	}
	for _, member := range someMembers {
		if scopes := must(s.ScopesOf(member)); scopes != nil {
			a.Joined[member] = scopes
		}
	}
	return a
}

func entries[T any](seq iter.Seq2[T, error]) (all []T) {
	for e, err := range seq {
		all = append(all, must(e, err))
	}
	return all
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

type chance struct{ *rand.Rand }

func seeded(seed uint64) chance { return chance{rand.New(rand.NewPCG(seed, 1))} }

func (r chance) oneIn(n int) bool { return r.IntN(n) == 0 }

func (r chance) hour() time.Time { return noon.Add(time.Duration(r.IntN(72)-36) * time.Hour) }

func (r chance) bytes() []byte {
	b := make([]byte, pick(r, []int{0, 5, 100, 100, 400, 400, 900, 5000}))
	for i := range min(len(b), 16) {
		b[i] = byte(r.Uint32())
	}
	return b
}

func (r chance) shelfKey() Key { return Key("post/" + strconv.Itoa(r.IntN(30))) }

func pick[T any](r chance, from []T) T { return from[r.IntN(len(from))] }

func few[T any](r chance, from []T) (chosen []T) {
	for r.oneIn(5) {
		chosen = append(chosen, pick(r, from))
	}
	return chosen
}

func (r chance) change(m *model) Change {
	c := Change{
		Scope: pick(r, someScopes), At: r.hour(), Erase: r.oneIn(200), Forget: r.oneIn(200),
		Bind: few(r, someChannels), Unbind: few(r, someChannels), Join: few(r, someMembers), Leave: few(r, someMembers),
	}
	for range r.IntN(5) {
		w := Write{Key: Key("actor/" + strconv.Itoa(r.IntN(20))), Lasting: r.oneIn(5)}
		if !r.oneIn(5) {
			w.Value = r.bytes()
		}
		c.Writes = append(c.Writes, w)
	}
	for r.oneIn(3) {
		c.Shelve = append(c.Shelve, Write{Key: r.shelfKey(), Value: pick(r, [][]byte{nil, r.bytes(), r.bytes()})})
	}
	if !r.oneIn(10) {
		c.Entry = r.bytes()
	}
	s := m.scope(c.Scope)
	for r.oneIn(15) {
		c.Rewrite = append(c.Rewrite, LogEntry{Entry(1 + r.IntN(int(s.last)+5)), r.bytes(), r.oneIn(2)})
	}
	if len(s.steps) > 0 && !c.Erase && !c.Forget && r.oneIn(10) {
		c.Undoes = pick(r, s.steps).Entry
	}
	if r.oneIn(2) {
		c.ReceiptID, c.Receipt = pick(r, someReceipts), r.bytes()
	}
	if r.oneIn(4) {
		c.Wake = new(pick(r, []time.Time{{}, r.hour(), r.hour()}))
	}
	for r.oneIn(3) {
		c.Notices = append(
			c.Notices,
			Notice{Merge: pick(r, []string{"", "board/1", "board/2"}), Value: r.bytes(), Tries: 7},
		)
	}
	for len(m.notices) > 0 && r.oneIn(2) {
		c.Settled = append(c.Settled, pick(r, m.notices).ID)
	}
	return c
}

func TestRandomOperationsAgreeWithAModel(t *testing.T) {
	for seed := range uint64(trials(2, 20)) {
		r, m, s := seeded(seed), newModel(), newStore(t)
		for step := range 600 {
			switch now := r.hour(); r.IntN(40) {
			case 0:
				s = reopen(t, s)
			case 1:
				succeed(t, s.Scrub())
			case 2:
				m.sweep(now)
				succeed(t, s.Sweep(now))
			case 3, 4:
				id := m.lastNotice - NoticeID(r.IntN(3))
				m.postpone(id, now)
				succeed(t, s.Postpone(id, now))
			default:
				c := r.change(m)
				m.commit(c)
				succeed(t, s.Commit(c))
			}
			if step%10 == 0 {
				compare(t, r, s, m)
			}
		}
	}
}

func compare(t *testing.T, r chance, s *Store, m *model) {
	t.Helper()
	now, scope := r.hour(), pick(r, someScopes)
	want := m.answers(now)
	same(t, "answers", ask(s, now), want)

	from := Entry(r.IntN(int(m.scope(scope).last) + 3))
	var onwards, backwards []LogEntry
	for _, e := range want.Logs[scope] {
		if e.Number >= from {
			onwards = append(onwards, e)
		}
		if e.Number <= from || from == 0 {
			backwards = append(backwards, e)
		}
	}
	slices.Reverse(backwards)
	same(t, "log", entries(s.Log(scope, from)), onwards)
	same(t, "log backwards", entries(s.LogBack(scope, from)), backwards)

	same(t, "next notices", must(s.NextNotices(now, 2)), m.nextNotices(now, 2))

	key := r.shelfKey()
	same(t, "fetched", must(s.Fetch(scope, key)), m.scope(scope).shelf[key])
	var browsed []Shelved
	for _, item := range want.Shelves[scope] {
		if strings.HasPrefix(string(item.Key), string(key)) {
			browsed = append(browsed, item)
		}
	}
	same(t, "browsed", entries(s.Browse(scope, key)), browsed)
	slices.Reverse(browsed)
	same(t, "browsed backwards", entries(s.BrowseBack(scope, key, "")), browsed)
}
