//go:build unix

package commands_test

import (
	"fmt"
	"testing"
	"time"

	"scionbot/commands/chat"
	"scionbot/storage"
)

// BenchmarkAttackWith30PowersASideAgainstNone compares processor time, since waiting for the disk would hide the
// difference.
func BenchmarkAttackWith30PowersASideAgainstNone(b *testing.B) {
	attack := func(tb *table) func(int) time.Duration {
		request := tb.request("alice: /attack target:Leon")
		return func(i int) time.Duration {
			defer tb.deliver() // or a backlog of notices would slow both alike, and hide the difference
			defer tb.do("gm: /undo")
			request.ID = chat.InteractionID(fmt.Sprint("b", i))
			start := processorTime()
			tb.send(request)
			return processorTime() - start
		}
	}
	lay := func() *table {
		return tableOn(b, b.TempDir()+"/bench.db", storage.Options{}).withKara().withLeon().seat("Kara=0", "Leon=1")
	}
	mighty, known := lay(), 0
	for _, p := range catalogue() {
		if p.Automated && known < 30 {
			known++
			mighty.learn("Kara", p.Name).learn("Leon", p.Name)
		}
	}
	compare(b, attack(lay()), attack(mighty))
}
