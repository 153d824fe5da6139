package commands_test

import (
	"fmt"
	"testing"

	"scionbot/commands/chat"
)

// The second release wrote testdata/format-2-killed, and was killed in round 2 while Discord was out of reach. Its
// last commits were still in the journal that the file then had, and three notices were waiting.

func killedInRoundTwo(t *testing.T) *table { return releasedTable(t, "2-killed") }

func (tb *table) holdsTheKilledGame() {
	tb.Helper()
	tb.sheet("Kara").says("Untouchable Opponent", "Stone Skin").under("sheet", "legend_points=7 soak.L=6")
	tb.sheet("Leon").says("Mist", "Off the river").has("sheet.damage.B=2")
	tb.do("alice: /macro list").says("swing = str+melee")
	tb.do("bob: /battle show").under("battle", "round=2 seats.len=3 seats.0.posted=true").lacks("Zzyzx")
	tb.do("gm: /inbox").says("Kara swings from the mast.")
	tb.transcript("bob").
		says("The toll is one secret.", "We cross at dawn.", "Rallying the crew", "The deck heaves").
		says("Leon waits on the porch.", "The club whistles past.", "Kara swings from the mast.", "Hold the line!").
		lacks("dusk", "left unsaid", "quagga", "xylograph", "Zzyzx")
	tb.do("gm: /log show kind:speech").says("The quagga is under the anvil.")
	tb.do("bob: /log show kind:speech").lacks("quagga")

	tb.do("alice: /post edit text:Kara drops from the mast.")
	tb.do("gm: /inbox").says("Kara drops from the mast.")
	tb.do("gm: /round resolve force:true").strike("attacker=Kara target=Jotun hit=true")
	tb.transcript("gm").says("Kara drops from the mast.").lacks("swings from")
}

func TestAKilledDatabaseOpensWholeAndPlaysOn(t *testing.T) { killedInRoundTwo(t).holdsTheKilledGame() }

func TestAnExportOfTheKilledGameOpensWhole(t *testing.T) {
	tb := newTable(t)
	tb.upload("gm: /campaign import", fixtureOf(t, "2-killed", "campaign.scion.gz")).says("is here")
	tb.holdsTheKilledGame()
}

func TestWhatTheKilledBotHadYetToSendGoesOutOnce(t *testing.T) {
	tb := killedInRoundTwo(t)
	tb.pinged("@gm Kara asks for a stunt.")
	tb.restart()
	tb.pinged()
	if spoken := tb.courier.speeches; len(spoken) != 1 || spoken[0].Message.Body != "Hold the line!" {
		t.Errorf("it spoke %+v", spoken)
	}
}

func TestTheKilledGameCanBeUndoneToItsStart(t *testing.T) {
	tb := killedInRoundTwo(t)
	steps, err := tb.store.Steps("main")
	if err != nil || len(steps) < 20 {
		t.Fatalf("%d undo steps are left: %v", len(steps), err)
	}
	for _, step := range steps {
		if step.Entry > 6 { // the earlier ones made the characters, and would ask first
			tb.do(fmt.Sprint("gm: /undo entry:", step.Entry))
		}
	}
	tb.refuses("gm: /enemy show name:Wolf")
	tb.sheet("Kara").says("Axe").lacks("Stone Skin")
}

func TestTheKilledGamesButtonsStillWork(t *testing.T) {
	for _, press := range []struct{ user, channel, id, says string }{
		{"gm", "main", "1:stunt:19:2~10l55fb.TPUR6.49", "Kara"},
		{"alice", "main", "1:reroll:18:damage.0~10l55fb.TPUR6.49", "Kara swings from the mast."},
		{"bob", "main", "1:callroll:12:1~10l55fb.TPUR6.34", "Leon"},
		{"bob", "main", "1:turn:13:~10l55fb.TPUR6.44", "Leon"},
		{"gm", "main", "1:working:27:~10l55fb.TPUR6.44", "Jotun"},
		{"alice", "whisper", "1:callroll:11:1~10l55fb.TPUR6.31", "Kara"},
	} {
		tb := killedInRoundTwo(t)
		if press.channel == "whisper" {
			tb.in("whisper", "main").place.Private = true
		}
		if r := tb.press(press.user, chat.ControlID(press.id), nil).says(press.says); r.Refused {
			t.Errorf("%s was refused: %s", press.id, r.text())
		}
	}
}
