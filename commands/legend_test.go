package commands_test

import (
	"testing"
	"time"
)

func TestARerollKeepsTheHigherTotal(t *testing.T) {
	for _, c := range []struct{ name, first, second, want string }{
		{"better", "7 2", "7 7", "successes=2"},
		{"worse", "7 7", "1 2", "successes=2 botch=false"},
		{"a plain failure beats a botch", "1 2", "2 2", "successes=0 botch=false"},
		{"and is not lost to one", "2 2", "1 2", "botch=false"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := newTable(t).withKara()
			tb.roll(c.first, "alice: /roll pool:2")
			tb.roll(c.second, "alice: /legend-reroll").under("roll", c.want).has("purse.legend_points=8")
			tb.refuses("alice: /legend-reroll", "one reroll")
		})
	}
}

func TestAttackAndDamageAreSeparateRolls(t *testing.T) {
	tb := duel(t)
	tb.roll("7x3 2x6  7x2 2x9", "alice: /attack target:Jotun").strike("levels=1")
	tb.roll("7x4 2x5  7", "alice: /legend-reroll part:attack").strike("raw=12 levels=2")
	tb.roll("7x6 2x6", "alice: /legend-reroll part:damage").strike("levels=5")
	tb.roll("", "alice: /deed on:damage").strike("levels=8").has("purse.legend_points=7")
}

func TestACostThatCannotBePaidRefusesTheWholeCommand(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /character set traits:Courage 2", "alice: /adjust legend:-9 willpower:-4", "alice: /roll pool:3")
	tb.refuses("alice: /legend-reroll", "Legend")
	tb.refuses("alice: /attack target:Jotun deed:true willpower:true virtue:Courage", "Willpower")
}

func TestAnOldButtonWorksOrSaysWhyNot(t *testing.T) {
	tb := newTable(t).withKara()
	rolled := tb.roll("2 2", "alice: /roll pool:2")
	tb.do("alice: /roll pool:3")
	tb.now = tb.now.Add(9 * 24 * time.Hour)
	tb.restart()
	tb.click("bob", rolled.Message, "Reroll").refused("roll of Kara")
	tb.load("7 7")
	tb.click("alice", rolled.Message, "Reroll").under("roll", "dice=2 successes=2")
	tb.click("alice", rolled.Message, "Reroll").refused("one reroll")
	tb.do("gm: /scene end")
	tb.click("alice", rolled.Message, "Deed").refused("not open")
}

func TestALegendaryDeedComesOnceAGame(t *testing.T) {
	tb := newTable(t).withKara()
	tb.roll("2", "alice: /roll pool:1 difficulty:4")
	tb.do("alice: /deed").
		under("roll", "successes=3 passed=false").
		has("purse.legend_points=9").
		says("Fate owes Kara a minor victory")
	tb.pinged("@gm The Deed was not enough")
	tb.refuses("alice: /roll pool:1 deed:true", "/campaign refresh")
	tb.do("gm: /campaign refresh")
	tb.roll("2", "alice: /roll pool:1 deed:true").says("Should this still fail")
	tb.do("gm: /adjust who:Kara deed:true", "alice: /deed on:other").has("deed.successes=3")
	tb.pinged("@gm Kara performs a Legendary Deed")

	tb.roll("2", "bob: /roll pool:1")
	tb.refuses("bob: /deed", "legend:3")
	tb.do("bob: /deed legend:4").under("roll", "successes=4")
}

func TestTheAssociatedWaiver(t *testing.T) {
	tb := newTable(t).withKara()
	tb.do("alice: /power add name:Roar source:Epic Strength legend:2 willpower:1", "alice: /power add name:Holy Bound",
		"alice: /power add name:Lightning Sprinter")
	tb.refuses("alice: /power use name:Lightning Sprinter waive:true", "Associated")
	tb.refuses("alice: /power use name:Holy Bound waive:true", "nothing")
	tb.do("alice: /power use name:Roar waive:true extra-legend:1")
	tb.sheet("Kara").under("sheet", "legend_points=8 willpower_points=5 waiver_ready=false")
	tb.refuses("alice: /power use name:Roar waive:true", "spent")
	tb.do("alice: /power use name:Roar", "gm: /campaign refresh")
	tb.sheet("Kara").under("sheet", "legend_points=6 willpower_points=4 waiver_ready=true")
	tb.do("gm: /campaign refresh pools:true")
	tb.sheet("Kara").under("sheet", "legend_points=9 willpower_points=5")
}

func TestStuntDice(t *testing.T) {
	t.Run("the GM rules by button, once", func(t *testing.T) {
		tb := duel(t)
		tb.do("alice: /adjust legend:-5")
		asked := tb.do("alice: /stunt ask description:Off the chandelier for:attack")
		tb.pinged("@gm Kara asks for a stunt")
		tb.click("alice", asked.Message, "3 dice").refused("GM")
		tb.click("gm", asked.Message, "2 dice")
		tb.click("gm", asked.Message, "3 dice").refused("answered already")
		tb.pinged()
		tb.roll("7", "alice: /roll pool:1")
		tb.apply("7x3 2x8  2x11", "alice: /attack target:Jotun").says("2 Legend back")
		tb.sheet("Kara").under("sheet", "legend_points=6")
	})
	t.Run("on an attack already posted", func(t *testing.T) {
		tb := duel(t)
		tb.roll("7x2 2x7", "alice: /attack target:Jotun")
		tb.roll("7  2x11", "gm: /stunt grant to:Kara dice:1 for:posted").strike("dice=10 hit=true")
	})
	t.Run("Legend comes back once, and only on a success", func(t *testing.T) {
		tb := newTable(t).withKara()
		tb.do("alice: /adjust legend:-5", "gm: /stunt grant to:Kara dice:3")
		tb.roll("2x4", "alice: /roll pool:1").has("purse.legend_points=4")
		tb.roll("7x4", "alice: /legend-reroll").has("purse.legend_points=6")
		tb.do("alice: /deed").has("purse.legend_points=6")
	})
	t.Run("or not at all, by the setting", func(t *testing.T) {
		tb := newTable(t).withKara()
		tb.do(
			"gm: /campaign set setting:stunt_legend value:off",
			"alice: /adjust legend:-5",
			"gm: /stunt grant to:Kara dice:1",
		)
		tb.roll("7 7", "alice: /roll pool:1").has("purse.legend_points=4")
	})
}

func TestTheBandAward(t *testing.T) {
	tb := newTable(t).withKara().withLeon()
	award := tb.do("gm: /award to:Leon legend:4", "alice: /adjust legend:-4 willpower:-2", "gm: /stunt award").
		has("award.points=8")
	tb.refuses("alice: /stunt exchange legend:5", "overfill")
	tb.do("alice: /stunt exchange legend:1 willpower:1")
	offers := tb.click("alice", award.Message, "Trade")
	tb.click("alice", offers.Message, "+3 Legend, +1 Willpower")
	tb.click("alice", offers.Message, "+1 Legend").refused("has been made")
	tb.sheet("Kara").under("sheet", "legend_points=9 willpower_points=5 stunt_points=0")
	tb.do("gm: /stunt award amount:2")
	tb.sheet("Leon").under("sheet", "stunt_points=2")
}

func TestPointsMoveWithTheLegendPool(t *testing.T) {
	tb := newTable(t).withKara()
	tb.refuses("alice: /award legend:4", "GM")
	tb.do("alice: /adjust legend:-7", "gm: /award legend:4")
	tb.sheet("Kara").under("sheet", "legend=4 legend_points=9")
	tb.do("gm: /award legend:2")
	tb.sheet("Kara").under("sheet", "legend_points=0")
	tb.do("alice: /adjust legend:99")
	tb.sheet("Kara").under("sheet", "legend_points=4")
}

func TestARefusedRerollDrawsNoFreshDice(t *testing.T) {
	tb := duel(t)
	tb.roll("7x2 2x7", "alice: /attack target:Jotun")
	tb.do("alice: /effect add name:Rage modifies:dice amount:3")
	tb.refuses("alice: /legend-reroll part:damage", "rolled no damage")
}
