package commands_test

import "testing"

func TestAnEffectEndsWithTheSceneOrTheBattleThatItWasMadeIn(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /effect add who:band name:Warded modifies:dv amount:2", "alice: /roll pool:3")
	tb.in("cellar", "main").seat("Leon=0")
	tb.in("main", "").do("gm: /effect add who:Leon name:Dazzled modifies:dice amount:-1")
	tb.do("gm: /battle end").says("for those who sat in it")
	tb.sheet("Leon").under("sheet", "effects.len=1 effects.0.name=Warded")
	tb.do("alice: /legend-reroll")
	tb.seat("Leon=0").do("gm: /battle end")
	tb.sheet("Kara").under("sheet", "effects.len=0")
	tb.sheet("Leon").under("sheet", "effects.len=0")
}
