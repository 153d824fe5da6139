package commands_test

import (
	"testing"
	"time"
)

const day = 24 * time.Hour

func (tb *table) wait(span time.Duration) *table {
	tb.now = tb.now.Add(span)
	return tb
}

func slowFight(t *testing.T, settings ...string) *table {
	t.Helper()
	tb := duel(t).withLeon()
	for _, setting := range settings {
		tb.do("gm: /campaign set setting:" + setting)
	}
	return tb.seat("Kara=0", "Leon=1", "Jotun=2")
}

func TestRemindersGoOnceToThoseAwaited(t *testing.T) {
	tb := slowFight(t, "deadline value:2 days")
	tb.do("alice: /act kind:guard")
	tb.wait(day - time.Minute).pinged()
	tb.restart()
	tb.wait(time.Minute).pinged("@bob Half the time has gone. Round 1 is waiting for Leon.")
	tb.wait(day - time.Minute).pinged()
	tb.wait(time.Minute).pinged("@bob The deadline has passed.")
	tb.restart()
	tb.wait(30 * day).pinged()
}

func TestADeadlineMissedWhileOffIsPutBack(t *testing.T) {
	tb := slowFight(t, "deadline value:1h")
	tb.wait(9 * day).restart()
	tb.pinged("@alice @bob The bot was offline, and that time does not count. Round 1 is waiting for Kara and Leon. " +
		"The deadline is <t:1773234000:f>.")
	tb.pinged()
}

func TestAutoResolveLeavesAQuietGameAlone(t *testing.T) {
	tb := slowFight(t, "deadline value:2d", "auto_resolve value:on")
	tb.do("alice: /act kind:guard")
	tb.wait(2 * day).pinged("@gm @bob @alice Round 2 is open.")
	tb.wait(2 * day).pinged("@gm @alice @bob Round 3 is open.")
	tb.wait(2 * day).pinged("@gm @alice @bob Round 4 is open.")
	tb.wait(2 * day).pinged("@alice @bob The deadline has passed.")
	tb.wait(20 * day).pinged()
	tb.do("gm: /undo", "gm: /battle show").under("battle", "round=3")
}

func TestNudges(t *testing.T) {
	tb := slowFight(t)
	tb.do("alice: /act kind:guard", "alice: /round nudge")
	tb.pinged("@bob Round 1 is waiting for Leon.")
	tb.refuses("alice: /round nudge", "less than an hour ago")
	tb.wait(time.Hour).refuses("gm: /round nudge who:Kara", "not waiting for Kara")
}

func TestStandingOrders(t *testing.T) {
	t.Run("away is not waited for, and guards", func(t *testing.T) {
		tb := slowFight(t)
		tb.do("bob: /orders away:true absent:guard", "gm: /act as:Jotun kind:guard", "alice: /act kind:guard")
		tb.pinged("@gm Every player has posted")
		tb.do("gm: /round resolve").
			under("turns.1", "who=Leon by_orders=true action.kind=guard").
			says("By standing orders")
		tb.pinged("@alice Round 2")
	})
	t.Run("repeat makes the last attack again, and buys nothing", func(t *testing.T) {
		tb := slowFight(t)
		tb.do("alice: /orders absent:repeat", "gm: /round resolve force:true").under("turns.0", "action.kind=guard")
		tb.roll("2x7", "alice: /attack target:Jotun weapon:Light willpower:true")
		tb.do("gm: /round resolve force:true")
		tb.roll("2x7", "gm: /round resolve force:true").strike("attacker=Kara weapon=Light successes=2")
		tb.do("gm: /adjust who:Jotun damage:7L")
		tb.roll("", "gm: /round resolve force:true").says("Kara stays on Guard")
	})
	for _, c := range []struct{ name, faces, above, want, left string }{
		{"a reroll that turns a hit is bought", heavyBlow, "8", "hit=false by_orders=true", "8"},
		{"but not from the reserve", heavyBlow, "9", "hit=true", "9"},
		{"nor if it would not be enough", "7x10  2x12", "0", "hit=true", "9"},
		{"nor against a miss", "2x10", "0", "hit=false", "9"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := slowFight(t)
			tb.do("alice: /orders defend-above:" + c.above)
			tb.roll(c.faces, "gm: /attack as:Jotun target:Kara")
			tb.do("gm: /round resolve force:true").strike(c.want)
			tb.sheet("Kara").under("sheet", "legend_points="+c.left)
		})
	}
}

func TestComingBackAfterAWeek(t *testing.T) {
	tb := slowFight(t)
	tb.do("alice: /act kind:guard pose:Kara waits.", "bob: /roll pool:3 note:Not about her")
	tb.roll(heavyBlow, "gm: /attack as:Jotun target:Kara")
	tb.do("gm: /round resolve force:true", "gm: /award xp:4", "gm: /battle move who:Leon tick:9")
	back := tb.wait(7*day).
		do("alice: /campaign show").
		says(
			"Post an action for Kara",
			"still answer the attack by Jotun",
			"Since you last posted",
			"5 lethal",
			"4 XP",
		).lacks("Not about her", "moved")
	tb.click("alice", back.Message, "Defensive reroll").strike("hit=false")
	tb.do("carol: /campaign show").says("/character create")
	tb.do("gm: /campaign show").says("Post for Jotun", "Approve when ready: Kara, Leon")
}
