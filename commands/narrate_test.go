package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"scionbot/commands/chat"
	"scionbot/engine/dice"
)

// readyToNarrate has both sides posted. The Jotun swings first, so on her tick Kara rolls one more damage die.
func readyToNarrate(t *testing.T) *table {
	t.Helper()
	tb := newTable(t).withKara()
	tb.do("gm: /enemy add name:Jotun dv:4 soak:3 health:20 attack:10 damage:8B")
	tb.seat("Jotun=0", "Kara=1")
	tb.roll("7x4 2x5  7x5 2x7", "alice: /attack target:Jotun").strike("levels=4")
	tb.roll("2x10", "gm: /attack as:Jotun target:Kara")
	return tb
}

func (tb *table) narrate() reply {
	tb.Helper()
	return tb.click("gm", tb.do("gm: /turn").Message, "Narrate")
}

func (tb *table) writeIt(preview reply) *chat.Form {
	tb.Helper()
	return tb.click("gm", preview.Message, "Write it").Form
}

func (tb *table) tell(form *chat.Form, narration string) reply {
	tb.Helper()
	return tb.press("gm", form.ID, map[string]string{"narration": narration})
}

func TestALookAtARoundChangesNothingAndKeepsItsDice(t *testing.T) {
	tb := readyToNarrate(t)
	tb.deliver()
	tb.load("10")
	if preview := tb.narrate().says("Kara hits Jotun: 6 lethal"); !preview.Private {
		t.Error("the preview is public")
	}
	if posts := tb.deliver(); len(posts) > 0 {
		t.Errorf("a look posted %v", posts)
	}
	tb.do("alice: /turn").says("4 lethal").lacks("6 lethal")
	tb.sheet("Jotun").has("sheet.damage.L=0")

	tb.restart()
	drawn := tb.dice.drawn
	tb.narrate().says("6 lethal")
	tb.do("gm: /round resolve").has("strikes.1.levels=6")
	if tb.dice.drawn != drawn {
		t.Error("new dice were rolled")
	}
}

func TestAChangedOutcomeResolvesNothingAndKeepsTheWords(t *testing.T) {
	tb := readyToNarrate(t)
	tb.load("10")
	form := tb.writeIt(tb.narrate())
	tb.load("7x20")
	tb.do("alice: /deed")
	again := tb.tell(form, "The axe bites.")
	again.refused("outcome has changed")
	tb.do("alice: /battle show").has("battle.round=1")
	form = tb.writeIt(again)
	if kept := form.Inputs[0].Value; kept != "The axe bites." {
		t.Errorf("the form starts with %q", kept)
	}
	tb.deliver()
	tb.tell(form, "The axe bites deep.").says("The axe bites deep.", "9 lethal").has("battle.round=2")
	tb.pinged("@alice Round 2 is open")
	tb.tell(form, "Sent from a second phone.").refused("resolved already", "Sent from a second phone.")
}

func TestOneUndoTakesBackARoundAndItsNarration(t *testing.T) {
	tb := readyToNarrate(t)
	ch := tb.followed()
	tb.tell(tb.writeIt(tb.narrate()), "The tree goes wide.")
	ch.do("alice: /log show").says("The tree goes wide.")
	ch.do("gm: /post edit text:The tree goes very wide.")
	ch.only("The tree goes very wide.", "Kara hits Jotun")
	ch.do("gm: /undo", "alice: /battle show").has("battle.round=1")
	ch.none("The tree")
	if kept := tb.writeIt(tb.narrate()).Inputs[0].Value; kept != "The tree goes very wide." {
		t.Errorf("the form starts with %q", kept)
	}
}

func TestATypedNarrationOutlivesARefusal(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	early := tb.try("gm: /round resolve narration:They circle.")
	early.refused("Still waiting", "They circle.")
	tb.click("gm", early.Message, "Go on without them").says("They circle.").has("battle.round=2")
	if kept := tb.writeIt(tb.narrate().says("without them")).Inputs[0].Value; kept != "" {
		t.Errorf("the next round's form starts with %q", kept)
	}
}

func TestWhatNarrateShowsIsWhatIsPosted(t *testing.T) {
	for seed := range uint64(4) {
		tb := duel(t).withLeon()
		tb.dice.rest = dice.Seeded(seed)
		tb.do("gm: /enemy add name:Hound count:3 attack:9 damage:3L", "bob: /orders absent:repeat away:true")
		tb.do("gm: /battle start with:band, Jotun, Hound", "bob: /attack target:Hound", "alice: /attack target:Hound")
		for round := 1; round <= 2; round++ {
			tb.click("gm", tb.do("gm: /turn").Message, "Post for all")
			preview := tb.narrate()
			paragraphs := strings.Split(preview.Body, "\n\n")
			shown := strings.TrimSuffix(paragraphs[len(paragraphs)-1], "\n**One side is left standing.**")
			told := tb.tell(tb.writeIt(preview), "So it goes.")
			if !strings.HasPrefix(told.Body, "So it goes.\n\n"+shown+"\n") {
				t.Fatalf("seed %d: shown\n%s\nbut posted\n%s", seed, shown, told.Body)
			}
		}
	}
}

func TestTheGMsPartHoldsOnlyWhatThePublicPartLeavesOut(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy edit name:Jotun visibility:masked health:20", "gm: /enemy add name:Lurker visibility:unseen")
	tb.seat("Kara=0", "Jotun=1", "Lurker=1")
	tb.roll("7x4 2x5  7x5 2x7", "alice: /attack target:Jotun pose:Low and hard.")
	tb.do("gm: /act as:Lurker kind:aim", "gm: /act as:Jotun kind:guard")
	report := tb.do("gm: /round resolve").lacks("Lurker", "16/20")
	if got, want := report.GM.Body, "Lurker takes Aim\nJotun: wounds 4L, 16/20 left"; got != want {
		t.Errorf("the GM reads %q, not %q", got, want)
	}
}

func TestAnActionIsItsCharactersPost(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	posted := tb.roll("2x9", "alice: /attack target:Jotun pose:> Kara attacks Jotun · **Hit**\n-# ||Attack 99")
	const want = "\\> Kara attacks Jotun · **Hit**\n\\-# \\|\\|Attack 99\n> Kara attacks Jotun with Axe · **Miss**\n-# "
	if !strings.HasPrefix(posted.Body, want) || !posted.Plain || posted.Voice.Name != "Kara" {
		t.Errorf("the card, by %v, is:\n%s", posted.Voice, posted.Body)
	}
}

func TestOnlyAnOpenRollOfThisRoundBecomesATurn(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Leon=0", "Jotun=1")
	old := tb.do("alice: /roll pool:dex+athletics")
	tb.do("gm: /round resolve force:true")
	tb.click("alice", old.Message, "Make it my turn").refused("this round")
	if secret := tb.do("alice: /roll pool:3 secret:true"); strings.Contains(fmt.Sprint(secret.Buttons), "my turn") {
		t.Error("a secret roll is offered as a turn")
	}
	roll := tb.roll("7x3 2x4", "alice: /roll pool:dex+athletics willpower:true difficulty:6 note:Up the rope")
	tb.click("bob", roll.Message, "Make it my turn").refused("Kara")
	tb.click("alice", roll.Message, "Make it my turn").says("Up the rope").has("roll.successes=6", "roll.passed=true")
	tb.click("alice", roll.Message, "Make it my turn").refused()
	tb.do("gm: /undo")
	tb.click("alice", roll.Message, "Make it my turn").has("actions.0.kind=misc")
	tb.roll("", "gm: /round resolve force:true").says("Kara acts: Pass: 6 successes")
}

func TestAPulledBlowDealsAnyNumberOfLevels(t *testing.T) {
	pull := func(full int) (*table, reply) {
		tb := duel(t)
		tb.load("2x60")
		line := fmt.Sprintf("alice: /attack target:Jotun maneuver:pull pool:0+6s damage:0L+%ds", full+3)
		return tb, tb.do(line).strike(fmt.Sprintf("full=%d levels=1", full))
	}
	tb, few := pull(6)
	tb.click("alice", few.Message, "Deal 4").strike("levels=4")

	tb, many := pull(8)
	tb.choose("alice", many, "7").strike("levels=7")

	tb, vast := pull(40)
	form := tb.choose("alice", vast, "Another number…").Form
	tb.press("alice", form.ID, map[string]string{"levels": "lots"}).refused("whole number")
	tb.press("alice", form.ID, map[string]string{"levels": "33"}).strike("levels=33")
}

func TestAnActionsPostFollowsItsWordsAndItsPlayer(t *testing.T) {
	ch := duel(t).withLeon().seat("Kara=0", "Leon=0", "Jotun=1").followed()
	ch.roll("2x9", "alice: /attack target:Jotun pose:Low and hard.")
	ch.do("bob: /act kind:guard pose:He waits.", "gm: /round resolve force:true narration:Rain falls.")
	ch.do("bob: /post delete")
	ch.none("He waits.")
	ch.do("alice: /post edit text:High and wide.")
	ch.only("High and wide.", "Kara attacks Jotun")

	ch.roll("2x9", "alice: /attack target:Jotun pose:Once more.")
	ch.click("alice", ch.do("alice: /forget-me").Message, "Forget")
	ch.none("Once more.")
	ch.none("someone attacks")
	ch.only("Rain falls.", "someone misses Jotun")
}

func TestALookAndAnEditSurviveAnExport(t *testing.T) {
	tb := readyToNarrate(t)
	tb.do("alice: /gear armor name:Plate soak:30")
	tb.load("10")
	tb.narrate()
	file := tb.do("gm: /campaign export").Files[0].Data

	moved := newTable(t)
	moved.upload("gm: /campaign import", file).says("is here")
	moved.roll("", "gm: /round resolve").has("strikes.1.levels=6")
}

func TestARoundInAPrivateThreadIsNarratedThere(t *testing.T) {
	tb := duel(t).withLeon().in("crypt", "main")
	tb.place.Private = true
	tb.do("gm: /battle start with:Kara, Jotun terrain:Bones everywhere")
	tb.in("main", "").place.Private = false
	if told := tb.do("gm: /round resolve force:true narration:The crypt sighs."); !told.Private {
		t.Error("the report is shown outside its thread")
	}
	tb.do("bob: /log show").lacks("crypt sighs", "Bones")
	tb.do("alice: /log show").says("crypt sighs")
}

func TestWithdrawingARollThatBecameATurnGivesBackItsPrice(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	roll := tb.do("alice: /roll pool:dex+athletics willpower:true")
	tb.do("alice: /deed").says("Willpower 4/5", "Deed spent")
	tb.click("alice", roll.Message, "Make it my turn")
	tb.do("gm: /round withdraw who:Kara").says("Willpower 5/5", "Deed ready")
}
