package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"scionbot/bot/standin"
)

func TestGatewayUpsetsLoseNoCampaign(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		upset     standin.Upset
		handshake []standin.Upset
	}{
		"a dropped socket":      {upset: standin.Drop},
		"op 7":                  {upset: standin.Reconnect},
		"op 9":                  {upset: standin.Invalidate},
		"a session timeout":     {upset: standin.CloseWith(4009)},
		"op 7 in the handshake": {standin.Drop, []standin.Upset{standin.Reconnect.BeforeHello(), standin.Reconnect}},
		"op 9 in the handshake": {standin.Drop, []standin.Upset{standin.Invalidate}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t, standin.Options{}).start()
			h.open(h.table)
			// Each failure within a minute of the last doubles the bot's wait, so six is all there is time for.
			for awards := 1; awards <= trials(1, 6/(1+len(c.handshake))); awards++ {
				h.UpsetHandshakes(c.handshake...)
				h.Upset(c.upset)
				h.WaitConnected(1)
				if h.gm.Type(h.table, "/award xp:1").WaitFor("awarded"); h.saved(h.table) != awards {
					t.Errorf("award %d was not saved once", awards)
				}
			}
		})
	}
}

func TestAFatalCloseCodeEndsTheProgramWithAdvice(t *testing.T) {
	t.Parallel()
	for code, advice := range map[int]string{4004: "DISCORD_TOKEN", 4010: "shard", 4011: "shard", 4014: "4014"} {
		h := newHost(t, standin.Options{}).start()
		h.Upset(standin.CloseWith(code))
		if status := h.exited(); status != 1 || !strings.Contains(h.log.String(), advice) || h.Logins().Sockets != 1 {
			t.Errorf("code %d: status %d after %d connections:\n%s", code, status, h.Logins().Sockets, &h.log)
		}
	}
}

func TestRateLimitsAndServerErrorsRepeatNothing(t *testing.T) {
	t.Parallel()
	h := newHost(t, standin.Options{}).start()
	h.open(h.table)
	faults := []standin.Fault{
		{Status: http.StatusTooManyRequests, RetryAfter: 50 * time.Millisecond},
		{Status: http.StatusBadGateway},
		{Status: http.StatusInternalServerError, Landed: true},
	}
	for i, fault := range faults {
		for _, fault.Route = range []string{"callback", "POST /channels/{channel_id}/messages"} {
			h.Fail(fault)
		}
		h.alice.Type(h.table, "/stunt ask description:"+secret).WaitFor("asks for a stunt")
		h.Await("the GM's ping", func() bool { return len(h.Pings()) > i })
	}
	// The bot looks for each of the two pings that met a server error, and for the answer that did.
	h.Await("three looks", func() bool { return h.Requests("GET /channels/{channel_id}/messages") == 3 })
	h.gm.Type(h.table, "/campaign show").WaitFor(fmt.Sprintf("Answer %d requests", len(faults)))
	if h.stop(); len(h.Pings()) != len(faults) {
		t.Errorf("%d requests made %d pings", len(faults), len(h.Pings()))
	}
	// The answer that landed unnoticed was sent again, and Discord said so.
	if rejected := h.TakeRejections(); len(rejected) != 1 || rejected[0].Code != 40060 {
		t.Errorf("Discord rejected %v", rejected)
	}
}

func TestRepeatedAndReorderedEventsEachHappenOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t, standin.Options{}).start()
	h.open(h.table)
	var awards []*standin.Exchange
	h.Reorder(func() {
		for _, xp := range []string{"1", "10", "100"} {
			awards = append(awards, h.gm.Type(h.table, "/award xp:"+xp))
		}
	})
	for _, award := range awards {
		award.Repeat()
		award.WaitFor("awarded")
		award.Repeat()
	}
	h.gm.Type(h.table, "/award xp:1000").Wait()
	if saved := h.saved(h.table); saved != 1111 {
		t.Errorf("%d XP was awarded", saved)
	}
}
