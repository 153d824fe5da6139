package commands_test

import (
	"slices"
	"testing"
)

// backstage has one foe of each kind that the GM can prepare, each named Marrow something.
func backstage(t *testing.T) *table {
	tb := duel(t)
	tb.click("gm", tb.upload("gm: /enemy import", []byte("Marrow Cub\nDV 7, health 9, count 2")).Message, "Save")
	tb.do("gm: /character create name:Marrow Queen npc:true")
	tb.in("lair", "main").place.Private = true
	tb.do("gm: /enemy add name:Marrow Hound dv:3")
	tb.in("main", "").place.Private = false
	return tb
}

func (tb *table) offers(line, name string) bool {
	return slices.Contains(tb.service.Complete(tb.request(line)), name)
}

func TestPlayersCannotFindWhoIsOffstage(t *testing.T) {
	tb := backstage(t)
	tb.restart()
	tb.do("alice: /enemy show").lacks("Marrow")
	for _, name := range []string{"Marrow Cub 1", "Marrow Queen", "Marrow Hound"} {
		for _, line := range []string{"/enemy show name:", "/attack target:", "/roll pool:wits target:"} {
			tb.try("alice: " + line + name).refused()
			tb.try("alice: " + line + "Marrw").lacks("Marrow")
			if tb.offers("alice: "+line, name) {
				t.Errorf("%s offers %s", line, name)
			}
		}
		if hurt := tb.do("gm: /adjust damage:1L who:" + name); !hurt.Private {
			t.Errorf("the table hears that %s is hurt", name)
		}
	}
	tb.do("bob: /character create name:Marrow Hound")
}

func TestBeingSeatedShownOrSpeakingBringsAFoeOnStage(t *testing.T) {
	for _, entrance := range []string{
		"/battle start with:Kara, Marrow Hound", "/enemy show name:Marrow Hound", "/say as:Marrow Hound text:Grr.",
	} {
		tb := backstage(t)
		tb.do("gm: "+entrance, "alice: /enemy show name:Marrow Hound").has("sheet.dodge=3")
		tb.do("alice: /enemy show").lacks("Cub", "Queen")
	}
}

func TestAFoeShownInAPrivateThreadIsOnStageOnlyThere(t *testing.T) {
	tb := backstage(t)
	tb.in("lair", "main").place.Private = true
	tb.do("gm: /battle start with:Kara, Marrow Cub", "alice: /enemy show name:Marrow Cub").has("sheet.dodge=7")
	tb.in("main", "").place.Private = false
	tb.do("bob: /enemy show").lacks("Marrow")
	tb.do("alice: /enemy show").lacks("Marrow")
	tb.try("bob: /enemy show name:Marrow Cub").refused()
}

func TestPlayersReadOnlyAFoesDefences(t *testing.T) {
	tb := duel(t)
	added := tb.do("gm: /enemy add name:Wyrm like:Storm Drain Wyrm").says("DV 11", "15B/13L/6A", "26 health")
	added.forGM().says("Legend 6 (36/36)", "Bile", "Self-Healing")
	for _, public := range []reply{added, tb.do("alice: /enemy show name:Wyrm")} {
		public.lacks("Legend", "Bile", "Self-Healing", "attack")
	}
}

func TestAFallenFoeIsOfferedUntilItsBattleEnds(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.do("gm: /adjust who:Jotun damage:7L")
	const power = "alice: /power use target:"
	if !tb.offers(power, "Jotun") {
		t.Error("it is not offered during the battle")
	}
	tb.do("gm: /battle end", "alice: /enemy show").lacks("Jotun")
	if tb.offers(power, "Jotun") || tb.offers("alice: /attack target:", "Jotun") {
		t.Error("it is still offered")
	}
	tb.do("gm: /adjust who:Jotun heal:all", "alice: /enemy show").says("Jotun")
}

func TestReplacingAGroupKeepsItOffstageAndHurt(t *testing.T) {
	tb := backstage(t)
	tb.do("gm: /adjust who:Marrow Cub 2 damage:2L")
	again := func(label string) reply {
		preview := tb.upload("gm: /enemy import", []byte("Marrow Cub: DV 2, health 9, Legend 4\nPowers: Body Armor"))
		return tb.click("gm", preview.says("already").Message, label)
	}
	again("Replace").under("sheets", "len=2 0.dodge=2 1.damage.L=2 1.stats.legend=4").says("Body Armor")
	again("Save").has("sheets.len=1").says("Marrow Cub B")
	tb.do("alice: /enemy show").lacks("Marrow")
	tb.undo()
	tb.undo()
	tb.sheet("Marrow Cub 1").has("sheet.dodge=7")
}
