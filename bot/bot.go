// Package bot connects the commands to Discord: it registers them, keeps the gateway
// open, answers interactions and delivers notices. It never logs a token or what a user wrote.
package bot

import (
	"context"
	"net/http"
	"sync"
	"time"

	"scionbot/bot/discord"
	"scionbot/bot/gateway"
	"scionbot/commands/chat"
)

// Bot is one process's connection to Discord.
type Bot struct {
	config    Config
	http      *http.Client
	rest      *discord.Client
	gateway   *gateway.Gateway
	responder *responder
	notices   *noticeLoop
	courier   *courier
	self      *identity
	places    *directory
	// recheck asks for the application to be read again, and missed for open scenes to be.
	recheck, missed signal
	// reading guards switchedOn, which is what the application's flags last said of Message Content.
	reading    sync.Mutex
	switchedOn bool
	// work outlives Run's context, so that what is under way can finish.
	work    context.Context
	abandon context.CancelFunc
}

// New checks the configuration. It does not reach the network.
func New(config Config) (*Bot, error) {
	config.Token, config.tuning = bareToken(config.Token), config.tuning.withDefaults()
	if err := config.check(); err != nil {
		return nil, err
	}
	tuning, backoff := config.tuning, discord.Backoff(config.tuning.backoff)
	client, err := discord.NewHTTP(config.APIURL, tuning.dial)
	if err != nil {
		return nil, err
	}
	metrics, err := newMeter(config.Metrics)
	if err != nil {
		return nil, err
	}
	b := &Bot{
		config: config, http: client, notices: newNoticeLoop(config), self: &identity{},
		recheck: newSignal(), missed: newSignal(),
	}
	b.work, b.abandon = context.WithCancel(context.Background())
	b.rest = discord.New(discord.Config{
		Token: config.Token, HTTP: client, PerSecond: config.requestsPerSecond(), Backoff: backoff,
		Responses: metrics.Responses,
	})
	b.places = newDirectory(b.rest)
	b.responder = &responder{
		config: config, rest: b.rest, meter: metrics, self: b.self, places: b.places,
		answered: b.notices.nudged.raise, missed: b.missed.raise,
		ledger: newLedger(), queues: map[chat.ChannelID][]event{},
	}
	b.courier = &courier{
		rest: b.rest, self: b.self, places: b.places, replies: b.responder, log: config.Log,
		webhooks: map[chat.ChannelID]*channelWebhook{},
	}
	b.gateway = gateway.New(gateway.Config{
		Token: config.Token, ShardCount: config.ShardCount, ShardIDs: config.ShardIDs,
		Receive:     func(interaction []byte) { b.responder.receive(b.work, interaction) },
		ReceiveChat: func(kind chat.RequestKind, message []byte) { b.responder.receiveChat(b.work, kind, message) },
		Identified:  b.onNewSession,
		ChatRefused: func() { b.readChat(false) },
		REST:        b.rest, HTTP: client, Dial: tuning.dial, Log: config.Log, Reconnects: metrics.Reconnects,
		Handshake: tuning.handshake, IdentifyGap: tuning.identifyGap, Backoff: backoff,
	})
	return b, nil
}

// Run registers the commands, logs the invite link and serves until ctx ends. It then
// gives what is under way a few seconds to finish, and returns nil. While Discord
// cannot be reached it keeps trying; if Discord turns the bot away, the error says
// how to mend that. Call it once.
func (b *Bot) Run(ctx context.Context) error {
	defer b.http.CloseIdleConnections()
	defer b.abandon()
	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	advice, err := b.enrol(ctx, &background)
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}

	b.prepare(ctx)
	background.Go(func() { b.keepWatching(ctx) })
	background.Go(func() { b.keepRereading(ctx) })

	answered, delivered := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(delivered)
		b.notices.run(b.work, b.courier, b.Healthy, answered)
	}()
	err = b.gateway.Run(ctx, advice)
	go func() {
		defer close(answered)
		b.responder.close()
	}()
	select {
	case <-delivered:
	case <-time.After(b.config.tuning.grace):
		b.config.Log.Warn().Msg("Stopping with work unfinished")
	}
	return err
}

func (b *Bot) prepare(ctx context.Context) {
	if b.config.Prepare == nil {
		return
	}
	if err := b.config.Prepare(ctx, b.isPrivateThread); err != nil {
		b.config.Log.Error().Err(err).Msg("The upgrade could not learn which threads are private; restart to try again")
	}
}

// isPrivateThread takes a thread that the bot may not see to be private, and one that is gone not to be.
func (b *Bot) isPrivateThread(ctx context.Context, id chat.ChannelID) (bool, error) {
	channel, err := b.rest.Channel(ctx, id)
	if discord.Final(err) && !discord.Unauthorized(err) {
		return discord.Forbidden(err), nil
	}
	return channel.Type == discord.PrivateThread, err
}

// Healthy reports whether every shard of this process is connected.
func (b *Bot) Healthy() bool { return b.gateway.Healthy() }
