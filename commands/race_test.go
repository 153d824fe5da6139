package commands_test

import "testing"

// chase is a race to 6 in which the other side has 6 dice, and Kara 7 with 2 automatic successes.
func chase(t *testing.T, rivalsFirst string) (*table, reply) {
	t.Helper()
	tb := newTable(t).withKara()
	return tb, tb.roll(rivalsFirst, "gm: /call pool:dex+athletics kind:extended against:6 difficulty:6")
}

func TestARerollCanChangeWhoWinsARace(t *testing.T) {
	tb, call := chase(t, "7x6")
	call.says("race to 6").has("call.rival=6", "call.open=true")
	tb.load("7x3 2x4")
	tb.click("alice", call.Message, "Make the roll").says("the band loses").
		has("call.total=5", "call.open=false", "call.passed=false")
	// The band takes a tie, and the other side rolls nothing more.
	tb.roll("7x4 2x3", "alice: /legend-reroll").says("the band wins").has("call.rival=6", "call.passed=true")
}

func TestARaceThatARerollWinsEarlierIgnoresThePassAfter(t *testing.T) {
	tb, call := chase(t, "7 2x5")
	tb.load("7 2x6  10x6")
	tb.click("alice", call.Message, "Make the roll").has("call.total=3", "call.rival=13", "call.open=true")
	tb.roll("7x4 2x3", "alice: /legend-reroll").has("call.rival=1", "call.open=false", "call.passed=true")
	tb.refuses("gm: /call pool:5 against:6 difficulty:6", "kind:extended")
}
