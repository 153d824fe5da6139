package commands_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"scionbot/commands/chat"
)

// menu uses a message menu on one of the bot's messages.
func (ch *channel) menu(user, name string, on *onScreen) reply {
	ch.Helper()
	request := ch.from(user)
	request.Kind, request.Command = chat.MenuRequest, name
	request.Post = chat.Written{ID: on.id, Ours: true}
	return ch.send(request)
}

// fill sends a form, with some of its boxes changed.
func (tb *table) fill(user string, form reply, changed map[string]string) reply {
	tb.Helper()
	if form.Form == nil {
		tb.Fatalf("no form opened: %s", form.text())
	}
	boxes := map[string]string{}
	for _, input := range form.Form.Inputs {
		boxes[input.Name] = input.Value
	}
	maps.Copy(boxes, changed)
	return tb.press(user, form.Form.ID, boxes)
}

// exportHolds counts the copies of some words in the campaign's export.
func (tb *table) exportHolds(words string, want int) {
	tb.Helper()
	if got := strings.Count(tb.wholeLog(), words); got != want {
		tb.Errorf("the export holds %q %d times, not %d", words, got, want)
	}
}

func TestAPoseIsStoredOnceAndLeavesEveryPlaceThatShowedIt(t *testing.T) {
	ch := duel(t).seat("Kara=0", "Jotun=1").followed()
	ch.do("alice: /attack target:Jotun pose:Over the gibet. stunt:true", "alice: /legend-reroll part:attack")
	ch.exportHolds("gibet", 1)
	ch.do("alice: /post edit text:Over the gallows.").says("gibet")
	ch.only("Over the gallows")
	ch.do("gm: /inbox").says("gallows").lacks("gibet")

	ch.do("gm: /stunt grant to:Kara dice:1", "gm: /round resolve force:true")
	ch.exportHolds("gallows", 1)
	ch.do("alice: /post delete", "gm: /undo")
	ch.none("gallows")
	ch.exportHolds("gallows", 0)

	ch.now = ch.now.Add(25 * time.Hour)
	if err := ch.store.Sweep(ch.now); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(ch.path)
	if text := string(file); err != nil || strings.Contains(text, "gallows") || strings.Contains(text, "gibet") {
		t.Errorf("the data file still holds the words: %v", err)
	}
}

func TestEveryKindOfWritingCanBeChangedAtAnyAge(t *testing.T) {
	ch := duel(t).followed()
	for _, line := range []string{
		"alice: /say text:", "alice: /roll pool:2 note:", "alice: /roll pool:2d6 note:",
		"alice: /attack target:Jotun pose:", "alice: /stunt ask description:", "gm: /call pool:3 note:",
		"gm: /hazard damage:1B note:",
	} {
		user, _, _ := strings.Cut(line, ":")
		ch.do(line + "Frist draft")
		for range 3 {
			ch.do("carol: /roll pool:1")
		}
		ch.do("gm: /scene end")
		ch.restart()
		ch.fill(user, ch.menu(user, "Edit post", ch.only("Frist draft")), map[string]string{"text": "Fair copy"})
		ch.none("Frist")
		ch.menu("carol", "Delete post", ch.only("Fair copy")).refused("someone else's")
		ch.menu("gm", "Delete post", ch.only("Fair copy")).says("Deleted").lacks("cannot find")
		ch.none("Fair copy")
	}
	ch.exportHolds("Fair copy", 0)
}

func TestPostCommandsAskBeforeTheyReachPastAPost(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /say text:Keep this.", "alice: /attack target:Jotun pose:A rash swing.", "gm: /undo")
	asked := tb.do("alice: /post delete").says("Keep this", "rash swing")
	tb.click("gm", asked.Message, "earlier").refused()
	tb.click("alice", asked.Message, "undone").says("Deleted", "rash swing")
	tb.click("alice", asked.Message, "undone").refused()

	asked = tb.do("alice: /post edit text:Keep that.").says("already deleted", "Keep this")
	tb.do("gm: /log show").says("Keep this")
	tb.click("alice", asked.Message, "earlier").says("Edited")
	tb.do("gm: /log show").says("Keep that").lacks("Keep this", "rash")
	tb.in("crypt", "main").refuses("alice: /post delete", "no post or pose here")
}

func TestAnOpenFormDoesNotOverwriteANewerEdit(t *testing.T) {
	tb := duel(t)
	form := tb.do("alice: /say text:One.", "alice: /post edit")
	tb.do("alice: /post edit text:Two.")
	asked := tb.fill("alice", form, map[string]string{"text": "Three."}).says("Two.")
	tb.do("gm: /log show").says("Two.").lacks("Three")
	tb.click("alice", asked.Message, "Use mine")
	tb.do("gm: /log show").says("Three.")
}

func TestASpeechsMessagesFollowItsLengthAndItsSpeaker(t *testing.T) {
	ch := duel(t).followed()
	first, second := strings.Repeat("a", 1500), strings.Repeat("b", 1500)
	ch.do("gm: /say as:Ferryman text:Short.", "gm: /post edit text:"+first+"\n\n"+second)
	ch.none("Short")
	ch.only(first)
	ch.only(second)
	ch.do("gm: /post edit text:Brief. as:Charon")
	ch.none(second)
	ch.only("Brief.", "Charon")
	ch.do("alice: /log show who:charon").says("Brief.")
	ch.refuses("alice: /log show who:Ferryman")

	ch.do("alice: /say text:Hold the brigde.", "alice: /character describe name:Solveig")
	ch.fill("alice", ch.do("alice: /post edit"), map[string]string{"text": "Hold the bridge."})
	ch.only("Hold the bridge.", "Kara")
}

func TestAnImportedPostSaysThatItsMessageStays(t *testing.T) {
	old := duel(t)
	old.do("alice: /say text:Far away.")
	tb := newTable(t)
	tb.upload("gm: /campaign import", old.do("gm: /campaign export").Files[0].Data)
	tb.do("alice: /post delete").says("Far away", "cannot find the message")
}

func TestForgettingKeepsOnlyTheUndoStepsThatHoldNothingOfTheirs(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /adjust who:Kara damage:1L", "gm: /attack as:Jotun target:Leon", "gm: /say as:Leon text:Ouch.")
	tb.do("bob: /character describe name:Dorian", "gm: /adjust who:Dorian damage:1L")
	tb.forget("bob")
	tb.undo().says("Kara")
	tb.sheet("Kara").has("sheet.damage.L=0")
	for _, trace := range []string{"Leon", "Dorian", "bob"} {
		tb.exportHolds(trace, 0)
	}
	tb.exportHolds("Ouch.", 1)
}

func TestASpoilerRollStaysBehindItsBars(t *testing.T) {
	for name, before := range map[string][]string{
		"alone":          nil,
		"for a call":     {"gm: /call pool:dex+melee who:Kara"},
		"towards a goal": {"gm: /call pool:dex+melee who:Kara kind:extended difficulty:50"},
	} {
		t.Run(name, func(t *testing.T) {
			ch := duel(t).followed()
			ch.do(before...)
			hidden := regexp.MustCompile(`\|\|.*?\|\|`)
			telling := regexp.MustCompile("palms|success|of 50")
			check := func(text string) {
				t.Helper()
				if telling.MatchString(hidden.ReplaceAllString(text, "")) {
					t.Errorf("it is in the clear:\n%s", text)
				}
			}
			said := ch.do("alice: /say text:She waits. ||[[dex+melee+1s # palms the key]]||")
			said.says("She waits", "palms", "success")
			ch.only("palms")
			check(ch.all())
			check(ch.do("gm: /log show kind:rolls").text())
			check(ch.do("alice: /legend-reroll").text())
			check(ch.all())
			check(ch.do("gm: /log show kind:rolls").text())
		})
	}
}

func TestAMentionInAnEmbedIsAStoredName(t *testing.T) {
	tb := duel(t)
	request := tb.request("gm: /character give name:Kara to:erin")
	request.Named = map[chat.UserID]string{"erin": "Erin *the* Red"}
	tb.send(request)
	tb.do("gm: /character list").says("Erin *the* Red").lacks("<@")
	tb.do("gm: /say text:Well met, <@erin> and <@nobody>.")
	if story := string(tb.do("gm: /log export").Files[0].Data); !strings.Contains(story, `\* Red and a member`) {
		t.Errorf("the transcript reads:\n%s", story)
	}
	tb.forget("erin")
	tb.exportHolds("Red", 0)
}

func TestTheLogFindsWordsForThoseWhoMayReadThem(t *testing.T) {
	tb := duel(t).withLeon()
	for i := range 10 {
		tb.do(fmt.Sprintf("alice: /say text:The Férryman waits %d.", i))
	}
	tb.do("gm: /roll pool:2 secret:true note:ferryman lies", "alice: /say to:GM text:I pay the ferryman.")
	tb.do("gm: /say text:" + strings.Repeat("Fog. ", 200) + "||It hides the " + strings.Repeat("old ", 40) + "boat.||")

	newest := tb.do("bob: /log show text:FERRY").says("waits 9", "waits 2", "[jump]").lacks("waits 1", "lies", "pay")
	tb.click("bob", newest.Message, "Older").says("waits 1", "waits 0").lacks("waits 2")
	tb.do("gm: /log show text:ferryman kind:rolls").says("lies").lacks("waits")
	tb.do("alice: /log show text:ferryman pay").says("I pay").lacks("waits")
	tb.do("bob: /log show text:boat").says("…||old", "boat.||")
	tb.do("bob: /log show text:alice").says("No post")
	tb.refuses("bob: /log show text:?", "word")
}

// stubborn is a channel in which no message can be changed.
type stubborn struct{ *channel }

func (stubborn) Edit(context.Context, chat.Sent, chat.Post) error {
	return errors.Join(chat.ErrRejected, chat.ErrTextBlocked)
}

func (stubborn) Delete(context.Context, chat.Sent) error { return chat.ErrForbidden }

func TestAnAuthorIsToldWhenTheMessageCannotChange(t *testing.T) {
	for _, lines := range [][2]string{
		{"/say text:Rash words.", "/post delete"},
		{"/say text:Rash words.", "/post edit text:Ruder words."},
		{"/attack target:Jotun pose:Rash words.", "/post delete"},
	} {
		ch := duel(t).followed()
		ch.do("alice: " + lines[0])
		ch.onReply = nil
		ch.do("alice: " + lines[1])
		_ = ch.service.Deliver(context.Background(), stubborn{ch}) // It reports the refusal, for the operator's log.
		ch.only("Rash words")
		ch.do("alice: /inbox").says("could not be changed")
	}
}
