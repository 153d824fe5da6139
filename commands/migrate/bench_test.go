package migrate

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"scionbot/storage"
)

// BenchmarkUpgrade runs every step on a log of speeches and rolls, and reports the largest heap that it met.
func BenchmarkUpgrade(b *testing.B) {
	for _, entries := range []int{5000, 50_000} {
		b.Run(fmt.Sprint(entries), func(b *testing.B) {
			for range b.N {
				b.StopTimer()
				store := storeWith(b, longLog(entries))
				runtime.GC()
				b.StartTimer()
				b.ReportMetric(peakHeap(func() { must(0, upgradeDatabase(store)) })/1e6, "peak-heap-MB")
			}
		})
	}
}

func longLog(entries int) storage.Change {
	change := wrote(`{}`, "actor/1", `{"id":1,"name":"Kara","owner":"alice","sheet":{}}`)
	const entry = `{"at":"2026-03-02T12:00:00Z","user":"alice","name":"alice","channel":"channel","scene":1,` +
		`"kind":%q,"title":"Kara rolls","body":"> Post %d. %s"}`
	for i := range entries {
		value := fmt.Appendf(nil, entry, []string{"speech", "roll"}[i%2], i, strings.Repeat("Some words. ", 25))
		change.Rewrite = append(change.Rewrite, storage.LogEntry{Number: storage.Entry(i + 1), Value: value})
	}
	return change
}

func peakHeap(work func()) (peak float64) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}; ; {
		select {
		case <-done:
			return peak
		case <-time.After(5 * time.Millisecond):
			metrics.Read(sample)
			peak = max(peak, float64(sample[0].Value.Uint64()))
		}
	}
}
