package bot

import (
	"context"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot/internal/standin"
	"scionbot/commands"
)

// instant answers every request with a reply the size of an attack's, and keeps nothing.
type instant struct{ *fake }

func (instant) Handle(commands.Request) (commands.Reply, error) {
	return commands.Reply{Message: commands.Message{
		Title: "Kara attacks Jotun with Axe", Body: strings.Repeat("**Attack** 6 vs DV 4 `9 8 7 7 5 4 3 2 2`\n", 8), Footer: "Legend 9/9",
		Buttons: []commands.Button{{Label: "Reroll attack", ID: "1:a:41:1"}, {Label: "Reroll damage", ID: "1:b:41:1"}, {Label: "Legendary Deed", ID: "1:c:41:1"}},
	}}, nil
}

// crowd is a bot with 200 busy channels.
type crowd struct {
	*table
	channels []*standin.Channel
	dials    atomic.Int64
}

func gather(t testing.TB) *crowd {
	c := &crowd{table: lay(t, standin.Options{SkipOpenAPI: true})}
	c.config.Service, c.config.Log = instant{c.service}, c.config.Log.Level(zerolog.InfoLevel)
	c.config.tuning.dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		c.dials.Add(1)
		return c.Dial(ctx, network, address)
	}
	for range 200 {
		c.channels = append(c.channels, c.guild.Channel("table"))
	}
	c.connect()
	return c
}

// play sends n commands in all, each channel's after the answer to its last.
func (c *crowd) play(n int) {
	var sent atomic.Int64
	var players sync.WaitGroup
	for _, channel := range c.channels {
		players.Go(func() {
			for sent.Add(1) <= int64(n) {
				x, err := c.alice.TryType(channel, "/roll pool:dex + melee penalty:-1")
				if err != nil {
					c.t.Error(err)
					return
				}
				select {
				case <-x.Answered():
				case <-time.After(time.Minute):
					c.t.Error("no answer came")
					return
				}
			}
		})
	}
	players.Wait()
}

func TestConnectionsAreReused(t *testing.T) {
	c := gather(t)
	c.play(1000)
	c.awaitOutcome("ok", 1000)
	if dials := c.dials.Load(); dials > 257 {
		t.Errorf("1,000 commands took %d connections", dials)
	}
}
