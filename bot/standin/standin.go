// Package standin plays Discord for tests: its REST API, gateway and file host, on
// loopback. It refuses what Discord would refuse, and fails the test if it refused
// anything that the test did not collect with [Discord.TakeRejections].
//
//	d := standin.New(t, standin.Options{})
//	table, alice := d.Guild().Channel("table"), d.User("alice")
//	// Start the bot with standin.Token and d.URL, then:
//	d.WaitConnected(1)
//	alice.Type(table, "/attack target:Jotun").WaitFor("Hit")
//	alice.Click(table, "Reroll").Wait()
//
// It shares no types with the adapter, so that a mistake in one shows in the other.
// Methods that wait, or that act as a user, stop the test when they fail, and so
// belong on the test's own goroutine.
package standin

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// The one bot that the stand-in knows.
const (
	Token         = "c3RhbmQtaW4.standin.bot-token"
	ApplicationID = "1100000000000000001"
)

// patience bounds every wait. It is long because only a failing test sits it out.
const patience = 30 * time.Second

// Options vary Discord's behaviour. The zero value is a small bot's Discord.
type Options struct {
	// Shards is the recommended count, and MaxConcurrency how many may identify at once. Both default to 1.
	Shards, MaxConcurrency int
	// IdentifyGap is the least time between identifies in one lane. Discord's is five
	// seconds; the default is none, so that a test can restart the bot at once.
	IdentifyGap time.Duration
	// IdentifiesUsed is how much of the day's 1,000 is already spent.
	IdentifiesUsed int
	// Heartbeat is the interval asked of the bot. The default is Discord's 41.25 seconds.
	Heartbeat time.Duration
	// Deadline is the real time allowed for a callback. The default is Discord's three seconds.
	Deadline time.Duration
	// BareChannels gives an interaction's channel only the id and type that Discord promises.
	BareChannels bool
	// Application overrides fields of GET /applications/@me.
	Application map[string]any
	// RefusesContent turns the Message Content intent away, whatever the application's flags say.
	RefusesContent bool
	// NoResuming makes the address that READY gives for resuming a dead one.
	NoResuming bool
	// Unlimited lifts the limit of 50 requests a second, for long runs.
	Unlimited bool
	// SkipOpenAPI ignores DISCORD_OPENAPI, for load runs.
	SkipOpenAPI bool
}

// Discord is a running stand-in. It is safe for concurrent use.
type Discord struct {
	// URL is the scheme and host to give the bot as its API address.
	URL string

	t       testing.TB
	options Options
	menus   []string
	server  *httptest.Server
	stopped chan struct{}

	mu     sync.Mutex
	frozen time.Time
	serial uint64
	guilds int

	users     []*User
	channels  map[string]*Channel
	commands  []command
	exchanges map[string]*Exchange
	webhooks  map[string]*webhook
	uploads   map[string][]byte
	pings     []Ping
	gateway

	// serving counts the requests that have yet to be answered, and connections those that are open for requests.
	serving, connections atomic.Int64
	faults               []*Fault
	arrivals             []time.Time
	requests             map[string]int
	rejections           []Rejection
}

// New starts a stand-in that stops when the test ends.
func New(t testing.TB, options Options) *Discord {
	options.Shards, options.MaxConcurrency = max(1, options.Shards), max(1, options.MaxConcurrency)
	options.Heartbeat = cmp.Or(options.Heartbeat, 41250*time.Millisecond)
	options.Deadline = cmp.Or(options.Deadline, 3*time.Second)
	d := &Discord{
		t: t, options: options, gateway: newGateway(), stopped: make(chan struct{}),
		channels: map[string]*Channel{}, exchanges: map[string]*Exchange{}, webhooks: map[string]*webhook{},
		uploads: map[string][]byte{}, requests: map[string]int{},
	}
	d.server = httptest.NewUnstartedServer(d.routes())
	d.URL = "http://" + d.server.Listener.Addr().String()
	d.server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			d.connections.Add(1)
		case http.StateClosed, http.StateHijacked:
			d.connections.Add(-1)
		}
	}
	d.server.Start()
	t.Cleanup(func() {
		close(d.stopped)
		d.Upset(Drop)
		d.server.Close()
		for _, rejection := range d.TakeRejections() {
			t.Errorf("Discord would have rejected %s", rejection)
		}
	})
	return d
}

// Dial connects to the stand-in, and refuses every other address.
func (d *Discord) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	if "http://"+address != d.URL {
		d.t.Errorf("the bot tried to reach %s", address)
		return nil, fmt.Errorf("%s is not the stand-in", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// Now is the time in ids, messages and pings, by which tokens, nonces and messages
// age. It is the real time until it is set. Deadlines and rate limits always run in real time.
func (d *Discord) Now() time.Time {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.now()
}

// SetTime stops the clock at a time.
func (d *Discord) SetTime(now time.Time) {
	d.locked(func() { d.frozen = now })
}

// Advance stops the clock a while later than it now shows.
func (d *Discord) Advance(by time.Duration) {
	d.locked(func() { d.frozen = d.now().Add(by) })
}

// Await waits until a condition holds.
func (d *Discord) Await(what string, holds func() bool) {
	d.t.Helper()
	if !eventually(holds) {
		d.t.Fatalf("gave up waiting for %s", what)
	}
}

// WaitIdle waits until no request is being served, not even one that a fault holds up.
func (d *Discord) WaitIdle() {
	d.t.Helper()
	d.Await("the last requests", func() bool { return d.serving.Load() == 0 })
}

// Connections counts the open connections to the REST API. Until it is 0, a request may yet arrive on one.
func (d *Discord) Connections() int { return int(d.connections.Load()) }

// Forget drops messages, pings, answered interactions and what a resume would replay,
// so that a long run's memory is the bot's own. Call it when nothing is under way.
func (d *Discord) Forget() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.exchanges, d.pings = map[string]*Exchange{}, nil
	for _, channel := range d.channels {
		channel.messages = nil
	}
	for _, session := range d.sessions {
		session.replay = nil
	}
}

func eventually(holds func() bool) bool {
	for start := time.Now(); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > patience {
			return false
		}
	}
	return true
}

func (d *Discord) locked(f func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	f()
}

func (d *Discord) now() time.Time {
	if d.frozen.IsZero() {
		return time.Now()
	}
	return d.frozen
}

// snowflake mints an id that holds the present time.
func (d *Discord) snowflake() string {
	const epoch = 1420070400000
	d.serial++
	return strconv.FormatUint(uint64(d.now().UnixMilli()-epoch)<<22|d.serial%(1<<22), 10)
}

// object is JSON that the stand-in writes.
type object = map[string]any
