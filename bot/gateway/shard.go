package gateway

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/websocket"

	"scionbot/bot/discord"
)

// steady is how long a connection must last for earlier failures to be forgotten.
const steady = time.Minute

// mostResumes is how many tries a session gets, at an address that answers and then fails.
const mostResumes = 10

// ErrToken says how to mend a rejected token.
var ErrToken = errors.New("Discord rejected the bot's token. Open https://discord.com/developers/applications, " +
	"choose the application, then Bot, then Reset Token, and put the new token in DISCORD_TOKEN")

// mends holds the close codes after which connecting again is forbidden.
var mends = map[int]error{
	4004: ErrToken,
	4010: errors.New("Discord rejected the shard. Check shard_count and shard_ids, or leave both out"),
	4011: errors.New("the bot is in too many servers for its shards. Raise shard_count, or leave it out and restart"),
	4012: errors.New("Discord no longer speaks this gateway version. Upgrade scionbot"),
	4013: errors.New("Discord rejected the bot's intents. Upgrade scionbot"),
	4014: errors.New("Discord refused an intent, though none was privileged. " +
		"Check any proxy in between, or upgrade scionbot"),
}

const intentRefused = 4014

// shard keeps one of the bot's connections up.
type shard struct {
	*Gateway
	id, count int
	limiter   *identifyLimiter
	// session is nil when the next connection must identify.
	session *session
	// askedForChat is whether the last session to start asked for the words of messages.
	askedForChat bool
}

// supervise connects and reconnects until ctx ends, or until Discord forbids it.
func (s *shard) supervise(ctx context.Context) error {
	for failures := 0; discord.Pause(ctx, s.config.Backoff.After(failures)) == nil; {
		lasted, cause := s.serve(ctx)
		if ctx.Err() != nil {
			break
		}
		if discord.Unauthorized(cause) {
			return ErrToken
		}
		if closeCode(cause) == intentRefused && s.askedForChat {
			if reads, _ := s.intents(); reads {
				s.config.ChatRefused()
			}
			continue
		}
		if code := closeCode(cause); mends[code] != nil {
			return fmt.Errorf("%w (close code %d)", mends[code], code)
		}
		failures++
		if lasted >= steady {
			failures = 0
		}
		s.config.Reconnects.Inc()
		s.config.Log.Warn().Int("shard", s.id).Err(cause).Msg("Reconnecting to Discord")
	}
	return nil //nolint:nilerr // Being told to stop is no failure.
}

// serve sees one connection through, and returns how long it was ready and why it ended.
func (s *shard) serve(ctx context.Context) (lasted time.Duration, cause error) {
	identifies := s.session == nil
	if identifies {
		if err := s.limiter.enter(ctx, s.id); err != nil {
			return 0, err
		}
		readsChat, changed := s.intents()
		s.session, s.askedForChat = newSession(&s.config, s.id, s.count, readsChat), readsChat
		s.session.outdated = changed
	}
	c := s.session.connect()
	ready := c.handshake(ctx)
	if identifies {
		s.limiter.leave(s.id, c.greeted.Load())
	}
	if ready {
		s.config.Log.Info().Int("shard", s.id).Int("shards", s.count).Bool("resumed", !identifies).
			Msg("Connected to Discord")
		since := time.Now()
		s.connected.Add(1)
		c.hold(ctx)
		s.connected.Add(-1)
		lasted = time.Since(since)
	}
	cause = context.Cause(c.live)
	s.session.failedResumes++
	if ready {
		s.session.failedResumes = 0
	}
	// If the address for resuming does not serve, only the first one is left.
	resumeFails := !c.reached.Load() || s.session.failedResumes >= mostResumes
	if forfeits(cause) || resumeFails || !s.session.resumable.Load() || !c.settled(ctx) {
		s.session = nil
	}
	return lasted, cause
}

// forfeits reports whether a session cannot be resumed after this.
func forfeits(cause error) bool {
	const notAuthenticated, badSequence, timedOut = 4003, 4007, 4009
	code := closeCode(cause)
	return errors.Is(cause, errInvalid) || errors.Is(cause, errOutdated) ||
		code == notAuthenticated || code == badSequence || code == timedOut || mends[code] != nil
}

func closeCode(cause error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](cause); ok {
		return closed.Code
	}
	return 0
}
