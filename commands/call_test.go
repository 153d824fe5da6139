package commands_test

import (
	"testing"
)

func TestACallCanBeUndoneAnswerByAnswer(t *testing.T) {
	tb := duel(t).withLeon()
	call := tb.do("gm: /call pool:3 difficulty:2")
	tb.load("7 7 2")
	tb.click("alice", call.Message, "Make the roll").under("call", "results.0.passed=true waiting.len=1")
	tb.undo()
	tb.load("7 2 2")
	tb.click("alice", call.Message, "Make the roll").under("call", "results.0.passed=false waiting.len=1")
	if again := tb.click("alice", call.Message, "Make the roll"); !again.Refused {
		t.Errorf("Kara answered twice: %s", again.text())
	}
}

func TestASecretCallIsRolledAtOnceForTheGMAlone(t *testing.T) {
	tb := duel(t).withLeon()
	r := tb.roll("7 7 2 2 2 2", "gm: /call pool:3 secret:true note:Quagga")
	if r.under("call", "results.0.passed=true results.1.passed=false"); !r.Private {
		t.Error("the call is public")
	}
	if log := tb.do("alice: /log show").text(); planted.MatchString(log) {
		t.Errorf("the log tells a player: %s", log)
	}
}

func TestACallNamesTheSuccessesThatNoDieShows(t *testing.T) {
	tb := duel(t)
	call := tb.do("gm: /call pool:dex+athletics difficulty:2")
	tb.load("2x7")
	tb.click("alice", call.Message, "Make the roll").says("Pass", "2 automatic: Epic Dexterity 2")
}

func TestTheCalledPoolAnswersTheCallHoweverItIsTyped(t *testing.T) {
	for pool, dice := range map[string]string{
		"dex+athletics": "6", "Athletics + Dexterity": "6", "dex+athletics-1": "6",
		"dex+athletics+2": "8", "climb": "6",
	} {
		tb := duel(t).withLeon()
		tb.do("alice: /macro save name:climb pool:dex+athletics", "gm: /call pool:dex+athletics-1 difficulty:3")
		tb.refuses("alice: /roll times:2 pool:"+pool, "called for")
		tb.do("alice: /roll willpower:true pool:"+pool).has("roll.dice="+dice, "roll.auto=3", "call.waiting.len=1")
		tb.do("alice: /roll pool:" + pool).has("call=<nil>")
	}
}

func TestAnotherPoolLeavesTheCallWaiting(t *testing.T) {
	tb := duel(t).withLeon()
	call := tb.do("gm: /call pool:dex+athletics who:Kara")
	for _, line := range []string{
		"alice: /roll pool:dex+melee", "alice: /roll pool:7", "bob: /roll pool:dex+athletics",
	} {
		tb.do(line).has("call=<nil>")
	}
	tb.click("alice", call.Message, "Make the roll").has("call.open=false")
}
