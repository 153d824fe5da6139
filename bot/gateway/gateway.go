// Package gateway keeps the bot's sockets to Discord open, one for each shard,
// and hands over the interactions and messages that arrive on them.
package gateway

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// Config sets up a Gateway.
type Config struct {
	Token string
	// ShardCount is what Discord recommends if it is 0. No ShardIDs means all of them.
	ShardCount int
	ShardIDs   []int
	// Receive is given each interaction's JSON. It must not block.
	Receive func(interaction []byte)
	// ReceiveChat is the same for each message that is sent, edited or deleted.
	ReceiveChat func(kind chat.RequestKind, message []byte)
	// ChatRefused is called if Discord will not send the words of messages.
	ChatRefused func()
	// Identified is called at the start of each session that does not resume another. It must not block.
	Identified func()

	REST *discord.Client
	HTTP *http.Client
	Dial discord.Dial
	Log  zerolog.Logger
	// Reconnects counts the connections that were lost or not made.
	Reconnects prometheus.Counter

	// Handshake bounds the time from dialling to being ready.
	Handshake time.Duration
	// IdentifyGap is the least time between two identifies in one lane.
	IdentifyGap time.Duration
	Backoff     discord.Backoff
}

// Gateway runs this process's shards.
type Gateway struct {
	config            Config
	wanted, connected atomic.Int64

	mu        sync.Mutex
	readsChat bool
	// changed closes when readsChat changes.
	changed chan struct{}
}

// New returns a Gateway that has yet to connect.
func New(config Config) *Gateway { return &Gateway{config: config, changed: make(chan struct{})} }

// Healthy reports whether every shard is connected.
func (g *Gateway) Healthy() bool {
	wanted := g.wanted.Load()
	return wanted > 0 && g.connected.Load() == wanted
}

// Run returns nil when ctx ends, or an error when Discord turns any shard away for good.
func (g *Gateway) Run(ctx context.Context, advice discord.GatewayAdvice) error {
	count, ids := g.config.ShardCount, g.config.ShardIDs
	if count == 0 {
		count = max(1, advice.Shards)
	}
	if len(ids) == 0 {
		ids = make([]int, count)
		for id := range ids {
			ids[id] = id
		}
	}
	g.wanted.Store(int64(len(ids)))

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	limiter := newIdentifyLimiter(&g.config, advice)
	fatal := make(chan error, len(ids))
	var shards sync.WaitGroup
	for _, id := range ids {
		shards.Go(func() {
			if err := (&shard{Gateway: g, id: id, count: count, limiter: limiter}).supervise(ctx); err != nil {
				fatal <- err
				stop()
			}
		})
	}
	shards.Wait()
	close(fatal)
	return <-fatal
}

// ReadChat says whether to ask for the words of ordinary messages. A change starts every session afresh.
func (g *Gateway) ReadChat(reads bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if reads != g.readsChat {
		close(g.changed)
		g.readsChat, g.changed = reads, make(chan struct{})
	}
}

// intents says whether a new session is to read chat, and gives a channel that closes when that changes.
func (g *Gateway) intents() (readsChat bool, changed <-chan struct{}) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.readsChat, g.changed
}
