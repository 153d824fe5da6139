package commands_test

import (
	"slices"
	"testing"
)

// The Jotun's 9 successes beat Kara's DV of 7 by 2, and its damage leaves 5 levels after her soak of 3.
const heavyBlow = "7x9 2  7x8 2x3"

func TestTheTargetIsPingedWithEveryDefence(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /power add name:Untouchable Opponent")
	tb.roll(heavyBlow, "gm: /attack as:Jotun target:Kara")
	ping := tb.deliver()[0]
	var labels []string
	for _, b := range ping.Message.Buttons {
		labels = append(labels, b.Label)
	}
	if want := []string{
		"Defensive reroll +2",
		"Deed on DV",
		"Deed on soak",
		"Untouchable Opponent",
	}; !slices.Equal(labels, want) ||
		ping.Pings[0] != "alice" {
		t.Errorf("pinged %v with %q", ping.Pings, labels)
	}
	tb.click("bob", ping.Message, "Defensive reroll").refused("not on your character")
	tb.click("alice", ping.Message, "Defensive reroll").strike("dv=9 hit=false")
	tb.click("alice", ping.Message, "Defensive reroll").refused("one defensive reroll")
	tb.sheet("Kara").under("sheet", "legend_points=8")
}

func TestEveryDefenceEarlyOrLate(t *testing.T) {
	for _, c := range []struct{ name, faces, defence, want, sheet string }{
		{
			"a defensive reroll",
			"", "alice: /legend-reroll part:defense", "dv=9 hit=false", "damage.L=0 legend_points=8",
		},
		{"a Deed on DV", "", "alice: /deed on:dv", "dv=10 hit=false", "damage.L=0 deed_ready=false"},
		{"a Deed on soak", "", "alice: /deed on:soak", "soak=6 levels=2", "damage.L=2 deed_ready=false"},
		{"a power", "", "alice: /power use name:Untouchable Opponent", "dv=9 hit=false", "damage.L=0 legend_points=8"},
		{"a purchase", "", "alice: /xp spend trait:Epic Stamina", "soak=4 levels=4", "damage.L=4"},
		{
			"a defensive stunt",
			"7 2", "gm: /stunt grant to:Kara dice:2 for:defense", "dv=8 raw=10 levels=5", "damage.L=5",
		},
	} {
		for _, late := range []bool{false, true} {
			t.Run(c.name+map[bool]string{true: ", late"}[late], func(t *testing.T) {
				tb := duel(t).seat("Jotun=0", "Kara=1")
				tb.do("alice: /power add name:Untouchable Opponent", "gm: /character approve name:Kara force:true")
				tb.roll(heavyBlow, "gm: /attack as:Jotun target:Kara")
				if late {
					tb.do("gm: /round resolve force:true").strike("levels=5")
				}
				tb.roll(c.faces, c.defence).strike(c.want)
				if !late {
					tb.do("gm: /round resolve force:true").strike(c.want)
				}
				tb.sheet("Kara").under("sheet", c.sheet)
			})
		}
	}
}

func TestALateDefenceRaisesTheFallenAndLeavesTheRestOfTheRound(t *testing.T) {
	tb := duel(t).withLeon().seat("Jotun=0", "Kara=1", "Leon=2")
	tb.roll("7x9 2  7x11", "gm: /attack as:Jotun target:Kara")
	tb.roll("7x9  7x17", "alice: /attack target:Jotun")
	tb.deliver()
	tb.do("gm: /round resolve force:true").has("strikes.len=1").says("Kara is down")
	tb.pinged("@bob @alice Round 2 is open. Kara can still defend")
	tb.do("alice: /legend-reroll part:defense").says("Was a hit for 8")
	tb.sheet("Kara").under("sheet", "state=standing damage.L=0")
	tb.sheet("Jotun").under("sheet", "damage.L=0")
	tb.wheelIs("Kara=2 Leon=2 Jotun=5")
}

func TestALateDefenceTakesBackOnlyItsOwnLevels(t *testing.T) {
	tb := duel(t)
	tb.apply("7x9 2  7x9 2x2", "gm: /attack as:Jotun target:Kara damage:8B").strike("levels=5")
	tb.do("gm: /adjust who:Kara damage:4B")
	tb.sheet("Kara").under("sheet", "damage.B=5 damage.L=2 state=unconscious")
	tb.do("alice: /legend-reroll part:defense")
	tb.sheet("Kara").under("sheet", "damage.B=4 damage.L=0 state=standing")
}

func TestAHitCloses(t *testing.T) {
	closers := map[string]string{
		"on posting":          "alice: /act kind:guard",
		"with the next round": "gm: /round resolve force:true",
	}
	for name, line := range closers {
		t.Run(name, func(t *testing.T) {
			tb := duel(t).seat("Jotun=0", "Kara=1")
			tb.roll(heavyBlow, "gm: /attack as:Jotun target:Kara")
			tb.do("gm: /round resolve force:true", line)
			tb.refuses("alice: /legend-reroll part:defense", "no attack to answer")
		})
	}
}

func TestADefenceThatCannotHelpCostsNothing(t *testing.T) {
	tb := duel(t)
	tb.refuses("alice: /deed on:dv", "no attack to answer")
	tb.do("gm: /attack as:Jotun target:Kara maneuver:unstoppable")
	tb.refuses("alice: /legend-reroll part:defense", "nothing raises it")
	tb.refuses("alice: /legend-reroll part:resist", "no roll to resist")
}

func TestAResistingRollCanBeRerolled(t *testing.T) {
	tb := duel(t)
	tb.roll("7x10  7x6 2x4  2x4", "gm: /attack as:Jotun target:Kara maneuver:disarm").strike("inflicts=[disarmed]")
	tb.roll("7x2 2x2", "alice: /legend-reroll part:resist").strike("resist.successes=4 resisted=disarmed")
}

func TestADefensiveStuntThatWorksGivesLegendBack(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /adjust legend:-5", "gm: /stunt grant to:Kara dice:2 for:defense")
	tb.apply("7x9 2  7x2", "gm: /attack as:Jotun target:Kara").strike("dv=9 hit=false")
	tb.sheet("Kara").under("sheet", "legend_points=6")
}

func TestTheGMHearsOfADefensiveDeedThatFails(t *testing.T) {
	tb := duel(t)
	tb.apply(heavyBlow, "gm: /attack as:Jotun target:Kara")
	tb.deliver()
	tb.do("alice: /deed on:soak").says("Fate owes Kara a minor victory")
	tb.pinged("@gm The Deed was not enough")
}

func TestAPlayerWhoIsAwayIsNotPingedForAHit(t *testing.T) {
	ch := duel(t).withLeon().seat("Kara=0", "Leon=0", "Jotun=1").followed()
	ch.do("alice: /orders away:true")
	ch.pings = nil
	ch.do("gm: /attack as:Jotun target:Kara pool:0+20s").says("Hit")
	ch.pinged()
	ch.do("alice: /orders away:false", "gm: /round withdraw who:Jotun", "gm: /attack as:Jotun target:Kara pool:0+20s")
	ch.pinged("alice")
}
