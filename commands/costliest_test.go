//go:build unix

package commands_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"runtime"
	"runtime/metrics"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"scionbot/commands/chat"
)

// A cost is the processor time that something took, and the most that it added to the heap.
type cost struct {
	time time.Duration
	heap uint64
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func heapInUse() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func costOf(work func()) cost {
	before, done := heapInUse(), make(chan struct{})
	peak := before
	var watching sync.WaitGroup
	watching.Go(func() {
		for running := true; running; peak = max(peak, heapInUse()) {
			select {
			case <-done:
				running = false
			case <-time.After(2 * time.Millisecond):
			}
		}
	})
	start := processorTime()
	work()
	took := processorTime() - start
	close(done)
	watching.Wait()
	return cost{took, peak - before}
}

// untilRefused types a line with 0, 1, 2 and so on in place of its #, until it meets a limit.
func (tb *table) untilRefused(most int, line string) {
	tb.Helper()
	for i := range most {
		if r := tb.try(strings.ReplaceAll(line, "#", strconv.Itoa(i))); r.Refused {
			if i == 0 {
				tb.Fatalf("%s\nrefused: %s", line, r.text())
			}
			return
		}
	}
}

const (
	gods  = 10
	horde = 50 - gods
)

var longPose = strings.Repeat("A *long* swing. ", 93)

// fullCampaign is at every limit at once. Ten gods with the fullest sheets fight forty enemies, who have posted all
// the attacks that they may, with the largest pools. It has all the enemies, rolls, calls and macros that it can.
func fullCampaign(b *testing.B) *table {
	tb := newTable(b)
	tb.do("gm: /campaign start name:Full", "p0: /character create name:God 0 parent:Odin")
	tb.do("gm: /award to:God 0 legend:12")
	tb.do("gm: /character set as:God 0 traits:str 12, dex 12, sta 12, wits 12, melee 5, athletics 5, " +
		"epic str 11, epic dex 11, epic sta 11, epic wits 11")
	tb.untilRefused(25, "p0: /gear weapon name:Blade # ability:melee accuracy:20 damage:99L speed:1")
	tb.untilRefused(30, "p0: /gear birthright name:Relic # kind:relic dots:5 purviews:Sky, War, Sun, Moon")
	tb.untilRefused(200, "p0: /power add name:Knack # source:Epic Stamina legend:1 modifies:dv amount:1")
	tb.untilRefused(50, "p0: /macro save name:macro# pool:dex+melee+#")
	sheet := tb.do("p0: /character export").Files[0].Data
	for i := 1; i < gods; i++ {
		player := fmt.Sprint("p", i)
		tb.click(player, tb.upload(fmt.Sprintf("%s: /character import name:God %d", player, i), sheet).Message, "Save")
	}
	const ratings = " dv:1 health:999 attack:200 damage:200L speed:1"
	tb.do(fmt.Sprint("gm: /enemy add name:Imp count:", horde, ratings))
	tb.untilRefused(200, "gm: /enemy add name:Extra #x"+ratings)
	tb.untilRefused(100, "gm: /roll as:God 1 pool:200 note:"+longPose[:300])
	tb.untilRefused(10, "gm: /call pool:dex+# who:band")
	tb.do("gm: /joinbattle as:band pool:0", "gm: /joinbattle as:Imp pool:0+99s")
	tb.do("gm: /battle move who:God 9 tick:99")
	for i := 1; i < horde; i++ {
		line := fmt.Sprintf("gm: /attack as:Imp %d target:God %d second-target:God 0 pose:%s", i, i%gods, longPose)
		tb.untilRefused(12, line)
	}
	for _, who := range []string{"band", "Imp"} {
		tb.untilRefused(30, "gm: /effect add name:Mark # modifies:dice amount:-1 ticks:99 who:"+who)
	}
	return tb
}

// likely gives values that let a command get as far as its work.
var likely = map[string][]string{
	"as": {"", "Imp 40"}, "who": {"band", "Imp"}, "to": {"band"}, "target": {"Imp 1"}, "with": {"Imp", "best"},
	"enemy": {"Imp"}, "name": {"God 0", "Imp", "Knack 1"}, "pool": {"200"}, "damage": {"200L"}, "trait": {"wits"},
	"traits": {"str 11"}, "text": {strings.Repeat("[[200]] ", 5) + longPose}, "resist": {"200"},
}

// tiresome are what a reader of text, or a search for a name, may be slow over. Each is repeated to the limit.
var tiresome = []string{"Imp 1, ", "([[*_`|>", "ﷺ"}

// extremes are the ways in which a command is tried: every likely mix of its names, with and without its numbers and
// switches at their limits, and then each text filled up in each tiresome way.
func extremes(d chat.Declaration) (tries []map[string]string) {
	tries = []map[string]string{{}}
	for _, o := range d.Options {
		values := likely[o.Name]
		switch {
		case o.Required && len(o.Choices) > 0:
			values = o.Choices
		case o.Required && values == nil:
			values = []string{strconv.Itoa(max(o.Max, 1))}
		case o.Kind != chat.Text || values == nil:
			continue
		case !o.Required && !slices.Contains(values, ""):
			values = append([]string{""}, values...)
		}
		tries = withEach(tries, o.Name, values)
	}
	plain := slices.Clone(tries)
	for _, o := range d.Options {
		switch {
		case o.Kind == chat.Number:
			tries = append(tries, withEach(plain[len(plain)/2:][:1], o.Name, []string{strconv.Itoa(o.Max)})...)
		case o.Kind == chat.Switch:
			tries = append(tries, withEach(plain[:1], o.Name, []string{"true"})...)
		case o.Kind == chat.Text && len(o.Choices) == 0:
			for _, text := range tiresome {
				filled := strings.Repeat(text, cmp.Or(o.MaxLength, 100)/len([]rune(text)))
				tries = append(tries, withEach(plain[:1], o.Name, []string{filled})...)
			}
		}
	}
	return tries
}

func withEach(tries []map[string]string, option string, values []string) (more []map[string]string) {
	for _, try := range tries {
		for _, value := range values {
			with := maps.Clone(try)
			if value != "" {
				with[option] = value
			}
			more = append(more, with)
		}
	}
	return more
}

// rewinder puts a table back as it was, whenever something has been saved.
func (tb *table) rewinder() (rewind func()) {
	tb.restart()
	file, err := os.ReadFile(tb.path)
	if err != nil {
		tb.Fatal(err)
	}
	last := tb.lastEntry()
	return func() {
		if tb.lastEntry() == last {
			return
		}
		if err := cmp.Or(tb.store.Close(), os.WriteFile(tb.path, file, 0o600)); err != nil {
			tb.Fatal(err)
		}
		tb.open()
		tb.courier = &mailbag{}
		runtime.GC()
	}
}

// BenchmarkCostliestInput reports the worst that it costs to answer each command in the fullest campaign. It logs the
// input that took longest, and how many inputs were obeyed and not refused.
func BenchmarkCostliestInput(b *testing.B) {
	tb := fullCampaign(b)
	rewind := tb.rewinder()
	for _, d := range declared {
		b.Run(d.Name, func(b *testing.B) {
			tb.TB = b
			var worst cost
			var slowest string
			obeyed, users := 0, []string{"gm", "p0"}
			if d.GM {
				users = users[:1]
			}
			for b.Loop() {
				for _, options := range extremes(d) {
					for _, user := range users {
						request := tb.request(user + ": /" + d.Name)
						request.Options = maps.Clone(options)
						spent := costOf(func() {
							if !tb.send(request).Refused {
								obeyed++
							}
						})
						if worst.heap = max(worst.heap, spent.heap); spent.time > worst.time {
							worst.time, slowest = spent.time, fmt.Sprintf("%s %.30v", user, options)
						}
						rewind()
					}
				}
			}
			b.Logf("%d obeyed; slowest: %s", obeyed, slowest)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(worst.time.Milliseconds()), "worst-cpu-ms")
			b.ReportMetric(float64(worst.heap)/1e6, "worst-heap-MB")
		})
	}
}
