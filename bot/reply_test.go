package bot

import (
	"strings"
	"testing"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

var (
	hit       = chat.Message{Body: "Hit"}
	forTheGM  = &chat.Message{Body: secret}
	sheetForm = &chat.Form{ID: "1:edit:7:1", Title: "Kara", Inputs: []chat.Input{
		{
			Name:     "traits",
			Label:    strings.Repeat("Traits ", 9),
			Hint:     strings.Repeat("str 4 ", 30),
			Long:     true,
			Required: true,
		},
		{Name: "calling", Label: "Calling", Value: "Bouncer"},
	}}
)

var audiences = map[string]struct {
	reply       chat.Reply
	quick, slow []string
}{
	"public":  {chat.Reply{Message: hit}, []string{"public: Hit"}, []string{"public: Hit"}},
	"private": {chat.Reply{Message: hit, Private: true}, []string{"private: Hit"}, []string{"private: Hit"}},
	"refused": {chat.Reply{Message: hit, Refused: true}, []string{"private: Hit"}, []string{"private: Hit"}},
	"empty":   {chat.Reply{Private: true}, []string{"private: Done."}, []string{"private: Done."}},
	"with a GM's part": {
		chat.Reply{Message: hit, GM: forTheGM},
		[]string{"public: Hit", "private: " + secret},
		[]string{"private: " + secret, "public: Hit"},
	},
}

func TestWhoReadsAQuickReply(t *testing.T) {
	for name, c := range audiences {
		t.Run(name, func(t *testing.T) {
			tb := open(t)
			tb.service.replies(c.reply)
			x := tb.roll()
			equal(t, shown(x.WaitMessages(len(c.quick))), c.quick)
			equal(t, x.Deferred(), false)
		})
	}
}

func TestWhoReadsASlowReply(t *testing.T) {
	for name, c := range audiences {
		t.Run(name, func(t *testing.T) {
			tb := openHasty(t)
			release := tb.service.stalls(t, c.reply)
			x := tb.roll()
			tb.Await("a deferral", x.Deferred)
			release()
			tb.Await("the answer", func() bool { return tb.count("interactions_total") == 1 })
			equal(t, shown(tb.main.SeenBy(tb.alice)), c.slow)
			equal(t, len(tb.main.Orphans()), 0)
			equal(t, tb.count("deferrals_total"), 1)
			equal(t, tb.count("acknowledge_seconds"), 1)
		})
	}
}

func TestAReplyPingsNobody(t *testing.T) {
	tb := open(t)
	tb.service.replies(say("@everyone <@&5> <@" + tb.alice.ID + ">"))
	tb.roll().Wait()
	equal(t, len(tb.Pings()), 0)
}

func TestAHugePrivateReplyStaysPrivateAndWhole(t *testing.T) {
	tb := open(t)
	body := strings.TrimSpace(strings.Repeat("Jotun \\*swings\\* 🎲 and misses.\n", 600))
	big := make([]byte, 10<<20)
	tb.service.replies(chat.Reply{Private: true, Message: chat.Message{
		Body: body, Picture: &chat.File{Name: "the wheel.png", Data: []byte("png")},
		Files:   []chat.File{{Name: "1.md", Data: big}, {Name: "2.md", Data: big}, {Name: "3.md", Data: big}},
		Buttons: []chat.Button{{Label: "Next", ID: "1:next"}},
	}})
	x := tb.roll()
	tb.awaitOutcome("ok", 1)
	messages := x.Messages()
	equal(t, strings.TrimSpace(messages.Text()), body)
	var files []string
	for _, m := range messages {
		for _, file := range m.Files {
			files = append(files, file.Name)
		}
	}
	equal(t, files, []string{"the_wheel.png", "1.md", "2.md", "3.md"})
	equal(t, messages[len(messages)-1].Buttons(), []string{"Next"})
	equal(t, len(tb.main.Messages()), 0)
}

func TestHeavyFilesAreUploadedAfterTheDeadlineIsMet(t *testing.T) {
	tb := open(t)
	for _, private := range []bool{false, true} {
		tb.service.replies(
			chat.Reply{
				Private: private,
				Message: chat.Message{Files: []chat.File{{Name: "log.md", Data: make([]byte, 1<<20)}}},
			},
		)
		x := tb.roll()
		m := x.Wait()[0]
		equal(t, []any{x.Deferred(), m.Private(), len(m.Files[0].Data)}, []any{true, private, 1 << 20})
	}
}

func TestAPageReplacesOnlyAPrivateMessage(t *testing.T) {
	for name, c := range map[string]struct {
		private bool
		weight  int
		want    []string
	}{
		"private":       {true, 1, []string{"private: Page 2"}},
		"private heavy": {true, 1 << 20, []string{"private: Page 2"}},
		"public":        {false, 1, []string{"public: Page 1", "private: Page 2"}},
	} {
		t.Run(name, func(t *testing.T) {
			tb := open(t)
			tb.service.replies(chat.Reply{Private: c.private, Message: chat.Message{
				Body:    "Page 1",
				Buttons: []chat.Button{{Label: "Next page", ID: "1:page:2"}},
				Files:   []chat.File{{Name: "old"}},
			}})
			tb.roll().Wait()
			tb.service.replies(chat.Reply{Private: true, Replaces: true, Message: chat.Message{
				Body: "Page 2", Files: []chat.File{{Name: "new", Data: make([]byte, c.weight)}},
			}})
			page := tb.alice.Click(tb.main, "Next").WaitFor("Page 2")
			equal(t, shown(tb.main.SeenBy(tb.alice)), c.want)
			equal(t, []any{len(page.Buttons()), len(page.Files), page.Files[0].Name}, []any{0, 1, "new"})
			equal(t, []any{tb.service.last().Control, tb.service.last().Command}, []any{chat.ControlID("1:page:2"), ""})
		})
	}
}

func TestAFormGoesOutAndComesBack(t *testing.T) {
	tb := open(t)
	tb.service.replies(chat.Reply{Form: sheetForm})
	x := tb.roll()
	equal(t, x.Form().Title, "Kara")
	wantPrivate(t, x.Submit(map[string]string{"traits": "str 4\ndex 3"}).WaitFor("one form straight after another"))
	equal(t, tb.service.last().Control, sheetForm.ID)
	equal(t, tb.service.last().Options, map[string]string{"traits": "str 4\ndex 3", "calling": "Bouncer"})

	tb.service.replies(
		chat.Reply{
			Form: &chat.Form{
				ID:     "1",
				Title:  "Kara",
				Inputs: []chat.Input{{Name: "a", Label: "A", Value: strings.Repeat("x", 4001)}},
			},
		},
	)
	wantPrivate(t, tb.roll().WaitFor("4,000 characters"))
}

func TestALateFormIsExplained(t *testing.T) {
	tb := openHasty(t)
	release := tb.service.stalls(t, chat.Reply{Form: sheetForm})
	x := tb.roll()
	tb.Await("a deferral", x.Deferred)
	release()
	wantPrivate(t, x.WaitFor("too slow to open that form"))
}

// carded makes the service answer with a card, and gives what the bot then says has become of it.
func (tb *table) carded(reply chat.Reply) <-chan chat.MessageID {
	shownAs := make(chan chat.MessageID, 2)
	reply.Shown = func(id chat.MessageID) { shownAs <- id }
	tb.service.replies(reply)
	return shownAs
}

func TestWhenATypedCommandsCardIsLeftToTheOutbox(t *testing.T) {
	voiced := chat.Reply{Voice: &chat.Voice{Name: "Kara"}, Message: chat.Message{Body: "Hit", Plain: true}}
	long := say(strings.Repeat("word ", 1500))
	for name, c := range map[string]struct {
		reply       chat.Reply
		allow, deny standin.Permission
		want        []string
	}{
		"plain":                 {reply: say("Hit"), want: []string{"public: Hit"}},
		"voiced":                {reply: voiced, allow: standin.ManageWebhooks},
		"voiced, no permission": {reply: voiced, want: []string{"public: ### Kara\nHit"}},
		"voiced, cannot post": {
			reply: voiced, allow: standin.ManageWebhooks, deny: standin.ViewChannel,
			want: []string{"public: ### Kara\nHit"},
		},
		"several messages": {reply: long},
	} {
		t.Run(name, func(t *testing.T) {
			tb := open(t)
			tb.main.Allow(c.allow)
			tb.main.Deny(c.deny)
			shownAs := tb.carded(c.reply)
			tb.roll()
			id, seen := <-shownAs, tb.main.SeenBy(tb.alice)
			equal(t, shown(seen), c.want)
			equal(t, string(id), append(seen, standin.Message{})[0].ID)
		})
	}
}

func TestAPressUpdatesItsOwnCardAndLeavesANewOneToTheOutbox(t *testing.T) {
	tb := open(t)
	tb.main.Allow(standin.ManageWebhooks)
	post := speech(at(tb.main), "Kara", "Miss")
	post.Message.Buttons = []chat.Button{{Label: "Reroll", ID: "1:reroll"}}
	sent := tb.post(post)
	post.Message.Body = "Hit"
	card := &chat.Card{Place: sent.Place, ID: sent.ID, Voice: post.Voice, Message: post.Message}

	shownAs := tb.carded(chat.Reply{Message: hit, Card: card})
	tb.alice.Click(tb.main, "Reroll")
	equal(t, <-shownAs, sent.ID)
	shownAs = tb.carded(chat.Reply{Message: chat.Message{Body: "Round 2"}, GM: forTheGM})
	tb.alice.Click(tb.main, "Reroll")
	equal(t, <-shownAs, "")
	equal(t, signed(tb.main.SeenBy(tb.alice)), []string{"Kara: Hit", ": " + secret})

	// Without Shown, another request is changing the card.
	tb.service.replies(chat.Reply{Message: hit, Card: &chat.Card{Place: sent.Place, ID: sent.ID, Message: *forTheGM}})
	wantPrivate(t, tb.alice.Click(tb.main, "Reroll").WaitFor("The table sees it"))
	equal(t, tb.main.Messages().Text(), "Hit")
}

func TestACardThatCannotBeEditedIsShownInThePublicReply(t *testing.T) {
	tb := open(t)
	hidden, thread := tb.guild.Channel("hidden"), tb.main.PrivateThread("crypt")
	hidden.Deny(standin.ViewChannel)
	for _, in := range []*standin.Channel{hidden, thread} {
		shownAs := tb.carded(chat.Reply{Message: hit, Card: &chat.Card{Place: at(in), ID: "1", Message: hit}})
		tb.alice.Type(in, "/roll pool:1")
		equal(t, string(<-shownAs), in.WaitFor("Hit").ID)
	}
	tb.rejected(50001)
}
