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
	if r := tb.roll(
		"7 7 2 2 2 2",
		"gm: /call pool:3 secret:true note:Quagga",
	).under(
		"call",
		"results.0.passed=true results.1.passed=false",
	); !r.Private {
		t.Error("the call is public")
	}
	if log := tb.do("alice: /log show").text(); planted.MatchString(log) {
		t.Errorf("the log tells a player: %s", log)
	}
}

func TestEveryReadyMadeEnemySurvivesExportAndImport(t *testing.T) {
	tb := quickBand(t, 3)
	for _, line := range suitsLine.FindAllStringSubmatch(tb.do("gm: /enemy list").text(), -1) {
		tb.do("gm: /enemy add name:Old " + line[1] + " like:" + line[1])
	}
	file := tb.do("gm: /enemy export").Files[0]
	other := newTable(t)
	other.do("gm: /campaign start")
	other.click("gm", other.upload("gm: /enemy import", file.Data).Message, "Save")
	if again := other.do("gm: /enemy export").Files[0]; string(again.Data) != string(file.Data) {
		t.Errorf("exported:\n%s\nand then:\n%s", file.Data, again.Data)
	}
}

func TestAGivenCharacterChangesHands(t *testing.T) {
	tb := duel(t).withLeon()
	tb.refuses("bob: /character give name:Kara to:bob")
	tb.do("gm: /character give name:Kara to:carol", "carol: /roll pool:dex+melee")
	tb.refuses("alice: /roll pool:dex+melee as:Kara")
}
