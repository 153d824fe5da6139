package commands_test

import (
	"testing"
	"time"
)

func TestStuntDiceGoToTheFirstRollAfterTheAsking(t *testing.T) {
	tb := duel(t)
	tb.roll("2", "alice: /roll pool:1")
	asked := tb.do("alice: /stunt ask description:A leap")
	tb.roll("2x2", "alice: /roll pool:2")
	tb.roll("2x3", "alice: /roll pool:3")
	tb.load("7x2")
	tb.click("gm", asked.Message, "2 dice").has("roll.dice=4", "roll.successes=2")

	tb.seat("Kara=0", "Jotun=1")
	tb.do(
		"alice: /stunt ask description:A spin for:attack",
		"alice: /roll pool:1",
		"alice: /attack target:Jotun",
		"gm: /round withdraw who:Kara",
		"alice: /attack target:Jotun",
	)
	tb.do("gm: /stunt grant to:Kara dice:1").strike("dice=10")
}

func TestAStuntWhoseRollHasClosedReachesNoOther(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /stunt ask description:A leap", "alice: /roll pool:2", "gm: /campaign refresh")
	tb.do("gm: /stunt grant to:Kara dice:3").says("Too late")
	tb.do("alice: /roll pool:2").has("roll.dice=2")
}

func TestGoingOnClosesAnUnruledStuntAndSaysSo(t *testing.T) {
	tb := duel(t)
	attack := tb.do("alice: /attack target:Jotun")
	asked := tb.do("alice: /stunt ask description:A leap for:posted")
	tb.deliver()
	warning := tb.click("gm", attack.Message, "Apply")
	warning.refused("stunt", "Kara")
	tb.click("gm", warning.Message, "Apply anyway").says("stunt of Kara closed")
	tb.pinged("@alice The stunt of Kara closed")
	tb.click("gm", asked.Message, "1 die").refused("answered already")

	tb.do("gm: /adjust who:Jotun heal:all")
	tb.seat("Kara=0", "Jotun=1").do(
		"alice: /stunt ask description:A spin for:attack",
		"alice: /attack target:Jotun bonus:-9",
		"gm: /act as:Jotun kind:guard",
	)
	tb.refuses("gm: /round resolve", "stunt", "Kara")
	tb.do("gm: /round resolve force:true").says("stunt of Kara closed")
	tb.do("gm: /inbox").has("requests.len=0")
}

func TestOfSeveralGMsTheOneWhoAnswersIsPinged(t *testing.T) {
	tb := duel(t)
	tb.do(
		"gm: /campaign gm add:helga",
		"gm: /campaign set setting:deadline value:2h",
		"alice: /stunt ask description:One",
	)
	tb.pinged("@gm @helga Kara asks")
	tb.do("helga: /stunt grant to:Kara dice:1", "alice: /stunt ask description:Two for:defense")
	tb.pinged("@helga Kara asks")
	tb.seat("Kara=0", "Jotun=1").do("gm: /round resolve force:true")
	tb.deliver()
	tb.do("alice: /act kind:guard")
	tb.pinged("@gm Every player has posted")
	tb.wait(time.Hour).pinged("@gm @helga Half the time")
}

func TestDiceForADefenceMeetAnAttackThatTurnsOnTheirHolder(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Imp count:2 dv:3", "gm: /stunt grant to:Imp 2 dice:2 for:defense")
	tb.do("alice: /odds target:Imp 2 pool:0+4s").has("odds.chance=0.36")
	attack := tb.roll("2x11", "alice: /attack target:Imp pool:0+4s")
	tb.do("gm: /adjust who:Imp 1 damage:7L")
	tb.load("7 7")
	tb.click("gm", attack.Message, "Apply").has("strikes.0.target=Imp 2").strike("dv=5 hit=false")
}

func TestAStuntsLegendFollowsTheResult(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /adjust legend:-9", "gm: /stunt grant to:Kara dice:3")
	tb.roll("7 2x3", "alice: /roll pool:1").has("purse.legend_points=3")
	tb.do("alice: /adjust legend:-2")
	tb.do("gm: /amend who:Kara difficulty:2").has("purse.legend_points=0").says("loses the 1 Legend")
	tb.do("gm: /amend who:Kara difficulty:1").has("purse.legend_points=1")
	tb.do("gm: /amend who:Kara bonus:1s").has("purse.legend_points=1")
}
