package storage

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

// A table stands for the command layer, with ids and values of realistic size.
type table struct {
	*Store
	scopes, turn int
}

func campaign(i int) Scope { return Scope(strconv.Itoa(1_300_000_000_000_000_000 + i)) }

func filled(size, n int) []byte { return fmt.Appendf(make([]byte, 0, size), "%d", n)[:size] }

func newTable(b *testing.B, scopes, logEntries int) *table {
	t := &table{Store: openAt(b, newPath(b), Options{}), scopes: scopes}
	c := Change{}
	for i := range 70 {
		c.Writes = append(c.Writes, Write{Key: Key(fmt.Sprint("actor/", i)), Value: filled(100+i*37%800, i)})
	}
	for i := range logEntries {
		c.Rewrite = append(c.Rewrite, LogEntry{Number: Entry(i + 1), Value: filled(300, i)})
	}
	for i := range scopes {
		c.Scope, c.Bind = campaign(i), []Channel{Channel(campaign(i))}
		succeed(b, t.Commit(c))
	}
	return t
}

// attack does all that /attack asks of storage.
func (t *table) attack(channel Channel, n int) {
	scope, _, err := t.ScopeOf("thread", channel)
	id := strconv.Itoa(1_400_000_000_000_000_000 + n)
	must(t.Receipt(must(scope, err), id))
	must(t.Load(scope))
	must(n, t.Commit(Change{
		Scope: scope, At: noon, Entry: filled(300, n), ReceiptID: id, Receipt: filled(600, n), Join: []Member{"1234"},
		Writes: []Write{
			{Key: "actor/3", Value: filled(700, n)}, {Key: "actor/40", Value: filled(400, n)},
			{Key: "actor/68", Value: filled(300, n)}, {Key: "actor/69", Value: filled(100, n), Lasting: true},
		},
		Notices: []Notice{{Merge: "board", Value: filled(40, n)}},
	}))
}

func (t *table) next() {
	t.turn++
	t.attack(Channel(campaign(t.turn*7919%t.scopes)), t.turn)
}

// compareMedians runs both by turns, so that a noisy disk slows them alike.
func compareMedians(b *testing.B, subject, baseline func()) {
	var times [2][]time.Duration
	for b.Loop() {
		for i, run := range []func(){subject, baseline} {
			start := time.Now()
			run()
			times[i] = append(times[i], time.Since(start))
		}
	}
	got, base := percentile(times[0], 50), percentile(times[1], 50)
	b.ReportMetric(float64(got), "ns/op")
	b.ReportMetric(float64(base), "baseline-ns/op")
	b.ReportMetric(float64(got)/float64(base), "ratio")
	b.ReportMetric(total(times[0])/total(times[1]), "ratio-of-means")
}

func total(times []time.Duration) (sum float64) {
	for _, t := range times {
		sum += float64(t)
	}
	return sum
}

func percentile(times []time.Duration, p int) time.Duration {
	slices.Sort(times)
	return times[len(times)*p/100]
}

func BenchmarkAttackAt10000ScopesAgainst1000(b *testing.B) {
	compareMedians(b, newTable(b, 10_000, 0).next, newTable(b, 1000, 0).next)
}

func BenchmarkAttackAt100000EntriesAgainst10000(b *testing.B) {
	compareMedians(b, newTable(b, 1, 100_000).next, newTable(b, 1, 10_000).next)
}

func BenchmarkAttackIn256ScopesOnASlowDisk(b *testing.B) {
	t := newTable(b, 256, 0)
	t.beforeCommit = func() error { time.Sleep(10 * time.Millisecond); return nil }
	times := make([][]time.Duration, t.scopes)
	for b.Loop() {
		var players sync.WaitGroup
		for i := range times {
			players.Go(func() {
				for range 10 {
					start := time.Now()
					t.attack(Channel(campaign(i)), len(times[i]))
					times[i] = append(times[i], time.Since(start))
				}
			})
		}
		players.Wait()
	}
	b.ReportMetric(percentile(slices.Concat(times...), 99).Seconds()*1000, "p99-ms")
}

// Run with -benchtime=200000x. Syncing is off, as it has no bearing on the heap.
func BenchmarkHeapGrowth(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	t := newTable(b, 100, 0)
	t.db.NoSync = true
	before := heap()
	for b.Loop() {
		t.next()
	}
	b.ReportMetric(heap()-before, "MB-grown")
	b.ReportMetric(float64(must(os.Stat(t.path)).Size())/(1<<20), "MB-file")
}

func BenchmarkLoad(b *testing.B) {
	t := newTable(b, 100, 0)
	b.ReportAllocs()
	for b.Loop() {
		must(t.Load(campaign(50)))
	}
}

func BenchmarkLogOf100000Entries(b *testing.B) {
	t := newTable(b, 1, 100_000)
	for b.Loop() {
		entries(t.Log(campaign(0), 1))
	}
}

// Half of the waiting notices are posts, and the other half are edits that have been put off.
func BenchmarkWithNoticesWaiting(b *testing.B) {
	for _, waiting := range []int{100, 10_000} {
		s := newStore(b)
		succeed(b, s.Commit(Change{Scope: "c", Notices: make([]Notice, waiting/2)}))
		succeed(b, s.update(func(t *txn) {
			for i := range waiting / 2 {
				t.header.lastNotice++
				t.putNotice(Notice{ID: t.header.lastNotice, Scope: "c", Merge: strconv.Itoa(i), NotBefore: noon})
			}
		}))
		b.Run(fmt.Sprint("commit/", waiting), func(b *testing.B) {
			change := set("c", "kara", "hurt")
			change.Notices = []Notice{{Merge: "board"}}
			for b.Loop() {
				succeed(b, s.Commit(change))
			}
		})
		b.Run(fmt.Sprint("next/", waiting), func(b *testing.B) {
			for b.Loop() {
				must(s.NextNotices(noon.Add(-time.Minute), 16))
			}
		})
	}
}
