package commands_test

import (
	"strings"
	"testing"
)

func TestAMaskedEnemyShowsOnlyTheResult(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy edit name:Jotun visibility:masked")
	posted := tb.roll("7x4 2x5  7x5 2x7", "alice: /attack target:Jotun").
		strike("hit=true levels=4 dv=<nil> threshold=<nil> raw=<nil> soak=<nil> damage=<nil>").
		lacks("threshold", "DV", "soak")
	if posted.GM != nil {
		t.Errorf("a player was sent the GM's part: %s", posted.GM.Body)
	}
	tb.click("alice", posted.Message, "GM view").refused("GM")
	tb.click("gm", posted.Message, "GM view").says("vs DV 4", "threshold 2")
	tb.refuses("alice: /odds target:Jotun", "secret")
	tb.do("alice: /enemy show name:Jotun").under("sheet", "dodge=<nil> soak=<nil> boxes=<nil>")
	tb.do("alice: /log show kind:rolls").says("4 lethal").lacks("DV 4")
	tb.do("alice: /log stats").says("No dice")
}

func TestAnUnseenEnemyIsNotOnThePlayersWheel(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Fenris visibility:unseen attack:3")
	tb.roll("7", "alice: /joinbattle pool:1")
	if !tb.roll("7x5", "gm: /joinbattle as:Fenris pool:5").Private {
		t.Error("its Join Battle roll was public")
	}
	tb.wheelIs("Kara=0")
	tb.do("gm: /battle move who:Fenris tick:9")
	shown := tb.do("gm: /battle show").under("battle", "last_tick=0").lacks("Fenris")
	if shown.GM == nil || !strings.Contains(shown.GM.Body, "Fenris") {
		t.Errorf("the GM was not shown it: %+v", shown.GM)
	}
	known := tb.try("alice: /attack target:Fenris").text()
	unknown := tb.try("alice: /attack target:Fenrix").text()
	if known != strings.ReplaceAll(unknown, "Fenrix", "Fenris") {
		t.Errorf("its name gets a refusal of its own: %s", known)
	}
	tb.do("gm: /attack as:Fenris target:Kara").says("Fenris attacks Kara")
	tb.do("alice: /battle show").says("Fenris", "masked")
}

func TestAPlayerMayHappenOnAnUnseenName(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Fenris visibility:unseen", "bob: /character create name:Fenris")
	tb.sheet("Hidden Fenris").under("sheet", "visibility=unseen")
}

func TestASecretRollStaysSecret(t *testing.T) {
	tb := duel(t)
	rolled := tb.do("alice: /roll pool:5 secret:true note:Picking Leon's pocket")
	if again := tb.click("alice", rolled.Message, "Reroll"); !rolled.Private || !again.Private || again.Refused {
		t.Errorf("the roll or its reroll was not private: %s", again.text())
	}
	tb.click("bob", rolled.Message, "Deed").refused("not open")
	for _, look := range []string{"/inbox", "/log show"} {
		tb.do("alice: " + look).says("pocket")
		tb.do("gm: " + look).says("pocket")
		tb.do("bob: " + look).lacks("pocket")
	}
}

func TestAnNPCsSheetIsTheGMs(t *testing.T) {
	tb := duel(t)
	tb.refuses("alice: /character create name:Mayor npc:true", "Only the GM")
	tb.do("gm: /character create name:Mayor npc:true", "gm: /character set as:Mayor traits:dex 3, athletics 2")
	tb.do("gm: /enemy show name:Mayor")
	tb.refuses("alice: /character show name:Mayor", "GM's alone")
	tb.refuses("alice: /character export name:Mayor", "GM's alone")
	tb.do("alice: /enemy show name:Mayor").under("sheet", "dodge=4 attributes=<nil>")
	tb.do("gm: /roll as:Mayor pool:dex+athletics").lacks("Dexterity")
	if !tb.do("gm: /character show name:Mayor public:true").Private {
		t.Error("the sheet was shown in public")
	}
}

func TestKarmaIsBetweenThePlayerAndTheGM(t *testing.T) {
	tb := duel(t)
	tb.refuses("alice: /karma question:Who paid the ferryman?", "does not have Karma")
	tb.do("alice: /gear birthright name:Beads kind:relic mimics:Samsara 1", "alice: /power add name:Karma relic:Beads")
	asked := tb.do("alice: /karma question:Who paid the ferryman?")
	tb.pinged("@gm A private question is waiting for you.")
	form := tb.click("gm", tb.do("gm: /inbox").says("ferryman").Message, "Answer").Form
	tb.press("bob", form.ID, map[string]string{"answer": "Nobody"}).refused("GM")
	answered := tb.press("gm", form.ID, map[string]string{"answer": "The bailiff"})
	if !asked.Private || !answered.Private {
		t.Error("the question or its answer was public")
	}
	tb.pinged("@alice The GM has replied")
	tb.do("alice: /inbox").says("The bailiff")
	tb.do("bob: /log show").lacks("ferryman", "bailiff")
}
