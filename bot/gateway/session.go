package gateway

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"scionbot/commands/chat"
)

const (
	// farewell bounds the wait for Discord to answer a close frame.
	farewell = time.Second
	// settling bounds the wait for discordgo to let go of a dead socket, which takes it a second.
	settling = 5 * time.Second
)

var (
	errHandshake = errors.New("the gateway did not finish its handshake in time")
	errOutdated  = errors.New("the Message Content switch was turned")
)

// session is one of Discord's sessions, which lasts over as many connections as can resume it.
type session struct {
	config  *Config
	discord *discordgo.Session
	// ready and dropped pass on discordgo's events.
	ready, dropped chan struct{}
	// outdated closes when the session has the wrong intents.
	outdated <-chan struct{}
	// resumable is set once Discord has named the session.
	resumable atomic.Bool
	// failedResumes counts those in a row.
	failedResumes int
	// resumeAt is the address for resuming, until discordgo has been pointed at it.
	resumeAt atomic.Pointer[string]
}

func newSession(config *Config, shard, count int, readsChat bool) *session {
	discord, _ := discordgo.New("Bot " + config.Token) // It never fails.
	discord.ShardID, discord.ShardCount = shard, count
	discord.Identify.Intents = discordgo.IntentGuildMessages
	if readsChat {
		discord.Identify.Intents |= discordgo.IntentMessageContent
	}
	discord.StateEnabled = false
	discord.SyncEvents = true
	discord.Compress = false // watchedConn reads text.
	discord.ShouldReconnectOnError, discord.ShouldRetryOnRateLimit, discord.MaxRestRetries = false, false, 0
	discord.LogLevel = -1 // Its logs hold tokens.
	client := *config.HTTP
	client.Timeout = config.Handshake
	discord.Client = &client

	s := &session{config: config, discord: discord, ready: make(chan struct{}, 1), dropped: make(chan struct{}, 1)}
	discord.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { s.dispatch(event) })
	discord.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(s.dropped) })
	return s
}

// dispatch runs on the socket's goroutine, at times under discordgo's lock, so it only hands work off.
func (s *session) dispatch(event *discordgo.Event) {
	switch event.Type {
	case "READY":
		s.resumeAt.Store(new(resumeAddress(event.RawData)))
		s.config.Identified()
		fallthrough
	case "RESUMED":
		s.resumable.Store(true)
		signal(s.ready)
	case "INTERACTION_CREATE":
		s.config.Receive(event.RawData)
	case "MESSAGE_CREATE":
		s.config.ReceiveChat(chat.MessageRequest, event.RawData)
	case "MESSAGE_UPDATE":
		s.config.ReceiveChat(chat.EditRequest, event.RawData)
	case "MESSAGE_DELETE", "MESSAGE_DELETE_BULK":
		s.config.ReceiveChat(chat.DeleteRequest, event.RawData)
	}
}

// connection is one socket's life.
type connection struct {
	session          *session
	live             context.Context
	end              context.CancelCauseFunc
	greeted, reached atomic.Bool
	// opened carries the result of discordgo's Open.
	opened chan error
}

// connect starts to identify or resume.
func (s *session) connect() *connection {
	c := &connection{session: s, opened: make(chan error, 1)}
	c.live, c.end = context.WithCancelCause(context.Background())
	if address := s.resumeAt.Swap(nil); address != nil && *address != "" {
		s.pointAt(*address)
	}
	drain(s.ready)
	drain(s.dropped)
	s.discord.Dialer = &websocket.Dialer{NetDialContext: c.dialer(false), NetDialTLSContext: c.dialer(true)}
	go func() {
		err := s.discord.Open()
		if err != nil {
			c.end(err)
		}
		c.opened <- err
	}()
	return c
}

func (c *connection) dialer(secure bool) func(context.Context, string, string) (net.Conn, error) {
	return func(_ context.Context, network, address string) (net.Conn, error) {
		socket, err := c.session.config.Dial(c.live, network, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(c.live, func() { _ = socket.Close() })
		stream := socket
		if secure {
			host, _, _ := net.SplitHostPort(address)
			stream = tls.Client(socket, &tls.Config{ServerName: host})
		}
		return &watchedConn{
			Conn:    stream,
			in:      bufio.NewReaderSize(stream, 16<<10),
			live:    c.live,
			end:     c.end,
			greeted: &c.greeted,
			reached: &c.reached,
		}, nil
	}
}

// handshake reports whether the connection became ready in time. If not, it has ended.
func (c *connection) handshake(ctx context.Context) bool {
	select {
	case <-c.session.ready:
		return true
	case <-c.live.Done():
	case <-ctx.Done():
		c.end(ctx.Err())
	case <-time.After(c.session.config.Handshake):
		c.end(errHandshake)
	}
	return false
}

// hold waits for the connection to end. If ctx ends first it says goodbye, so that the bot shows as offline.
func (c *connection) hold(ctx context.Context) {
	select {
	case <-c.live.Done():
	case <-c.session.outdated:
		c.end(errOutdated)
	case <-c.session.dropped:
		signal(c.session.dropped)
		c.end(errors.New("heartbeats went unanswered"))
	case <-ctx.Done():
		go func() { _ = c.session.discord.Close() }()
		select {
		case <-c.live.Done():
		case <-time.After(farewell):
			c.end(ctx.Err())
		}
	}
}

// settled reports whether discordgo has let go of an ended connection, and so can open another.
func (c *connection) settled(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, settling)
	defer cancel()
	select {
	case err := <-c.opened:
		if err != nil {
			return true
		}
	case <-ctx.Done():
		return false
	}
	select {
	case <-c.session.dropped:
		return true
	case <-ctx.Done():
		return false
	}
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func drain(c <-chan struct{}) {
	select {
	case <-c:
	default:
	}
}
