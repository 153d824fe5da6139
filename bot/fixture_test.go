package bot

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

// secret is private text. No log may hold it.
const secret = "Loki-is-the-traitor"

var declarations = []chat.Declaration{
	{Name: "roll", Summary: "Roll dice", Options: []chat.Option{
		{Name: "pool", Summary: "Dice", Kind: chat.Text, Required: true, Completes: true, MaxLength: 200},
		{Name: "penalty", Summary: "Dice lost", Kind: chat.Number, Min: -9, Max: 0},
		{Name: "secret", Summary: "Hide it", Kind: chat.Switch},
		{Name: "part", Summary: "Which", Kind: chat.Text, Choices: []string{"attack", "damage"}},
	}},
	{Name: "stunt ask", Summary: "Ask for a stunt"},
	{Name: "stunt grant", Summary: "Grant a stunt", GM: true, Options: []chat.Option{
		{Name: "to", Summary: "Who", Kind: chat.Member},
		{Name: "in", Summary: "Where", Kind: chat.Channel},
	}},
	{Name: "import", Summary: "Read a sheet", Options: []chat.Option{
		{Name: "file", Summary: "The sheet", Kind: chat.Upload, MaxBytes: 10},
	}},
}

// fake is a Service whose answers a test sets.
type fake struct {
	mu       sync.Mutex
	handle   func(chat.Request) (chat.Reply, error)
	complete func(chat.Request) []string
	tick     func() error
	requests []chat.Request
	pending  []chat.Post
	courier  chat.Courier
	ticks    atomic.Int64
	follows  atomic.Bool
	reread   func(chat.History) error
}

func (f *fake) with(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
}

func (f *fake) Handle(r chat.Request) (chat.Reply, error) {
	var handle func(chat.Request) (chat.Reply, error)
	f.with(func() { f.requests, handle = append(f.requests, r), f.handle })
	if handle == nil {
		return say("Rolled " + r.Options["pool"]), nil
	}
	return handle(r)
}

func (f *fake) Complete(r chat.Request) []string {
	var complete func(chat.Request) []string
	f.with(func() { f.requests, complete = append(f.requests, r), f.complete })
	return complete(r)
}

func (f *fake) Tick() error {
	defer f.ticks.Add(1)
	tick := func() error { return nil }
	f.with(func() {
		if f.tick != nil {
			tick = f.tick
		}
	})
	return tick()
}

func (f *fake) Deliver(ctx context.Context, c chat.Courier) error {
	var posts []chat.Post
	f.with(func() { f.courier, posts, f.pending = c, f.pending, nil })
	for _, post := range posts {
		if _, err := c.Post(ctx, post); err != nil {
			return err
		}
	}
	return nil
}

func (*fake) Reconnected() {}

func (*fake) ReadChat(bool) {}

func (f *fake) Follows(chat.ChannelID) bool { return f.follows.Load() }

func (f *fake) Reread(_ context.Context, history chat.History) error {
	if f.reread == nil {
		return nil
	}
	return f.reread(history)
}

func (f *fake) answers(handle func(chat.Request) (chat.Reply, error)) {
	f.with(func() { f.handle = handle })
}

func (f *fake) replies(reply chat.Reply) {
	f.answers(func(chat.Request) (chat.Reply, error) { return reply, nil })
}

// stalls makes requests wait for release before they get the reply.
func (f *fake) stalls(t testing.TB, reply chat.Reply) (release func()) {
	released := make(chan struct{})
	f.answers(func(chat.Request) (chat.Reply, error) { <-released; return reply, nil })
	release = sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	return release
}

func (f *fake) seen() (requests []chat.Request) {
	f.with(func() { requests = slices.Clone(f.requests) })
	return requests
}

func (f *fake) last() chat.Request {
	seen := f.seen()
	return seen[len(seen)-1]
}

func say(body string) chat.Reply {
	return chat.Reply{Message: chat.Message{Body: body}}
}

// table is a bot, its stand-in, a channel and a player.
type table struct {
	*standin.Discord
	t       testing.TB
	config  Config
	service *fake
	log     standin.Log
	metrics *prometheus.Registry
	guild   *standin.Guild
	main    *standin.Channel
	alice   *standin.User

	bot  *Bot
	stop context.CancelFunc
	// result waits for Run to return.
	result func() error
}

// lay sets a table without starting the bot. Nothing is deferred or late unless the
// test asks for it, however busy the machine is.
func lay(t testing.TB, options standin.Options) *table {
	if options.Deadline == 0 {
		options.Deadline = time.Minute
	}
	tb := &table{Discord: standin.New(t, options), t: t, service: &fake{}, metrics: prometheus.NewRegistry()}
	tb.guild, tb.alice = tb.Guild(), tb.User("alice")
	tb.main = tb.guild.Channel("main")
	tb.config = Config{
		Token: standin.Token, APIURL: tb.URL, Declarations: declarations, Service: tb.service,
		Log: zerolog.New(&tb.log), Metrics: tb.metrics, Poll: 10 * time.Millisecond,
		tuning: tuning{
			deferAfter: time.Minute, backoff: time.Millisecond,
			identifyGap: time.Millisecond, grace: time.Minute, dial: tb.Dial,
		},
	}
	return tb
}

func (tb *table) start() *table {
	tb.t.Helper()
	var err error
	if tb.bot, err = New(tb.config); err != nil {
		tb.t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- tb.bot.Run(ctx) }()
	tb.stop, tb.result = stop, sync.OnceValue(func() error { return <-ended })
	tb.t.Cleanup(func() {
		stop()
		written := tb.log.String()
		if err := tb.result(); err != nil {
			written += err.Error()
		}
		if leaks := standin.Leaks(written, tb.config.Token, "hm=", secret); len(leaks) > 0 {
			tb.t.Errorf("the log or the error holds %q", leaks)
		}
		if tb.t.Failed() {
			tb.t.Log(written)
		}
	})
	return tb
}

func (tb *table) connect() *table {
	tb.t.Helper()
	tb.start().Await("the bot to be healthy", tb.bot.Healthy)
	return tb
}

func open(t *testing.T) *table {
	t.Helper()
	t.Parallel()
	return lay(t, standin.Options{}).connect()
}

// openHasty returns a table whose bot soon defers.
func openHasty(t *testing.T) *table {
	t.Helper()
	t.Parallel()
	tb := lay(t, standin.Options{})
	tb.config.tuning.deferAfter = 5 * time.Millisecond
	return tb.connect()
}

func (tb *table) roll() *standin.Exchange {
	tb.t.Helper()
	return tb.alice.Type(tb.main, "/roll pool:7")
}

func (tb *table) courier() (c chat.Courier) {
	tb.Await("a courier", func() bool {
		tb.service.with(func() { c = tb.service.courier })
		return c != nil
	})
	return c
}

// count sums a metric over the series that have all these label values.
func (tb *table) count(name string, labels ...string) int {
	families, err := tb.metrics.Gather()
	if err != nil {
		tb.t.Fatal(err)
	}
	total := 0
	for _, family := range families {
		for _, m := range family.GetMetric() {
			matched := 0
			for _, label := range m.GetLabel() {
				if slices.Contains(labels, label.GetValue()) {
					matched++
				}
			}
			if family.GetName() == "scionbot_"+name && matched == len(labels) {
				total += int(m.GetCounter().GetValue()) + int(m.GetHistogram().GetSampleCount())
			}
		}
	}
	return total
}

func (tb *table) awaitOutcome(outcome string, n int) {
	tb.t.Helper()
	tb.Await("the outcome "+outcome, func() bool { return tb.count("interactions_total", outcome) == n })
}

func (tb *table) awaitLog(text string) {
	tb.t.Helper()
	tb.Await("the log to say "+text, func() bool { return strings.Contains(tb.log.String(), text) })
}

func (tb *table) rejected(want ...int) {
	tb.t.Helper()
	var codes []int
	for _, rejection := range tb.TakeRejections() {
		codes = append(codes, rejection.Code)
	}
	equal(tb.t, codes, want)
}

var ignoreHistory = cmpopts.IgnoreFields(chat.Request{}, "History")

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), ignoreHistory); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// shown gives each message as "public: text" or "private: text".
func shown(messages standin.Messages) []string {
	var lines []string
	for _, m := range messages {
		audience := "public: "
		if m.Private() {
			audience = "private: "
		}
		lines = append(lines, audience+m.Text())
	}
	return lines
}

func wantPrivate(t testing.TB, m standin.Message) {
	t.Helper()
	if !m.Private() {
		t.Errorf("everyone can read %q", m.Text())
	}
}
