package commands_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"scionbot/commands/chat"
)

func TestASilentSceneRemindsThoseItAwaitsOnce(t *testing.T) {
	r := ferry(t)
	r.writes("gm", "What do you do?")
	r.writes("alice", "Kara pays him.")
	r.wait(23 * time.Hour).pinged()
	reminder := r.wait(2 * time.Hour).deliver()
	if len(reminder) != 1 || !slices.Equal(reminder[0].Pings, []chat.UserID{"bob"}) {
		t.Fatalf("it posted %+v", reminder)
	}
	r.wait(72 * time.Hour).pinged()
	r.do("bob: /campaign show").says("your turn to write in The Ferry")
	r.click("alice", reminder[0].Message, "Pass").refused("not waiting")
	r.click("bob", reminder[0].Message, "Pass").says("Leon passes")
	r.pinged()
	r.wait(25 * time.Hour).pinged("@gm The Ferry is waiting for the GM")
	r.writes("gm", "The boat slides out.")
	r.click("bob", reminder[0].Message, "Pass").refused("moved on")
}

func TestASceneHasADeadlineButNeverResolvesItself(t *testing.T) {
	r := ferry(t)
	r.do("gm: /campaign set setting:deadline value:48h", "gm: /campaign set setting:auto_resolve value:on")
	r.writes("gm", "What do you do?")
	r.wait(25 * time.Hour).pinged("@alice @bob Half the time has gone. The Ferry is waiting for Kara and Leon")
	r.writes("bob", "Leon shrugs.")
	r.wait(24 * time.Hour).pinged("@alice The deadline has passed")
	r.wait(100 * time.Hour).pinged()
	r.awaits("Kara")
	r.do("gm: /scene show").says("Deadline: <t:").lacks("The deadline is")
}

func TestOnlyStoryStartsOrClearsATurn(t *testing.T) {
	r := ferry(t)
	r.awaits("GM")
	r.writes("gm", "((posting tonight))")
	r.do("gm: /say text:Psst. to:Kara", "gm: /roll pool:5", "gm: /say text:I am here. as:Kara")
	r.awaits("GM")
	r.writes("gm", "A wave breaks over you. [[5]]")
	r.awaits("Kara", "Leon")
	r.writes("alice", "// one moment")
	r.do("alice: /roll pool:5 secret:true", "alice: /say text:Psst. to:Leon", "carol: /roll pool:5")
	r.in("ooc", "main").do("alice: /roll pool:5")
	r.inMain()
	r.awaits("Kara", "Leon")
	r.do("gm: /roll pool:5 as:Leon")
	r.awaits("Kara")
}

func TestACallOrABattleTakesOverTheWaiting(t *testing.T) {
	r := ferry(t)
	r.writes("gm", "What do you do?")
	call := r.do("gm: /call pool:3 who:Kara")
	r.awaits("Kara")
	r.deliver()
	r.wait(25 * time.Hour).pinged("@alice The GM calls for")
	r.do("gm: /round nudge")
	r.pinged("@alice The GM calls for")
	r.click("alice", call.Message, "Make the roll")
	r.awaits("Leon")

	r.do("gm: /effect add name:Wet who:Kara", "gm: /battle start").has("battle.seats.len=2")
	r.do("gm: /effect add name:Dazed who:Kara", "alice: /roll pool:3")
	r.writes("gm", "It rises from the water.")
	r.do("gm: /battle end").says("The Ferry goes on", "The battle's powers")
	r.sheet("Kara").under("sheet", "effects.len=1 effects.0.name=Wet")
	r.awaits("GM")
}

func TestSomeoneAwayForSomeDaysIsThenAwaitedAgain(t *testing.T) {
	r := ferry(t)
	r.refuses("bob: /orders days:3 away:false", "days:")
	r.do("bob: /orders days:3").says("Away until")
	r.writes("gm", "What do you do?")
	r.writes("alice", "Kara waits.")
	r.awaits("GM")
	r.wait(25 * time.Hour).pinged("@gm")
	r.wait(48 * time.Hour).pinged()
	r.awaits("Leon")
	r.wait(25 * time.Hour).pinged("@bob")
	r.do("gm: /campaign show").says("The Ferry", "Waiting for Leon", "Leon: nothing yet", "Kara: <t:")
}

func TestANewcomerToTheBandJoinsASceneOfTheWholeBand(t *testing.T) {
	r := &room{table: duel(t)}
	r.do("gm: /scene start name:The Ferry")
	r.withLeon()
	r.writes("bob", "Leon runs down the jetty.")
	r.story().says("down the jetty")
	r.refuses("gm: /scene cast add:Jotun", "no player")
	r.refuses("gm: /scene cast remove:band", "nobody")
	r.do("gm: /scene cast remove:Leon", "gm: /award xp:1 to:band").says("Kara", "Leon")
}

func TestAPlayerWhoDeletesTheirOnlyAnswerIsAwaitedAgain(t *testing.T) {
	r := ferry(t)
	earlier := r.writes("alice", "Kara arrives.")
	r.writes("gm", "What do you do?")
	first, second := r.writes("alice", "Kara pays him."), r.writes("alice", "She wants change.")
	r.do("bob: /say text:Leon shrugs.")
	r.deletes(earlier, first)
	r.awaits("GM")
	r.deletes(second)
	r.awaits("Kara")
	r.do("bob: /post delete")
	r.awaits("Kara", "Leon")
	r.edits(r.writes("bob", "Back on Monday."), "((Back on Monday.))")
	r.awaits("Kara", "Leon")

	r.deletes(r.writes("alice", "Kara leaps. [[5]]"))
	r.deletes(r.writes("alice", "She lands."))
	r.awaits("Leon")
	r.wait(25 * time.Hour).pinged("@bob")
}

func TestAnAnswerThatIsDeletedDuringACallIsAwaitedAfterIt(t *testing.T) {
	r := ferry(t)
	r.writes("gm", "What do you do?")
	answer := r.writes("alice", "Kara pays him.")
	r.do("gm: /call pool:dex+athletics who:Leon")
	r.deletes(answer)
	r.do("bob: /roll pool:dex+athletics")
	r.awaits("Kara")
}

func TestAPowerWithAPoseOrARollIsATurn(t *testing.T) {
	r := ferry(t)
	r.do("alice: /power add name:Holy Rampage", "alice: /power add name:Charmer")
	r.do("bob: /gear birthright name:Ring kind:relic purviews:Guardian", "bob: /power add name:Vigil Brand")
	r.writes("gm", "What do you do?")
	r.do("alice: /power use name:Charmer")
	r.awaits("Kara", "Leon")
	used := r.do("alice: /power use name:Holy Rampage pose:She eyes the gate.")
	if !strings.HasPrefix(used.Body, "> She eyes") {
		t.Errorf("the pose does not lead:\n%s", used.Body)
	}
	r.awaits("Leon")
	r.do("bob: /power use name:Vigil Brand target:Kara")
	r.awaits("GM")
}
