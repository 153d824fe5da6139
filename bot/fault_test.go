package bot

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

func TestFaultsAreAnsweredAndLogged(t *testing.T) {
	tb := open(t)
	tb.service.answers(func(chat.Request) (chat.Reply, error) { panic(secret) })
	wantPrivate(t, tb.alice.Type(tb.main, "/roll pool:"+secret).WaitFor("went wrong"))
	tb.awaitLog("TestFaultsAreAnsweredAndLogged")

	tb.service.answers(func(chat.Request) (chat.Reply, error) {
		return chat.Reply{
			Message: chat.Message{Body: "Nothing was saved"},
			Refused: true,
		}, errors.New("the disk is full")
	})
	wantPrivate(t, tb.roll().WaitFor("Nothing was saved"))
	tb.awaitLog("the disk is full")
	tb.awaitOutcome("fault", 2)
}

func TestAReplyThatDiscordRefusesIsOwnedUpTo(t *testing.T) {
	tb := open(t)
	tb.service.replies(
		chat.Reply{
			Message: chat.Message{Body: secret, Buttons: []chat.Button{{Label: "A", ID: "1"}, {Label: "B", ID: "1"}}},
		},
	)
	wantPrivate(t, tb.roll().WaitFor("would not show"))
	tb.awaitOutcome("unsent", 1)
	tb.rejected(50035)
}

func TestARepeatedEventRunsOnce(t *testing.T) {
	tb := open(t)
	release := tb.service.stalls(t, say("Hit"))
	x := tb.roll()
	x.Repeat()
	tb.awaitOutcome("repeat", 1)
	release()
	tb.awaitOutcome("ok", 1)
	x.Repeat()
	tb.awaitOutcome("repeat", 2)
	equal(t, len(tb.service.seen()), 1)
	equal(t, shown(tb.main.Messages()), []string{"public: Hit"})
}

func TestAnEventRepeatedAfterARestartAddsNothing(t *testing.T) {
	tb := open(t)
	tb.service.replies(chat.Reply{Message: hit, GM: forTheGM})
	x := tb.roll()
	x.WaitMessages(2)
	tb.stop()
	equal(t, tb.result(), nil)
	tb.WaitConnected(0)
	tb.config.Metrics = nil
	tb.connect()
	x.Repeat()
	tb.awaitLog(`"outcome":"repeat"`)
	equal(t, len(tb.main.SeenBy(tb.alice)), 2)
	tb.rejected(40060)
}

func TestReorderedEventsEachGetTheirOwnAnswer(t *testing.T) {
	tb := open(t)
	var first, second *standin.Exchange
	tb.Reorder(
		func() { first, second = tb.alice.Type(tb.main, "/roll pool:1"), tb.alice.Type(tb.main, "/roll pool:2") },
	)
	equal(t, []string{first.Wait().Text(), second.Wait().Text()}, []string{"Rolled 1", "Rolled 2"})
}

func TestACardWhoseAnswerIsInDoubtIsLeftToTheOutbox(t *testing.T) {
	for name, fault := range map[string]standin.Fault{
		"too late": {Route: "callback", Status: http.StatusNotFound, Code: 10062},
		"landed":   {Route: "callback", Status: http.StatusBadGateway, Landed: true},
		"lost":     {Route: "callback", Status: http.StatusBadGateway, Times: 4},
	} {
		t.Run(name, func(t *testing.T) {
			tb := open(t)
			tb.Fail(fault)
			shownAs := tb.carded(say("Hit"))
			tb.roll()
			equal(t, <-shownAs, chat.Unsure)
			equal(t, tb.Requests("POST /channels"), 0)
			tb.TakeRejections()
		})
	}
}

func TestAResultThatOutlivesItsTokenIsPosted(t *testing.T) {
	tb := openHasty(t)
	release := tb.service.stalls(t, say("Hit"))
	tb.Await("a deferral", tb.roll().Deferred)
	tb.Advance(16 * time.Minute)
	release()
	tb.main.WaitFor("Hit")
	tb.rejected(50027)
}

func TestRepliesSurviveABadConnection(t *testing.T) {
	for name, c := range map[string]struct {
		fault    standin.Fault
		rejected []int
	}{
		"429": {fault: standin.Fault{
			Route: "callback", Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond, Times: 2,
		}},
		"global 429": {fault: standin.Fault{
			Route: "webhooks", Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond, Global: true,
		}},
		"502": {fault: standin.Fault{Route: "callback", Status: http.StatusBadGateway, Times: 3}},
		"502 after acting": {standin.Fault{Route: "callback", Status: http.StatusBadGateway, Landed: true}, []int{
			40060,
		}},
		"503 on follow-up": {fault: standin.Fault{Route: "webhooks", Status: http.StatusServiceUnavailable}},
	} {
		t.Run(name, func(t *testing.T) {
			tb := open(t)
			tb.service.replies(chat.Reply{Message: hit, GM: forTheGM})
			tb.Fail(c.fault)
			tb.roll()
			tb.awaitOutcome("ok", 1)
			equal(t, shown(tb.main.SeenBy(tb.alice)), []string{"public: Hit", "private: " + secret})
			equal(t, tb.count("rest_responses_total", "answer")+tb.count("rest_responses_total", "follow up"),
				2+max(1, c.fault.Times))
			tb.rejected(c.rejected...)
		})
	}
}

func TestADeferralWhoseFateIsUnknownIsStillFilledIn(t *testing.T) {
	tb := openHasty(t)
	release := tb.service.stalls(t, chat.Reply{Message: hit, Private: true})
	tb.Fail(standin.Fault{Route: "callback", Status: http.StatusBadGateway, Landed: true})
	tb.Fail(standin.Fault{Route: "callback", Status: http.StatusBadGateway, Times: 3})
	x := tb.roll()
	tb.Await("a deferral", x.Deferred)
	release()
	equal(t, shown(x.Wait()), []string{"private: Hit"})
	tb.rejected(40060)
}

func TestABacklogPastItsLimitIsRefusedAtOnce(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{})
	tb.config.tuning.backlog = 2
	release := tb.connect().service.stalls(t, say("Hit"))
	tb.roll()
	tb.roll()
	tb.Await("two requests", func() bool { return len(tb.service.seen()) == 2 })
	wantPrivate(t, tb.roll().WaitFor("nothing was changed"))
	release()
	tb.awaitOutcome("ok", 2)
	tb.roll().WaitFor("Hit")
}
