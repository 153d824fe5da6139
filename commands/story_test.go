package commands_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"scionbot/commands/chat"
)

func TestTheLogHasFiltersAndPages(t *testing.T) {
	tb := duel(t).withLeon()
	for i := 1; i <= 10; i++ {
		tb.do(fmt.Sprintf("alice: /roll pool:1 note:Try %02d", i))
	}
	tb.do("gm: /scene end", "bob: /roll pool:1 note:Leon listens", "bob: /say text:Hush.")
	newest := tb.do("bob: /log show who:Kara kind:rolls").says("Try 03", "Try 10").lacks("Try 02", "listens")
	tb.click("bob", newest.Message, "Older").says("Try 01", "Try 02").lacks("Try 03")
	tb.do("bob: /log show scene:2").says("listens", "Hush").lacks("Try")
	tb.do("bob: /log show kind:speech").says("Hush").lacks("listens")
}

func TestTheTranscriptTellsEachPoseOnceAndKeepsSecrets(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.do("gm: /say as:A ferryman text:No refunds.", "gm: /roll pool:3 secret:true note:Is it a trap?")
	tb.roll("7x4 2x5  7x5 2x7", "alice: /attack target:Jotun pose:Kara swings low.")
	tb.do("gm: /round resolve force:true", "gm: /battle end", "alice: /say text:Next.")
	file := func(line string) string { return string(tb.do(line).Files[0].Data) }
	story := file("gm: /log export")
	for text, want := range map[string]int{
		"Kara swings low.": 1, "No refunds.": 1, "4 lethal": 1, "### Round 1": 1, "## Scene": 2,
		"trap": 0, "<@": 0, "-# ": 0,
	} {
		if got := strings.Count(story, text); got != want {
			t.Errorf("%q comes %d times, not %d, in:\n%s", text, got, want, story)
		}
	}
	if !strings.Contains(file("gm: /log export secrets:true"), "trap") ||
		strings.Contains(file("alice: /log export scene:2"), "Kara swings") {
		t.Error("secrets: or scene: had no effect")
	}
	tb.refuses("alice: /log export secrets:true", "Only the GM")
}

func TestStatsSetFacesBesideFairOnes(t *testing.T) {
	tb := newTable(t)
	tb.roll("1x39 10", "alice: /roll pool:40")
	tb.roll("7", "bob: /roll pool:1")
	stats := tb.do("alice: /log stats").has("faces=[39 0 0 0 0 0 0 0 0 1]")
	stats.says("2 successes from 40 dice", "average 20.0", "cold")
	tb.do("alice: /log stats everyone:true").has("faces.6=1")
}

func TestALongSpeechIsSplitAtParagraphs(t *testing.T) {
	tb := duel(t)
	paragraphs := []string{strings.Repeat("a", 1300), strings.Repeat("b", 1300), strings.Repeat("c", 1296)}
	tb.do("alice: /character describe portrait:https://example.com/kara.png")
	tb.press(
		"alice",
		tb.do("alice: /say").Form.ID,
		map[string]string{"text": strings.Join(paragraphs, "\n\n"), "as": "Kara"},
	)
	tb.deliver()
	for i, want := range paragraphs {
		if got := tb.courier.speeches[i]; got.Message.Body != want || got.Voice.Name != "Kara" ||
			got.Voice.Portrait != "https://example.com/kara.png" {
			t.Errorf("part %d is %+v", i, got)
		}
	}
	tb.refuses("alice: /say as:Jotun text:Grr.", "not yours")
}

func TestUsersTextStaysText(t *testing.T) {
	const name = "`@everyone ||x|| [a](http://b.c) <@&1>"
	const pose = "# big\n> *so* ~~no~~ __it__ @here https://b.c\n-# tiny"
	tb := duel(t)
	var messages []chat.Message
	for _, line := range []string{
		"bob: /character create name:" + name + " calling:" + name, "bob: /gear weapon damage:1L name:" + name,
		"bob: /power add source:Epic Wits name:" + name,
		"bob: /effect add modifies:dice amount:1 name:" + name, "bob: /character show",
		"gm: /adjust who:Kara condition:" + name, "gm: /campaign set setting:name value:" + name,
		"bob: /roll pool:3 note:" + pose, "gm: /joinbattle as:band", "bob: /attack target:Kara pose:" + pose,
		"bob: /stunt ask description:" + pose, "bob: /say text:" + pose,
		"gm: /attack as:Kara target:`@every", "gm: /round resolve", "gm: /undo", "gm: /inbox",
		"bob: /campaign show", "gm: /log show", "gm: /character list",
	} {
		messages = append(messages, tb.do(line).Message)
	}
	messages = append(messages, tb.try("alice: /attack target:[b](http://b.c) @here").Message)
	for _, post := range tb.deliver() {
		messages = append(messages, post.Message, chat.Message{Body: post.Lead})
	}
	messages = append(messages, tb.courier.speeches[0].Message)
	escapes := regexp.MustCompile(`\\.`)
	live := regexp.MustCompile(`(?m)@everyone|@here|<@&|\|\||\[[ab]\]|http://|^(> )?(# big|-# tiny)`)
	for _, m := range messages {
		if found := live.FindString(escapes.ReplaceAllString(m.Title+"\n"+m.Body, "?")); found != "" {
			t.Errorf("%q is live in:\n%s\n%s", found, m.Title, m.Body)
		}
	}
}
