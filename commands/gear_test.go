package commands_test

import "testing"

func TestFollowersAreRunByTheirPlayer(t *testing.T) {
	tb := duel(t)
	tb.refuses("alice: /gear birthright name:Ring kind:relic like:Hired Gun", "followers")
	tb.do("alice: /gear birthright name:Roadies kind:followers like:Hired Gun count:3").says("It brings 3")
	tb.do("alice: /gear birthright name:Roadies count:2").says("It brings 2")
	tb.do("alice: /attack as:Roadies target:Jotun").has("strikes.len=2")
	tb.do("alice: /gear remove name:Roadies")
	tb.refuses("alice: /attack as:Roadies target:Jotun", "Roadies")
}
