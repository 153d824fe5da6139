package bot

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"scionbot/bot/internal/standin"
	"scionbot/commands/chat"
)

func at(c *standin.Channel) chat.Place { return chat.Place{Channel: chat.ChannelID(c.ID)} }

func within(parent, thread *standin.Channel) chat.Place {
	return chat.Place{Channel: chat.ChannelID(thread.ID), Parent: chat.ChannelID(parent.ID)}
}

// verdict names the one of a courier's three errors that err wraps.
func verdict(err error) string {
	for name, final := range map[string]error{"gone": chat.ErrGone, "forbidden": chat.ErrForbidden, "rejected": chat.ErrRejected} {
		if errors.Is(err, final) {
			return name
		}
	}
	if err != nil {
		return "try again"
	}
	return "ok"
}

func (tb *table) post(post chat.Post) chat.MessageID {
	tb.t.Helper()
	id, err := tb.courier().Post(tb.t.Context(), post)
	if err != nil {
		tb.t.Fatal(err)
	}
	return id
}

func TestAPostPingsOnlyThoseNamedAndOnlyOnce(t *testing.T) {
	tb := open(t)
	bob := tb.User("bob")
	post := chat.Post{
		Place: at(tb.main), Nonce: strings.Repeat("n", 20), Pings: []chat.UserID{chat.UserID(tb.alice.ID)},
		Lead: "@everyone <@" + bob.ID + "> is waiting", Message: chat.Message{Body: strings.Repeat("word ", 2000)},
	}
	tb.Fail(standin.Fault{Route: "messages", Status: http.StatusBadGateway, Landed: true})
	first, again := tb.post(post), tb.post(post)
	messages := tb.main.Messages()
	equal(t, []any{len(messages), string(first), again}, []any{2, messages[0].ID, first})
	pings := tb.Pings()
	equal(t, []any{len(pings), pings[0].Who}, []any{1, "alice"})
}

func TestACrowdIsPinged(t *testing.T) {
	tb := open(t)
	post := chat.Post{Place: at(tb.main), Lead: "Round 2"}
	for i := range 200 {
		post.Pings = append(post.Pings, chat.UserID(tb.User(fmt.Sprint("player", i)).ID))
	}
	tb.post(post)
	equal(t, len(tb.Pings()), 200)
}

func TestABoardIsPinnedAndReplacedWhole(t *testing.T) {
	tb := open(t)
	wheel := func(data string) *chat.File { return &chat.File{Name: "wheel.png", Data: []byte(data)} }
	id := tb.post(chat.Post{Place: at(tb.main), Lead: "Battle", Message: chat.Message{
		Body: "Tick 0", Picture: wheel("old"), Buttons: []chat.Button{{Label: "Resolve", ID: "1:resolve"}},
	}})
	equal(t, tb.courier().Pin(t.Context(), at(tb.main), id, true), nil)
	equal(
		t,
		tb.courier().Edit(
			t.Context(),
			at(tb.main),
			id,
			chat.Message{Body: strings.Repeat("Tick 5\n", 2000), Footer: "Round 2", Picture: wheel("new")},
		),
		nil,
	)
	board := tb.main.Pins()[0]
	equal(
		t,
		[]any{board.Content, len(board.Buttons()), len(board.Files), string(board.Files[0].Data)},
		[]any{"", 0, 1, "new"},
	)
	equal(t, strings.HasSuffix(board.Text(), "cut short to fit one message\nRound 2"), true)

	equal(t, tb.courier().Pin(t.Context(), at(tb.main), id, false), nil)
	equal(t, len(tb.main.Pins()), 0)
}

func TestWhatACourierReports(t *testing.T) {
	fail := func(f standin.Fault) func(*table, *standin.Channel, string) {
		f.Times = 100
		return func(tb *table, _ *standin.Channel, _ string) { tb.Fail(f) }
	}
	deny := func(p standin.Permission) func(*table, *standin.Channel, string) {
		return func(_ *table, c *standin.Channel, _ string) { c.Deny(p) }
	}
	for name, c := range map[string]struct {
		spoil           func(tb *table, thread *standin.Channel, board string)
		edit, pin, post string
	}{
		"board deleted":   {func(_ *table, c *standin.Channel, id string) { c.DeleteMessage(id) }, "gone", "gone", "ok"},
		"thread deleted":  {func(_ *table, c *standin.Channel, _ string) { c.Delete() }, "gone", "gone", "gone"},
		"thread archived": {func(_ *table, c *standin.Channel, _ string) { c.Archive() }, "ok", "ok", "ok"},
		"thread locked":   {func(_ *table, c *standin.Channel, _ string) { c.Lock() }, "rejected", "rejected", "forbidden"},
		"cannot see":      {deny(standin.ViewChannel), "forbidden", "forbidden", "forbidden"},
		"cannot pin":      {deny(standin.PinMessages), "ok", "forbidden", "ok"},
		"cannot send":     {deny(standin.SendInThreads), "ok", "ok", "forbidden"},
		"pins full":       {fail(standin.Fault{Route: "pins", Status: http.StatusBadRequest, Code: 30003}), "ok", "rejected", "ok"},
		"board too old": {
			fail(standin.Fault{Route: "PATCH", Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: time.Millisecond}), "try again", "ok", "ok",
		},
		"Discord down": {fail(standin.Fault{Route: "channels", Status: http.StatusInternalServerError}), "try again", "try again", "try again"},
		"long 429":     {fail(standin.Fault{Route: "channels", Status: http.StatusTooManyRequests, RetryAfter: time.Hour}), "try again", "try again", "try again"},
		"token reset":  {fail(standin.Fault{Route: "channels", Status: http.StatusUnauthorized}), "try again", "try again", "try again"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := open(t)
			thread := tb.main.Thread("side")
			post := chat.Post{Place: within(tb.main, thread), Message: hit}
			id := tb.post(post)
			c.spoil(tb, thread, string(id))
			edit := tb.courier().Edit(t.Context(), post.Place, id, hit)
			pin := tb.courier().Pin(t.Context(), post.Place, id, true)
			_, err := tb.courier().Post(t.Context(), post)
			equal(t, []string{verdict(edit), verdict(pin), verdict(err)}, []string{c.edit, c.pin, c.post})
			equal(t, tb.Requests("channels") <= 1+3*4, true)
			tb.TakeRejections()
		})
	}
}

func TestRefusalsDoNotPileUp(t *testing.T) {
	tb := open(t)
	post := chat.Post{Place: at(tb.main), Lead: "Your turn"}
	tb.main.Deny(standin.SendMessages)
	for range 20 {
		_, err := tb.courier().Post(t.Context(), post)
		equal(t, verdict(err), "forbidden")
	}
	tb.rejected(50013, 50013, 50013)

	tb.main.Allow(standin.SendMessages)
	tb.roll().Wait()
	tb.post(post)
}

func TestAGlobalLimitHoldsEveryChannelButNoReply(t *testing.T) {
	tb := open(t)
	tb.Fail(standin.Fault{Route: "messages", Status: http.StatusTooManyRequests, RetryAfter: time.Hour, Global: true})
	for _, channel := range []*standin.Channel{tb.main, tb.guild.Channel("other")} {
		_, err := tb.courier().Post(t.Context(), chat.Post{Place: at(channel), Lead: "Your turn"})
		equal(t, verdict(err), "try again")
	}
	equal(t, tb.Requests("messages"), 1)
	tb.roll().WaitFor("Rolled 7")
}

func TestPostsKeepToFiftyASecond(t *testing.T) {
	tb := open(t)
	for range 110 {
		tb.post(chat.Post{Place: at(tb.main), Lead: "Your turn"})
	}
	equal(t, len(tb.main.Messages()), 110)
	tb.rejected()
}

func TestSpeaking(t *testing.T) {
	tb := open(t)
	thread := tb.main.Thread("side")
	speak := func(place chat.Place, name string) string {
		err := tb.courier().Speak(
			t.Context(),
			chat.Speech{
				Place:    place,
				Name:     name,
				Portrait: "https://pictures.example/kara.png",
				Text:     "@everyone Run!",
			},
		)
		if err != nil && strings.Contains(err.Error(), standin.WebhookTokenPrefix) {
			t.Error(err)
		}
		return verdict(err)
	}
	equal(t, speak(at(tb.main), "Kara"), "forbidden")
	tb.rejected(50013)

	tb.main.Allow(standin.ManageWebhooks)
	equal(t, []string{speak(at(tb.main), "Kara"), speak(within(tb.main, thread), "Leon")}, []string{"ok", "ok"})
	equal(t, tb.Requests("POST /channels/{channel_id}/webhooks"), 1)
	kara, leon := tb.main.Messages()[0], thread.Messages()[0]
	equal(
		t,
		[]string{kara.Author, kara.Avatar, kara.Content, leon.Author},
		[]string{"Kara", "https://pictures.example/kara.png", "@everyone Run!", "Leon"},
	)
	equal(t, len(tb.Pings()), 0)

	for _, name := range []string{"Discordia", "Bonnie and CLYDE", "everyone", " ", strings.Repeat("x", 81)} {
		equal(t, speak(at(tb.main), name), "rejected")
	}
	tb.main.DeleteWebhooks()
	equal(t, speak(at(tb.main), "Kara"), "ok")
	tb.rejected(10015)

	tb.Fail(standin.Fault{Route: "{webhook_token}", Status: http.StatusBadGateway, Landed: true})
	equal(t, speak(at(tb.main), "Kara"), "try again")
	equal(t, len(tb.main.Messages()), 3)
}

func TestAPingFollowsItsReply(t *testing.T) {
	for name, poll := range map[string]time.Duration{"nudged": time.Hour, "polled meanwhile": time.Millisecond} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := lay(t, standin.Options{})
			tb.config.Poll = poll
			tb.connect().service.answers(func(r chat.Request) (chat.Reply, error) {
				tb.service.with(func() { tb.service.pending = []chat.Post{{Place: r.Place, Lead: "All have posted"}} })
				return say("Hit"), nil
			})
			tb.Fail(standin.Fault{Route: "callback", Delay: 50 * time.Millisecond})
			tb.roll()
			tb.main.WaitFor("All have posted")
			equal(t, shown(tb.main.Messages()), []string{"public: Hit", "public: All have posted"})
		})
	}
}

func TestTimersOutliveAPanic(t *testing.T) {
	tb := open(t)
	tb.service.with(func() { tb.service.tick = func() error { panic(secret) } })
	before := tb.service.ticks.Load()
	tb.Await("more ticks", func() bool { return tb.service.ticks.Load() > before+10 })
	tb.service.with(func() { tb.service.pending = []chat.Post{{Place: at(tb.main), Lead: "Half time"}} })
	tb.main.WaitFor("Half time")
	equal(t, strings.Count(tb.log.String(), "A timer failed"), 5)
}

func TestARestartedBotFindsItsWebhook(t *testing.T) {
	tb := open(t)
	tb.main.Allow(standin.ManageWebhooks)
	speech := chat.Speech{Place: at(tb.main), Name: "Kara", Text: "Run!"}
	equal(t, tb.courier().Speak(t.Context(), speech), nil)
	tb.stop()
	equal(t, tb.result(), nil)
	tb.service.with(func() { tb.service.courier = nil })
	tb.config.Metrics = nil
	equal(t, tb.connect().courier().Speak(t.Context(), speech), nil)
	equal(t, []int{len(tb.main.Messages()), tb.Requests("POST /channels/{channel_id}/webhooks")}, []int{2, 1})
}
