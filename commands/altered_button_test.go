package commands_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"scionbot/commands"
	"scionbot/commands/chat"
)

// A client can send any id that it likes, so every verb is pressed with every number that the campaign has used.
func TestAButtonWithAnAlteredIDGivesNothingAway(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /character create name:Quagga Mayor npc:true", "gm: /enemy add name:Quagga Wolf visibility:unseen")
	tb.in("plot", "main").place.Private = true
	tb.do(
		"gm: /battle start with:Kara, Jotun",
		"alice: /attack target:Jotun pose:A quagga kick stunt:true",
		"gm: /call pool:4 who:Kara note:The quagga speaks",
		"alice: /roll pool:3 note:Saddling the quagga",
	)
	tb.in("main", "").place.Private = false
	own := tb.do("bob: /roll pool:3")
	_, stamp, _ := strings.Cut(string(own.Buttons[0].ID), "~")
	last := int(own.at("roll.id").(float64))

	for _, verb := range commands.Verbs() {
		for id := 1; id <= max(last, int(tb.lastEntry())) && verb != "forget"; id++ {
			for _, pattern := range []string{"1:%s:%d:%[2]d~%[3]s", "1:%s:%d:~%s"} {
				control := chat.ControlID(fmt.Sprintf(pattern, verb, id, stamp))
				r := tb.press("bob", control, nil)
				shown, _ := json.Marshal([]any{r.Message, r.Panel, r.Form, r.at("")})
				if strings.Contains(strings.ToLower(string(shown)), "quagga") {
					t.Errorf("%s gives a secret away: %s", control, r.text())
				}
			}
		}
	}
}
