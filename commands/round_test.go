package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// turns lists who had a turn in a report, with the tick: "Kara=0 Jotun=3".
func (r reply) turns() string {
	var turns []string
	for _, turn := range r.at("turns").([]any) {
		turns = append(turns, fmt.Sprint(turn.(map[string]any)["who"], "=", turn.(map[string]any)["tick"]))
	}
	return strings.Join(turns, " ")
}

func (r reply) turnsAre(want string) reply {
	r.t.Helper()
	if got := r.turns(); got != want {
		r.t.Errorf("the turns were %s, not %s", got, want)
	}
	return r
}

func TestJoinBattleSeatsFollowTheTotals(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Imp count:2 join:2")
	kara := tb.roll("7x2 2x3", "alice: /joinbattle").under("roll", "dice=5 successes=2")
	tb.roll("7x4", "gm: /joinbattle as:Jotun pool:4")
	tb.roll("1 2  7 2", "gm: /joinbattle as:Imp")
	tb.wheelIs("Jotun=0 Kara=2 Imp 2=3 Imp 1=6")
	tb.load("10x5")
	tb.click("alice", kara.Message, "Reroll")
	tb.wheelIs("Kara=0 Jotun=6 Imp 2=6 Imp 1=6")
	tb.refuses("alice: /joinbattle", "already has a seat")

	tb.do("gm: /round resolve force:true")
	tb.click("alice", kara.Message, "Deed").refused("no Join Battle roll open")
	tb.roll("10x4", "bob: /joinbattle pool:4").under("roll", "tick=8")
	tb.do("gm: /enemy add name:Wolf")
	tb.roll("10x6", "gm: /joinbattle as:Wolf pool:6").under("roll", "tick=6")
}

func TestTiesOnATick(t *testing.T) {
	tb := newTable(t)
	tb.do(
		"gm: /campaign start",
		"gm: /enemy add name:First",
		"gm: /enemy add name:Second",
		"gm: /enemy add name:Deft dex:5",
		"gm: /enemy add name:Quick epic-wits:1 dex:1",
	)
	for _, name := range []string{"First", "Second", "Deft", "Quick"} {
		tb.do("gm: /joinbattle pool:0+1s as:" + name)
	}
	tb.wheelIs("Quick=0 Deft=0 First=0 Second=0")
}

func TestAFastCombatantGetsAnotherTurn(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=6")
	tb.do("alice: /act kind:guard").says("up again on tick 3")
	tb.do("alice: /act kind:guard").lacks("up again")
	tb.refuses("alice: /act kind:guard", "tick 6")
	tb.do("gm: /act as:Jotun kind:misc", "gm: /round resolve").
		turnsAre("Kara=0 Kara=3 Jotun=6").
		under("battle", "round=2 tick=6")
	tb.wheelIs("Kara=6 Jotun=11")
}

func TestWaitingClearsThePenaltyAndMovesToTheLastTick(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=6")
	tb.do("alice: /act kind:dash")
	tb.refuses("gm: /round resolve", "Still waiting for Jotun")
	tb.do("gm: /round resolve force:true").under("battle.seats.0", "name=Kara tick=6 dv_penalty=0").says("Jotun waits")
}

func TestAnActionWhoseTurnDidNotComeWaits(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Leon=2", "Jotun=6")
	tb.do("alice: /act kind:guard", "alice: /act kind:misc", "gm: /battle remove who:Jotun")
	tb.do("gm: /round resolve force:true").
		turnsAre("Kara=0 Leon=2").
		under("battle.seats.1", "name=Kara tick=3 posted=true")
}

func TestResolutionUsesTheSameDice(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.roll("2x3 7x7", "gm: /attack as:Jotun target:Kara").strike("dice=10 successes=7 dv=7 hit=false")
	tb.roll("7x4 2x5  7x5 2x7", "alice: /attack target:Jotun").strike("levels=4")
	tb.do("alice: /character set traits:dex 5, epic str 0")
	tb.sheet("Jotun").under("sheet", "damage.L=0")
	// Her blow and her DV stand as they were posted. The Jotun's wounds set its last two dice aside.
	report := tb.roll("", "gm: /round resolve").strike("dice=9 levels=4").under("strikes.1", "dice=8 successes=5 dv=6")
	tb.working(report).says("wounds −2")
}

func TestWhatNeverHappensIsPaidBack(t *testing.T) {
	spend := func(t *testing.T) *table {
		tb := duel(t).withLeon().seat("Leon=0", "Kara=1", "Jotun=2")
		tb.do("alice: /character set traits:Courage 2", "gm: /stunt grant to:Kara dice:2 for:attack")
		tb.roll("2x13  2x13", "alice: /attack target:Jotun willpower:true virtue:Courage deed:true bonus:1s")
		tb.roll("2x13", "alice: /legend-reroll")
		tb.sheet("Kara").under(
			"sheet",
			"legend_points=8 willpower_points=3 deed_ready=false virtues.0.channelled=1 stunt_dice.len=0",
		)
		return tb
	}
	for name, lines := range map[string][]string{
		"withdrawn for good":   {"gm: /round withdraw who:Kara", "gm: /battle end"},
		"the target has gone":  {"gm: /adjust who:Jotun damage:7L", "gm: /round resolve force:true"},
		"the attacker is down": {"gm: /adjust who:Kara damage:7L", "gm: /round resolve force:true"},
		"the seat is removed":  {"gm: /battle remove who:Kara"},
		"the battle ends":      {"gm: /battle end"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := spend(t)
			tb.do(lines...)
			tb.sheet("Kara").under(
				"sheet",
				"legend_points=9 willpower_points=5 deed_ready=true virtues.0.channelled=<nil> stunt_dice.0.value=2",
			)
		})
	}
}

func TestWithdrawnDiceCarryOver(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.do("alice: /act kind:guard", "alice: /round withdraw")
	tb.roll("7 2x8", "alice: /attack target:Jotun")
	tb.refuses("alice: /round withdraw", "only the GM")
	tb.do("gm: /round withdraw who:Kara")
	tb.roll("7", "alice: /attack target:Jotun bonus:1").strike("dice=10 successes=4")
}

func TestAnAttackTurnsToTheNextOfTheGroup(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Imp count:2 health:1")
	tb.seat("Kara=0", "Leon=1", "Imp 1=2", "Imp 2=3")
	tb.load("7x60")
	tb.do("alice: /attack target:Imp 1", "bob: /attack target:Imp 1", "gm: /act as:Imp kind:guard")
	report := tb.do("gm: /round resolve").
		has("strikes.1.target=Imp 2").
		says("Imp 1 is down, so the action never happens")
	tb.working(report).says("meant for Imp 1")
	tb.wheelIs("Kara=5 Leon=5")
}

func TestNobodyIsSkippedWhenOneFallsOrLeaves(t *testing.T) {
	for _, gone := range []string{"gm: /battle remove who:", "gm: /adjust damage:7L who:", "gm: /enemy remove name:"} {
		for name, want := range map[string]string{"A": "B=1 C=2", "B": "A=0 C=2", "C": "A=0 B=1"} {
			tb := newTable(t)
			tb.do("gm: /campaign start", "gm: /enemy add name:A", "gm: /enemy add name:B", "gm: /enemy add name:C")
			tb.seat("A=0", "B=1", "C=2").do(gone + name)
			tb.do("gm: /round resolve force:true").turnsAre(want)
		}
	}
}

func TestWhoStandsAgainSitsNoEarlierThanThePresent(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=4")
	tb.do("gm: /adjust who:Kara damage:7B")
	tb.refuses("alice: /act kind:guard", "down")
	tb.do("gm: /act as:Jotun kind:misc", "gm: /round resolve", "gm: /adjust who:Kara heal:1B")
	tb.wheelIs("Kara=4 Jotun=9")
	tb.refuses("gm: /battle move who:Kara tick:3", "never turns back")
}

func TestInABattleBothMustBeSeated(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0")
	tb.refuses("alice: /attack target:Jotun", "Jotun has no seat")
	tb.refuses("bob: /attack target:Kara", "Leon has no seat")
}

func TestTwoBattlesAtOnce(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Wolf")
	tb.seat("Kara=0", "Jotun=1")
	fork := tb.in("cellar", "main").roll("", "bob: /joinbattle")
	tb.click("bob", fork.Message, "Start another").says("Join Battle", "Tick 0 Leon")
	tb.seat("Wolf=2").do("gm: /battle move who:Leon tick:0")
	tb.refuses("bob: /attack target:Jotun", "no seat in this battle")
	tb.do("alice: /act kind:guard", "bob: /act kind:misc", "gm: /round resolve force:true").turnsAre("Leon=0 Wolf=2")
	tb.in("main", "").do("gm: /battle show").under("battle", "round=1 seats.0.posted=true")
	tb.in("attic", "main").refuses("gm: /round resolve", "2 battles")
}

func TestABattleNeedsNoCampaign(t *testing.T) {
	tb := newTable(t)
	tb.roll("7x2", "alice: /joinbattle pool:2")
	tb.roll("7", "bob: /joinbattle pool:1")
	tb.do("alice: /act kind:guard", "bob: /attack pool:5 damage:4L dv:2 soak:1")
	tb.refuses("bob: /round resolve", "whoever started")
	tb.do("alice: /round resolve").turnsAre("alice=0 bob=1")
}

func TestTheGMIsPingedOnceAndThePlayersEachRound(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Leon=1", "Jotun=6")
	tb.do("alice: /act kind:guard")
	tb.pinged()
	tb.do("bob: /act kind:guard")
	tb.pinged("@gm Every player has posted for round 1.")
	tb.do("alice: /act kind:guard", "bob: /round withdraw", "bob: /act kind:misc", "gm: /act as:Jotun kind:guard")
	tb.pinged()
	tb.do("gm: /round resolve")
	tb.pinged("@alice @bob Round 2 is open.")
}

func TestARoundResolvesOnce(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	ready := tb.do("gm: /campaign gm add:gm2", "alice: /act kind:guard", "gm: /act as:Jotun kind:guard")
	typed := tb.request("gm2: /round resolve force:true")
	tb.now = tb.now.Add(50 * time.Millisecond)
	tb.click("gm", ready.Message, "Resolve").under("battle", "round=2")
	tb.click("gm", ready.Message, "Resolve").refused("resolved already")
	tb.send(typed).refused("resolved already")
}

func TestSpeedFourGetsFiveTurnsToSpeedFivesFour(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Jotun=0", "Leon=0")
	taken := map[any]int{}
	for range 60 {
		for _, line := range []string{
			"alice: /act kind:misc speed:4",
			"gm: /act as:Jotun kind:misc speed:5",
			"bob: /act kind:misc speed:9",
		} {
			for !tb.try(line).Refused {
				continue
			}
		}
		turns := tb.do("gm: /round resolve").at("turns").([]any)
		for _, turn := range turns {
			if turn := turn.(map[string]any); turn["tick"].(float64) < 200 {
				taken[turn["who"]]++
			}
		}
	}
	if taken["Kara"] != 50 || taken["Jotun"] != 40 {
		t.Errorf("in 200 ticks the turns were %v", taken)
	}
}

func TestAMiscellaneousRollWithATargetMeetsItsMDV(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy edit name:Jotun mdv:5 visibility:masked")
	tb.seat("Kara=0", "Leon=0", "Jotun=1")
	tb.do("alice: /act kind:misc target:Jotun pool:0+6s").
		has("roll.passed=true", "roll.against.mdv=<nil>").
		says("the MDV of Jotun")
	tb.do("bob: /act kind:misc target:Jotun pool:0+1s difficulty:1").has("roll.passed=true", "roll.against=<nil>")
	tb.do("gm: /act as:Jotun kind:misc target:Kara pool:0+5s").has("roll.passed=true", "roll.against.mdv=4")
	tb.do("alice: /resist deed:true").has("against.roll.passed=false")
}

func TestAnEffectCountsFromItsOwnTick(t *testing.T) {
	tb := duel(t).seat("Jotun=4", "Kara=20")
	tb.do("gm: /effect add who:Jotun name:Shaken modifies:dice amount:-2 ticks:5 from:8")
	tb.do("gm: /battle show").says("from tick 8")
	for _, dice := range []string{"10", "8", "10"} { // on ticks 4, 9 and 14
		tb.do("gm: /attack as:Jotun target:Kara damage:0B").strike("dice=" + dice)
	}
	report := tb.do("gm: /round resolve force:true").says("no longer under Shaken")
	tb.working(report).says("*Tick 13*\nJotun is no longer under Shaken").lacks("Changed")
	tb.refuses("gm: /effect add who:Jotun name:Late ticks:2 from:3", "ended on tick 5")
	tb.do("gm: /effect add who:Jotun name:Late ticks:9 from:18", "gm: /battle show").says("Late (7 ticks left)")
}

func TestAGroupsNameIsItsFirstStandingMemberWhereverOneIsWanted(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Hound count:3 mdv:1", "gm: /adjust who:Hound 1 damage:7L")
	tb.do("alice: /roll pool:2 target:hou").has("roll.against.name=Hound 2")
	tb.seat("Kara=0", "Hound 3=1")
	tb.do("alice: /attack target:Hound").has("strikes.0.target=Hound 3")
}

func TestTwoGMsWhoResolveAtOnceResolveOneRoundWhateverTheClocksSay(t *testing.T) {
	for _, skew := range []time.Duration{-2 * day, 80 * time.Millisecond, 2 * day} {
		tb := duel(t).seat("Kara=0", "Jotun=1")
		tb.do("gm: /campaign gm add:helga")
		resolve := func(user string, after time.Duration) reply {
			request := tb.wait(after).request(user + ": /round resolve force:true")
			request.Issued = request.Issued.Add(skew)
			return tb.send(request)
		}
		resolve("gm", 0).says("Round 2 is open")
		resolve("helga", 300*time.Millisecond).refused("resolved already")
		resolve("helga", time.Minute).says("Round 3 is open")
	}
}
