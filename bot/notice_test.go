package bot

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

func at(c *standin.Channel) chat.Place { return chat.Place{Channel: chat.ChannelID(c.ID)} }

func within(parent, thread *standin.Channel) chat.Place {
	return chat.Place{Channel: chat.ChannelID(thread.ID), Parent: chat.ChannelID(parent.ID)}
}

// verdict names the one of a courier's three errors that err wraps.
func verdict(err error) string {
	for name, final := range map[string]error{
		"gone": chat.ErrGone, "forbidden": chat.ErrForbidden, "rejected": chat.ErrRejected,
	} {
		if errors.Is(err, final) {
			return name
		}
	}
	if err != nil {
		return "try again"
	}
	return "ok"
}

func (tb *table) post(post chat.Post) chat.Sent {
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
	_, err := tb.courier().Post(t.Context(), post)
	equal(t, []any{verdict(err), len(tb.main.Messages())}, []any{"try again", 1})
	first, again := tb.post(post), tb.post(post)
	messages := tb.main.Messages()
	equal(t, []any{len(messages), string(first.ID), again}, []any{2, messages[0].ID, first})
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
	equal(t, tb.courier().Pin(t.Context(), id, true), nil)
	grown := chat.Message{Body: strings.Repeat("Tick 5\n", 2000), Footer: "Round 2", Picture: wheel("new")}
	equal(t, tb.courier().Edit(t.Context(), id, chat.Post{Message: grown}), nil)
	board := tb.main.Pins()[0]
	equal(t, []any{board.Content, len(board.Buttons()), len(board.Files), string(board.Files[0].Data)},
		[]any{"", 0, 1, "new"})
	equal(t, strings.HasSuffix(board.Text(), "cut short to fit one message\nRound 2"), true)

	equal(t, tb.courier().Pin(t.Context(), id, false), nil)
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
		"board deleted": {
			func(_ *table, c *standin.Channel, id string) { c.DeleteMessage(id) }, "gone", "gone", "ok",
		},
		"thread deleted":  {func(_ *table, c *standin.Channel, _ string) { c.Delete() }, "gone", "gone", "gone"},
		"thread archived": {func(_ *table, c *standin.Channel, _ string) { c.Archive() }, "ok", "ok", "ok"},
		"thread locked": {
			func(_ *table, c *standin.Channel, _ string) { c.Lock() }, "forbidden", "rejected", "forbidden",
		},
		"cannot see":  {deny(standin.ViewChannel), "forbidden", "forbidden", "forbidden"},
		"cannot pin":  {deny(standin.PinMessages), "ok", "forbidden", "ok"},
		"cannot send": {deny(standin.SendInThreads), "ok", "ok", "forbidden"},
		"pins full": {
			fail(standin.Fault{Route: "pins", Status: http.StatusBadRequest, Code: 30003}), "ok", "rejected", "ok",
		},
		"board too old": {
			fail(standin.Fault{
				Route: "PATCH", Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: time.Millisecond,
			}), "try again", "ok", "ok",
		},
		"Discord down": {
			fail(standin.Fault{Route: "channels", Status: http.StatusInternalServerError}), "try again", "try again",
			"try again",
		},
		"long 429": {
			fail(standin.Fault{Route: "channels", Status: http.StatusTooManyRequests, RetryAfter: time.Hour}),
			"try again", "try again", "try again",
		},
		"token reset": {
			fail(standin.Fault{Route: "channels", Status: http.StatusUnauthorized}), "try again", "try again",
			"try again",
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := open(t)
			thread := tb.main.Thread("side")
			post := chat.Post{Place: within(tb.main, thread), Message: hit}
			id := tb.post(post)
			c.spoil(tb, thread, string(id.ID))
			edit := tb.courier().Edit(t.Context(), id, post)
			pin := tb.courier().Pin(t.Context(), id, true)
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

func speech(place chat.Place, name, text string) chat.Post {
	voice := &chat.Voice{Name: name, Portrait: "https://pictures.example/kara.png"}
	return chat.Post{Place: place, Voice: voice, Message: chat.Message{Body: text, Plain: true}}
}

// signed gives each message as "author: text".
func signed(messages standin.Messages) (lines []string) {
	for _, m := range messages {
		lines = append(lines, m.Author+": "+m.Text())
	}
	return lines
}

func TestAVoiceGoesByWebhookWhereItCan(t *testing.T) {
	tb := open(t)
	thread := tb.main.Thread("side")
	tb.post(speech(at(tb.main), "Kara", "One"))
	tb.rejected(50013)
	tb.roll().Wait()
	tb.post(speech(at(tb.main), "Kara", "One more"))
	tb.rejected()

	tb.main.Allow(standin.ManageWebhooks)
	tb.roll().Wait()
	tb.post(speech(at(tb.main), "Kara", "@everyone Two"))
	tb.post(speech(within(tb.main, thread), "Leon", "Aside"))
	equal(t, tb.Requests("POST /channels/{channel_id}/webhooks"), 1)
	tb.post(speech(at(tb.main), "Discordia_", "Three"))
	tb.main.DeleteWebhooks()
	tb.post(speech(at(tb.main), "Kara", "Four"))
	tb.rejected(10015)
	tb.Fail(standin.Fault{Route: "{webhook_token}", Status: http.StatusBadRequest, Code: 50035})
	tb.post(speech(at(tb.main), "Kara", "Five"))

	equal(t, signed(tb.main.Messages()), []string{
		": ### Kara\nOne", ": Rolled 7", ": ### Kara\nOne more", ": Rolled 7",
		"Kara: @everyone Two", ": ### Discordia\\_\nThree", "Kara: Four", ": ### Kara\nFive",
	})
	equal(t, signed(thread.Messages()), []string{"Leon: Aside"})
	equal(t, tb.main.Messages()[4].Avatar, "https://pictures.example/kara.png")
	equal(t, len(tb.Pings()), 0)
}

func TestAVoiceInDoubtOrBlockedIsNotPostedAgain(t *testing.T) {
	tb := open(t)
	tb.main.Allow(standin.ManageWebhooks)
	tb.Fail(standin.Fault{Route: "{webhook_token}", Status: http.StatusBadGateway, Landed: true})
	tb.Fail(standin.Fault{Route: "{webhook_token}", Status: http.StatusBadRequest, Code: 200000})
	_, doubt := tb.courier().Post(t.Context(), speech(at(tb.main), "Kara", "One"))
	_, blocked := tb.courier().Post(t.Context(), speech(at(tb.main), "Kara", "Two"))
	equal(t, []any{verdict(doubt), errors.Is(blocked, chat.ErrTextBlocked)}, []any{"try again", true})
	equal(t, strings.Contains(doubt.Error(), standin.WebhookTokenPrefix), false)
	equal(t, signed(tb.main.Messages()), []string{"Kara: One"})
}

func TestALongPostIsEditedAndDeletedWhole(t *testing.T) {
	tb := open(t)
	tb.main.Allow(standin.ManageWebhooks)
	thread := tb.main.Thread("side")
	first, second := strings.Repeat("a", 1500), strings.Repeat("b", 1500)
	post := speech(within(tb.main, thread), "Kara", first+"\n\n"+second)
	post.Message.Buttons = []chat.Button{{Label: "Reroll", ID: "1:reroll"}}
	sent := tb.post(post)
	equal(t, signed(thread.Messages()), []string{"Kara: " + first, "Kara: " + second})
	equal(t, thread.Messages()[1].Buttons(), []string{"Reroll"})

	post.Message.Body = first + "\n\n" + second + "\n\n" + first
	equal(t, tb.courier().Edit(t.Context(), sent, post), nil)
	equal(t, thread.Messages().Text(), first+"\n"+second+"\n"+first)
	post.Message.Body = "Short"
	equal(t, tb.courier().Edit(t.Context(), sent, post), nil)
	equal(t, thread.Messages().Text(), "Short\n-# …")
	equal(t, tb.courier().Delete(t.Context(), sent), nil)
	equal(t, len(thread.Messages()), 0)
}

func TestFindingAPostThatIsInDoubt(t *testing.T) {
	tb := open(t)
	tb.main.Allow(standin.ManageWebhooks)
	since := tb.Now()
	card := chat.Post{Place: at(tb.main), Message: chat.Message{Title: "Kara attacks", Body: "Hit"}}
	said := speech(at(tb.main), "Kara", "Run!")
	tb.main.Repost("Kara", "Run!")
	roll := tb.roll()
	reply := chat.Sent{Place: at(tb.main), ID: chat.MessageID(roll.Wait()[0].ID)}
	taken, sentCard, sentSpeech := tb.post(said), tb.post(card), tb.post(said)
	other := card
	other.Message.Body = "Miss"
	long := speech(at(tb.main), "Kara", strings.Repeat("On and on. ", 200))
	tb.Fail(standin.Fault{Route: "POST /webhooks", Delay: time.Nanosecond})
	tb.Fail(standin.Fault{Route: "POST /webhooks", Status: http.StatusBadGateway})
	_, err := tb.courier().Post(t.Context(), long)
	equal(t, []any{verdict(err), len(tb.main.Messages().Containing("On and on"))}, []any{"try again", 1})

	for name, c := range map[string]struct {
		sought chat.Sought
		want   chat.Sent
	}{
		"a card":             {chat.Sought{Post: card}, sentCard},
		"half a speech":      {chat.Sought{Post: long}, chat.Sent{}},
		"other words":        {chat.Sought{Post: speech(at(tb.main), "Kara", "Hide!")}, chat.Sent{}},
		"a card never sent":  {chat.Sought{Post: other}, chat.Sent{}},
		"a speech":           {chat.Sought{Post: said}, sentSpeech},
		"another's speech":   {chat.Sought{Post: speech(at(tb.main), "Leon", "Run!")}, chat.Sent{}},
		"a command's answer": {chat.Sought{Post: other, Answering: chat.InteractionID(roll.ID)}, reply},
	} {
		c.sought.Since, c.sought.Taken = since, func(id chat.MessageID) bool { return id == taken.ID }
		if got, err := tb.courier().Find(t.Context(), c.sought); got != c.want || err != nil {
			t.Errorf("%s: found %v, %v; want %v", name, got, err, c.want)
		}
	}
	equal(t, len(tb.main.Messages().Containing("On and on")), 0)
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
	tb.post(speech(at(tb.main), "Kara", "Run!"))
	tb.stop()
	equal(t, tb.result(), nil)
	tb.service.with(func() { tb.service.courier = nil })
	tb.config.Metrics = nil
	tb.connect().post(speech(at(tb.main), "Kara", "Run!"))
	equal(t, []int{len(tb.main.Messages()), tb.Requests("POST /channels/{channel_id}/webhooks")}, []int{2, 1})
}
