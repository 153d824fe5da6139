package commands_test

import "testing"

func TestTheDotsOfANewRankAreOfferedWhereverAPlayerLooks(t *testing.T) {
	tb := duel(t)
	tb.click("alice", tb.do("alice: /character create name:Ylva parent:Isis").Message, "Quick build")
	tb.do("alice: /character retire name:Kara", "gm: /character approve name:Ylva")
	tb.do("alice: /catchup").lacks("free dots")
	award := tb.do("gm: /award legend:5")

	noKnacks := tb.click("alice", award.Message, "Choose powers").says("come with dots")
	if tb.click("alice", noKnacks.Message, "Spend XP").Form == nil {
		t.Error("Spend XP opened no form")
	}
	experience := tb.click("alice", tb.do("alice: /sheet").Message, "XP")
	tb.click("alice", experience.Message, "Quick build").says("not built yet")
	preview := tb.click("alice", tb.do("alice: /catchup").says("Ylva has free dots").Message, "Quick build")
	tb.click("alice", preview.Message, "Build it").says("Ylva has grown")
	tb.do("alice: /campaign show").lacks("free dots")
}

func TestAPlayerWhoCatchesUpRejoinsWithOneTap(t *testing.T) {
	r := ferry(t)
	r.do("gm: /orders as:Leon away:true absent:guard")
	r.writes("gm", "What do you do?")
	r.awaits("Kara")
	caughtUp := r.do("bob: /catchup").says("Leon is marked as away")
	r.click("alice", caughtUp.Message, "Leon is back").refused("not yours")
	r.click("bob", caughtUp.Message, "Leon is back").says("wait for a post")
	r.awaits("Kara", "Leon")
	if r.click("dave", r.do("dave: /catchup").Message, "Make a character").Form == nil {
		t.Error("a newcomer was given no form")
	}
}

func TestASummaryHidesNoWhisperOrClueFromSomeoneWhoWasAway(t *testing.T) {
	r := ferry(t)
	r.writes("bob", "Leon dozes.")
	r.do("alice: /say to:Leon text:The key is under the anvil.")
	r.click("gm", r.do("gm: /call pool:0+3s difficulty:1 note:Boots clue:They are dry.").Message, "Roll for the rest")
	r.do("gm: /scene end summary:They crossed.")
	caughtUp := r.do("bob: /catchup").says("They crossed", "under the anvil")
	r.choose("bob", caughtUp, "Boots").says("They are dry")
	if other := r.do("carol: /catchup").lacks("anvil"); len(other.Selects) > 0 {
		t.Errorf("someone with no notes is offered %+v", other.Selects)
	}
}

func TestASceneWithASummaryIsNotToldAgainBlowByBlow(t *testing.T) {
	r := ferry(t)
	r.writes("bob", "Leon dozes.")
	r.roll("9 8 1", "gm: /roll as:Leon pool:3")
	r.do("gm: /adjust who:Leon damage:2L")
	r.do("bob: /catchup").says("What it did to you", "2 successes").lacks("9 8 1")
	r.do("gm: /character approve name:Leon force:true", "gm: /award xp:5", "gm: /scene end summary:They crossed.")
	r.do("bob: /catchup").says("They crossed", "Where that leaves you", "2L", " XP").lacks("What it did to you")
}
