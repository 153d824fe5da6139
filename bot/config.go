package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// Service is what the bot needs of [commands.Service].
type Service interface {
	// Handle returns a reply that is fit to send even when there is an error, which is for the log.
	Handle(chat.Request) (chat.Reply, error)
	// Complete returns the values to offer for the option being typed.
	Complete(chat.Request) []string
	// Tick runs what has fallen due.
	Tick() error
	// Reconnected says that nobody could reach the bot since the last Tick.
	Reconnected()
	// Deliver sends what is waiting. It is called again while an earlier call is held up by a stalled channel.
	Deliver(context.Context, chat.Courier) error
	// ReadChat says whether the bot can read the words of ordinary messages.
	ReadChat(bool)
	// Follows reports at once whether every message in a channel matters, and not only those with [[brackets]].
	Follows(chat.ChannelID) bool
	// Reread catches up with the messages that the bot may have missed.
	Reread(context.Context, chat.History) error
}

// Config sets up a Bot. Only Token and Service are required.
type Config struct {
	Token string
	// APIURL is the scheme and host of a REST proxy, from which uploads are then
	// downloaded too. Empty means Discord itself.
	APIURL string
	// ShardCount is the number of shards over all processes; 0 means as many as Discord
	// recommends. ShardIDs are those that this process runs; nil means all of them.
	ShardCount int
	ShardIDs   []int

	Declarations []chat.Declaration
	// Menus are the names of the message menus.
	Menus   []string
	Service Service
	Log     zerolog.Logger
	// Metrics may be nil.
	Metrics prometheus.Registerer
	// Poll is how often the service's timers are run; 0 means every second.
	Poll time.Duration
	// Prepare, if not nil, runs once Discord can be asked about threads, and before anyone is served.
	Prepare func(ctx context.Context, isPrivate func(context.Context, chat.ChannelID) (bool, error)) error

	tuning tuning
}

// tuning holds what only tests change. A zero field takes its default.
type tuning struct {
	deferAfter, grace, recheck      time.Duration
	backoff, handshake, identifyGap time.Duration
	backlog, perSecond              int
	dial                            func(ctx context.Context, network, address string) (net.Conn, error)
}

func (t tuning) withDefaults() tuning {
	t.backlog = cmp.Or(t.backlog, 8192)
	// Half of Discord's three seconds is left for the way here and the way back.
	t.deferAfter = cmp.Or(t.deferAfter, 1500*time.Millisecond)
	t.recheck = cmp.Or(t.recheck, 5*time.Minute)
	t.backoff = cmp.Or(t.backoff, 200*time.Millisecond)
	t.handshake = cmp.Or(t.handshake, 30*time.Second)
	t.identifyGap = cmp.Or(t.identifyGap, 5*time.Second)
	// Docker kills a container ten seconds after asking it to stop.
	t.grace = cmp.Or(t.grace, 7*time.Second)
	if t.dial == nil {
		t.dial = (&net.Dialer{Timeout: 10 * time.Second}).DialContext
	}
	return t
}

// bareToken returns the token without what is often pasted along with it.
func bareToken(token string) string {
	return strings.TrimPrefix(strings.Trim(token, " \t\r\n\"'"), "Bot ")
}

func (c Config) check() error {
	switch {
	case c.Token == "":
		return errors.New("the bot has no token: set DISCORD_TOKEN")
	case strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return errors.New("the bot's token holds a space or a character that no token has: " +
			"copy it again into DISCORD_TOKEN")
	case c.Service == nil:
		return errors.New("the bot has no service")
	case c.Poll < 0:
		return errors.New("the poll interval is negative")
	case c.ShardCount < 0:
		return fmt.Errorf("shard_count is %d: give 1 or more, or leave it out", c.ShardCount)
	case c.ShardCount == 0 && len(c.ShardIDs) > 0:
		return errors.New("shard_ids needs shard_count, the number of shards over all machines")
	}
	for i, id := range c.ShardIDs {
		if id < 0 || id >= c.ShardCount {
			return fmt.Errorf("shard_ids holds %d, but with shard_count %d they run from 0 to %d", id, c.ShardCount,
				c.ShardCount-1)
		}
		if slices.Contains(c.ShardIDs[:i], id) {
			return fmt.Errorf("shard_ids holds %d twice", id)
		}
	}
	return nil
}

// requestsPerSecond is this process's share of the 50 that Discord allows a bot.
func (c Config) requestsPerSecond() int {
	const allowed = 50
	if len(c.ShardIDs) == 0 {
		return cmp.Or(c.tuning.perSecond, allowed)
	}
	return max(1, allowed*len(c.ShardIDs)/c.ShardCount)
}

// Serves returns a test of whether a server belongs to the process with this [Config.ShardCount]
// and these [Config.ShardIDs].
func Serves(shardCount int, shardIDs []int) func(chat.GuildID) bool {
	return func(guild chat.GuildID) bool {
		return shardCount <= 0 || len(shardIDs) == 0 || slices.Contains(shardIDs, discord.Shard(guild, shardCount))
	}
}
