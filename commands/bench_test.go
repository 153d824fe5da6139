package commands_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"scionbot/commands/chat"
	"scionbot/storage"
)

// arena holds many copies of one campaign: 6 sheets and 15 combatants, half of whom have posted.
type arena struct {
	*table
	campaigns int
	model     storage.Records
	attack    chat.Request
	serial    atomic.Int64
}

func newArena(b *testing.B, campaigns, entries int, options storage.Options) *arena {
	b.Helper()
	tb := tableOn(b, filepath.Join(b.TempDir(), "bench.db"), options)
	tb.do("gm: /campaign start name:Bench", "gm: /enemy add name:Draugr count:9 like:Drowned Bailiff")
	for i := range 6 {
		preview := tb.do(
			fmt.Sprintf(
				"p%d: /character import ready-made:%s name:Hero %d",
				i,
				tb.service.Complete(tb.request("gm: /character import ready-made:"))[i%3],
				i,
			),
		)
		tb.click(fmt.Sprintf("p%d", i), preview.Message, "Save")
	}
	tb.do("gm: /joinbattle as:band", "gm: /joinbattle as:Draugr")
	for i := 1; i <= 3; i++ {
		tb.do(
			fmt.Sprintf("p%d: /attack target:Draugr %d pose:A swing with the whole back behind it.", i, i),
			fmt.Sprintf("gm: /attack as:Draugr %d target:Hero %d", i, i),
		)
	}
	tb.do("gm: /attack as:Draugr 4 target:Hero 4")
	tb.deliver()
	snapshot, err := tb.store.Load("main")
	if err != nil {
		b.Fatal(err)
	}
	a := &arena{
		table:     tb,
		campaigns: campaigns,
		model:     snapshot.Records,
		attack:    tb.request("p0: /attack target:Draugr 5 pose:A swing with the whole back behind it."),
	}
	a.fill(entries)
	return a
}

// fill copies the model into every campaign, and gives the first a log of so many entries.
func (a *arena) fill(entries int) {
	var wg sync.WaitGroup
	for worker := range 64 {
		wg.Go(func() {
			for i := worker; i < a.campaigns; i += 64 {
				change := storage.Change{
					Scope: storage.Scope(channelOf(i)),
					Bind:  []storage.Channel{storage.Channel(channelOf(i))},
				}
				for key, value := range a.model {
					change.Writes = append(change.Writes, storage.Write{Key: key, Value: value, Lasting: true})
				}
				if err := a.store.Commit(change); err != nil {
					a.Error(err)
				}
			}
		})
	}
	wg.Wait()
	var log []storage.LogEntry
	for e, err := range a.store.LogBack("main", 0) {
		for n := 1; err == nil && n <= entries; n++ {
			log = append(log, storage.LogEntry{Number: storage.Entry(n), Value: e.Value})
		}
		break
	}
	if err := a.store.Commit(storage.Change{Scope: storage.Scope(channelOf(0)), Rewrite: log}); err != nil {
		a.Fatal(err)
	}
}

func channelOf(campaign int) chat.ChannelID {
	return chat.ChannelID(strconv.Itoa(1e9 + campaign*7919%1e6))
}

func (a *arena) handle(campaign int, request chat.Request) time.Duration {
	request.ID = chat.InteractionID(strconv.FormatInt(1e18+a.serial.Add(1), 10))
	request.Kind, request.Place.Channel = chat.CommandRequest, channelOf(campaign)
	start := time.Now()
	reply, err := a.service.Handle(request)
	if err != nil || reply.Refused {
		a.Errorf("/%s: %v %s", request.Command, err, reply.Body)
	}
	showUnseen(request, reply)
	return time.Since(start)
}

// strike times one /attack, and then has the GM undo it, so that the next meets the same campaign.
func (a *arena) strike(campaign int) time.Duration {
	defer a.deliver() // as the bot does between commands
	defer a.undo(campaign)
	return a.handle(campaign, a.attack)
}

func (a *arena) undo(campaign int) {
	a.handle(campaign, chat.Request{User: chat.User{ID: "gm"}, Command: "undo"})
}

func percentile(times []time.Duration, p float64) float64 {
	slices.Sort(times)
	return float64(times[int(p*float64(len(times)-1))].Nanoseconds()) / 1000
}

// compare takes two measures turn about, and reports their medians and the ratio.
func compare(b *testing.B, baseline, measure func(i int) time.Duration) {
	var base, took []time.Duration
	for i := 0; b.Loop(); i++ {
		base, took = append(base, baseline(i)), append(took, measure(i))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(base, 0.5), "baseline-µs")
	b.ReportMetric(percentile(took, 0.5), "median-µs")
	b.ReportMetric(percentile(took, 0.5)/percentile(base, 0.5), "ratio")
}

func BenchmarkAttackAt10000CampaignsAgainst1000(b *testing.B) {
	few, many := newArena(b, 1_000, 0, storage.Options{}), newArena(b, 10_000, 0, storage.Options{})
	compare(
		b,
		func(i int) time.Duration { return few.strike(i * 37 % 1_000) },
		func(i int) time.Duration { return many.strike(i * 37 % 10_000) },
	)
}

func BenchmarkAttackAt100000EntriesAgainst10000(b *testing.B) {
	short, long := newArena(b, 1, 10_000, storage.Options{}), newArena(b, 1, 100_000, storage.Options{})
	compare(b, func(int) time.Duration { return short.strike(0) }, func(int) time.Duration { return long.strike(0) })
}

func BenchmarkCampaigns256WithSlowCommits(b *testing.B) {
	const campaigns = 256
	a := newArena(
		b,
		campaigns,
		0,
		storage.Options{BeforeCommit: func() error { time.Sleep(10 * time.Millisecond); return nil }},
	)
	attacks := []chat.Request{
		a.attack,
		a.request("p4: /attack target:Draugr 6"),
		a.request("gm: /attack as:Draugr 5 target:Hero 0"),
		a.request("p5: /attack target:Draugr 7"),
	}
	var alone, together []time.Duration
	var mu sync.Mutex
	atOnce := func(each func(campaign int, attack chat.Request)) {
		var wg sync.WaitGroup
		for campaign := range campaigns {
			wg.Go(func() {
				for _, attack := range attacks {
					each(campaign, attack)
				}
			})
		}
		wg.Wait()
	}
	for b.Loop() {
		alone = append(alone, a.strike(0))
		atOnce(func(campaign int, attack chat.Request) {
			took := a.handle(campaign, attack)
			mu.Lock()
			defer mu.Unlock()
			together = append(together, took)
		})
		atOnce(func(campaign int, _ chat.Request) { a.undo(campaign) })
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(alone, 0.5)/1000, "alone-ms")
	b.ReportMetric(percentile(together, 0.99)/1000, "p99-ms")
}

func BenchmarkAutocompleteWhileWritesStall(b *testing.B) {
	var stall atomic.Bool
	stalled, resume := make(chan struct{}), make(chan struct{})
	stuck := newArena(b, 1, 0, storage.Options{BeforeCommit: func() error {
		if stall.CompareAndSwap(true, false) {
			close(stalled)
			<-resume
		}
		return nil
	}})
	free := newArena(b, 1, 0, storage.Options{})
	stall.Store(true)
	var wg sync.WaitGroup
	wg.Go(func() { stuck.handle(0, stuck.attack) })
	<-stalled
	request := free.request("p0: /attack target:dra")
	request.Place.Channel = channelOf(0)
	complete := func(a *arena) func(int) time.Duration {
		return func(int) time.Duration {
			start := time.Now()
			if len(a.service.Complete(request)) != 9 {
				b.Error("want the nine Draugr")
			}
			return time.Since(start)
		}
	}
	compare(b, complete(free), complete(stuck))
	close(resume)
	wg.Wait()
}

func BenchmarkIdleTimerAt10000CampaignsAgainst1(b *testing.B) {
	idle := func(campaigns int) func(int) time.Duration {
		a := newArena(b, campaigns, 0, storage.Options{})
		var wg sync.WaitGroup
		for worker := range 64 {
			wg.Go(func() {
				for i := worker; i < campaigns; i += 64 {
					change := storage.Change{Scope: storage.Scope(channelOf(i)), Wake: new(a.now.Add(time.Hour))}
					if err := a.store.Commit(change); err != nil {
						b.Error(err)
					}
				}
			})
		}
		wg.Wait()
		return func(int) time.Duration {
			start := time.Now()
			if a.service.Tick() != nil || a.service.Deliver(context.Background(), a.courier) != nil {
				b.Error("an idle pass failed")
			}
			return time.Since(start)
		}
	}
	compare(b, idle(1), idle(10_000))
}

// BenchmarkExportOf100000Entries also times the commands that run beside the export.
func BenchmarkExportOf100000Entries(b *testing.B) {
	a := newArena(b, 1, 100_000, storage.Options{})
	request := a.request("gm: /log export")
	request.Place.Channel = channelOf(0)
	var alone, beside []time.Duration
	var files []chat.File
	for range 50 {
		alone = append(alone, a.strike(0))
	}
	for b.Loop() {
		var done atomic.Bool
		var wg sync.WaitGroup
		wg.Go(func() {
			for !done.Load() {
				beside = append(beside, a.strike(0))
				time.Sleep(10 * time.Millisecond)
			}
		})
		files = a.send(request).Files
		done.Store(true)
		wg.Wait()
	}
	largest := slices.MaxFunc(files, func(a, b chat.File) int { return len(a.Data) - len(b.Data) })
	b.ReportMetric(float64(len(files)), "files")
	b.ReportMetric(float64(len(largest.Data))/(1<<20), "largest-MiB")
	b.ReportMetric(percentile(alone, 0.5), "attack-alone-µs")
	b.ReportMetric(percentile(beside, 0.5), "attack-beside-µs")
}

// withLog imports a campaign whose log has so many entries.
// Leon took part only in the first few, and nobody has spoken.
func withLog(b *testing.B, entries int) *table {
	model := duel(b).withLeon()
	model.do("alice: /attack target:Jotun pose:Kara swings low.")
	lines := strings.SplitAfter(model.wholeLog(), "\n")
	tb := newTable(b)
	export := packed(strings.Join(lines, "") + strings.Repeat(lines[len(lines)-2], entries))
	tb.upload("gm: /campaign import", export).says("is here")
	return tb
}

func BenchmarkLogAt50000EntriesAgainst5000(b *testing.B) {
	short, long := withLog(b, 5000), withLog(b, 50_000)
	for _, line := range []string{"/log show who:Leon", "/log show who:Kara", "/log show kind:speech", "/inbox"} {
		took := func(tb *table) func(int) time.Duration {
			return func(int) time.Duration {
				request, start := tb.request("bob: "+line), time.Now()
				tb.send(request)
				return time.Since(start)
			}
		}
		b.Run(line[1:], func(b *testing.B) { compare(b, took(short), took(long)) })
	}
}

// The figures are the most heap in use during an upload that is just inside a limit, and what the file grows by.
func BenchmarkLargestUploads(b *testing.B) {
	header, _, _ := strings.Cut(duel(b).wholeLog(), "\n")
	log := func(body string, entries int) string {
		return header + "\n" + strings.Repeat(`{"at":"2026-01-01T00:00:00Z","body":"`+body+`"}`+"\n", entries)
	}
	var records strings.Builder
	for id := 1; id < 49; id++ {
		fmt.Fprintf(&records, `"landed/%d":{"strikes":[{}%s]},`, id, strings.Repeat(",{}", 2400))
	}
	for name, file := range map[string][]byte{
		"large entries": packed(log(strings.Repeat("<", 1_000_000), 95)),
		"many entries":  packed(log("", 199_000)),
		"names":         packed(log(strings.Repeat("Kara ", 400), 3500)),
		"long lists":    packed(strings.Replace(header, `"records":{`, `"records":{`+records.String(), 1)),
	} {
		b.Run(name, func(b *testing.B) {
			var peak uint64
			for b.Loop() {
				tb, done := newTable(b), make(chan reply)
				runtime.GC()
				go func() { done <- tb.upload("gm: /campaign import", file) }()
				for running := true; running; {
					var memory runtime.MemStats
					runtime.ReadMemStats(&memory)
					peak = max(peak, memory.HeapInuse)
					select {
					case r := <-done:
						running = false
						b.Log(strings.TrimSpace(r.text())[:60])
					case <-time.After(2 * time.Millisecond):
					}
				}
				if info, err := os.Stat(tb.path); err == nil {
					b.ReportMetric(float64(info.Size()>>20), "file-MiB")
				}
			}
			b.ReportMetric(float64(peak>>20), "peak-heap-MiB")
		})
	}
}
