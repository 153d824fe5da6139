package commands_test

import (
	"strings"
	"testing"
)

func TestEveryWithdrawnFaceWaitsForARepost(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=30")
	tb.roll("7x9 2x17", "alice: /attack target:Jotun").strike("levels=0")
	tb.roll("2x9 3x5", "alice: /attack target:Jotun second-target:Jotun")
	tb.do("gm: /round withdraw who:Kara", "gm: /round withdraw who:Kara", "alice: /act kind:guard")
	tb.roll("", "alice: /attack target:Jotun").strike("successes=11 levels=0")
	tb.roll("", "alice: /attack target:Jotun").strike("faces.0=2")
	tb.roll("3x4", "alice: /attack target:Jotun").strike("faces.0=3")
}

func TestAWithdrawnRerollStaysPaidForUntilItsDiceGo(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.roll("2x9", "alice: /attack target:Jotun")
	tb.roll("7 2x8", "alice: /legend-reroll")
	tb.do("gm: /round withdraw who:Kara").says("but for a reroll")
	tb.roll("", "alice: /attack target:Jotun").strike("successes=3 rerolled=true").has("purse.legend_points=8")
	tb.do("gm: /battle remove who:Kara")
	tb.sheet("Kara").under("sheet", "legend_points=9")
}

func TestRemakingADraftShedsNothing(t *testing.T) {
	tb := duel(t).seat("Kara=0")
	tb.do(
		"alice: /roll pool:3 deed:true willpower:true",
		"gm: /adjust who:Kara damage:2L",
		"gm: /effect add who:Kara name:Cursed modifies:dice amount:-1",
	)
	tb.refuses("alice: /character delete name:Kara", "has a seat")
	tb.do("gm: /battle remove who:Kara", "alice: /character delete name:Kara", "alice: /character create name:Other")
	tb.refuses("alice: /character describe name:Kara", "You deleted")
	tb.do("alice: /character create name:kara").
		under("sheet", "deed_ready=false willpower_points=4 damage.L=2 effects.0.name=Cursed")
	tb.seat("kara=0").forget("alice")
}

func TestACommentFollowsAnyPool(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /roll pool:dex+melee#two words note:and more").has("roll.dice=8", "roll.note=two words\nand more")
	tb.do("alice: /macro save name:climb pool:3 ! up the wall", "alice: /roll pool:climb+1").
		has("roll.dice=4", "roll.note=up the wall")
	tb.do("alice: /roll pool:2d6 # luck").has("roll.note=luck")
	tb.do("alice: /attack target:Jotun pool:4 # a rock").strike("dice=4")
	tb.refuses("alice: /roll pool:5d10! # boom", "!")
}

func TestAPowerCountsOnceAgainstAStrike(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /power add name:Untouchable Opponent", "alice: /power use name:Untouchable Opponent")
	tb.apply("7x5 2x10", "gm: /attack as:Jotun target:Kara pool:0+15s").strike("dv=9")
	tb.do(
		"alice: /power remove name:Untouchable",
		"alice: /power add name:Untouchable Opponent",
		"alice: /power use name:Untouchable",
	)
	tb.do("alice: /legend-reroll part:defense").strike("dv=11")
}

func TestAPowerOfThePlayersOwnMakingWaitsForTheGM(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /power add name:Holy Rampage", "gm: /character approve name:Kara force:true")
	asked := tb.do("alice: /power add name:Holy Rampage legend:0 modifies:dv amount:9").has("request.kind=power")
	tb.pinged("@gm Kara asks for a power")
	tb.sheet("Kara").says("Holy Rampage: Epic Strength, 1 Legend\n")
	tb.click("alice", asked.Message, "Consent").refused("GM")
	tb.click("gm", asked.Message, "Consent").says("free, +9 DV")

	form := tb.do("alice: /character edit").Form
	edited := tb.press(
		"alice",
		form.ID,
		map[string]string{"powers": "Holy Rampage (Epic Strength, 5L)\nCat's Grace\nEel Skin (Epic Dexterity, 0L)"},
	)
	edited.has("asked.len=2")
	tb.sheet("Kara").says("free, +9 DV", "Cat's Grace").lacks("Eel Skin")
	tb.press("gm", edited.Buttons[2].ID, nil).says("Eel Skin")
}

func TestAPowerAndAnEffectOfOneNameAreTwoThings(t *testing.T) {
	tb := duel(t)
	tb.do(
		"gm: /effect add name:Rime who:Kara modifies:dice amount:-3",
		"alice: /power add name:Rime source:Epic Stamina modifies:dice amount:1",
		"alice: /power use name:Rime",
	)
	tb.do("alice: /roll pool:5").has("roll.dice=3")
	tb.refuses("alice: /effect remove name:Rime", "only the GM")
	tb.do("alice: /power remove name:Rime", "alice: /roll pool:5").has("roll.dice=2")
}

func TestEditingAPowerChangesOnlyWhatIsTyped(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /power add name:Holy Rampage legend:2 modifies:soak amount:2")
	tb.do("alice: /power add name:holy ramp ticks:5").says("2 Legend, +2 soak for 5 ticks")
	tb.do("alice: /power add name:Holy Rampage amount:3").says("2 Legend, +3 soak for 5 ticks")
	tb.do("alice: /power add name:Holy Rampage amount:0").says("2 Legend").lacks("soak for")
	tb.refuses("alice: /power add name:Holy Rampage amount:3", "modifies:")
}

func TestOnlyACostIsCalledACost(t *testing.T) {
	tb := duel(t)
	powers := []string{
		"Trick Shooter", "Damage Conversion", "Solipsistic Well-Being", "Never Say Die", "Opening Gambit",
	}
	for _, name := range powers {
		tb.do("alice: /power add name:"+name, "alice: /power use name:"+name).lacks("It costs")
	}
	tb.do("alice: /power add name:Self-Healing").says("1 Legend each")
}

func TestWhatAPlayerTypesAgainstAMaskedEnemyIsShown(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy edit name:Jotun visibility:masked")
	tb.seat("Kara=0", "Jotun=1")
	typed := "Typed by the player: DV 1, damage 7L, soak 2B/2L/2A, hardness 1B/1L/1A"
	tb.do("alice: /attack target:Jotun dv:1 soak:2 hardness:1 damage:7L").says(typed)
	tb.do("gm: /round resolve force:true").says(typed)
	tb.do("gm: /adjust who:Jotun heal:all", "gm: /attack as:Kara target:Jotun dv:77").lacks("77")
}

func TestASecretRollAgainstAMaskedMDVHasNoVerdictForThePlayer(t *testing.T) {
	tb := duel(t)
	tb.do(
		"gm: /enemy edit name:Jotun visibility:masked mdv:2",
		"alice: /adjust legend:-4",
		"alice: /stunt ask description:A wink",
	)
	for _, line := range []string{
		"alice: /roll pool:1+2s target:Jotun secret:true",
		"alice: /deed",
		"alice: /legend-reroll",
		"gm: /stunt grant to:Kara dice:2",
	} {
		r := tb.do(line).has("roll.passed=<nil>", "roll.sealed=true").lacks("Pass", "Fail", "not enough")
		if !r.Private {
			t.Errorf("%s was public", line)
		}
	}
	tb.sheet("Kara").under("sheet", "legend_points=4")
	tb.do("alice: /inbox").says("stunt 2").lacks("Pass", "Fail")
	tb.do("gm: /inbox").says("Pass: ", "earned 2 Legend")
}

func TestABattleOfTheUnseenIsNoBattleToAPlayer(t *testing.T) {
	lines := []string{
		"alice: /act kind:guard",
		"alice: /attack target:Jotun interrupt:true",
		"alice: /battle show",
		"alice: /round nudge",
		"alice: /round withdraw",
		"alice: /battle list",
		"alice: /odds target:Jotun",
		"alice: /round nudge who:Jotun",
	}
	answers := func(tb *table) (all string) {
		for _, line := range lines {
			all += tb.try(line).text()
		}
		return all + strings.Join(tb.service.Complete(tb.request("alice: /attack target:")), ",")
	}
	ambush := duel(t)
	ambush.do("gm: /enemy add name:Fenris visibility:unseen", "gm: /joinbattle as:Fenris")
	if got, want := answers(ambush), answers(duel(t)); got != want {
		t.Errorf("with an ambush a player reads\n%s\nand with none\n%s", got, want)
	}
}

func TestAnNPCIsInNoListUntilItComesIntoPlay(t *testing.T) {
	for _, line := range []string{
		"gm: /joinbattle as:Surtr",
		"gm: /enemy show name:Surtr",
		"gm: /roll as:Surtr pool:3",
		"gm: /say as:Surtr text:Burn.",
		"gm: /attack as:Surtr target:Kara",
	} {
		tb := duel(t)
		tb.do("gm: /character create name:Surtr npc:true", "gm: /roll as:Surtr pool:3 secret:true")
		if edited := tb.do("gm: /enemy edit name:Surtr visibility:open"); !edited.Private {
			t.Error("editing the NPC was public")
		}
		tb.do("gm: /enemy show").lacks("Surtr")
		tb.try("alice: /attack target:Surt").lacks("Surtr")
		tb.refuses("alice: /odds target:surtr", "No character or enemy")
		tb.do(line, "gm: /scene end", "alice: /enemy show").says("Surtr")
	}
}

func TestAGMChoosesWhoSeesAnImport(t *testing.T) {
	tb := duel(t)
	preview := tb.do("gm: /character import ready-made:Noor name:Loki").says("joins the band", "everyone can read")
	if saved := tb.click("gm", preview.Message, "Save as NPC").says("as an NPC"); !saved.Private {
		t.Error("the NPC was announced")
	}
	tb.refuses("gm: /character import ready-made:Noor name:Kara npc:true", "another player's")
	tb.do("alice: /character import ready-made:Noor").lacks("NPC")

	tb.do("gm: /character create name:Hel", "gm: /character describe as:Hel npc:true")
	tb.do("gm: /enemy show name:Hel")
	tb.refuses("alice: /character show name:Hel", "GM's alone")
	tb.refuses("alice: /character describe npc:true", "Only the GM")
}

func TestAMentionNamesThePlayersCharacter(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /stunt grant to:<@alice> dice:1").says("Kara gets")
	tb.do("gm: /attack as:Jotun target:<@!bob>").strike("target=Leon")
	tb.do("gm: /say as:<@bob> text:Ow").says("as Leon")
	tb.do("bob: /log show who:<@alice>").says("Kara")
	for _, line := range []string{
		"gm: /award xp:1 to:<@12345>",
		"alice: /attack target:<@gm> dv:3",
		"gm: /say as:<@12345> text:Hm",
	} {
		tb.try(line).lacks("12345").refused("no character here")
	}
}

func TestAPortraitOnDiscordLosesItsSignature(t *testing.T) {
	tb := duel(t)
	const cdn, media = "https://cdn.discordapp.com/attachments/1/2/", "https://media.discordapp.net/attachments/1/2/"
	for typed, want := range map[string]string{
		cdn + "k.png?ex=1&is=2&hm=3&":                cdn + "k.png",
		media + "k.png?ex=1&format=webp":             media + "k.png",
		"https://example.com/attachments/k.png?ex=1": "https://example.com/attachments/k.png?ex=1",
	} {
		tb.do("alice: /character describe portrait:"+typed, "alice: /say text:Hello").has("voice.portrait=" + want)
	}
}
