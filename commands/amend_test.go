package commands_test

import "testing"

func TestAmendingKeepsTheDiceOfAnActAndOfAGrapple(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Leon=0", "Jotun=9")
	tb.roll("8 7 2", "bob: /act kind:misc pool:3 difficulty:3").says("Fail")
	tb.roll("", "gm: /amend who:Leon difficulty:2").says("Pass: 2 successes")
	tb.refuses("gm: /amend who:Leon maneuver:fierce", "not an attack")

	tb.roll("2x9", "alice: /attack target:Jotun")
	tb.do("gm: /amend who:Kara maneuver:hold").says("Hold", "2 2 2 2")
}
