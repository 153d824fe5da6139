package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"scionbot/bot/discord"
)

func TestThreeWeeksWithRestartsAndASilentPlayer(t *testing.T) {
	g := layGame(t).up()
	start := g.Now()
	// until lets the hours pass one by one, so that a ping at the wrong one would show.
	until := func(day, hour int) {
		for g.Now().Before(start.Add(time.Duration(day*24+hour) * time.Hour)) {
			g.Advance(time.Hour)
			g.settle()
		}
	}
	g.play(g.main, `
		gm: /campaign start => begins
		gm: /campaign set setting:deadline value:4d => 4d
		alice: /character create name:Kara => joins
		bob: /character create name:Leon => joins
		carol: /character create name:Ylva => joins
		gm: /enemy add name:Jotun attack:0+3s damage:0B+2s => Jotun
		gm: /joinbattle as:band pool:0+1s => Tick 0
		gm: /joinbattle as:Jotun pool:0+1s => Tick 0
		alice: /act kind:guard => Guard`)
	until(1, 0)
	g.play(g.main, `bob: /act kind:guard => Guard`)
	until(3, 0)
	g.down()
	g.up().settle()
	until(5, 0)
	g.play(g.main, `
		gm: /attack as:Jotun target:Ylva speed:3 => Hit
		gm: /round resolve force:true => Ylva waits`)

	// The bot is off across both half time and the deadline.
	g.down()
	g.Advance(5 * 24 * time.Hour)
	g.up().settle()
	until(11, 0)
	g.play(g.main, `
		gm: /orders as:Ylva away:true absent:guard => Away
		gm: /campaign set setting:auto_resolve value:on => on
		alice: /act kind:guard => Guard
		alice: /round nudge => Nudge sent`)
	until(12, 0)
	g.play(g.main, `
		bob: /act kind:guard => Guard
		gm: /round resolve force:true => By standing orders
		bob: /act kind:guard => Guard`)
	until(15, 0)
	g.down()
	g.up().settle()
	until(21, 0)
	g.play(g.main, `carol: /campaign show => Since you last posted`)

	// After a restart, only asking tells the bot that it may not post a report as the Narrator.
	g.rejected(int(discord.MissingPermissions))

	const offline = "The bot was offline, and that time does not count"
	var pings []string
	for _, ping := range g.Pings() {
		_, lead, _ := strings.Cut(strings.ReplaceAll(ping.Message.Content, "> <@", ""), "> ")
		lead, _, _ = strings.Cut(lead, ".")
		pings = append(pings, fmt.Sprintf("day %v: %s: %s", ping.At.Sub(start).Hours()/24, ping.Who, lead))
	}
	equal(t, pings, []string{
		"day 2: carol: Half the time has gone",
		"day 4: carol: The deadline has passed",
		"day 5: carol: Jotun attacks Ylva",
		"day 5: carol: Round 2 is open", "day 5: alice: Round 2 is open", "day 5: bob: Round 2 is open",
		"day 10: carol: " + offline, "day 10: alice: " + offline, "day 10: bob: " + offline,
		"day 11: bob: Round 2 is waiting for Leon",
		"day 12: bob: Half the time has gone",
		"day 12: gm: Every player has posted for round 2",
		"day 12: alice: Round 3 is open", "day 12: bob: Round 3 is open",
		"day 14: alice: Half the time has gone",
		"day 16: gm: Round 4 is open", "day 16: alice: Round 4 is open", "day 16: bob: Round 4 is open",
		"day 18: alice: Half the time has gone", "day 18: bob: Half the time has gone",
		"day 20: gm: Round 5 is open", "day 20: alice: Round 5 is open", "day 20: bob: Round 5 is open",
		"day 20: carol: Round 5 is open", // The Jotun has hit Ylva, who may still defend.
	})
	if pins := g.main.Pins(); len(pins) != 1 || !strings.Contains(pins.Text(), "Round 5") {
		t.Errorf("the pins are:\n%s", pins.Text())
	}
}

func TestABoardSurvivesWhatModeratorsDo(t *testing.T) {
	g := layGame(t).up()
	thread := g.main.Thread("cellar")
	g.play(g.main, `gm: /campaign start => begins`)
	g.play(thread, `
		alice: /joinbattle pool:3 => Tick
		bob: /joinbattle pool:3 => Tick`)
	thread.DeleteMessage(thread.Pins()[0].ID)
	g.play(thread, `alice: /act kind:guard => Guard`)
	if pins := thread.Pins(); len(pins) != 1 || !strings.Contains(pins.Text(), "Waiting for bob") {
		t.Errorf("after a deletion the pins are:\n%s", pins.Text())
	}
	thread.Archive()
	g.play(g.main, `alice: /round withdraw => withdrawn`)
	if boards := thread.Messages().Containing("Battle board"); strings.Contains(boards[len(boards)-1].Text(), "✓") {
		t.Errorf("in an archived thread the board is:\n%s", boards.Text())
	}
	thread.Lock()
	g.play(g.main, `
		alice: /act kind:guard => Guard
		bob: /act kind:guard => Guard
		gm: /round resolve => Round 2`)
	if told := g.main.Messages().Containing("Unlock the thread"); len(told) != 1 {
		t.Errorf("the GM was told %d times", len(told))
	}
	g.TakeRejections()
}

func TestAStalledDiskIsDeferredAndBlocksNoAutocomplete(t *testing.T) {
	g := layGame(t)
	g.config.tuning.deferAfter = 500 * time.Millisecond
	g.up().play(g.main, `
		gm: /campaign start => begins
		gm: /enemy add name:Jotun => Jotun`)
	disk := make(chan struct{})
	g.stall.Store(&disk)
	hidden, open := g.alice.Type(g.main, "/roll pool:3 secret:true note:"+secret), g.alice.Type(g.main, "/roll pool:4")
	g.Await("both deferrals", func() bool { return hidden.Deferred() && open.Deferred() })
	g.Await("suggestions", func() bool { return len(g.alice.Complete(g.main, "/attack target:j")) == 1 })
	close(disk)
	wantPrivate(t, hidden.WaitFor(secret))
	g.main.WaitFor("4 dice")
}
