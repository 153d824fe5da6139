package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestAnEffectEndsWithTheSceneOrTheBattleThatItWasMadeIn(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /effect add who:band name:Warded modifies:dv amount:2", "alice: /roll pool:3")
	tb.in("cellar", "main").seat("Leon=0")
	tb.in("main", "").do("gm: /effect add who:Leon name:Dazzled modifies:dice amount:-1")
	tb.do("gm: /battle end").says("The battle ends")
	tb.sheet("Leon").under("sheet", "effects.len=1 effects.0.name=Warded")
	tb.do("alice: /legend-reroll")
	tb.seat("Leon=0").do("gm: /battle end")
	tb.sheet("Kara").under("sheet", "effects.len=0")
	tb.sheet("Leon").under("sheet", "effects.len=0")
}

func TestEndingASceneAsksWhichAndAsksFirstAndKeepsTheSummary(t *testing.T) {
	tb := duel(t).withLeon()
	tb.in("casino", "main").do("gm: /scene start name:The Casino with:Leon")
	tb.in("crypt", "main").do("gm: /scene start name:The Crypt with:Kara", "alice: /attack target:Jotun")
	which := tb.inMain().do("gm: /scene end summary:The giant sleeps.").says("The Casino", "The Crypt")
	asked := tb.click("gm", which.Message, "The Crypt").says("1 posted action")
	tb.click("gm", asked.Message, "End it").says("The giant sleeps")
	tb.click("gm", asked.Message, "End it").refused("ended already")
	tb.do("gm: /scene end").says("The Casino")
}

func TestTheClosingCardTakesASummaryAndFollowsUndo(t *testing.T) {
	ch := duel(t).followed()
	ch.do("gm: /scene start name:The Ferry", "gm: /scene end", "alice: /roll pool:3", "gm: /undo", "gm: /undo")
	ch.only("Undone. The scene goes on", "The end of The Ferry")
	ch.do("gm: /scene show").under("scene", "number=1")

	closed := ch.do("gm: /scene end")
	ch.click("alice", closed.Message, "Write a summary").refused("GM")
	form := ch.click("gm", closed.Message, "Write a summary").Form
	ch.press("gm", form.ID, map[string]string{"summary": strings.Repeat("x", 1501)}).refused("1500")
	ch.press("gm", form.ID, map[string]string{"summary": "They crossed."})
	ch.only("They crossed.", "The end of The Ferry")
	ch.press("gm", form.ID, map[string]string{"summary": "They sank."})
	ch.none("They crossed.")
	ch.only("Scene 1: The Ferry", "has ended")
	ch.click("gm", closed.Message, "Award stunts").says("7 stunt points")
	ch.do("gm: /scene start name:The Far Bank").under("scene", "number=3")
}

func TestUndoLeavesAChannelOneTitledScene(t *testing.T) {
	tb := duel(t)
	tb.refuses("gm: /scene start name:"+strings.Repeat("x", 101), "100")
	tb.do("gm: /scene start name:The Ferry", "gm: /scene end")
	ended := tb.lastEntry()
	tb.do("gm: /scene start name:The Far Bank")
	tb.refuses(fmt.Sprint("gm: /undo entry:", ended), "now has another")
}

func TestCatchUpPagesThroughSummariesAndReadsEachThreadFromItsOwnLastPost(t *testing.T) {
	r := &room{table: duel(t).withLeon()}
	for _, name := range []string{"Alpha", "Beta", "Gamma", "Delta"} {
		r.wait(time.Hour).
			do("gm: /scene start name:"+name, "gm: /scene end summary:"+strings.Repeat("And so on. ", 130))
	}
	first := r.do("dave: /catchup").says("Gamma", "Delta").lacks("Beta")
	r.click("dave", first.Message, "Earlier scenes").says("Alpha", "Beta").lacks("Gamma")

	r.in("crypt", "main").do("gm: /scene start name:The Crypt with:Kara")
	r.writes("alice", "Kara lights a torch.")
	r.writes("gm", "A lid slides back.")
	r.in("casino", "main").do("gm: /scene start name:The Casino with:band")
	r.writes("gm", "The wheel spins.")
	r.writes("alice", "Kara bets on red.")
	r.do("alice: /catchup").says("The Crypt", "A lid slides back").lacks("Delta", "torch", "wheel spins")
}

func TestAnUnknownNameInACastIsRefused(t *testing.T) {
	duel(t).refuses("gm: /scene start name:The Ferry with:Nobody", "Nobody")
}

func TestASceneWhoseSummaryIsDeletedIsRetoldAgain(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /scene start name:The Quay", "gm: /hazard who:Kara damage:9L", "gm: /scene end summary:It burnt.")
	tb.do("alice: /catchup").lacks("What it did to you")
	tb.do("gm: /post delete")
	tb.do("alice: /catchup").says("What it did to you")
}
