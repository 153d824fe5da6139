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
