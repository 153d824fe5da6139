package commands_test

import "testing"

func TestAnEffectAddedAgainKeepsWhatIsNotTyped(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /effect add name:Limp who:Kara modifies:dice amount:-1 on:athletics lasts:always note:An old arrow")
	tb.do("gm: /effect add name:limp who:Kara amount:-3").says("An old arrow")
	tb.do("gm: /scene end")
	tb.do("alice: /roll pool:dex+athletics").has("roll.dice=4")
	tb.do("alice: /roll pool:dex+melee").has("roll.dice=8")
	tb.do("gm: /effect add name:Limp who:Kara lasts:scene", "gm: /scene end")
	tb.do("alice: /roll pool:dex+athletics").has("roll.dice=7")
}
