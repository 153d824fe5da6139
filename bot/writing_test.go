package bot

import (
	"strings"
	"testing"

	"scionbot/bot/standin"
)

func layWriters(t *testing.T, options standin.Options) *game {
	t.Helper()
	t.Parallel()
	g := layGameWith(t, options).up()
	g.main.Allow(standin.ManageWebhooks)
	g.play(g.main, `
		gm: /campaign start => begins
		alice: /character create name:Kara => joins`)
	return g
}

var contentOn = map[string]any{"flags": 1 << 19}

func TestChatIsPlayedOnceWhenItCanBeRead(t *testing.T) {
	g := layWriters(t, standin.Options{Application: contentOn})
	thread := g.main.Thread("roof")
	g.play(g.main, "alice: /help => reads ordinary messages")
	g.alice.Write(thread, "No brackets here.")
	post := g.alice.Write(thread, "K: She jumps. [[5 vs 2 # the gap]]")
	thread.WaitFor("vs difficulty 2")
	g.Redeliver(post)
	g.alice.Menu("Play this post", post).WaitFor("played already")
	g.alice.Menu("Play this post",
		thread.Repost("Kara", "She jumps. [[5 vs 2 # the gap]]")).WaitFor("played already")
	g.settle()
	equal(t, len(thread.Messages().Containing("Kara rolls")), 1)
	if log := g.play(g.main, "bob: /log show => She jumps").Text(); strings.Contains(log, "No brackets") {
		t.Errorf("chat without brackets was logged:\n%s", log)
	}

	g.alice.Write(thread, "Again. [[5]] [[dex+athletcs]]")
	thread.WaitFor("nothing was played")
	g.alice.Click(thread,
		"Put it right").Submit(map[string]string{"text": "Again. [[5]] [[dex+athletics]]"}).WaitFor("makes 2 rolls")
}

func TestTheMenuPlaysWhatCannotBeRead(t *testing.T) {
	for name, options := range map[string]standin.Options{
		"off": {}, "refused": {Application: contentOn, RefusesContent: true},
	} {
		t.Run(name, func(t *testing.T) {
			g := layWriters(t, options)
			g.TakeRejections()
			g.play(g.main, "alice: /help => cannot read ordinary messages")
			post := g.main.Repost("Kara", "She jumps. [[5]]")
			g.users["bob"].Menu("Play this post", post).Wait()
			equal(t, len(g.main.Messages().Containing("Kara rolls")), 0)
			g.alice.Menu("Play this post", post).WaitFor("Kara rolls")
			g.alice.Menu("Play this post", post).WaitFor("played already")
		})
	}
}

func TestAnEditReachesTheMessageAndTheLog(t *testing.T) {
	g := layWriters(t, standin.Options{})
	thread := g.main.Thread("roof")
	g.play(thread, "alice: /say text:Hold the *brigde*. => on its way")
	post := thread.WaitFor("brigde")
	g.settle()
	g.users["bob"].Menu("Edit post", post).WaitFor("someone else's")
	g.alice.Menu("Edit post", post).Submit(map[string]string{"text": "Hold the *bridge*."}).WaitFor("Edited")
	equal(t, thread.WaitFor("Hold the *bridge*.").ID, post.ID)

	g.play(thread, `
		gm: /enemy add name:Jotun => DV
		alice: /say text:She sings. [[attack Jotun]] => She sings.
		alice: /post edit text:She **swings**. => Edited`)
	card := thread.WaitFor("She **swings**.")
	story := string(g.play(thread, "bob: /log export => entries").Files[0].Data)
	if strings.Contains(story, "brigde") || strings.Contains(story, "sings") || !strings.Contains(story, "(edited)") ||
		!strings.Contains(story, "**swings**") {
		t.Errorf("the story has not followed the edits:\n%s", story)
	}
	g.users["gm"].Menu("Delete post", post).WaitFor("Deleted")
	g.users["gm"].Menu("Delete post", card).WaitFor("dice stay")
	g.settle()
	equal(t, len(thread.Messages().Containing("bridge"))+len(thread.Messages().Containing("swings")), 0)
	g.play(thread, "gm: /undo => Kara attacks")
}
