package bot

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"scionbot/bot/standin"
	"scionbot/commands"
	"scionbot/commands/chat"
)

func TestOnlyTheTokenOrTheGatewayKeepsTheBotOffline(t *testing.T) {
	for name, fault := range map[string]standin.Fault{
		"a long rate limit": {
			Route: "commands", Status: http.StatusTooManyRequests, Code: 30034, RetryAfter: time.Hour,
		},
		"a refusal":      {Route: "commands", Status: http.StatusBadRequest, Code: 30034},
		"no application": {Route: "@me", Status: http.StatusBadRequest, Code: 30034},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := lay(t, standin.Options{})
			tb.Fail(fault)
			tb.connect().awaitLog(`"code":30034`)
			tb.alice.Send(tb.main, 2, map[string]any{"name": "roll"}).WaitFor("Rolled")
			if fault.RetryAfter == 0 {
				tb.Await("another try", func() bool { return len(tb.Commands()) > 0 })
			}
		})
	}
}

func TestASettingThatWouldSilenceTheBotIsNamed(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{Application: map[string]any{
		"interactions_endpoint_url": "https://example.com/hook",
		"bot_require_code_grant":    true,
		"integration_types_config":  map[string]any{"1": struct{}{}},
	}}).connect()
	for _, setting := range []string{
		"Interactions Endpoint URL", "General Information", "Requires OAuth2 Code Grant", "Guild Install",
	} {
		tb.awaitLog(setting)
	}
}

func TestARequestThatCanNoLongerBeAnsweredChangesNothing(t *testing.T) {
	for name, skew := range map[string]time.Duration{
		"clocks agree": 0, "the host is behind": time.Hour, "the host is ahead": -time.Hour,
	} {
		t.Run(name, func(t *testing.T) {
			tb := open(t)
			tb.Advance(skew)
			tb.roll().WaitFor("Rolled 7")
			tb.awaitOutcome("ok", 1) // only now does the bot know how the clocks differ
			tb.Reorder(func() { tb.roll().Outlast(40 * time.Second) })
			tb.awaitOutcome("late", 1)
			tb.rejected(10062)
			equal(t, len(tb.service.seen()), 1)

			fresh := tb.roll()
			fresh.WaitFor("Rolled 7")
			equal(t, fresh.Deferred(), false)
		})
	}
}

func TestADeadAddressForResumingGivesWayToTheFirst(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{NoResuming: true}).connect()
	tb.Upset(standin.Drop)
	tb.WaitConnected(1)
	tb.roll().WaitFor("Rolled 7")
	equal(t, tb.Logins(), standin.Logins{Sockets: 2, Identifies: 2})
}

func TestEveryValueOfAFormIsReadOrSkipped(t *testing.T) {
	tb := open(t)
	labelled := func(input map[string]any) map[string]any { return map[string]any{"type": 18, "component": input} }
	tb.alice.Send(tb.main, 5, map[string]any{"custom_id": "1:said:0:", "components": []any{
		map[string]any{"type": 10, "id": 1},
		labelled(map[string]any{"type": 4, "custom_id": "pool", "value": "7"}),
		labelled(map[string]any{"type": 23, "custom_id": "tick", "value": true}),
		labelled(map[string]any{"type": 21, "custom_id": "radio", "value": nil}),
		labelled(map[string]any{"type": 22, "custom_id": "group", "values": []string{"a", "b"}}),
		labelled(map[string]any{"type": 99, "custom_id": "new", "values": map[string]any{"x": 1}}),
	}}).WaitFor("Rolled 7")
	equal(t, tb.service.last().Options, map[string]string{"pool": "7", "tick": "true", "radio": "", "group": "a\nb"})

	wantPrivate(t, tb.alice.Send(tb.main, 2, map[string]any{"name": 7}).WaitFor("could not read"))
	wantPrivate(t, tb.alice.Send(tb.main, 99, nil).WaitFor("could not read"))
	equal(t, len(tb.service.seen()), 1)
}

func TestABlockedPostGoesBackToItsAuthor(t *testing.T) {
	g := layGame(t).up()
	g.main.Allow(standin.ManageWebhooks)
	g.play(g.main, "gm: /campaign start => begins\nalice: /character create name:Kara => joins")
	g.Fail(standin.Fault{Route: "POST /webhooks", Status: http.StatusBadRequest, Code: 200000})
	wantPrivate(t, g.alice.Type(g.main, "/say text:"+secret).WaitFor(secret))
	g.awaitLog(`"code":200000`)
	g.settle()
	told := g.play(g.main, "gm: /roll pool:1 => AutoMod").Text()
	if strings.Contains(told, "Send Messages") || len(g.main.Messages().Containing(secret)) > 0 {
		t.Errorf("it was posted after all, or the GM is told: %s", told)
	}
}

func TestAPrivateThreadThatTheBotIsNotIn(t *testing.T) {
	g := layGame(t).up()
	g.play(g.main, "gm: /campaign start => begins")
	thread := g.main.PrivateThread("whisper")
	g.play(thread, "alice: /joinbattle pool:3 => Join Battle")
	g.main.WaitFor("@mention the bot there")
	g.TakeRejections()
	thread.MentionBot()
	g.play(thread, "bob: /joinbattle pool:3 => Join Battle")
	thread.WaitFor("Battle board")
	if log := g.play(g.main, "carol: /log show => The log").Text(); strings.Contains(log, "Join Battle") {
		t.Errorf("an outsider reads: %s", log)
	}
}

func TestACategoryIsNotOfferedForLinking(t *testing.T) {
	g := layGame(t).up()
	g.guild.Category("games")
	g.play(g.main, "gm: /campaign start => begins")
	_, err := g.users["gm"].TryType(g.main, "/campaign link channel:games")
	wantError(t, err, "does not offer")
	g.play(g.main, "gm: /campaign unlink channel:games => not linked")
}

// stalledGame has two campaigns, and a post under way in the first that Discord will not answer for a while.
func stalledGame(g *game, stall time.Duration) (sound *standin.Channel) {
	g.overlapping = true
	sound = g.up().guild.Channel("sound")
	for _, channel := range []*standin.Channel{g.main, sound} {
		channel.Allow(standin.ManageWebhooks)
		g.play(channel, "gm: /campaign start => begins")
	}
	g.Fail(standin.Fault{Route: "webhooks", In: g.main, Delay: stall, Times: 100})
	g.users["gm"].Type(g.main, "/say as:Fate text:Stalled").Wait()
	g.Await("the stalled request", func() bool { return g.Requests("GET /channels/{channel_id}/webhooks") > 0 })
	return sound
}

func TestAStalledChannelHoldsUpNoOtherNoticeOrTimer(t *testing.T) {
	g := layGame(t)
	g.config.tuning.grace = time.Millisecond
	sound := stalledGame(g, time.Hour)
	g.users["gm"].Type(sound, "/say as:Fate text:Prompt")
	sound.WaitFor("Prompt")
	g.settle()
	equal(t, len(g.main.Messages().Containing("Stalled")), 0)
}

// The figure is the time from a /say to its post, beside one in a channel that is stalled for 30 seconds.
func BenchmarkNoticeBesideAStalledChannel(b *testing.B) {
	g := layGameOn(b)
	g.config.Poll, g.config.tuning.grace = time.Second, time.Millisecond
	sound := stalledGame(g, 30*time.Second)
	var slowest time.Duration
	for i := 0; b.Loop(); i++ {
		text, start := fmt.Sprint("Post ", i, "."), time.Now()
		g.users["gm"].Type(sound, "/say as:Fate text:"+text)
		sound.WaitFor(text)
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
}

func TestAnAppAddedWithoutItsBotIsToldTheTrueCause(t *testing.T) {
	g := layGame(t).up()
	g.guild.WithoutBot()
	g.play(g.main, "gm: /campaign start => not a member of this server")
	hosted := commands.Hosted{Server: chat.GuildID(g.guild.ID), Channel: chat.ChannelID(g.main.ID)}
	g.check(false, []commands.Hosted{hosted}, "not a member of that server")
	g.TakeRejections()
}

func TestTheWheelHasAltText(t *testing.T) {
	g := layGame(t).up()
	g.play(g.main, "gm: /campaign start => begins\nalice: /joinbattle pool:3 => Join Battle")
	picture := g.play(g.main, "alice: /battle show => alice").Files[0]
	equal(t, picture.Description, "The battle wheel in round 1, at tick 0. alice is on tick 0.")
}
