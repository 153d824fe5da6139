package discord

import (
	"fmt"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"scionbot/commands/chat"
)

func TestAnEmptyBucketIsWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, busy := newLimits(50), route{"send message", "1"}
		waited := func(r route) time.Duration {
			start := time.Now()
			if _, err := l.enter(t.Context(), r); err != nil {
				t.Fatal(err)
			}
			return time.Since(start)
		}
		waited(busy)
		l.learn(busy, http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"2.5"}}, nil)
		if other, same := waited(route{"send message", "2"}), waited(busy); other != 0 ||
			same != 2500*time.Millisecond {
			t.Errorf("another channel waited %s, and the same one %s", other, same)
		}
	})
}

func TestRequestsStopWellShortOfABan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, sent := newLimits(50), 0
		for i := range 10_000 {
			if leave, err := l.enter(t.Context(), route{"send message", chat.ChannelID(fmt.Sprint(i))}); err == nil {
				leave(nil, &Error{Status: http.StatusForbidden, Code: MissingAccess})
				sent++
			}
		}
		time.Sleep(strikeWindow)
		if _, err := l.enter(t.Context(), route{"send message", "1"}); sent != maxStrikes || err != nil {
			t.Errorf("%d requests were sent, and ten minutes later the next gets %v", sent, err)
		}
	})
}

func TestAnErrorNamesTheFieldAndQuotesNothing(t *testing.T) {
	body := `{"code":50035,"message":"secret",` +
		`"errors":{"3":{"options":{"0":{"name":{"_errors":[{"message":"secret"}]}}}}}}`
	got := readError(http.StatusBadRequest, nil, []byte(body)).Error()
	if want := "Discord answered HTTP 400, code 50035, at body.3.options.0.name"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRequestsThatHangGiveUpTheirTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := newLimits(2), time.Now()
		for _, channel := range []chat.ChannelID{"hangs", "hangs too", "sound"} {
			if _, err := l.enter(t.Context(), route{"send message", channel}); err != nil {
				t.Fatal(err)
			}
		}
		if waited := time.Since(start); waited != hungAfter {
			t.Errorf("the third request waited %s", waited)
		}
	})
}
