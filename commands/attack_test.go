package commands_test

import "testing"

// Kara has 9 dice + 2 with her axe, and raw damage 10 + threshold with 2 automatic successes.

func TestTheSevenSteps(t *testing.T) {
	for _, c := range []struct{ name, setUp, faces, attack, want string }{
		{
			"a hit",
			"", "7x4 2x5  7x5 2x7", "", "dice=9 successes=6 dv=4 hit=true threshold=2 raw=12 soak=3 levels=4 type=L",
		},
		{"a tie misses", "", "7x2 2x7", "", "successes=4 hit=false threshold=0 raw=0 levels=0"},
		{"extra difficulty adds to DV", "", "7x4 2x5", "difficulty:2", "dv=6 hit=false"},
		{"soak can take it all", "", "7x3 2x6  2x11", "", "hit=true raw=11 levels=0"},
		{"tens double on damage", "", "7x3 2x6  10x3 2x8", "", "levels=5"},
		{"unless that is off", "gm: /campaign set setting:damage_tens value:off", "7x3 2x6  10x3 2x8", "", "levels=2"},
		{"levels may pass the boxes left", "", "7x3 2x6  10x11", "", "levels=21"},
		{"soak is by type", "gm: /enemy edit name:Jotun soak:6B/1L/0A", "7x3 2x6  7x3 2x8", "", "soak=1 levels=4"},
		{
			"hardness equal to the raw damage stops it",
			"gm: /enemy edit name:Jotun hardness:11", "7x3 2x6", "", "hit=true raw=11 levels=0",
		},
		{"lower hardness is ignored", "gm: /enemy edit name:Jotun hardness:10", "7x3 2x6  7x3 2x8", "", "levels=2"},
		{"hardness is by type", "gm: /enemy edit name:Jotun hardness:20B/0L", "7x3 2x6  7x3 2x8", "", "levels=2"},
		{"an object takes every die", "gm: /enemy edit name:Jotun object:true", "7x3 2x6", "", "raw=11 levels=10"},
		{"a bonus of dice", "", "7x3 2x8  2x11", "bonus:2", "dice=11 successes=5"},
		{"a bonus of successes", "", "7x2 2x7  2x11", "bonus:1s", "dice=9 successes=5"},
		{"specialties stack", "", "7 2x8  2x11", "specialty:Axes, Giants", "successes=5"},
		{"Light is +1 and 0B", "", "7x3 2x4  7x3 2x3", "weapon:light", "dice=7 raw=6 type=B levels=2"},
		{"Heavy is -1 and 3B", "", "7x3 2x2  7x3 2x6", "weapon:heavy", "dice=5 raw=9 type=B levels=2"},
		{
			"a firearm adds no Strength",
			"alice: /gear weapon name:Gun ability:marksmanship damage:4L tags:firearm", "7x3 2x4  7x5 2", "weapon:Gun",
			"dice=7 raw=6 levels=2",
		},
		{
			"a relic firearm adds Legend",
			"alice: /gear weapon name:Gun ability:marksmanship damage:4L tags:firearm, legend-damage",
			"7x3 2x4  7x5 2x4", "weapon:Gun", "raw=9 levels=2",
		},
		{
			"a bow adds Strength",
			"alice: /gear weapon name:Longbow ability:marksmanship damage:2L tags:ranged", "7x3 2x4  7x3 2x5",
			"weapon:Longbow", "raw=8 levels=2",
		},
		{
			"an attack keeps its Epics with no Ability",
			"alice: /gear weapon name:Dart ability:thrown damage:1L tags:ranged", "2x4", "weapon:Dart",
			"dice=4 successes=2",
		},
		{
			"typed numbers replace the sheet's",
			"", "7x3 2x2  7x4 2x2", "pool:5+1s damage:3A+1s dv:2 soak:1",
			"dice=5 successes=4 dv=2 raw=6 soak=1 levels=4 type=A",
		},
		{"a typed pool of traits", "", "2x5", "pool:wits+awareness", "dice=5 successes=0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := duel(t)
			if c.setUp != "" {
				tb.do(c.setUp)
			}
			tb.roll(c.faces, "alice: /attack target:Jotun "+c.attack).strike(c.want)
		})
	}
}

func TestPiercingHalvesOnlyTheArmour(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy edit name:Jotun soak:7 armor:5", "alice: /gear weapon name:Axe tags:piercing")
	tb.roll("7x3 2x6  7x6 2x5", "alice: /attack target:Jotun").strike("soak=5 levels=3")
}

func TestTheDefenceThatAnAttackMeets(t *testing.T) {
	// Leon has Dodge 4. With Brawl 5 he parries bare-handed at 5, and with the staff at 6.
	const (
		brawler = "bob: /character set traits:brawl 5"
		armed   = "bob: /gear weapon name:Staff ability:melee damage:2B defense:8"
	)
	for _, c := range []struct {
		name  string
		setUp []string
		blow  string
		dv    string
	}{
		{"the better of the two", []string{armed}, "damage:1L", "6"},
		{"bare hands parry bashing", []string{brawler}, "damage:1B", "5"},
		{"but not lethal", []string{brawler}, "damage:1L", "4"},
		{"nothing from afar is parried", []string{armed, "gm: /enemy edit name:Jotun ranged:true"}, "", "4"},
		{
			"unless that is declared",
			[]string{armed, "gm: /enemy edit name:Jotun ranged:true", "bob: /defend with:parry"}, "", "6",
		},
		{"a declared Dodge", []string{armed, "bob: /defend with:dodge"}, "", "4"},
		{"best again", []string{armed, "bob: /defend with:dodge", "bob: /defend with:best"}, "", "6"},
		{"wounds count", []string{"bob: /adjust damage:4B"}, "", "2"},
		{
			"DV stops at 0, and difficulty adds to that",
			[]string{"bob: /effect add name:Tar modifies:dv amount:-9"}, "difficulty:1", "1",
		},
		{"unstoppable meets 0", []string{armed}, "maneuver:unstoppable", "0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := duel(t).withLeon()
			tb.do(c.setUp...)
			tb.roll("2x10", "gm: /attack as:Jotun target:Leon "+c.blow).strike("dv=" + c.dv)
		})
	}
}

func TestInvulnerableBeatsUnstoppable(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy edit name:Jotun invulnerable:true")
	tb.apply("7x9", "gm: /attack as:Kara target:Jotun maneuver:unstoppable").
		strike("hit=true levels=0").
		says("no effect").
		lacks("nvulnerable")
	tb.do("alice: /enemy show name:Jotun").under("sheet", "damage.L=0").lacks("nvulnerable")
	tb.refuses("alice: /attack target:Jotun maneuver:unstoppable", "Only the GM")
}

func TestTwoAttacks(t *testing.T) {
	t.Run("two targets share one roll at -4", func(t *testing.T) {
		tb := duel(t)
		tb.do("gm: /enemy add name:Wolf dv:5 soak:0")
		tb.seat("Kara=0", "Jotun=1", "Wolf=1")
		tb.roll("7x4 2  7x4 2x8  7 2x10", "alice: /attack target:Jotun second-target:Wolf").
			strike("dice=5 successes=6 threshold=2 levels=3").under("strikes.1", "successes=6 threshold=1 levels=3").
			under("actions.0", "speed=5 dv_penalty=2")
	})
	t.Run("two targets roll the smaller pool", func(t *testing.T) {
		tb := duel(t)
		tb.do("gm: /enemy add name:Wolf dv:5")
		tb.roll("2x3", "alice: /attack target:Jotun second-target:Wolf second-weapon:Light").
			strike("dice=3").
			under("actions.0", "speed=5")
	})
	t.Run("one target twice takes -4 on the smaller pool", func(t *testing.T) {
		duel(t).
			roll("2x12", "alice: /attack target:Jotun weapon:Light second-weapon:Axe").
			strike("dice=3").
			under("strikes.1", "dice=9")
	})
	t.Run("with equal pools that is the second, and one-off bonuses go to the first", func(t *testing.T) {
		duel(t).roll("2x15", "alice: /attack target:Jotun second-target:Jotun bonus:1 willpower:true").
			strike("dice=10 successes=3").under("strikes.1", "dice=5 successes=2")
	})
}

func TestBursts(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /gear weapon name:Rifle ability:marksmanship damage:5L tags:firearm, autofire")
	tb.roll("2x8", "alice: /attack target:Jotun weapon:Rifle burst:short").strike("dice=8")
	tb.roll("2x9", "alice: /attack target:Jotun weapon:Rifle burst:long").strike("dice=9")
	tb.roll("2x14", "alice: /attack target:Jotun weapon:Rifle burst:long second-target:Jotun").
		strike("dice=9").
		under("strikes.1", "dice=5")
	tb.refuses(
		"alice: /attack target:Jotun weapon:Rifle burst:short second-target:Jotun",
		"short burst cannot be part of two attacks",
	)
	tb.refuses("alice: /attack target:Jotun burst:long", "autofire")
}

func TestAGroupDealsItsTargetsInTurn(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Draugr count:3 attack:1 damage:1L")
	r := tb.roll("2x3", "gm: /attack as:Draugr target:Kara, Leon")
	r.has("strikes.0.target=Kara", "strikes.1.target=Leon", "strikes.2.target=Kara", "strikes.2.attacker=Draugr 3")
	tb.pinged()
}

func TestOutsideABattleNothingHappensUntilApply(t *testing.T) {
	tb := duel(t)
	posted := tb.roll("7x4 2x5  7x5 2x7", "alice: /attack target:Jotun")
	tb.sheet("Jotun").under("sheet", "damage.L=0")
	tb.click("alice", posted.Message, "Apply").refused("GM")
	tb.click("gm", posted.Message, "Apply").strike("levels=4")
	tb.click("gm", posted.Message, "Apply").refused("already been applied")
	tb.sheet("Jotun").under("sheet", "damage.L=4 wound_penalty=2 dodge=2")
	tb.roll("2x8", "gm: /attack as:Jotun target:Kara").strike("dice=8 dv=7")
}

func TestIllegalAttacksAreRefusedBeforeAnyDie(t *testing.T) {
	tb := duel(t)
	for line, why := range map[string]string{
		"alice: /attack target:Jotn":                                    "Jotun",
		"alice: /attack target:Kara":                                    "their own target",
		"alice: /attack pool:5":                                         "no DV",
		"alice: /attack target:Jotun weapon:Axx":                        "Axe",
		"alice: /attack target:Jotun levels:2":                          "pull",
		"alice: /attack target:Jotun maneuver:hold second-target:Jotun": "cannot be part of two attacks",
		"alice: /attack target:Jotun as:Jotun":                          "not yours",
		"alice: /attack target:Jotun pool:dex+meele":                    "Melee",
		"alice: /attack target:Jotun bonus:200":                         "limit is 200",
		"alice: /attack target:Jotun interrupt:true":                    "outside a battle",
		"bob: /attack target:Jotun":                                     "type the numbers",
	} {
		tb.refuses(line, why)
	}
}

func TestAnAttackNeedsNoSetUp(t *testing.T) {
	tb := newTable(t)
	tb.roll("7x5 2x4  7x6 2x2", "alice: /attack pool:9 damage:6L dv:4 soak:3").
		strike("threshold=1 raw=8 levels=3").
		says("typed")
	tb.roll("7x7 2x2  2x2", "alice: /legend-reroll").strike("threshold=3 raw=10 levels=3").says("no point was tracked")
}

func TestAmendKeepsTheFaces(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Wolf dv:2 soak:0")
	tb.roll("7x2 2x7", "alice: /attack target:Jotun").strike("hit=false")
	tb.roll("7x4 2x7", "gm: /amend who:Kara specialty:Giants").strike("successes=5 raw=11 levels=3")
	tb.roll("7 7", "gm: /amend who:Kara target:Wolf").strike("target=Wolf raw=13 levels=8")
	tb.roll("", "gm: /amend who:Kara maneuver:fierce").strike("dv=4 threshold=1 raw=13 levels=8")
	tb.roll("", "gm: /amend who:Kara bonus:-8").strike("dice=1 successes=4 hit=false")
	tb.roll("", "gm: /amend who:Kara bonus:0").strike("dice=9 levels=8")
	tb.refuses("alice: /amend who:Kara bonus:3", "GM")
}

func TestAGroupAttacksWithoutThoseWhoCannot(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Draugr count:3 attack:1 damage:1L", "gm: /adjust who:Draugr 2 condition:held")
	tb.refuses("gm: /attack as:Draugr target:Kara, Draugr 3", "own target")
	tb.roll("2x2", "gm: /attack as:Draugr target:Kara").has("strikes.len=2", "strikes.1.attacker=Draugr 3")
}
