package commands_test

import (
	"fmt"
	"testing"
)

func TestEveryActionsSpeedAndPenalty(t *testing.T) {
	for _, c := range []struct {
		action         string
		speed, penalty int
	}{
		{"/attack target:Jotun", 5, 1},
		{"/attack target:Jotun weapon:Light", 4, 1},
		{"/attack target:Jotun maneuver:fierce", 5, 2},
		{"/attack target:Jotun maneuver:trip", 6, 1},
		{"/attack target:Jotun speed:2 dv-penalty:-3", 2, 3},
		{"/attack target:Jotun weapon:Light second-weapon:Heavy", 5, 2},
		{"/attack target:Jotun dash:true", 5, 2},
		{"/attack target:Jotun dash:true speed:2 dv-penalty:4", 3, 4},
		{"/act kind:aim", 3, 1},
		{"/act kind:guard", 3, 0},
		{"/act kind:dash", 3, 2},
		{"/act kind:coordinate target:Jotun", 5, 2},
		{"/act kind:misc", 5, 1},
		{"/act kind:misc speed:7 dv-penalty:0", 7, 0},
		{"/act kind:recover", 5, 1},
	} {
		t.Run(c.action, func(t *testing.T) {
			tb := duel(t).seat("Kara=0", "Jotun=1")
			tb.load("2x40")
			tb.do("alice: "+c.action, "gm: /attack as:Jotun target:Kara speed:20")
			report := tb.do("gm: /round resolve").
				under("battle.seats.0", fmt.Sprintf("name=Kara tick=%d dv_penalty=%d", c.speed, c.penalty))
			report.has(
				"turns.1.who=Jotun",
				fmt.Sprintf("strikes.%d.dv=%d", report.at("strikes.len").(int)-1, 7-c.penalty),
			)
		})
	}
}

func TestDashing(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=20")
	tb.do("alice: /act kind:dash").says("Runs 14 yards a tick")
	tb.roll("2x7", "alice: /attack target:Jotun dash:true").strike("dice=7")
	tb.roll("2x5", "alice: /act kind:misc pool:dex+athletics dash:true").under("roll", "dice=5 successes=2")
}

func TestAim(t *testing.T) {
	t.Run("posted in the same round, its dice are in the provisional result", func(t *testing.T) {
		tb := duel(t).seat("Kara=0", "Jotun=6")
		tb.do("alice: /act kind:aim")
		tb.do("alice: /odds target:Jotun").says("Aim 3")
		tb.roll("7x2 2x7 7x3  7x4 2x9", "alice: /attack target:Jotun").
			strike("dice=12 threshold=3 levels=3").
			says("Aim 3")
		tb.roll("", "gm: /round resolve force:true").strike("dice=12 threshold=3 levels=3 was=<nil>")
	})
	aimed := func(t *testing.T) *table {
		tb := duel(t).seat("Kara=0", "Jotun=1")
		tb.do("alice: /act kind:aim", "gm: /act as:Jotun kind:misc speed:20", "gm: /round resolve")
		return tb
	}
	t.Run("it counts for one attack", func(t *testing.T) {
		tb := aimed(t)
		tb.roll("2x12", "alice: /attack target:Jotun").strike("dice=12")
		tb.roll("2x9", "alice: /attack target:Jotun").strike("dice=9")
	})
	t.Run("another action loses it", func(t *testing.T) {
		tb := aimed(t)
		tb.do("alice: /act kind:guard")
		tb.roll("2x9", "alice: /attack target:Jotun")
		tb.roll("", "gm: /round resolve force:true").strike("dice=9")
	})
	t.Run("cut short, it gives nothing", func(t *testing.T) {
		tb := aimed(t)
		tb.roll("2x9", "alice: /attack target:Jotun interrupt:true").strike("dice=9")
		tb.wheelIs("Kara=1 Jotun=21")
		tb.do("gm: /round withdraw who:Kara")
		tb.wheelIs("Kara=3 Jotun=21")
		tb.roll("2x3", "alice: /attack target:Jotun").strike("dice=12")
	})
}

func TestOnlyAimAndGuardCanBeInterrupted(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.do("alice: /act kind:guard", "gm: /act as:Jotun kind:misc", "gm: /round resolve")
	tb.refuses("gm: /act as:Jotun kind:guard interrupt:true", "Only an Aim or a Guard")
	tb.do("alice: /act kind:misc interrupt:true")
	tb.wheelIs("Kara=1 Jotun=6")
}

func TestCoordinatedAssault(t *testing.T) {
	for _, c := range []struct{ name, faces, wheel, dv string }{
		{"one success brings the coordinator and the first ally", "7 2x5", "Wolf=2 Leon=5 Kara=5 Jotun=5", "3"},
		{"the drop is the successes, if fewer than the party", "7x2 2x4", "Leon=5 Kara=5 Wolf=5 Jotun=5", "2"},
		{"or the party, if fewer than the successes", "7x6", "Leon=5 Kara=5 Wolf=5 Jotun=5", "1"},
		{"with no successes the allies were waiting", "2x6", "Kara=2 Wolf=2 Leon=5 Jotun=5", "4"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := duel(t).withLeon()
			tb.do("gm: /enemy add name:Wolf owner:alice")
			tb.seat("Leon=0", "Kara=1", "Wolf=1", "Jotun=2")
			tb.do("alice: /act kind:assault as:Wolf", "alice: /act kind:assault", "gm: /act as:Jotun kind:guard")
			tb.roll(c.faces, "bob: /act kind:coordinate target:Jotun")
			tb.do("gm: /round resolve")
			tb.wheelIs(c.wheel)
			tb.load("1x9")
			tb.do("alice: /attack target:Jotun bonus:-9s").strike("dv=" + c.dv)
		})
	}
}

func TestAnAssaultLastsOneTick(t *testing.T) {
	tb := duel(t).withLeon().seat("Leon=0", "Kara=1", "Jotun=2")
	tb.roll("7x2 2x4", "bob: /act kind:coordinate target:Jotun")
	tb.do("alice: /act kind:assault")
	tb.refuses("alice: /act kind:guard", "last action")
	tb.do("gm: /act as:Jotun kind:misc speed:20 dv-penalty:0", "gm: /round resolve")
	tb.roll("2x5", "bob: /attack target:Jotun").strike("dv=2")
	tb.roll("2x5", "bob: /attack target:Jotun").strike("dv=4")
	tb.refuses("bob: /act kind:coordinate", "needs an opponent")
}

func TestTheCoordinatorCannotFollow(t *testing.T) {
	tb := duel(t).withLeon().seat("Leon=0", "Jotun=9")
	tb.do("bob: /act kind:coordinate target:Jotun")
	tb.refuses("bob: /act kind:assault", "already in it")
}

func TestEffects(t *testing.T) {
	t.Run("each number", func(t *testing.T) {
		tb := duel(t)
		tb.do(
			"alice: /effect add name:A modifies:dice amount:2",
			"alice: /effect add name:B modifies:successes amount:1",
			"alice: /effect add name:C modifies:damage amount:3",
			"gm: /effect add who:Jotun name:D modifies:dv amount:-1",
			"gm: /effect add who:Jotun name:E modifies:soak amount:2",
		)
		tb.roll("7 2x10  7x5 2x9", "alice: /attack target:Jotun").
			strike("dice=11 successes=4 dv=3 raw=14 soak=5 levels=2")
	})
	t.Run("it runs out on its tick", func(t *testing.T) {
		tb := duel(t).seat("Jotun=0", "Kara=9")
		tb.do("alice: /effect add name:Mist modifies:dv amount:2 ticks:4")
		tb.load("2x30")
		tb.do(
			"gm: /attack as:Jotun target:Kara speed:3",
			"gm: /attack as:Jotun target:Kara speed:1",
			"gm: /attack as:Jotun target:Kara",
		)
		tb.do("gm: /round resolve force:true").
			has("strikes.0.dv=9", "strikes.1.dv=9", "strikes.2.dv=7").
			says("Kara is no longer under Mist")
	})
	t.Run("a power carries one", func(t *testing.T) {
		tb := duel(t)
		tb.do(
			"alice: /power add name:Stone Skin source:Epic Stamina legend:2 modifies:soak amount:3",
			"alice: /power use name:Stone Skin",
		)
		tb.sheet("Kara").under("sheet", "soak.L=6 legend_points=7")
		tb.do("alice: /power end name:Stone Skin")
		tb.sheet("Kara").under("sheet", "soak.L=3")
	})
	t.Run("the GM's is the GM's to lift", func(t *testing.T) {
		tb := duel(t)
		tb.do("gm: /effect add who:Kara name:Curse modifies:dice amount:-2")
		tb.refuses("alice: /effect remove name:Curse", "only the GM")
		tb.refuses("alice: /effect add who:Jotun name:Curse modifies:dice amount:-2", "not yours")
	})
}
