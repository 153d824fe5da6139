package commands_test

import (
	"fmt"
	"testing"

	"scionbot/engine/sheetfile"
)

// approvedYlva is a campaign with one approved sheet, which is alice's.
func approvedYlva(t *testing.T) *table {
	tb := newTable(t)
	tb.do("gm: /campaign start", "alice: /character create name:Ylva parent:Thor", "gm: /character approve name:Ylva")
	return tb
}

// editBox opens the form that has a box, and sends it with only that box filled.
func (tb *table) editBox(user, box, text string) reply {
	tb.Helper()
	part := "ratings"
	if box == "weapons" {
		part = "powers"
	}
	form := tb.do(user + ": /character edit part:" + part).Form
	return tb.press(user, form.ID, map[string]string{box: text})
}

func TestTheGMTakesBackWhatAPlayerGaveThemselves(t *testing.T) {
	tb := approvedYlva(t)
	tb.do("gm: /adjust who:Ylva damage:5L legend:-8 willpower:-1", "gm: /gear armor as:Ylva name:Mail soak:1")
	tb.do("gm: /inbox").lacks("Ylva")
	takeBack := func(words ...string) {
		t.Helper()
		inbox := tb.do("gm: /inbox").says(words...)
		tb.click("alice", inbox.Message, "Take back").refused("GM")
		tb.click("gm", inbox.Message, "Take back").says("Ylva")
		tb.click("gm", inbox.Message, "Take back").refused("already")
	}

	tb.do("alice: /adjust heal:all legend:20 willpower:1").says("can take it back")
	tb.do("alice: /adjust legend:-3", "gm: /adjust who:Ylva damage:1B")
	tb.do("alice: /inbox").lacks("healed")
	tb.restart()
	takeBack("healed 5 lethal, +8 Legend, +1 Willpower")
	tb.sheet("Ylva").under("sheet", "damage.L=5 damage.B=1 legend_points=0 willpower_points=4")

	tb.do("alice: /gear armor name:Mail soak:9")
	takeBack("Mail", "9B")
	tb.sheet("Ylva").under("sheet", "soak.B=2")

	tb.do("alice: /gear weapon name:Skullsplitter accuracy:9 damage:20A")
	takeBack("Skullsplitter", "20A")
	tb.sheet("Ylva").lacks("Skullsplitter")

	tb.editBox("alice", "weapons", "Maul: Melee, +9, 19B")
	takeBack("Maul", "19B")
	tb.sheet("Ylva").lacks("Maul")

	tb.do("alice: /effect add name:Limp modifies:dv amount:-1", "alice: /effect add name:Luck modifies:dv amount:9")
	takeBack("Luck", "+9")
	tb.sheet("Ylva").says("Limp").lacks("Luck")
	tb.do("gm: /inbox").lacks("Ylva")
}

func TestAGiftStandsOrIsUndone(t *testing.T) {
	tb := approvedYlva(t)
	tb.do("bob: /character create name:Leon", "bob: /gear weapon name:Sword").lacks("take it back")
	for i := range 7 {
		tb.do(fmt.Sprintf("alice: /gear weapon name:Blade %d damage:1L", i+1))
	}
	tb.undo()
	inbox := tb.do("gm: /inbox").says("Blade 6", "Blade 2", "1 more").lacks("Blade 7", "Blade 1", "Leon")
	rest := tb.click("gm", inbox.Message, "Let these stand").says("Blade 1").lacks("Blade 2")
	tb.click("gm", rest.Message, "Let it stand").says("Nothing else")
	tb.sheet("Ylva").says("Blade 1", "Blade 6")
	tb.undo()
	tb.do("gm: /inbox").says("Blade 1").lacks("Blade 2")
	tb.sheet("Ylva").says("Blade 1", "Blade 6")
}

func TestFollowersAreListedAndAudited(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start", "gm: /enemy add name:Einherji dv:4 legend:3", "bob: /character create name:Leon")
	tb.do("bob: /gear birthright name:Lads kind:followers dots:2 count:6 like:Einh").says("Legend 3")
	tb.sheet("Leon").says("brings 6 like Einherji", "DV 4").has("sheet.problems.len=1")
	tb.refuses("gm: /character approve name:Leon", "Lads", "Legend 3")
	tb.do("bob: /gear birthright name:Lads dots:3 count:1")
	tb.sheet("Leon").says("brings 1 like Einherji").has("sheet.problems.len=0")
	tb.refuses("bob: /character describe as:Lads name:Nobody", "Birthright")

	// However the Birthright goes, its followers go too.
	for _, remove := range []func(){
		func() { tb.do("bob: /gear birthright name:Lads kind:guide") },
		func() { tb.editBox("bob", "birthrights", "Raven 1 (guide)") },
		func() { tb.do("bob: /character delete name:Leon") },
	} {
		tb.do("bob: /gear birthright name:Lads kind:followers count:2 like:Einherji", "gm: /enemy show name:Lads")
		remove()
		tb.refuses("gm: /enemy show name:Lads", "Lads")
	}
}

func TestAReplyAboutTheBandNamesTheDraftsThatItLeavesOut(t *testing.T) {
	tb := approvedYlva(t)
	tb.do("bob: /character create name:Mordecai").says("once approved")
	const leftOut = "Left out until approved: Mordecai"
	for _, line := range []string{
		"gm: /award xp:5", "gm: /stunt award", "gm: /call pool:wits", "gm: /hazard damage:1B",
		"gm: /scene start name:The Ferry", "gm: /battle start with:band",
	} {
		tb.do(line).says("Ylva", leftOut)
	}
	tb.sheet("Mordecai").under("sheet", "xp=45 stunt_points=0 damage.B=0")
	tb.do("gm: /award xp:5 to:band, Mordecai").lacks(leftOut)
	tb.sheet("Mordecai").has("sheet.xp=50")
}

func TestEachPlayerHasAShareOfTheCampaign(t *testing.T) {
	tb := approvedYlva(t)
	for i := range 20 {
		tb.do(fmt.Sprint("bob: /character create name:Draft ", i))
	}
	tb.refuses("bob: /character create name:One More", "20 sheets")
	preview := tb.do("bob: /character import name:One More ready-made:" + sheetfile.ReadyMade()[0])
	tb.click("bob", preview.Message, "Save").refused("20 sheets")
	tb.refuses("alice: /character give name:Ylva to:bob", "20 sheets")
	tb.do("bob: /character give name:Draft 0 to:carol")
	tb.refuses("bob: /character give name:Draft 1 to:carol", "a draft already")

	tb.do("bob: /gear birthright name:Lads kind:followers count:50 like:Hired Gun")
	tb.refuses("bob: /gear birthright as:Draft 1 name:Dog kind:creature like:Hired Gun", "50 followers")
	tb.do("carol: /gear birthright name:Crew kind:followers count:50 like:Hired Gun")
	tb.do("dave: /character create name:Dag")
	tb.refuses("dave: /gear birthright name:Dog kind:creature like:Hired Gun", "100 followers")
	tb.do("gm: /enemy add name:Wight count:50")
}

func TestAParentWhomTheCatalogueLacksIsPointedOut(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	tb.do("alice: /character create name:Ylva parent:Þórr").has("sheet.parent=Thor").lacks("catalogue")
	card := tb.do("bob: /character create name:Leon parent:Hremes").says("no Hremes", "Did you mean Hermes?")
	tb.click("bob", card.Message, "Child of Hermes")
	tb.sheet("Leon").under("sheet", "parent=Hermes pantheon=Dodekatheon")
	tb.do("bob: /character describe parent:Tohr").says("Did you mean Thor?")
	tb.do("bob: /character describe parent:Perun").says("no Perun").lacks("Did you mean")
	tb.do("bob: /character describe associated:Melee, Sky").lacks("catalogue")
}

func TestRelicGearGoesWithItsRelicByEveryRoute(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start", "alice: /character create name:Kara parent:Thor")
	tb.refuses("alice: /gear weapon name:Hammer relic:Gift", "no relic")
	tb.do(
		"alice: /gear birthright name:Storm Gift kind:relic dots:3",
		"alice: /gear weapon name:Hammer relic:storm",
		"alice: /gear armor name:Mail soak:3",
		"alice: /gear armor name:Mail relic:Storm Gift",
		"alice: /gear weapon name:Knife relic:Storm Gift",
		"alice: /gear weapon name:Knife relic:none",
	)
	tb.editBox("alice", "weapons", "Hammer: 9B\nKnife")
	edit := func(birthrights string) reply {
		return tb.editBox("alice", "birthrights", birthrights)
	}
	edit("Raven 1 (guide)\nStorm Gift 4 (relic)")

	file := tb.do("alice: /character export").Files[0].Data
	form := tb.do("bob: /character import name:Twin")
	preview := tb.press("bob", form.Form.ID, map[string]string{"sheet": string(file), "name": "Twin"})
	tb.click("bob", preview.Message, "Save")
	tb.do("bob: /gear remove name:Storm Gift").says("Hammer, which was part of Storm Gift", "Mail")

	edit("Raven 1 (guide)").says("Hammer")
	for _, name := range []string{"Kara", "Twin"} {
		tb.sheet(name).says("Knife").lacks("Hammer", "Mail")
	}
}

func TestARoleSteersQuickBuildAndCanBeChangedAfterIt(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	card := tb.do("alice: /character create name:Kara parent:Thor role:sneak").has("sheet.role=sneak")
	tb.click("alice", card.Message, "Quick build")
	tb.sheet("Kara").says("Dagger", "Stealth")
	tb.choose("bob", card, "Fighter").refused("not yours")
	tb.choose("alice", card, "Fighter").says("built again")
	tb.sheet("Kara").says("Hammer").lacks("Dagger").under("sheet", "role=fighter xp=0 problems.len=0")

	tb.do("alice: /character describe parent:Artemis").says("built again")
	tb.sheet("Kara").says("Gift of Artemis", "Moon").lacks("Hammer").has("sheet.problems.len=0")
	tb.do("alice: /character describe parent:Thor", "alice: /character set traits:melee 4")
	tb.choose("alice", card, "Talker").says("What is on the sheet stays")
	tb.sheet("Kara").says("Hammer").under("sheet", "role=talker xp=3")
}

func TestADraftThatIsSentBackCanBeSentAgain(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	built := tb.click("alice", tb.do("alice: /character create name:Kara parent:Odin").Message, "Quick build")
	form := tb.click("gm", built.Message, "Send back")
	tb.press("alice", form.Form.ID, map[string]string{"note": "Fine"}).refused("GM")
	tb.deliver()
	sent := tb.press("gm", form.Form.ID, map[string]string{"note": "Give her a Calling."}).says("Give her a Calling.")
	tb.pinged("@alice The GM asks for changes to Kara.")
	again := tb.click("alice", sent.Message, "Send to the GM")
	tb.pinged("@gm Kara awaits your approval.")
	tb.click("gm", again.Message, "Approve")
	tb.click("gm", built.Message, "Send back").refused("approved already")
}

func TestADraftThatIsMendedByTypingCanBeSentToTheGM(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	tb.click("bob", tb.do("bob: /character create name:Leon parent:Ares").Message, "Quick build")
	tb.deliver()
	tb.do("bob: /character set traits:marksmanship 4").says("more than it has")
	mended := tb.do("bob: /character set traits:marksmanship 3")
	tb.click("bob", mended.Message, "Send to the GM")
	tb.pinged("@gm Leon awaits your approval.")
}

func TestARetiredSheetLeavesTheFightAndComesBackWhole(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do(
		"bob: /gear birthright name:Lads kind:followers like:Hired Gun count:2",
		"gm: /adjust who:Leon damage:2L",
		"gm: /battle start with:band, Jotun",
		"bob: /say text:I have a boat to catch.",
		"bob: /attack target:Jotun",
	)
	card := tb.do("bob: /sheet")
	tb.do("bob: /character retire name:Leon")
	tb.restart()
	tb.do("gm: /battle show").has("battle.seats.len=2")
	for _, line := range []string{"gm: /character list", "gm: /campaign show", "gm: /enemy list"} {
		tb.do(line).lacks("Leon", "Lads")
	}
	tb.refuses("alice: /attack target:Leon", "Leon")
	tb.refuses("bob: /sheet", "no character")
	tb.choose("bob", card, "Perception + Awareness").refused("retired")
	tb.refuses("alice: /character create name:Leon", "retired")
	tb.refuses("alice: /character give name:Leon to:alice", "not yours")
	tb.do("alice: /log show who:Leon").says("boat to catch")

	tb.undo()
	tb.do("gm: /battle show").has("battle.seats.len=5")
	tb.do("gm: /character retire name:Leon", "bob: /character give name:Leon to:bob")
	tb.do("bob: /sheet").under("sheet", "name=Leon damage.L=2")
	tb.sheet("Leon").says("brings 2")
	tb.do("bob: /character retire name:Leon")
	tb.click("bob", tb.do("bob: /forget-me").Message, "Forget")
	tb.refuses("gm: /character give name:Leon to:carol", "Leon")
}

func TestAListOfKnacksIsBoughtFoundationsFirst(t *testing.T) {
	tb := approvedYlva(t)
	tb.refuses("alice: /power add name:Mighty Heave, Holy Bound", "Epic Strength")
	quote := tb.do("alice: /xp spend trait:Mighty Heave, Hurl to the Horizon, Epic Strength 2")
	tb.click("alice", quote.Message, "Buy")
	tb.refuses("alice: /power add name:Divine Wrath", "builds on Crushing Grip")
	tb.do("alice: /power add name:Divine Wrath, Crushing Grip")
	tb.sheet("Ylva").has("sheet.powers.len=4", "sheet.xp=33")
}
