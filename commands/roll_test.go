package commands_test

import (
	"strings"
	"testing"
)

func TestRolls(t *testing.T) {
	for _, c := range []struct{ name, faces, roll, want string }{
		{"7 to 9 count one, and 10 two", "1 6 7 8 9 10", "pool:6", "successes=5 botch=false passed=true"},
		{"a botch", "1 2 6", "pool:3", "successes=0 botch=true passed=false"},
		{"no 1, no botch", "2 6", "pool:2", "botch=false passed=false"},
		{"an automatic success saves a botch", "1 1", "pool:2+1s", "successes=1 botch=false"},
		{"a pool stops at 0", "", "pool:2-5", "dice=0 successes=0"},
		{"reaching the difficulty passes", "7 7", "pool:2 difficulty:2", "passed=true"},
		{"short of it fails", "7 7", "pool:2 difficulty:3", "passed=false"},
		{"an Attribute brings its Epic", "2x8", "pool:dex+melee", "dice=8 auto=2"},
		{"but not with an unrated Ability", "2x4", "pool:dex+stealth", "dice=4 auto=0"},
		{"as a phone types it", "2x6", "pool:Dexterity\u00a0+ Melee −2", "dice=6 auto=2"},
		{"each specialty is a success", "2x8", "pool:dex+melee specialty:axes, giants", "auto=4"},
		{"Willpower is a success", "2", "pool:1 willpower:true", "successes=1"},
		{"a Deed is Legend in successes", "2", "pool:1 deed:true", "successes=3"},
		{"ordinary dice are summed", "4 5", "pool:2d6+1", "successes=10"},
	} {
		t.Run(c.name, func(t *testing.T) {
			newTable(t).withKara().roll(c.faces, "alice: /roll "+c.roll).under("roll", c.want)
		})
	}
}

func TestBadRollsAreRefusedByName(t *testing.T) {
	tb := newTable(t).withKara()
	for roll, why := range map[string]string{
		"pool:dex+meele":                    "Melee",
		"pool:dex+athletics specialty:Axes": "Axes",
		"pool:201":                          "200",
		"pool:5+1000s":                      "999",
		"pool:10d10 t8":                     "t8",
		"pool:7☃":                           "☃",
		"pool:5 difficulty:x":               "whole number",
		"pool:" + strings.Repeat("1+", 101): "200",
	} {
		tb.refuses("alice: /roll "+roll, why)
	}
}

func TestWoundsComeOffSheetPoolsOnly(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /adjust damage:4L")
	tb.roll("2x6", "alice: /roll pool:dex+melee")
	tb.roll("2x8", "alice: /roll pool:8").says("wound penalty of 2 was not taken off")
	tb.roll("7x3 2x4  2x11", "alice: /attack target:Jotun").strike("dice=7 raw=11")
	tb.sheet("Kara").under("sheet", "dodge=5 parry=5 move=4 dash=12 join_battle=3")
}

func TestAVirtueChannelsAsOftenAsItsRating(t *testing.T) {
	tb := newTable(t).withKara()
	tb.do("alice: /character set traits:Courage 2")
	tb.roll("2x3", "alice: /roll pool:1 virtue:courage")
	tb.roll("2x3", "alice: /roll pool:1 virtue:courage")
	tb.refuses("alice: /roll pool:1 virtue:courage", "Courage")
	tb.do("gm: /campaign refresh")
	tb.roll("2x3", "alice: /roll pool:1 virtue:courage")
	tb.sheet("Kara").under("sheet", "willpower_points=2")
}

func TestMentalDefence(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /character set traits:integrity 2, Courage 4, Loyalty 3")
	tb.do("alice: /resist").has("mdv=5")
	tb.do("alice: /resist virtues:Loyalty, Courage").has("mdv=7")
	tb.roll("7x5", "gm: /roll as:Jotun pool:5 target:Kara").under("roll", "passed=false")
	tb.roll("7x7", "gm: /roll as:Jotun pool:7 target:Kara").under("roll", "passed=true")
	tb.do("alice: /resist virtues:Loyalty").has("against.roll.passed=false")
	tb.do("gm: /award legend:5", "alice: /resist virtues:Courage").has("mdv=10")
	tb.do("gm: /award legend:9", "alice: /resist virtues:Courage deed:true").has("mdv=24")
}

func TestMacrosWorkWhereverAPoolDoes(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /macro save name:big swing pool:str+melee+1", "alice: /macro list").says("big swing = str+melee+1")
	tb.roll("2x10", "alice: /roll pool:Big Swing + 1").under("roll", "auto=2")
	tb.roll("2x9", "alice: /attack target:Jotun pool:big swing")
	tb.do("alice: /odds pool:big swing").under("odds", "mean=6.5")
	tb.roll("2x9", "alice: /joinbattle pool:big swing")
	tb.refuses("bob: /roll pool:big swing", "macros")
	tb.refuses("alice: /macro save name:dex pool:3", "already means a trait")
	tb.do("alice: /macro delete name:big")
	tb.refuses("alice: /roll pool:big swing", "big")
}
