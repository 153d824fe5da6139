package commands_test

import "testing"

func TestEveryManeuver(t *testing.T) {
	// Each attack on the Jotun totals 7, against DV 4 and soak 3.
	const roll = "7x5 2x4  "
	for _, c := range []struct{ name, attack, faces, want, after string }{
		{
			"fierce adds 2 to lethal",
			"maneuver:fierce", roll + "7x4 2x9", "dv=6 threshold=1 raw=13 levels=3", "damage.L=3",
		},
		{"fierce adds 2 to aggravated", "maneuver:fierce damage:4A", roll + "7x4 2x4", "raw=8 levels=1", "damage.A=1"},
		{"fierce adds 3 to bashing", "maneuver:fierce weapon:Heavy", "7x5  7x4 2x8", "raw=12 levels=3", "damage.B=3"},
		{
			"flat takes off 2, and blunts",
			"maneuver:flat", roll + "7x4 2x6", "dv=5 threshold=2 raw=10 levels=3 type=B", "damage.B=3 damage.L=0",
		},
		{"flat leaves aggravated as it is", "maneuver:flat damage:4A", roll + "7x4 2", "raw=5 type=A", "damage.A=1"},
		{"pull, unpicked, deals 1", "maneuver:pull", roll + "7x6 2x6", "dv=5 raw=12 levels=1", "damage.L=1"},
		{"pull, picked", "maneuver:pull levels:3", roll + "7x6 2x6", "levels=3", "damage.L=3"},
		{"pull deals no more than was rolled", "maneuver:pull levels:9", roll + "7x6 2x6", "levels=5", "damage.L=5"},
		{"pull deals nothing through soak", "maneuver:pull", roll + "2x12", "levels=0", "damage.L=0"},
		{
			"crippling, unpicked, deals all",
			"maneuver:crippling", roll + "7x7 2x4", "dv=6 raw=11 levels=6", "damage.L=6 conditions=[]",
		},
		{
			"crippling disables in place of dying",
			"maneuver:crippling levels:2", roll + "7x8 2x3", "levels=2",
			"damage.L=2 state=standing conditions=[disabled]",
		},
		{
			"disarm: equal successes lose the weapon",
			"maneuver:disarm", roll + "7x4 2x7  7x3 2x2", "dv=6 levels=0 feet=1", "damage.L=0 conditions=[disarmed]",
		},
		{
			"disarm: more successes keep it",
			"maneuver:disarm", roll + "7x4 2x7  7x4 2", "levels=0 resisted=disarmed", "conditions=[]",
		},
		{
			"disarm: at threshold 4 it just flies",
			"maneuver:disarm", "7x8 2  7x4 2x10  2x5", "feet=4 aimed=<nil>", "conditions=[disarmed]",
		},
		{
			"disarm: from 5 the attacker picks where",
			"maneuver:disarm", "7x9  7x4 2x11  2x5", "feet=5 aimed=true", "conditions=[disarmed]",
		},
		{"sweep", "maneuver:sweep", roll, "dv=4 hit=true levels=0", "damage.L=0 conditions=[prone]"},
		{"sweep that misses", "maneuver:sweep", "2x9", "hit=false", "conditions=[]"},
		{"zorro", "maneuver:zorro", roll, "dv=6 hit=true levels=0", "damage.L=0 conditions=[]"},
		{"zorro with extra difficulty", "maneuver:zorro difficulty:1", roll, "dv=7 hit=false", "conditions=[]"},
		{"hold", "maneuver:hold", "7x3 2x3", "dice=6 dv=4 hit=true levels=0", "conditions=[held] dodge=0"},
		{"hold that misses", "maneuver:hold", "7x2 2x4", "hit=false", "conditions=[] dodge=4"},
		{"crush", "maneuver:crush", "7x3 2x3  7x3 2x3", "raw=6 levels=2 type=B", "damage.B=2 conditions=[held]"},
		{"throw", "maneuver:throw", "7x3 2x3  7 2x4", "levels=0 yards=4", "conditions=[prone]"},
		{"throw, landing upright", "maneuver:throw", "7x3 2x3  7x2 2x3", "yards=4 resisted=prone", "conditions=[]"},
		{"trip", "maneuver:trip", "7x3 2x3", "hit=true levels=0", "conditions=[prone]"},
		{"release", "maneuver:release", "7x3 2x3", "hit=true levels=0", "conditions=[]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := duel(t)
			tb.apply(c.faces, "alice: /attack target:Jotun "+c.attack).strike(c.want)
			tb.sheet("Jotun").under("sheet", c.after)
		})
	}
}

func TestChoicesAfterTheRollAreButtons(t *testing.T) {
	t.Run("levels", func(t *testing.T) {
		tb := duel(t)
		posted := tb.roll("7x5 2x4  7x6 2x6", "alice: /attack target:Jotun maneuver:pull")
		tb.click("bob", posted.Message, "Deal 3").refused("Kara")
		chosen := tb.click("alice", posted.Message, "Deal 3").strike("levels=3")
		tb.click("alice", posted.Message, "Deal 5").refused("made already")
		tb.click("gm", chosen.Message, "Apply").strike("levels=3")
	})
	t.Run("declining to disable", func(t *testing.T) {
		tb := duel(t)
		posted := tb.roll("7x5 2x4  7x8 2x3", "alice: /attack target:Jotun maneuver:crippling levels:1")
		tb.click("gm", tb.click("alice", posted.Message, "Do not disable").Message, "Apply")
		tb.sheet("Jotun").under("sheet", "damage.L=1 conditions=[]")
	})
	t.Run("the grapple's Attribute", func(t *testing.T) {
		tb := duel(t)
		// Strength 5 with one Epic success averages less than Dexterity 4 with two.
		tb.do("alice: /character set traits:str 5, epic str 1")
		posted := tb.roll("7x3 2x3", "alice: /attack target:Jotun maneuver:hold").strike("dice=6 successes=5")
		tb.load("10")
		tb.click("alice", posted.Message, "Use Strength").strike("dice=7 successes=6")
	})
}

func TestAClinch(t *testing.T) {
	// Kara holds the Jotun. She struggles with 6 dice + 2, and it with its Strength of 5 or its attack of 10.
	for _, c := range []struct{ name, attack, faces, want, kara, jotun string }{
		{
			"the holder crushes by the margin",
			"alice: /attack target:Jotun maneuver:crush", "7x3 2x3  7x2 2x3  7x4 2x4",
			"hit=true threshold=3 raw=8 levels=3", "[]", "[held]",
		},
		{
			"the holder wins a tie",
			"alice: /attack target:Jotun maneuver:crush", "7 2x5  7x3 2x2  7x2 2x3",
			"hit=true threshold=0 raw=5 levels=1", "[]", "[held]",
		},
		{
			"the holder who loses is held",
			"alice: /attack target:Jotun maneuver:hold", "2x6  7x3 2x2", "hit=false", "[held]", "[]",
		},
		{"the holder trips", "alice: /attack target:Jotun maneuver:trip", "2x6  2x5", "hit=true", "[]", "[prone]"},
		{
			"the holder throws",
			"alice: /attack target:Jotun maneuver:throw", "2x6  2x5  2x5", "hit=true yards=4", "[]", "[prone]",
		},
		{"the holder lets go with no roll", "alice: /attack target:Jotun maneuver:release", "", "hit=true", "[]", "[]"},
		{
			"the held loses a tie",
			"gm: /attack as:Jotun target:Kara maneuver:release", "7x2 2x8  2x6", "hit=false", "[]", "[held]",
		},
		{
			"the held breaks free",
			"gm: /attack as:Jotun target:Kara maneuver:release", "7x3 2x7  2x6", "hit=true", "[]", "[]",
		},
		{
			"the held turns the hold round",
			"gm: /attack as:Jotun target:Kara maneuver:hold", "7x3 2x7  2x6", "hit=true", "[held]", "[]",
		},
		{
			"the held throws, and a sheet rolls Dexterity + Athletics",
			"gm: /attack as:Jotun target:Kara maneuver:throw", "7x3 2x7  2x6  2x7", "yards=5 resisted=prone", "[]",
			"[]",
		},
		{
			"it ends when the held is down",
			"alice: /attack target:Jotun maneuver:crush", "7x3 2x3  2x5  7x10", "levels=9", "[]", "[]",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := duel(t)
			tb.apply("7x3 2x3", "alice: /attack target:Jotun maneuver:hold")
			tb.apply(c.faces, c.attack).strike(c.want)
			tb.sheet("Kara").under("sheet", "conditions="+c.kara)
			tb.sheet("Jotun").under("sheet", "conditions="+c.jotun)
		})
	}
}

func TestBeingHeld(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Jotun=1", "Leon=2")
	tb.roll("7x3 2x3", "alice: /attack target:Jotun maneuver:hold").under("actions.0", "speed=6 dv_penalty=1")
	tb.roll("2x10", "gm: /attack as:Jotun target:Leon")
	tb.roll("", "gm: /round resolve force:true").says("Jotun is held, so the attack never happens", "Kara holds Jotun")
	tb.refuses("gm: /attack as:Jotun target:Kara", "only attack of someone held is a grapple on the holder")
	tb.refuses("gm: /attack as:Jotun target:Leon maneuver:hold", "on the holder")
	tb.refuses("gm: /act as:Jotun kind:dash", "cannot dash")
	tb.roll("2x5", "bob: /attack target:Jotun").strike("dv=0")
	tb.do("gm: /adjust who:Kara damage:7L")
	tb.sheet("Jotun").under("sheet", "conditions=[] dodge=4")
}

func TestBeingDisarmedOrProne(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /gear weapon name:Axe defense:5")
	// She parries at 9. Two levels would have been dealt, and Strength 4 with its 2 Epic successes only equals that.
	tb.apply("10x6 2x4  7x5 2x5  2x4", "gm: /attack as:Jotun target:Kara maneuver:disarm").
		strike("dv=11 resist.successes=2")
	tb.refuses("alice: /attack target:Jotun", "disarmed")
	tb.apply("7x8 2x2", "gm: /attack as:Jotun target:Kara maneuver:sweep").strike("dv=7 hit=true")
	tb.seat("Kara=0", "Jotun=6")
	tb.roll("2x6", "alice: /attack target:Jotun weapon:Light").strike("dice=6")
	tb.do("alice: /act kind:recover", "gm: /round resolve force:true")
	tb.sheet("Kara").under("sheet", "conditions=[] parry=9")
	tb.roll("2x9", "alice: /attack target:Jotun").strike("dice=9")
}

func TestOnlyLastingConditionsOutliveTheScene(t *testing.T) {
	tb := duel(t)
	tb.do(
		"gm: /adjust who:Kara condition:prone damage:2L",
		"gm: /adjust who:Kara condition:disabled",
		"gm: /effect add who:Kara name:Fog modifies:dv amount:-1",
		"gm: /scene end",
	)
	tb.sheet("Kara").under("sheet", "conditions=[disabled] damage.L=2 dodge=7")
}
