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
