package bot

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

// listening returns a table whose service follows every channel and answers no message.
func listening(t *testing.T, options standin.Options) *table {
	t.Helper()
	t.Parallel()
	tb := lay(t, options)
	tb.service.follows.Store(true)
	tb.service.replies(chat.Reply{})
	return tb.connect()
}

func (tb *table) awaitRequests(n int) []chat.Request {
	tb.t.Helper()
	tb.Await("the events", func() bool { return len(tb.service.seen()) >= n })
	return tb.service.seen()
}

func TestAChannelsEventsArriveInOrder(t *testing.T) {
	tb := listening(t, standin.Options{Application: contentOn})
	thread := tb.main.PrivateThread("crypt")
	thread.MentionBot()
	tb.Fail(standin.Fault{Route: "GET /channels/{channel_id}", Status: http.StatusBadGateway, Times: 6})
	first := tb.alice.Write(thread, "A coin.", standin.File{Name: "coin.png", Description: "Silver"})
	thread.Rewrite(first.ID, "A silver coin.")
	second, third := tb.alice.Write(thread, "Two"), tb.alice.Write(thread, "Three")
	thread.DeleteMessage(first.ID)
	thread.Purge(second.ID, third.ID)

	var got []string
	for _, r := range tb.awaitRequests(6) {
		got = append(got, fmt.Sprint(r.Kind, " ", r.Post.Text, " ", r.Post.Pictures, len(r.Deleted)))
		equal(t, []any{r.Place.Parent, r.Place.Private}, []any{chat.ChannelID(tb.main.ID), true})
	}
	equal(t, got, []string{
		"message A coin. [{coin.png Silver}] 0", "edit A silver coin. [{coin.png Silver}] 0",
		"message Two [] 0", "message Three [] 0", "delete  [] 1", "delete  [] 2",
	})
	equal(t, tb.Requests("GET /channels/{channel_id}"), 7)
}

func TestOutsideAFollowedChannelOnlyBracketsMatter(t *testing.T) {
	tb := listening(t, standin.Options{Application: contentOn})
	tb.service.follows.Store(false)
	tb.main.DeleteMessage(tb.alice.Write(tb.main, "Anyone about?").ID)
	tb.main.Repost("Kara", "[[5]]")
	tb.alice.Write(tb.main, "She jumps. [[5]]")
	equal(t, tb.awaitRequests(1)[0].Post.Text, "She jumps. [[5]]")
	equal(t, tb.Requests("GET /channels"), 0)
}

func TestARepostIsItsWritersInEitherOrder(t *testing.T) {
	for name, options := range map[string]standin.Options{"read": {Application: contentOn}, "unread": {}} {
		t.Run(name, func(t *testing.T) {
			tb := listening(t, options)
			bob := tb.User("bob")
			first := tb.alice.Write(tb.main, "k: Run!")
			tb.main.Repost("Kara", "Run!")
			tb.main.DeleteMessage(first.ID)
			second := bob.Write(tb.main, "nan: Too late.")
			tb.alice.Write(tb.main, "((brb))")
			tb.main.DeleteMessage(second.ID)
			tb.main.Repost("Old Nan", "> Run!\nToo late.")
			tb.Advance(time.Minute)
			tb.main.Repost("Stranger", "((brb))")

			var got []string
			for _, r := range tb.awaitRequests(8) {
				if r.Post.Repost {
					got = append(got, fmt.Sprint(r.Post.Name, " ", r.User.ID, " ", r.Post.Replaces))
					equal(t, r.Post.Unread, name == "unread")
				}
			}
			equal(t, got, []string{
				"Kara " + tb.alice.ID + " " + first.ID, "Old Nan " + bob.ID + " " + second.ID, "Stranger  ",
			})
		})
	}
}

func TestMessageContentIsNoticedAfterAFaultOrAChange(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{Application: contentOn})
	tb.config.tuning.recheck = 100 * time.Millisecond
	tb.service.follows.Store(true)
	tb.service.replies(chat.Reply{})
	tb.Fail(standin.Fault{Route: "@me", Status: http.StatusBadRequest})
	tb.connect()
	for _, on := range []bool{true, false, true} {
		tb.SwitchContent(on)
		tb.Await("a session with the new intents", func() bool { return tb.SendsContent() == on && tb.bot.Healthy() })
		before := len(tb.service.seen())
		tb.Await("a message", func() bool { tb.alice.Write(tb.main, "Hello"); return len(tb.service.seen()) > before })
		tb.Await("its words", func() bool { return tb.service.last().Post.Unread != on })
	}
}

func TestEachNewSessionHasHistoryReread(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{Application: contentOn})
	tb.alice.Write(tb.main, "Before")
	tb.Advance(time.Second)
	since := tb.Now()
	for i := range 230 {
		tb.alice.Write(tb.main, fmt.Sprint("Post ", i))
	}
	read := make(chan []chat.Written, 2)
	tb.service.reread = func(history chat.History) error {
		posts, err := history.Read(t.Context(), at(tb.main), since, 210)
		if err == nil {
			read <- posts
		}
		return err
	}
	tb.Fail(standin.Fault{Route: "GET /channels", Status: http.StatusBadGateway, Times: 4})
	tb.connect()
	posts := <-read
	equal(t, []any{len(posts), posts[0].Text, posts[209].Text}, []any{210, "Post 0", "Post 209"})

	tb.main.Deny(standin.ReadHistory)
	tb.Upset(standin.Invalidate)
	equal(t, len(<-read), 0)
}

func TestAPrivateThreadLetsInOnlyThoseInvited(t *testing.T) {
	tb := open(t)
	thread, bob, carol := tb.main.PrivateThread("crypt"), tb.User("bob"), tb.User("carol")
	tb.service.replies(chat.Reply{Message: hit, Invites: []chat.UserID{chat.UserID(bob.ID)}})
	wantPrivate(t, tb.alice.Type(thread, "/roll pool:1").WaitFor("<@"+bob.ID+">"))
	tb.rejected(50001)

	thread.MentionBot()
	tb.alice.Type(thread, "/roll pool:1").Wait()
	ping := chat.Post{Place: at(thread), Lead: "Roll", Pings: []chat.UserID{chat.UserID(bob.ID), chat.UserID(carol.ID)}}
	equal(t, tb.courier().Edit(t.Context(), tb.post(ping), ping), nil)
	equal(t, thread.Members(), []string{"alice", "bob"})
	equal(t, []any{len(tb.Pings()), tb.Pings()[0].Who}, []any{1, "bob"})
}

func TestACommandThatIsNamedCanBeTapped(t *testing.T) {
	tb := open(t)
	const left = " `/stunt` `/roll pool:7` `/gone` \\`/roll\\` ```\n`/roll`\n```"
	tb.service.replies(say("`/stunt ask` `/roll`" + left))
	tb.Await("the commands", func() bool { return tb.bot.self.tappable("`/roll`") != "`/roll`" })
	want := "</stunt ask:" + tb.CommandID("stunt") + "> </roll:" + tb.CommandID("roll") + ">" + left
	equal(t, tb.roll().Wait().Text(), want)
}

func TestPinningLeavesNoLineAndAVoiceChatNeedsNoPin(t *testing.T) {
	tb := open(t)
	equal(t, tb.courier().Pin(t.Context(), tb.post(chat.Post{Place: at(tb.main), Message: hit}), true), nil)
	tb.Await("the line to go", func() bool { return tb.Requests("DELETE") == 1 && len(tb.main.PinLines()) == 0 })

	voice := tb.guild.Voice("tavern")
	voice.Deny(standin.PinMessages)
	tb.alice.Type(voice, "/roll pool:1").Wait()
	equal(t, tb.service.last().Lacks, nil)
	equal(t, tb.courier().Pin(t.Context(), tb.post(chat.Post{Place: at(voice), Message: hit}), true), nil)
}

func BenchmarkOrdinaryMessages(b *testing.B) {
	r := &responder{config: Config{Service: &fake{}}, self: &identity{}}
	content := strings.Repeat("She looks at the gap. ", 40)
	event := fmt.Appendf(nil, `{"id":"1","guild_id":"2","channel_id":"3","author":{"id":"4"},"content":%q}`, content)
	b.ReportAllocs()
	for b.Loop() {
		r.receiveChat(b.Context(), chat.MessageRequest, event)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "messages/s")
}
