package commands_test

import "testing"

func TestBracketsOfDifferentKindsShareOneResult(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=9")
	r := tb.roll("7 7 2  2x9", "alice: /say text:She looks, and swings. [[3]] [[attack Jotun]]")
	r.has("rolls.0.successes=2", "strikes.0.hit=false")
}

func TestAGMWithNoCharacterNarrates(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /say text:The tide is out.").has("voice.name=Narrator")
	tb.refuses("bob: /say text:Hello.", "no character")
}
