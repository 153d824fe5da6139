package bot

import (
	"context"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rs/zerolog"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

// instant answers every request with a reply the size of an attack's, and keeps nothing.
type instant struct{ *fake }

func (instant) Handle(chat.Request) (chat.Reply, error) {
	return chat.Reply{Message: chat.Message{
		Title:  "Kara attacks Jotun with Axe",
		Body:   strings.Repeat("**Attack** 6 vs DV 4 `9 8 7 7 5 4 3 2 2`\n", 8),
		Footer: "Legend 9/9",
		Buttons: []chat.Button{
			{Label: "Reroll attack", ID: "1:a:41:1"},
			{Label: "Reroll damage", ID: "1:b:41:1"},
			{Label: "Legendary Deed", ID: "1:c:41:1"},
		},
	}}, nil
}

func TestConnectionsAreReused(t *testing.T) {
	tb := lay(t, standin.Options{SkipOpenAPI: true})
	tb.config.Service, tb.config.Log = instant{tb.service}, tb.config.Log.Level(zerolog.InfoLevel)
	var dials atomic.Int64
	tb.config.tuning.dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		dials.Add(1)
		return tb.Dial(ctx, network, address)
	}
	var channels []*standin.Channel
	for range 200 {
		channels = append(channels, tb.guild.Channel("table"))
	}
	tb.connect().alice.Flood(channels, 1000, "/roll pool:dex + melee penalty:-1")
	tb.awaitOutcome("ok", 1000)
	if dials.Load() > 257 {
		t.Errorf("1,000 commands took %d connections", dials.Load())
	}
}
