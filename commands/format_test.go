package commands_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"scionbot/commands/chat"
	"scionbot/storage"
)

// The files in testdata/format-1 were written by the first release. They are never written again.

func fixture(t *testing.T, name string) []byte { return fixtureOf(t, "1", name) }

func fixtureOf(t *testing.T, format, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", "format-"+format, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// releasedTable opens a copy of a database that a release wrote.
func releasedTable(t *testing.T, format string) *table {
	path := filepath.Join(t.TempDir(), "old.db")
	if err := os.WriteFile(path, []byte(unpacked(t, fixtureOf(t, format, "scionbot.db.gz"))), 0o600); err != nil {
		t.Fatal(err)
	}
	tb := tableOn(t, path, storage.Options{})
	tb.sent = 1000
	return tb
}

func formatOne(t *testing.T) *table { return releasedTable(t, "1") }

// transcript is the log as a user can export it.
func (tb *table) transcript(user string) reply {
	tb.Helper()
	return reply{chat.Reply{Message: chat.Message{Body: string(tb.do(user + ": /log export").Files[0].Data)}}, tb}
}

// isWhole checks the campaign that the database and the export both hold, and plays on.
func (tb *table) isWhole() {
	tb.Helper()
	tb.sheet("Kara").under("sheet", "legend=3 legend_points=5 stunt_points=7 damage.L=5 dodge=5 xp=47").
		under("sheet", "approved=true powers.len=2 birthrights.len=1").under(
		"sheet",
		"legend=3 legend_points=5 stunt_points=7 damage.L=5 dodge=5 xp=47 approved=true powers.len=2 birthrights.len=1",
	)
	tb.sheet("Fenris").under("sheet", "visibility=unseen dodge=3")
	tb.do("bob: /battle show").under("battle", "round=2 tick=9 seats.len=4 seats.0.name=Kara").lacks("Fenris")
	tb.do("gm: /inbox").has("requests.len=3").says("Who paid the ferryman?", "Palming the key")
	tb.do("bob: /orders").under("orders.0", "absent=guard defend_above=3")
	tb.do("alice: /macro list").says("swing = str+melee")
	tb.transcript("bob").says("The club comes down.").lacks("Palming")
	tb.do("alice: /legend-reroll part:defense").strike("hit=false")
	tb.do("gm: /round resolve force:true").strike("attacker=Leon target=Wolf hit=true successes=4")
}

func TestAFormatOneDatabaseOpensWhole(t *testing.T) {
	tb := formatOne(t)
	tb.pinged("@gm A private question is waiting for you.")
	tb.wait(day).pinged("@alice Half the time has gone.", "@gm Half the time has gone.")
	tb.isWhole()

	tb = formatOne(t)
	tb.do("gm: /undo entry:55").says("Undone: Statue")
	tb.sent = 0
	tb.do("gm: /campaign start").says("already done")
}

func TestAFormatOneCampaignExportOpensWhole(t *testing.T) {
	tb := newTable(t)
	tb.upload("gm: /campaign import", fixture(t, "ragnarok.scion.gz")).says("Ragnarok is here")
	tb.isWhole()
}

func TestAFormatOneSheetOpensWhole(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	read := tb.upload("alice: /character import", fixture(t, "kara.toml")).has("unused.len=0")
	tb.click("alice", read.Message, "Save").
		under("sheet", "name=Kara parent=Thor dodge=7 soak.L=3 abilities.4.specialties.len=2").
		under("sheet", "virtues.len=1 weapons.0.name=Axe powers.len=2 birthrights.0.name=Beads")
}

// Each line of buttons.txt is a user, a channel, an id, and what its reply must say or hold.
func TestFormatOneButtonsStillWork(t *testing.T) {
	inputs := map[string]string{
		"text":    "Hello.",
		"as":      "Kara",
		"sheet":   "Name: Saga\nStrength 3",
		"weapons": "Knife",
		"answer":  "The bailiff",
	}
	var pressed []string
	for line := range strings.Lines(string(fixture(t, "buttons.txt"))) {
		field := strings.Split(strings.TrimSpace(line), " | ")
		pressed = append(pressed, strings.Split(field[2], ":")[1])
		t.Run(field[2], func(t *testing.T) {
			t.Parallel()
			r := formatOne(t).in(chat.ChannelID(field[1]), "main").press(field[0], chat.ControlID(field[2]), inputs)
			switch want := field[3]; {
			case r.Refused:
				t.Errorf("refused: %s", r.text())
			case r.Form != nil:
				if !strings.HasPrefix(string(r.Form.ID), want) {
					t.Errorf("it opened %s", r.Form.ID)
				}
			case strings.Contains(want, "="):
				r.has(strings.Fields(want)...)
			default:
				r.says(want)
			}
		})
	}
	if len(slices.Compact(slices.Sorted(slices.Values(pressed)))) != 34 {
		t.Errorf("of the first release's 34 verbs, only these were pressed: %v", pressed)
	}
}
