package commands_test

import (
	"strings"
	"testing"

	"scionbot/commands/chat"
)

// withDraft has Kara's card in the channel.
func withDraft(t *testing.T) *table {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	tb.onReply = func(r chat.Reply) { r.Shown("card") }
	tb.do("alice: /character create name:Kara parent:Thor")
	tb.onReply = nil
	return tb
}

func (tb *table) lastEdit() chat.Message {
	tb.deliver()
	return tb.courier.edits[len(tb.courier.edits)-1]
}

func TestADraftsCardFollowsItThroughUndoAndDeletion(t *testing.T) {
	tb := withDraft(t)
	for _, step := range []struct{ line, shows string }{
		{"alice: /character set traits:str 5", "14 Attribute dots"},
		{"alice: /character describe name:Ylva", "Ylva joins"},
		{"gm: /character approve name:Ylva", "Sheet approved"},
		{"gm: /undo", "A draft can roll"},
		{"alice: /character delete name:Ylva", "has left the band"},
	} {
		tb.do(step.line)
		if card := plain(tb.lastEdit()); !strings.Contains(card, step.shows) {
			t.Errorf("after %s the card shows:\n%s", step.line, card)
		}
	}
}

func TestAChangeToADraftIsPostedInAFight(t *testing.T) {
	tb := withDraft(t)
	if tb.do("alice: /character set traits:dex 3").Card == nil {
		t.Error("between fights it was posted")
	}
	tb.do("alice: /joinbattle")
	if r := tb.do("alice: /character set traits:dex 5"); r.Card != nil || r.Private {
		t.Error("in a fight it was kept from the table")
	}
	preview := tb.do("alice: /character import ready-made:Noor Haddad name:Kara")
	if r := tb.click("alice", preview.Message, "Save"); r.Card != nil || r.Private {
		t.Error("a whole new sheet was kept from the table:", r.text())
	}
}

func TestAChangeOfPlanForEveryoneSparesTheUnseen(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Lurker visibility:unseen like:Ash Hound", "gm: /battle start with:band, Jotun, Lurker")
	planned := tb.choose("gm", tb.choose("gm", tb.do("gm: /turn"), "All but the unseen"), "Kara")
	posted := tb.click("gm", planned.Message, "Post for all").text()
	if strings.Contains(posted, "Lurker") || !strings.Contains(posted, "Kara") {
		t.Errorf("the table reads:\n%s", posted)
	}
}

func TestADraftSentToTheGMPingsOnceAndUntilItIsApproved(t *testing.T) {
	tb := withDraft(t)
	choices := tb.click("alice", tb.do("alice: /character set traits:epic str 1").Message, "Choose powers")
	tb.click("alice", choices.Message, "Send to the GM").says("awaits approval")
	tb.click("alice", choices.Message, "Send to the GM")
	pings := tb.deliver()
	if len(pings) != 1 || pings[0].Pings[0] != "gm" {
		t.Fatalf("the pings are %+v", pings)
	}
	tb.click("gm", pings[0].Message, "Approve").says("approved")
	tb.click("alice", choices.Message, "Send to the GM").says("approved already")
}

func TestChoosingEverythingTakesEightSteps(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	draft := tb.do("alice: /character create name:Kara parent:Thor")
	form := tb.click("alice", draft.Message, "Edit ratings").Form
	rated := tb.press("alice", form.ID, map[string]string{
		"attributes": "str 4, dex 4, sta 4, cha 3, man 2, app 2, per 3, int 2, wits 3",
		"abilities": "melee 4 (Axes), athletics 3 (Climbing), brawl 3 (Wrestling), " +
			"thrown 3 (Hammers), presence 3 (Shouting), " +
			"control 2 (Boats), awareness 3, fortitude 3, integrity 3, survival 3",
		"epics":       "epic str 2, epic sta 2, epic dex 2, epic wits 1, epic cha 1, Sky 2",
		"virtues":     "Courage 4, Endurance 3, Loyalty 2, Expression 1",
		"birthrights": "Storm Ring 2 (relic: Sky), Raven 3 (guide)",
	})
	choices := tb.click("alice", rated.Message, "Choose powers")
	choices = tb.choose("alice", choices, "Crushing Grip", "Holy Rampage", "Cat's Grace", "Untouchable Opponent",
		"Damage Conversion", "Self-Healing", "Never Say Die", "Opening Gambit")
	choices = tb.choose("alice", choices, "Sky's Grace", "Wind's Freedom")
	choices = tb.choose("alice", choices, "Hammer", "Chain mail")
	sent := tb.click("alice", choices.Message, "Send to the GM").says("awaits approval")
	tb.click("gm", sent.Message, "Approve")
	tb.sheet("Kara").under(
		"sheet",
		"approved=true problems.len=0 xp=45 unspent.attributes=0 unspent.abilities=0 "+
			"unspent.power=0 unspent.birthrights=0",
	)
}

func TestAPurviewWithOneBoonOffersNoSecond(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start", "alice: /character create name:Kara parent:Apollo")
	tb.do("alice: /character set traits:Prophecy 2").says("Free knacks and boons to take: Prophecy 2")
	tb.learn("Kara", "Prophecy").do("alice: /character set traits:str 2").lacks("Free knacks and boons")
}
