package bot

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"scionbot/bot/standin"
	"scionbot/commands"
	"scionbot/commands/chat"
	"scionbot/commands/migrate"
	"scionbot/engine/dice"
	"scionbot/storage"
)

// game is a table with the real commands, on the stand-in's clock.
type game struct {
	*table
	path  string
	store *storage.Store
	users map[string]*standin.User
	// stall, while it holds a channel, keeps every commit waiting for that to close.
	stall      atomic.Pointer[chan struct{}]
	ticks      atomic.Int64
	deliveries atomic.Int64
	// underWay counts the deliveries that have yet to end.
	underWay atomic.Int64
	// wrap, if set, stands between the bot and the service.
	wrap func(Service) Service
	// dead fails every commit of the bot that is now up.
	dead        *atomic.Bool
	delivering  sync.Mutex
	overlapping bool
}

// counted lets a test see the bot's loop go round.
type counted struct {
	*commands.Service
	*game
}

func (c counted) Tick() error {
	defer c.ticks.Add(1)
	return c.Service.Tick()
}

// Deliver runs one call at a time unless the game is overlapping, so that the count says when all has been sent.
func (c counted) Deliver(ctx context.Context, courier chat.Courier) error {
	if !c.overlapping {
		c.delivering.Lock()
		defer c.delivering.Unlock()
	}
	c.underWay.Add(1)
	defer c.underWay.Add(-1)
	defer c.deliveries.Add(1)
	return c.Service.Deliver(ctx, courier)
}

func layGame(t *testing.T) *game {
	t.Helper()
	t.Parallel()
	return layGameOn(t)
}

func layGameOn(t testing.TB) *game {
	t.Helper()
	return layGameWith(t, standin.Options{})
}

func layGameWith(t testing.TB, options standin.Options) *game {
	t.Helper()
	g := &game{table: lay(t, options), path: filepath.Join(t.TempDir(), "game.db")}
	g.users = map[string]*standin.User{
		"alice": g.alice,
		"bob":   g.User("bob"),
		"carol": g.User("carol"),
		"gm":    g.User("gm"),
	}
	g.config.Declarations, g.config.Poll = commands.Declarations(), time.Millisecond
	g.config.Menus = commands.Menus()
	g.config.Metrics = nil // a registry takes one bot, and this one restarts
	g.SetTime(time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC))
	return g
}

func (g *game) up() *game {
	dead := new(atomic.Bool)
	g.t.Helper()
	store, err := migrate.Open(g.path, storage.Options{Use: storage.Live, BeforeCommit: func() error {
		if stalled := g.stall.Load(); stalled != nil {
			<-*stalled
		}
		if dead.Load() {
			return errors.New("the bot was killed")
		}
		return nil
	}})
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(func() { _ = store.Close() })
	g.store, g.dead = store, dead
	g.config.Service = counted{commands.New(commands.Config{Store: store, Dice: dice.Seeded(1), Now: g.Now}), g}
	if g.wrap != nil {
		g.config.Service = g.wrap(g.config.Service)
	}
	g.ForgetRate() // A new bot cannot know what the last one sent, and no real restart is as quick.
	g.connect()
	return g
}

func (g *game) down() {
	g.t.Helper()
	g.stop()
	if err := errors.Join(g.result(), g.store.Close()); err != nil {
		g.t.Fatal(err)
	}
}

// kill stops the bot as kill -9 would: from this moment it saves nothing more, and sends nothing more.
func (g *game) kill() {
	g.t.Helper()
	g.dead.Store(true)
	g.bot.abandon()
	g.Upset(standin.Drop)
	g.stop()
	_ = g.result() // Nobody hears from a bot that was killed.
	_ = g.store.Close()
	// No real restart is quick enough to overtake a request that is already on its way.
	g.Await("its last requests", func() bool { g.bot.http.CloseIdleConnections(); return g.Connections() == 0 })
}

// finishReplies waits for the bot to learn which message each reply became, which is after Discord shows it.
func (g *game) finishReplies(in *standin.Channel) {
	g.bot.responder.yield(g.t.Context(), chat.ChannelID(in.ID))
}

// settle waits until all that is due has run, and all that it led to has been sent.
func (g *game) settle() {
	g.t.Helper()
	g.finishReplies(g.main)
	for _, count := range []*atomic.Int64{&g.ticks, &g.deliveries} {
		enough := count.Load() + 2
		g.Await("the bot's loop", func() bool { return count.Load() >= enough })
	}
}

func (g *game) nothingWaits() bool {
	waiting, err := g.store.Notices()
	return err == nil && len(waiting) == 0
}

// play takes steps such as "alice: /roll pool:7 => success", "gm: click Apply => Applied", "bob: select Guard" and
// "bob: submit pose=He waits.|stunt=true". Each waits for an answer that holds the text after the arrow.
func (g *game) play(in *standin.Channel, script string) (last standin.Message) {
	g.t.Helper()
	var x *standin.Exchange
	for line := range strings.Lines(strings.TrimSpace(script)) {
		step, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		name, typed, _ := strings.Cut(step, ": ")
		switch verb, rest, _ := strings.Cut(typed, " "); verb {
		case "click":
			x = g.users[name].Click(in, rest)
		case "select":
			x = g.users[name].Select(in, rest)
		case "submit":
			boxes := map[string]string{}
			for box := range strings.SplitSeq(rest, "|") {
				name, text, _ := strings.Cut(box, "=")
				boxes[name] = text
			}
			x = x.Submit(boxes)
		default:
			x = g.users[name].Type(in, typed)
		}
		if want != "(a form)" {
			last = x.WaitFor(want)
		}
		g.finishReplies(in)
		g.settle()
	}
	return last
}
