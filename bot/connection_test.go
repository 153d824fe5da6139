package bot

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error that says %q", err, text)
	}
}

func TestStarting(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{})
	tb.config.Token, tb.config.APIURL = " Bot "+standin.Token+"\r\n", tb.URL+"/"
	tb.Fail(standin.Fault{Route: "commands", Status: http.StatusServiceUnavailable, Times: 6})
	tb.connect()
	equal(t, tb.Commands(), map[string]string{
		"roll":        "Roll dice",
		"import":      "Read a sheet",
		"stunt":       "ask, grant",
		"stunt ask":   "Ask for a stunt",
		"stunt grant": "GM: Grant a stunt",
	})
	tb.awaitLog("client_id=" + standin.ApplicationID + "&scope=bot+applications.commands&permissions=2252074691709952")
	_, err := tb.alice.TryType(tb.main, "/roll pool:7 penalty:1")
	wantError(t, err, "out of range")
}

func TestBadSettingsAreNamed(t *testing.T) {
	for want, spoil := range map[string]func(*Config){
		"set DISCORD_TOKEN":     func(c *Config) { c.Token = " " },
		"copy it again":         func(c *Config) { c.Token = "abc\ndef" },
		"no service":            func(c *Config) { c.Service = nil },
		"a scheme and a host":   func(c *Config) { c.APIURL = "localhost:8080" },
		"only a scheme":         func(c *Config) { c.APIURL = "http://localhost/api/v10" },
		"shard_count is -1":     func(c *Config) { c.ShardCount = -1 },
		"needs shard_count":     func(c *Config) { c.ShardIDs = []int{0} },
		"run from 0 to 1":       func(c *Config) { c.ShardCount, c.ShardIDs = 2, []int{2} },
		"shard_ids holds 1 twi": func(c *Config) { c.ShardCount, c.ShardIDs = 2, []int{1, 1} },
	} {
		config := Config{Token: "token", Service: &fake{}}
		spoil(&config)
		_, err := New(config)
		wantError(t, err, want)
	}
}

func TestARejectedTokenSaysHowToMendIt(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{})
	tb.config.Token = "yesterdays.token"
	wantError(t, tb.start().result(), "Reset Token")
	tb.rejected(http.StatusUnauthorized)
}

func TestFatalCloseCodesEndTheRun(t *testing.T) {
	for code, want := range map[int]string{
		4004: "Reset Token", 4010: "shard_ids", 4011: "Raise shard_count", 4012: "Upgrade", 4013: "Upgrade",
		4014: "intent",
	} {
		t.Run(fmt.Sprint(code, " in play"), func(t *testing.T) {
			tb := open(t)
			tb.Upset(standin.CloseWith(code))
			wantError(t, tb.result(), want)
			equal(t, []any{tb.Logins().Sockets, tb.bot.Healthy()}, []any{1, false})
		})
		t.Run(fmt.Sprint(code, " in the handshake"), func(t *testing.T) {
			t.Parallel()
			tb := lay(t, standin.Options{})
			tb.UpsetHandshakes(standin.CloseWith(code))
			wantError(t, tb.start().result(), want)
			equal(t, tb.Logins().Sockets, 1)
		})
	}
}

func TestAResumeLosesNothing(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{Shards: 5}).connect()
	upsets := []standin.Upset{
		standin.Drop,
		standin.Reconnect,
		standin.InvalidateResumably,
		standin.CloseWith(4000),
		standin.CloseWith(4008),
	}
	for _, upset := range upsets {
		tb.Upset(upset)
		tb.roll().WaitFor("Rolled 7")
		tb.WaitConnected(5)
		tb.Await("health", tb.bot.Healthy)
	}
	equal(t, tb.Logins(), standin.Logins{Sockets: 30, Identifies: 5, Resumes: 25})
	equal(t, []int{len(tb.service.seen()), tb.count("gateway_reconnects_total")}, []int{5, 25})
}

func TestALostSessionIsStartedAfresh(t *testing.T) {
	tb := open(t)
	for _, upset := range []standin.Upset{standin.Invalidate, standin.CloseWith(4007), standin.CloseWith(4009)} {
		tb.Upset(upset)
		tb.WaitConnected(1)
		tb.roll().WaitFor("Rolled 7")
	}
	equal(t, tb.Logins(), standin.Logins{Sockets: 4, Identifies: 4})
}

var handshakeUpsets = []standin.Upset{
	standin.Reconnect.BeforeHello(), standin.Drop.BeforeHello(), standin.Silence.BeforeHello(),
	standin.Reconnect, standin.Drop, standin.Silence, standin.CloseWith(4000), standin.InvalidateResumably,
}

func TestUpsetHandshakes(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{})
	tb.config.tuning.handshake, tb.config.tuning.backoff = 500*time.Millisecond, time.Microsecond
	tb.UpsetHandshakes(append(handshakeUpsets, standin.Invalidate)...)
	tb.connect().roll().WaitFor("Rolled 7")

	identifies := tb.Logins().Identifies
	tb.UpsetHandshakes(handshakeUpsets...)
	tb.Upset(standin.Drop)
	tb.roll().WaitFor("Rolled 7")
	equal(t, tb.Logins().Identifies, identifies)

	tb.UpsetHandshakes(standin.Invalidate)
	tb.Upset(standin.Drop)
	tb.WaitConnected(1)
	tb.roll().WaitFor("Rolled 7")
	equal(t, tb.Logins().Identifies > identifies, true)
}

func TestASilentServerIsLeft(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{Heartbeat: 500 * time.Millisecond}).connect()
	tb.Upset(standin.Silence)
	tb.roll().WaitFor("Rolled 7")
	equal(t, tb.Logins().Resumes > 0, true)
}

func TestTheLastIdentifiesOfTheDayAreNeverSpent(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{IdentifiesUsed: 897})
	for range 10 {
		tb.UpsetHandshakes(standin.Invalidate)
	}
	tb.start().awaitLog("allowance")
	equal(t, []any{tb.Logins().Identifies, tb.bot.Healthy()}, []any{3, false})
}

func TestRecommendedShardsStartInTheirLanes(t *testing.T) {
	t.Parallel()
	const gap = 100 * time.Millisecond
	tb := lay(t, standin.Options{Shards: 4, MaxConcurrency: 2, IdentifyGap: gap})
	tb.config.tuning.identifyGap = gap
	tb.connect()
	for range 4 {
		tb.alice.Type(tb.Guild().Channel("main"), "/roll pool:7").Wait()
	}
	equal(t, tb.Logins(), standin.Logins{Sockets: 4, Identifies: 4})
}

func TestAProcessServesOnlyItsOwnShards(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{})
	tb.config.ShardCount, tb.config.ShardIDs = 3, []int{2, 1}
	tb.connect()
	serves := Serves(3, []int{2, 1})
	var served []bool
	for range 4 {
		guild := tb.Guild()
		x := tb.alice.Type(guild.Channel("main"), "/roll pool:7")
		if served = append(served, serves(chat.GuildID(guild.ID))); served[len(served)-1] {
			x.Wait()
		}
		equal(t, Serves(0, nil)(chat.GuildID(guild.ID)) && Serves(3, nil)(chat.GuildID(guild.ID)), true)
	}
	equal(t, served, []bool{true, true, false, true})
	equal(t, len(tb.service.seen()), 3)
}

func TestStoppingFinishesWhatIsUnderWay(t *testing.T) {
	tb := open(t)
	release := tb.service.stalls(t, say("Hit"))
	tb.roll()
	tb.Await("the request", func() bool { return len(tb.service.seen()) == 1 })
	tb.stop()
	tb.WaitConnected(0)
	tb.service.with(func() { tb.service.pending = []chat.Post{{Place: at(tb.main), Lead: "All have posted"}} })
	release()
	equal(t, tb.result(), nil)
	equal(t, shown(tb.main.Messages()), []string{"public: Hit", "public: All have posted"})
}

func TestStoppingDoesNotWaitForEver(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{})
	tb.config.tuning.grace = time.Millisecond
	tb.connect().service.stalls(t, say("Hit"))
	tb.roll()
	tb.Await("the request", func() bool { return len(tb.service.seen()) == 1 })
	tb.stop()
	equal(t, tb.result(), nil)
	tb.awaitLog("work unfinished")
}

func TestStoppingDuringAHandshake(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{})
	tb.UpsetHandshakes(standin.Silence)
	tb.start().Await("an identify", func() bool { return tb.Logins().Identifies == 1 })
	tb.stop()
	equal(t, tb.result(), nil)
}

func TestABrokenNetworkPutsNoTokenInTheLog(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{})
	var broken atomic.Bool
	tb.config.tuning.dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		if broken.Load() {
			return nil, net.ErrClosed
		}
		return tb.Dial(ctx, network, address)
	}
	tb.connect()
	broken.Store(true)
	tb.Await("an answer to fail", func() bool {
		tb.bot.http.CloseIdleConnections()
		before := tb.count("interactions_total")
		tb.alice.Type(tb.main, "/roll pool:"+secret)
		tb.Await("its outcome", func() bool { return tb.count("interactions_total") > before })
		return strings.Contains(tb.log.String(), "answer: "+net.ErrClosed.Error())
	})
}
