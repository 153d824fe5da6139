package commands_test

import (
	"testing"
	"time"
)

// underTheClub has the Jotun's attack posted: 9 successes against DV 7, and 6 levels less Kara's soak of 3.
func underTheClub(t *testing.T) *table {
	t.Helper()
	tb := duel(t).seat("Jotun=0", "Kara=1")
	tb.load("2x40")
	tb.do("gm: /attack as:Jotun target:Kara pool:0+9s damage:0L+6s").strike("dv=7 levels=3")
	return tb
}

func TestWhatAPlayerChangesForNothingLeavesAPostedHitAlone(t *testing.T) {
	for _, edit := range []string{
		"alice: /gear armor name:Plate soak:30 hardness:30",
		"alice: /character set traits:epic dex 11, epic sta 11",
		"alice: /gear weapon name:Axe defense:20",
		"alice: /effect add name:Ward modifies:dv amount:9",
		"alice: /effect add name:Hide modifies:soak amount:9 ticks:5",
	} {
		tb := underTheClub(t)
		tb.do(edit)
		tb.restart()
		tb.do("gm: /round resolve force:true").strike("dv=7 hit=true levels=3")
	}
}

func TestAnEditCountsForAttacksThatArePostedAfterIt(t *testing.T) {
	tb := underTheClub(t)
	tb.do("alice: /gear armor name:Plate soak:2", "gm: /enemy add name:Troll")
	tb.seat("Troll=1").do("gm: /attack as:Troll target:Kara pool:0+9s damage:0L+6s")
	tb.do("gm: /round resolve force:true").has("strikes.0.soak=3", "strikes.1.soak=5")
}

func TestTheGMsChangesAndPurchasesCountBesideAFreeEdit(t *testing.T) {
	tb := underTheClub(t)
	tb.do("alice: /gear armor name:Plate soak:30", "gm: /gear armor name:Vest soak:1 as:Kara")
	tb.do("gm: /gear remove name:Plate as:Kara", "gm: /effect add name:Rain who:Kara modifies:dv amount:-1")
	tb.do("gm: /round resolve force:true").strike("dv=6 soak=4 levels=2")

	tb = underTheClub(t)
	tb.do("gm: /character approve name:Kara", "alice: /gear armor name:Plate soak:30")
	tb.click("alice", tb.do("alice: /xp spend trait:stamina 5").Message, "Buy").strike("soak=4")
	tb.do("gm: /round resolve force:true").strike("soak=4 levels=2")
}

func TestAPlayerCannotEditTheirOwnMissIntoAHit(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.roll("2x9", "alice: /attack target:Jotun").strike("hit=false")
	tb.do("alice: /effect add name:Luck modifies:successes amount:9")
	tb.do("gm: /round resolve force:true").strike("successes=2 hit=false")
}

func TestARoundThatResolvesItselfPlaysTheGMsPlans(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /campaign set setting:deadline value:48h", "gm: /campaign set setting:auto_resolve value:on")
	tb.do("gm: /enemy add name:Lurker attack:9 visibility:unseen")
	tb.do("gm: /enemy edit name:Jotun attack:0+9s damage:0L+3s")
	tb.seat("Kara=0", "Leon=0", "Jotun=1", "Lurker=1")
	tb.choose("gm", tb.do("gm: /turn"), "Leon")
	tb.load("2x40")
	tb.now = tb.now.Add(49 * time.Hour)
	tb.deliver()
	tb.sheet("Leon").has("sheet.damage.L=2")
	tb.sheet("Kara").has("sheet.damage.L=0")
	tb.do("alice: /log show").says("Jotun").lacks("Lurker", "a miss")
}

func TestAnObjectBreaks(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Rope object:true health:1")
	tb.apply("7x9", "alice: /attack target:Rope maneuver:crippling").says("broken").lacks("dying", "disabled")
	tb.sheet("Rope").has("sheet.state=broken")
	tb.do("gm: /effect add name:Ward who:Kara modifies:dv amount:2 ticks:1").says("1 tick").lacks("1 ticks")
}

func TestARoundTakesTwelveActionsFromOneCombatant(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=99")
	for range 12 {
		tb.do("alice: /act kind:misc speed:1")
	}
	tb.refuses("alice: /act kind:misc speed:1", "12 actions", "limit")
}

// lopsided are the fights that cost most to forecast: one player's combatant against 49.
var lopsided = map[string][2]string{
	"speeds": {"dv:99 speed:999 attack:1 damage:1B", "dv:99 speed:1 attack:1 damage:1B"},
	"dice":   {"soak:999 health:999 attack:100+99s damage:100L", "soak:999 health:999 attack:100+99s damage:100L"},
	"misses": {"dv:99 attack:1 damage:1B", "dv:99 attack:1 damage:1B"},
}

func TestAFightTooLongToForecastIsRefused(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start name:Saltmarch", "gm: /enemy add name:Glacier owner:alice "+lopsided["speeds"][0],
		"gm: /enemy add name:Gnat count:49 "+lopsided["speeds"][1])
	tb.refuses("gm: /odds with:Glacier, Gnat", "too many attacks")
}

func BenchmarkCostliestForecast(b *testing.B) {
	for name, sides := range lopsided {
		b.Run(name, func(b *testing.B) {
			tb := newTable(b)
			tb.do("gm: /campaign start name:Saltmarch", "gm: /enemy add name:Glacier owner:alice "+sides[0],
				"gm: /enemy add name:Gnat count:49 "+sides[1])
			b.ReportAllocs()
			for b.Loop() {
				tb.try("gm: /odds with:Glacier, Gnat")
			}
		})
	}
}
