package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"scionbot/bot/discord"
	"scionbot/bot/standin"
)

// crowd is a bot with 200 campaigns. The stand-in fails the run if any answer misses Discord's three seconds.
type crowd struct {
	*host
	channels []*standin.Channel
}

func gather(b *testing.B) crowd {
	h := newHost(b, standin.Options{SkipOpenAPI: true, Deadline: 3 * time.Second})
	h.env = append(h.env, "SCIONBOT_LOG_LEVEL=info")
	c := crowd{host: h.start()}
	// The bot goes on editing cards that the stand-in has been told to forget.
	b.Cleanup(func() {
		for _, r := range h.TakeRejections() {
			if discord.Code(r.Code) != discord.UnknownMessage {
				b.Errorf("Discord rejected %s", r)
			}
		}
	})
	for _, tally := range h.openTallies(200) {
		c.channels = append(c.channels, tally.channel)
	}
	return c
}

// play floods the bot with a line, and gives the rate of its answers.
func (c crowd) play(n int, line string) (perSecond float64, slowest time.Duration) {
	start := time.Now()
	slowest = c.alice.Flood(c.channels, n, line)
	defer c.Forget()
	return float64(n) / time.Since(start).Seconds(), slowest
}

const batch, durableRoll = 10_000, "/roll pool:dex+melee+6"

// BenchmarkOverTheWire sets a durable roll beside a command that writes nothing.
func BenchmarkOverTheWire(b *testing.B) {
	c := gather(b)
	var reads, rolls float64
	var slowest time.Duration
	for b.Loop() {
		read, _ := c.play(batch, "/macro list")
		roll, took := c.play(batch, durableRoll)
		reads, rolls, slowest = reads+read, rolls+roll, max(slowest, took)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(reads/float64(b.N), "baseline/s")
	b.ReportMetric(rolls/float64(b.N), "commands/s")
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
}

// memory is the bot's resident megabytes, less those of mapped files.
func (h *host) memory() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", h.process.Process.Pid))
	if err != nil {
		h.t.Skip("memory is read from Linux's /proc:", err)
	}
	kB, _ := strconv.ParseFloat(string(regexp.MustCompile(`RssAnon:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	return kB * 1024 / 1e6
}

func BenchmarkMemoryOver200000Interactions(b *testing.B) {
	for b.Loop() {
		c := gather(b)
		b.ReportMetric(c.memory(), "idle-MB")
		for played := batch; played <= 200_000; played += batch {
			if c.play(batch, durableRoll); played%50_000 == 0 {
				b.ReportMetric(c.memory(), fmt.Sprintf("MB-at-%d", played))
			}
		}
		c.stop()
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkIdleMemory reads it once the bot has connected, made 200 rolls and done its first chores.
func BenchmarkIdleMemory(b *testing.B) {
	for b.Loop() {
		h := newHost(b, standin.Options{SkipOpenAPI: true}).start()
		h.open(h.table)
		h.alice.Flood([]*standin.Channel{h.table}, 200, durableRoll)
		h.Await("the first backup", func() bool { return strings.Contains(h.log.String(), "backed up") })
		b.ReportMetric(h.memory(), "idle-MB")
		h.stop()
	}
	b.ReportMetric(0, "ns/op")
}
