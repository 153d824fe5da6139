package bot

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"scionbot/bot/standin"
)

// drain lets time pass until the outbox is empty.
func (g *game) drain() {
	g.t.Helper()
	g.Await("the outbox to empty", func() bool {
		g.WaitIdle()
		g.settle()
		if !g.nothingWaits() && g.underWay.Load() <= 1 {
			g.Advance(5 * time.Minute)
		}
		return g.nothingWaits()
	})
}

func TestQueuedPostsGoOutOnceThroughAKill(t *testing.T) {
	g := layWriters(t, standin.Options{Unlimited: true})
	g.Fail(standin.Fault{Route: "POST /webhooks", Status: http.StatusBadGateway, Landed: true})
	var want []string
	for i := range 30 {
		want = append(want, fmt.Sprint("Kara: Line ", i%29))
		g.alice.Type(g.main, fmt.Sprint("/say text:Line ", i%29)).Wait()
	}
	spoken := func() standin.Messages { return g.main.Messages().Containing("Line ") }
	g.Fail(standin.Fault{Route: "POST /webhooks", Delay: 10 * time.Millisecond, Times: 30})
	g.Await("some to go out", func() bool { g.Advance(time.Second); return len(spoken()) >= 10 })
	g.kill()
	g.Advance(time.Hour)
	g.up().drain()
	equal(t, signed(spoken()), want)
}

func TestAPaidRollInChatIsShownAfterAnOutage(t *testing.T) {
	g := layWriters(t, standin.Options{Application: contentOn})
	g.Fail(standin.Fault{Route: "/channels/", Status: http.StatusServiceUnavailable, Times: 1000})
	before := g.Requests("POST /channels")
	g.alice.Write(g.main, "She leaps. [[dex+athletics willpower:true]]")
	g.Await("a failed try", func() bool { return g.Requests("POST /channels") > before })
	g.Mend()
	g.drain()
	if rolls := g.main.Messages().Containing("Kara rolls"); len(rolls) != 1 {
		t.Errorf("the channel has:\n%s", g.main.Messages().Text())
	}
}

func TestADeletedPostGoesOrItsAuthorIsTold(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(g *game, thread *standin.Channel)
		told  string
	}{
		"archived":        {spoil: func(_ *game, thread *standin.Channel) { thread.Archive() }},
		"locked":          {func(_ *game, thread *standin.Channel) { thread.Lock() }, "Unlock the thread"},
		"webhook deleted": {func(g *game, _ *standin.Channel) { g.main.DeleteWebhooks() }, "deleted the webhook"},
	} {
		t.Run(name, func(t *testing.T) {
			g := layWriters(t, standin.Options{})
			thread := g.main.Thread("roof")
			g.play(thread, "alice: /say text:A regrettable remark.")
			post := thread.WaitFor("regrettable")
			g.drain()
			c.spoil(g, thread)
			g.alice.Menu("Delete post", post).Wait()
			g.drain()
			inbox := g.play(g.main, "alice: /inbox").Text()
			stays, told := len(thread.Messages().Containing("regrettable")) > 0, strings.Contains(inbox, "still reads")
			if stays != (c.told != "") || told != stays || !strings.Contains(inbox, c.told) {
				t.Errorf("the post stays: %v, and the inbox has:\n%s", stays, inbox)
			}
			g.TakeRejections()
		})
	}
}

func TestABattleInAPrivateThreadLetsNobodyIn(t *testing.T) {
	g := layWriters(t, standin.Options{})
	crypt := g.main.PrivateThread("crypt")
	crypt.MentionBot()
	crypt.Admit(g.alice)
	g.play(g.main, "bob: /character create name:Leon => joins")
	g.play(crypt, `
		gm: /enemy add name:Ghoul attack:0+9s
		gm: /battle start with:Kara, Leon, Ghoul
		gm: /attack as:Ghoul target:Leon
		gm: /call pool:wits+awareness who:Kara, Leon`)
	g.drain()
	equal(t, crypt.Members(), []string{"alice", "gm"})
	pinged := map[string]bool{}
	for _, ping := range g.Pings() {
		pinged[ping.Who] = true
	}
	equal(t, []bool{pinged["alice"], pinged["bob"]}, []bool{true, false})
}
