package commands_test

import (
	"testing"
	"time"
)

const aMiss = "7x2 2x7"

func TestOneActionIsOneCard(t *testing.T) {
	ch := duel(t).seat("Kara=0", "Jotun=1").followed()
	ch.roll(aMiss, "alice: /attack target:Jotun pose:Low and hard.")
	card := ch.only("Low and hard", "Miss")
	ch.offers(card, "Reroll attack", "Legendary Deed")

	ch.restart()
	ch.roll("7x3 2x6  7x4 2x7", "alice: /legend-reroll")
	ch.only("Low and hard", "Hit: 3 lethal", "Reroll (was Miss)")
	ch.offers(card, "Reroll damage", "Legendary Deed")
	ch.do("gm: /undo")
	ch.only("Low and hard", "Miss", "Undone (was Hit: 3 lethal)")
	ch.roll("7x11", "gm: /amend who:Kara bonus:1s")
	ch.only("Low and hard", "Hit: 10 lethal", "Amended")
	ch.do("gm: /round withdraw who:Kara")
	ch.offers(ch.only("Low and hard", "Withdrawn"))
	ch.none("Undone:")
	ch.do("gm: /undo", "gm: /round resolve force:true")
	closed := ch.only("Low and hard", "Hit: 10 lethal")
	ch.offers(closed, "Working")
	ch.none("Dexterity 4")
	ch.click("bob", closed.Message, "Working").says("Dexterity 4 + Melee 4")
	ch.click("bob", ch.only("Kara hits Jotun").Message, "Working").says("Dexterity 4 + Melee 4", "Low and hard")
}

func TestADeletedCardIsPostedAgain(t *testing.T) {
	ch := duel(t).followed()
	ch.roll("2x5", "alice: /roll pool:5 note:The wall")
	ch.shown = nil
	ch.roll("7x5", "alice: /legend-reroll")
	ch.only("The wall", "5 successes")
	ch.do("alice: /deed")
	ch.offers(ch.only("The wall", "8 successes"))
}

func TestButtonsGoWhenTheyCannotWork(t *testing.T) {
	ch := duel(t).followed()
	ch.do("alice: /roll pool:5 note:First", "alice: /roll pool:5 note:Second", "alice: /deed")
	ch.offers(ch.only("First"), "Reroll")
	ch.do("gm: /scene end")
	ch.offers(ch.only("First"))
	ch.offers(ch.only("Second"))
}

func TestJoinBattleRollsShareACard(t *testing.T) {
	ch := duel(t).withLeon().followed()
	ch.do("gm: /enemy add name:Imp count:3", "gm: /enemy add name:Fenris visibility:unseen")
	ch.roll("7x3 2x2", "gm: /battle start with:Kara, Jotun, Imp, Fenris").has("battle.seats.len=5")
	ch.pinged("alice")
	card := ch.only("Join Battle", "Tick 0 Kara", "Tick 3 Imp 1–3")
	ch.offers(card, "Take my turn", "Join battle", "Reroll", "Legendary Deed")
	ch.load("7")
	ch.click("bob", card.Message, "Join battle").under("roll", "tick=2")
	ch.load("10")
	ch.click("bob", card.Message, "Reroll").under("roll", "who=Leon tick=1")
	ch.only("Join Battle", "Tick 1 Leon", "Leon: Reroll")
	ch.none("Fenris")
	ch.do("gm: /round resolve force:true")
	ch.offers(card)
}

func TestAPingLastsAsLongAsWhatItAsks(t *testing.T) {
	ch := duel(t).withLeon().seat("Kara=0", "Leon=0", "Jotun=1").followed()
	ch.roll("2x10", "gm: /attack as:Jotun target:Kara")
	ch.offers(ch.only("Jotun attacks Kara"))
	ch.pinged()
	ch.roll("", "gm: /amend who:Jotun bonus:0")
	ch.load("7x12")
	ch.do("gm: /amend who:Jotun bonus:9s", "gm: /amend who:Jotun bonus:10s")
	ch.pinged("alice")
	if ping := ch.only("as things stand"); ping.link != ch.only("Amended").id {
		t.Error("the ping does not link to the attack")
	}
	ch.do("alice: /legend-reroll part:defense")
	ch.none("as things stand")

	ch.roll(aMiss, "alice: /attack target:Jotun stunt:true pose:Up the shield.")
	ch.pinged("gm")
	ch.click("gm", ch.only("asks for a stunt").Message, "No")
	ch.none("asks for a stunt")
	ch.only("Up the shield", "No stunt dice")

	ch.do("bob: /act kind:guard")
	ch.pinged("gm")
	ch.click("gm", ch.only("Every player has posted").Message, "Resolve")
	ch.none("Every player has posted")
}

func TestWordOfAHitWaitsForTheRoundsOwnPing(t *testing.T) {
	for _, resolves := range []bool{true, false} {
		ch := duel(t).seat("Kara=0", "Jotun=1").followed()
		ch.do("alice: /act kind:guard")
		ch.pinged("gm")
		ready := ch.only("Every player has posted")
		ch.load("7x8 2x2  7x4 2x6")
		ch.click("gm", ready.Message, "Post for all").strike("hit=true")
		ch.none("Every player has posted")
		posted := ch.only("Jotun attacks Kara")
		ch.pinged()
		if resolves {
			ch.click("gm", posted.Message, "Resolve")
		}
		ch.wait(time.Hour)
		ch.sync()
		ch.pinged("alice")
	}
}

func TestADayOfSilenceBringsOneReminder(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Leon=0", "Jotun=1")
	tb.wait(20 * time.Hour).do("alice: /act kind:guard")
	tb.wait(20 * time.Hour).pinged()
	tb.wait(4 * time.Hour).pinged("@bob Round 1 is waiting for Leon.")
	tb.wait(9 * day).pinged()
}

func TestSeveralHitsShareOneDefendButton(t *testing.T) {
	ch := duel(t).followed()
	ch.do(
		"gm: /enemy add name:Imp count:3 attack:0+9s damage:0L+9s",
		"gm: /enemy edit name:Imp 2 attack:0+12s",
		"gm: /enemy edit name:Imp 3 attack:0+1s",
	)
	ch.seat("Kara=0", "Imp=1")
	ch.load("2x20")
	ch.do("gm: /attack as:Imp target:Kara")
	card := ch.only("Imp 3 misses Kara")
	ch.offers(card, "Defend", "Working")
	ch.click("bob", card.Message, "Defend").says("No hit on you")
	panel := ch.click("alice", card.Message, "Defend").
		says("Defensive reroll +2, 1 Legend: makes it a miss", "Defensive reroll +2, 1 Legend: still a hit").
		lacks("Imp 3")

	ask := ch.click("alice", panel.Message, "(2) Deed on DV")
	ask.refused("would not change")
	turned := ch.click("alice", panel.Message, "(1) Defensive reroll").strike("hit=false")
	if turned.Card == nil || turned.Panel == nil || len(turned.Panel.Buttons) != 3 {
		t.Errorf("the card and the panel were not both redrawn: %+v", turned.Reply)
	}
	ch.only("Imp 1 misses Kara", "Imp 1: Defensive reroll (was Hit: 6 lethal)")
	ch.click("alice", ask.Message, "Spend it anyway").has("purse.deed_ready=false")
}

func TestAStuntWithNoDescriptionOpensAForm(t *testing.T) {
	tb := duel(t)
	form := tb.roll("", "alice: /attack target:Jotun maneuver:fierce stunt:true").Form
	tb.load(aMiss)
	r := tb.press("alice", form.ID, map[string]string{"pose": "Both hands.", "options": form.Inputs[1].Value})
	r.says("Fierce Blow", "Both hands.").has("stunts.0.for=attack")
	tb.roll("2", "alice: /roll pool:1")
	tb.roll("2x3", "gm: /stunt grant to:Kara dice:3").strike("dice=12")
}

func TestListsOfNames(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Frost giant", "gm: /enemy add name:Fire giant", "gm: /enemy add name:Tom, the Elder")
	tb.do("gm: /adjust who:band, jotun; Kara damage:1B").has("updates.len=3")
	tb.do("gm: /adjust who:Tom, the Elder damage:1B").has("updates.len=1")
	tb.refuses("gm: /adjust who:Kara, giant damage:1B", "Frost giant or Fire giant")
	tb.refuses("alice: /adjust who:Kara, Leon damage:1B", "Leon is not yours")
}

func TestTheGMWhoLastActedInAChannelIsPinged(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /campaign gm add:helga", "gm: /say as:Jotun text:Here.")
	tb.in("cellar", "main").do("helga: /roll as:Jotun pool:3", "alice: /stunt ask description:Below")
	tb.pinged("@helga")
	tb.in("main", "").do("alice: /stunt ask description:Above")
	tb.pinged("@gm Kara")
}
