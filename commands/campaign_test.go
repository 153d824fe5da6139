package commands_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"scionbot/commands/chat"
	"scionbot/storage"
)

func TestWhereACampaignReaches(t *testing.T) {
	tb := duel(t)
	tb.in("cellar", "main").do("alice: /character show").says("Kara")
	tb.refuses("bob: /campaign start", "already belongs")
	tb.in("ooc", "").refuses("alice: /character show", "no campaign")
	tb.in("main", "").do("gm: /campaign link channel:ooc")
	tb.in("aside", "ooc").do("alice: /character show").says("Kara")
	tb.in("ooc", "").do("gm: /campaign unlink")
	tb.refuses("alice: /character show", "no campaign")

	tb.in("post", "forum").do("bob: /campaign start").says("this thread alone")
	tb.in("other post", "forum").refuses("bob: /campaign show", "no campaign")
	tb.in("main", "").refuses("gm: /campaign link channel:post", "another campaign")
}

func TestWhoIsGM(t *testing.T) {
	tb := duel(t)
	tb.refuses("alice: /campaign gm add:alice", "GM")
	tb.refuses("gm: /campaign gm remove:gm", "needs a GM")
	tb.do("admin: /campaign gm add:bob remove:gm", "bob: /enemy add name:Wolf")
	tb.refuses("gm: /enemy add name:Bear", "GM")
}

func TestEveryGMCommandRefusesAPlayer(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	for _, d := range declared {
		if d.GM {
			line := "alice: /" + d.Name
			for _, o := range d.Options {
				if o.Required {
					line += " " + o.Name + ":1"
				}
			}
			tb.refuses(line, "Only this campaign's GM")
		}
	}
}

func TestNamesMatchAsPeopleTypeThem(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Jörð's Hound")
	tb.do("alice: /enemy show name:JÖRÐ’S  hound").says("Jörð's Hound")
	tb.do("alice: /enemy show name:jot").says("Jotun")
	tb.refuses("alice: /enemy show name:jo", "Jotun", "Jörð's Hound")
	if got := fmt.Sprint(tb.service.Complete(tb.request("alice: /attack target:jo"))); got != "[Jotun Jörð's Hound]" {
		t.Errorf("autocomplete offers %s", got)
	}
}

func TestSettings(t *testing.T) {
	tb := duel(t)
	tb.do(
		"gm: /campaign set setting:Epic DV value:OFF",
		"gm: /campaign set setting:starting_legend value:2",
		"bob: /character create name:Leon",
	)
	tb.sheet("Kara").under("sheet", "dodge=5 parry=5 dash=10 move=6")
	tb.sheet("Leon").under("sheet", "legend=2 legend_points=4")
	tb.do("gm: /campaign set setting:deadline value:1d12h").says("36h")
	tb.refuses("gm: /campaign set setting:deadline value:48", "with its unit")
	tb.refuses("gm: /campaign set setting:dedline value:2d", "deadline")
}

func TestAnInteractionDeliveredTwiceHappensOnce(t *testing.T) {
	tb := duel(t)
	request := tb.request("alice: /adjust damage:2L")
	tb.send(request)
	tb.restart()
	if again := tb.send(request).says("already done", "2L"); !again.Private {
		t.Error("the repeat was public")
	}
	tb.sheet("Kara").under("sheet", "damage.L=2")
}

func TestPressesAtTheSameMomentHappenOnce(t *testing.T) {
	tb := duel(t)
	reroll := tb.do("alice: /roll pool:5").Buttons[0].ID
	var presses sync.WaitGroup
	var accepted atomic.Int64
	for range 8 {
		request := tb.from("alice")
		request.Kind, request.Control = chat.ButtonRequest, reroll
		presses.Go(func() {
			if r, err := tb.service.Handle(request); err == nil && !r.Refused {
				accepted.Add(1)
			}
		})
	}
	presses.Wait()
	if tb.sheet("Kara").under("sheet", "legend_points=8"); accepted.Load() != 1 {
		t.Errorf("%d presses were accepted", accepted.Load())
	}
}

func TestAFullDiskRefusesTheCommandAndLosesNothing(t *testing.T) {
	var disk error
	tb := tableOn(
		t,
		filepath.Join(t.TempDir(), "test.db"),
		storage.Options{BeforeCommit: func() error { return disk }},
	).withKara()
	disk = syscall.ENOSPC
	r, err := tb.service.Handle(tb.request("alice: /adjust damage:2L"))
	if (reply{r, t}).refused("disk is full"); !errors.Is(err, storage.ErrFull) {
		t.Errorf("the operator is told %v", err)
	}
	disk = nil
	tb.do("alice: /adjust damage:1L")
	tb.sheet("Kara").under("sheet", "damage.L=1")
}

func TestHelpKnowsEveryCommandAndRule(t *testing.T) {
	tb := newTable(t)
	for _, d := range declared {
		page := tb.do("alice: /help topic:/" + d.Name)
		for _, o := range d.Options {
			page.says(o.Name)
		}
	}
	tb.do("alice: /help topic:Fierce").says("Difficulty +2")
	tb.refuses("alice: /help topic:feirce", "fierce")
	start := tb.do("alice: /help")
	for _, b := range start.Buttons {
		tb.click("bob", start.Message, b.Label).says(b.Label)
	}
}

func TestHelpFindsAWordThatNamesNoTopic(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /help topic:Demigod").says("/award legend:5")
	masked := tb.do("gm: /help topic:masked").says("visibility:masked")
	tb.click("gm", masked.Message, "/call").says("Hide the difficulty")
	tb.refuses("gm: /help topic:zzzz", "No help topic")
}

func TestAGivenCharacterChangesHands(t *testing.T) {
	tb := duel(t).withLeon()
	tb.refuses("bob: /character give name:Kara to:bob")
	tb.do("gm: /character give name:Kara to:carol", "carol: /roll pool:dex+melee")
	tb.refuses("alice: /roll pool:dex+melee as:Kara")
}
