package bot

import (
	"strings"
	"testing"
	"time"

	"scionbot/bot/standin"
)

// layScene opens a titled scene with Kara and Leon in its cast.
func layScene(t *testing.T, options standin.Options) *game {
	t.Helper()
	g := layWriters(t, options)
	g.play(g.main, `
		bob: /character create name:Leon => joins
		gm: /scene start name:The Ferry => The Ferry`)
	return g
}

// story waits until what a command gives holds each of some texts once, and none of those that start with "!".
func (g *game) story(line string, texts ...string) {
	g.t.Helper()
	var story string
	defer func() {
		if g.t.Failed() {
			g.t.Logf("want %q in:\n%s", texts, story)
		}
	}()
	g.Await(line, func() bool {
		g.settle()
		answer := g.users["gm"].Type(g.main, line).Wait()[0]
		if story = answer.Text(); len(answer.Files) > 0 {
			story = string(answer.Files[0].Data)
		}
		for _, text := range texts {
			unwanted, absent := strings.CutPrefix(text, "!")
			if absent && strings.Contains(story, unwanted) || !absent && strings.Count(story, text) != 1 {
				return false
			}
		}
		return true
	})
}

func TestASceneFollowsEditsAndDeletions(t *testing.T) {
	g := layScene(t, standin.Options{Application: contentOn})
	g.users["gm"].Write(g.main, "A coin lies there.", standin.File{Name: "coin.png", Description: "Two ravens"})
	slip := g.alice.Write(g.main, "Kara lifts her boto.")
	g.main.Rewrite(slip.ID, "Kara lifts her boot.")
	g.main.DeleteMessage(g.alice.Write(g.main, "She pockets it.").ID)
	first, second := g.alice.Write(g.main, "Spam one."), g.users["bob"].Write(g.main, "Spam two.")
	g.users["bob"].Write(g.main, "Leon waits.")
	g.main.Purge(first.ID, second.ID)
	g.story("/log show", "A coin lies", "Two ravens", "her boot", "Leon waits", "!boto", "!pockets", "!Spam")
}

func TestAProxiedMessageIsKeptOnceAndForgottenWithItsWriter(t *testing.T) {
	g := layScene(t, standin.Options{Application: contentOn})
	bob := g.users["bob"]
	first := bob.Write(g.main, "nan: A drowned fare.")
	g.main.Repost("Old Nan", "A drowned fare.")
	g.main.DeleteMessage(first.ID)
	g.main.DeleteMessage(bob.Write(g.main, "nan: She spits. [[5 vs 2]]").ID)
	g.main.Repost("Old Nan", "She spits. [[5 vs 2]]")
	g.alice.Write(g.main, "Kara nods.")
	g.story("/log show", "A drowned fare", "She spits", "Kara nods", "!nan:")
	equal(t, len(g.main.Messages().Containing("vs difficulty 2")), 1)

	g.play(g.main, "bob: /forget-me\nbob: click Forget me => forgotten")
	g.story("/log show", "Kara nods", "!drowned", "!spits")
}

func TestWithoutMessageContentAPostIsLinkedAndCanBeKept(t *testing.T) {
	g := layScene(t, standin.Options{})
	g.users["gm"].Write(g.main, "The ferry waits.")
	post := g.alice.Write(g.main, "Kara steps aboard.")
	g.story("/catchup", "/"+post.ID, "!aboard")
	g.story("/scene show", "Waiting for Leon,")
	g.alice.Menu("Play this post", post).Wait()
	g.story("/log show", "Kara steps aboard")
}

func TestWhatHappenedWhileTheBotWasKilledIsReread(t *testing.T) {
	g := layScene(t, standin.Options{Application: contentOn})
	slip, regret := g.alice.Write(g.main, "Kara lifts her boto."), g.alice.Write(g.main, "She pockets it.")
	g.story("/log show", "boto", "pockets")
	g.kill()
	g.Advance(time.Hour)
	g.main.Rewrite(slip.ID, "Kara lifts her boot.")
	g.main.DeleteMessage(regret.ID)
	g.users["bob"].Write(g.main, "Leon leaps. [[5 vs 2]]")
	g.up()
	g.story("/log export", "her boot", "Leon leaps", "!boto", "!pockets")
	equal(t, len(g.main.Messages().Containing("vs difficulty 2")), 0)
}

func TestAHistoryThatCannotBeReadErasesNothing(t *testing.T) {
	for name, spoil := range map[string]func(*game, *standin.Channel){
		"no Read History":    func(_ *game, thread *standin.Channel) { thread.Deny(standin.ReadHistory) },
		"no Message Content": func(g *game, _ *standin.Channel) { g.SwitchContent(false) },
		"a deleted thread":   func(_ *game, thread *standin.Channel) { thread.Delete() },
	} {
		t.Run(name, func(t *testing.T) {
			g := layWriters(t, standin.Options{Application: contentOn})
			thread := g.main.Thread("ferry")
			g.play(thread, "gm: /scene start name:The Ferry => The Ferry")
			g.alice.Write(thread, "Kara steps aboard.")
			g.story("/log show", "steps aboard")
			g.kill()
			spoil(g, thread)
			before := g.Requests("GET /channels/{channel_id}/messages")
			g.up().Await("a reread", func() bool { return g.Requests("GET /channels/{channel_id}/messages") > before })
			g.story("/log export", "steps aboard")
			g.TakeRejections()
		})
	}
}

func TestAScenesCastIsAddedToItsPrivateThread(t *testing.T) {
	g := layWriters(t, standin.Options{})
	crypt := g.main.PrivateThread("crypt")
	crypt.MentionBot()
	g.play(g.main, "bob: /character create name:Leon => joins")
	g.play(crypt, "gm: /scene start name:The Crypt with:Kara => The Crypt")
	equal(t, crypt.Members(), []string{"alice", "gm"})
	g.play(crypt, "gm: /scene cast add:Leon => Leon")
	equal(t, crypt.Members(), []string{"alice", "bob", "gm"})
}
