package commands_test

import (
	"testing"

	"scionbot/commands/chat"
)

func TestAChannelKeepsItsBattleAndMacrosUnderACampaign(t *testing.T) {
	for name, cover := range map[string]func(*table){
		"linked": func(tb *table) {
			tb.in("main", "").do("gm: /campaign start", "gm: /campaign link channel:arena")
		},
		"its channel is linked": func(tb *table) {
			tb.in("main", "").do("gm: /campaign start", "gm: /campaign link channel:hall")
		},
		"its channel is started": func(tb *table) { tb.in("hall", "").do("gm: /campaign start") },
		"imported above it": func(tb *table) {
			tb.in("hall", "").upload("gm: /campaign import", duel(t).do("gm: /campaign export").Files[0].Data)
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.in("arena", "hall").
				do("bob: /macro save name:swing pool:7", "bob: /joinbattle pool:5", "carol: /joinbattle pool:5")
			cover(tb)
			tb.in("arena", "hall").
				do("bob: /attack pool:swing damage:3L dv:2", "bob: /round resolve force:true").
				has("battle.seats.len=2")
			tb.refuses("bob: /campaign show", "after /battle end")
			tb.do("gm: /battle end", "bob: /campaign show")
			tb.do("bob: /roll pool:swing").has("roll.dice=7")
			tb.do("bob: /macro delete name:swing", "bob: /macro list").lacks("swing")
		})
	}
}

func TestLinkingRefusesWhatItCannotKeep(t *testing.T) {
	tb := duel(t)
	tb.do("bob: /macro save name:swing pool:3")
	tb.in("arena", "").do("bob: /macro save name:swing pool:7")
	tb.in("main", "").refuses("gm: /campaign link channel:arena", "same name")

	request := tb.request("gm: /campaign link channel:games")
	request.Categories = []chat.ChannelID{"games"}
	tb.send(request).refused("category", "each of its channels")
}

func TestAnImportKeepsTheChannelsMacros(t *testing.T) {
	tb := newTable(t)
	tb.do("carol: /macro save name:swing pool:7")
	tb.upload("gm: /campaign import", duel(t).do("gm: /campaign export").Files[0].Data)
	tb.do("carol: /roll pool:swing").has("roll.dice=7")
}

func TestACampaignOutlivesItsOnlyChannel(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.in("new", "").do("alice: /campaign list").has("campaigns.len=0")
	listed := tb.do("admin: /campaign list").says("Ragnarok")
	tb.click("alice", listed.Message, "Move").refused("GM")
	tb.place.Guild = "another"
	tb.do("admin: /campaign list").has("campaigns.len=0")
	tb.click("admin", listed.Message, "Move").refused("not on this server")

	tb.place.Guild = "guild"
	tb.click("gm", tb.do("gm: /campaign list").Message, "Move Ragnarok here")
	tb.do("alice: /log show").says("Jotun")
	if boards := tb.deliver(); len(boards) != 1 || boards[0].Place.Channel != "new" {
		t.Errorf("after the move it posted %+v", boards)
	}

	asked := tb.in("third", "").click("admin", tb.do("admin: /campaign list").Message, "Delete Ragnarok")
	tb.click("admin", asked.Message, "Delete for good")
	tb.restart()
	tb.deliver()
	tb.in("new", "").refuses("alice: /campaign show", "no campaign")
	for id, pinned := range tb.courier.pinned {
		if last := tb.courier.edits[len(tb.courier.edits)-1]; pinned || last.Title != "Battle board" {
			t.Errorf("board %s is left pinned, or as %q", id, last.Title)
		}
	}
}

func TestNothingIsReachedOnlyFromAPlaceThatCanBeDeleted(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /campaign link channel:ooc")
	tb.in("one", "main").do("alice: /attack target:Jotun", "gm: /battle start")
	tb.in("two", "main").do("gm: /battle start")
	tb.in("main", "").refuses("gm: /battle end", "/battle list")
	listed := tb.do("gm: /battle list").has("battles.len=2")
	tb.click("gm", tb.do("gm: /campaign show").Message, "Apply #").says("Kara attacks")
	tb.click("gm", listed.Message, "End")
	tb.press("gm", listed.Buttons[2].ID, nil).says("moves here")
	tb.click("gm", tb.try("gm: /campaign unlink").Message, "Unlink 1").says("ooc")
}
