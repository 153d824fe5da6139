package commands_test

import (
	"strings"
	"testing"

	"scionbot/commands/chat"
)

// The files in testdata/format-2 were written by the second release. They are never written again.

func formatTwo(t *testing.T) *table { return releasedTable(t, "2") }

func (tb *table) holdsFormatTwo() {
	tb.Helper()
	tb.do("alice: /power show name:Tide Sense").says("Tide Sense", "Awareness")
	tb.do("gm: /enemy list").says("Reed Stalker")
	tb.sheet("Jotun").forGM().says("Boulder")
	tb.sheet("Kara").says("Owes the ferryman", "Ravens")
	tb.do("bob: /battle show").under("battle", "round=2").lacks("Zzyzx")
	story := tb.transcript("bob").Body
	if !strings.Contains(story, "We cross *now*.") || planted.MatchString(story) {
		tb.Errorf("the transcript is:\n%s", story)
	}
	tb.do("gm: /round resolve force:true").strike("attacker=Kara target=Jotun")
}

func TestAFormatTwoDatabaseOpensWhole(t *testing.T) { formatTwo(t).holdsFormatTwo() }

func TestAFormatTwoCampaignExportOpensWhole(t *testing.T) {
	tb := newTable(t)
	tb.upload("gm: /campaign import", fixtureOf(t, "2", "campaign.scion.gz")).says("is here")
	tb.holdsFormatTwo()
}

// Each line of buttons.txt is a user, an id, and the title of the reply or form that it gives.
func TestFormatTwoButtonsStillWork(t *testing.T) {
	for line := range strings.Lines(string(fixtureOf(t, "2", "buttons.txt"))) {
		field := strings.Split(strings.TrimSuffix(line, "\n"), " | ")
		t.Run(field[1], func(t *testing.T) {
			t.Parallel()
			r := formatTwo(t).press(field[0], chat.ControlID(field[1]), nil)
			// An action has no title now: its outcome line starts with the same words.
			if r.Refused || titleOf(r) != field[2] && !strings.Contains(r.text(), "\n> "+field[2]+" · ") {
				t.Errorf("want %q, got %q: %s", field[2], titleOf(r), r.text())
			}
		})
	}
}

func titleOf(r reply) string {
	if r.Form != nil {
		return r.Form.Title
	}
	return r.Title
}
