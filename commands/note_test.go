package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scionbot/commands/chat"
)

func TestANoteDoesNotExistForThoseWhoMayNotReadIt(t *testing.T) {
	tb := duel(t).withLeon()
	tries := []string{
		"/note show", "/note show title:Zebra", "/note show title:Zebr", "/note show text:quagga",
		"/note edit title:Zebra", "/note delete title:Zebra", "/note reveal title:Zebra to:band", "/log show",
		"/log show text:quagga", "/inbox", "/catchup",
	}
	seen := func() (all []string) {
		for _, line := range tries {
			all = append(all, tb.try("bob: "+line).text())
		}
		all = append(all, string(tb.do("bob: /log export").Files[0].Data))
		return append(all, tb.service.Complete(tb.request("bob: /note show title:"))...)
	}
	before := seen()
	kept := tb.do("gm: /note add title:Zebra text:A quagga. secret:Okapi.")
	tb.do("alice: /note add title:Zebra text:My quagga.", "gm: /note edit title:Zebra (by gm) text:One quagga.")
	tb.do("alice: /note reveal title:Zebra to:GM")
	if after := seen(); !slices.Equal(before, after) {
		t.Errorf("an outsider can tell: %s", cmp.Diff(before, after))
	}
	for _, b := range kept.Buttons {
		tb.press("bob", b.ID, nil).lacks("Zebra").refused()
	}
	tb.do("bob: /note add title:zebra text:Mine.")
	tb.refuses("gm: /note delete title:Zebra", "by alice", "by bob", "by gm")
	tb.do("gm: /note show title:Zebra").has("notes.len=3")
}

func TestTheGMsHalfIsNeverReadOrLostByAPlayer(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /note add title:Ring text:It hums.", "gm: /note edit title:Ring secret:It is cursed.")
	tb.do("alice: /note show text:cursed").has("notes.len=0")
	tb.do("gm: /note show text:cursed ring").has("notes.len=1")
	form := tb.do("alice: /note edit title:Ring")
	if strings.Contains(fmt.Sprint(*form.Form), "cursed") {
		t.Errorf("the form holds the secret: %+v", form.Form)
	}
	tb.fill("alice", form, map[string]string{"title": "Band", "text": "It sings."}).lacks("cursed")
	tb.do("gm: /note show title:Band").says("sings", "cursed")
	tb.try("alice: /note edit title:Band secret:Mine.").refused("GM")
	tb.do("gm: /note edit title:Band secret:none").lacks("cursed")
}

func TestAPostedNoteFollowsEditsAndUndo(t *testing.T) {
	ch := duel(t).followed()
	kept := ch.do("gm: /note add title:Diary text:Teh last page. secret:Forged.")
	ch.fill("gm", ch.click("gm", kept.Message, "Reveal"), nil)
	ch.do("gm: /note edit title:Diary text:The last page.")
	ch.only("The last page")
	ch.none("Forged")
	ch.undo()
	ch.only("Teh last page")
	ch.undo()
	ch.none("last page")
	ch.do("alice: /note show").has("notes.len=0")

	ch.do("gm: /note delete title:Diary")
	ch.exportHolds("last page", 0)
	ch.undo()
	ch.do("gm: /note show title:Diary").says("Teh last page", "Forged")
}

func TestNotesAndWhispersMoveWithTheCampaignAndGoWithTheirAuthor(t *testing.T) {
	old := duel(t).withLeon()
	old.do("alice: /note add title:Suspicions text:Two shadows. for:Leon", "alice: /say to:Leon text:The anvil.")
	old.do("gm: /note add title:Curse text:It itches. for:Leon")
	tb := newTable(t)
	tb.upload("gm: /campaign import", old.do("gm: /campaign export").Files[0].Data)
	tb.do("bob: /note show").has("notes.len=2")
	tb.do("bob: /inbox").says("The anvil")
	tb.do("carol: /inbox").lacks("anvil")

	tb.do("gm: /character give name:Leon to:carol", "carol: /note show title:Curse").says("itches")
	tb.do("bob: /note show").has("notes.len=0")
	tb.forget("alice")
	for _, words := range []string{"Suspicions", "Two shadows", "anvil"} {
		tb.exportHolds(words, 0)
	}
	tb.exportHolds("itches", 1)
}

func TestARefusedNoteLosesNothingThatWasTyped(t *testing.T) {
	tb := duel(t)
	title, long := strings.Repeat("t", 61), strings.Repeat("é", 4001)
	refused := tb.try("alice: /note add title:" + title + " text:Hard won words.")
	refused.refused("limit is 60", title)
	form := tb.click("alice", refused.Message, "Put it right")
	tb.fill("alice", form, map[string]string{"title": "Short"}).says("Hard won words")

	refused = tb.try("alice: /note edit title:Short text:" + long)
	if refused.refused("limit is 4000"); !strings.Contains(string(refused.Files[0].Data), long) {
		t.Error("the text was not given back")
	}
	tb.try("alice: /note add title:SHORT text:Again.").refused("already")

	form = tb.do("alice: /note edit title:Short")
	tb.do("gm: /note edit title:Short text:Newer.")
	refused = tb.fill("alice", form, map[string]string{"text": "Older."})
	refused.refused("edited since")
	tb.fill("alice", tb.click("alice", refused.Message, "Put it right"), nil).says("Older.")
}

func TestAMessageBecomesANoteInTwoTaps(t *testing.T) {
	ch := duel(t).followed()
	ch.do("gm: /say text:The *tide* turns. Be quick.")
	for _, title := range []string{"The tide turns", "The tide turns 2"} {
		form := ch.menu("alice", "Save as note", ch.only("Be quick"))
		ch.fill("alice", form, nil).has("notes.0.title="+title, "notes.0.text=The *tide* turns. Be quick.")
	}
}

// withNotes is a campaign with so many notes of the greatest length, all of which the band may read.
func withNotes(t testing.TB, notes, length int) *table {
	lines := strings.SplitAfter(duel(t).wholeLog(), "\n")
	var shelf []string
	for _, kind := range []string{"note-text", "note"} {
		for id := 1001; id <= 1000+notes; id++ {
			value := fmt.Sprintf(`{"title":"Clue number %d","author":"gm","band":true}`, id)
			if kind == "note-text" {
				value = fmt.Sprintf(`{"author":"gm","text":"%s word%d"}`, prose(length-9), id)
			}
			shelf = append(shelf, fmt.Sprintf(`{"shelf":"%s/%010d","value":%s}`+"\n", kind, id, value))
		}
	}
	tb := newTable(t)
	tb.upload("gm: /campaign import", packed(strings.Join(slices.Insert(lines, 1, shelf...), ""))).says("is here")
	return tb
}

// prose is so many characters of ordinary writing.
func prose(length int) string {
	const sentence = "The ferryman’s lantern swings, and Óðinn waits beyond the Ninth Bell. "
	return fmt.Sprintf("%.*s", length, strings.Repeat(sentence, 1+length/60))
}

func TestAFullNotebookIsPagedAndTakesNoMore(t *testing.T) {
	tb := withNotes(t, 1000, 20)
	list := tb.do("alice: /note show").has("notes.len=1000").says("number 2000", "number 1976").lacks("number 1975")
	older := tb.click("alice", list.Message, "Older").says("number 1975").lacks("number 1976")
	pick := tb.from("alice")
	pick.Kind, pick.Control, pick.Values = chat.SelectRequest, older.Selects[0].ID, []string{"1975"}
	tb.send(pick).says("word1975")
	tb.try("gm: /note add title:One more text:No room.").refused("1000 notes")
}

func TestAWhisperIsAnsweredInPrivate(t *testing.T) {
	ch := duel(t).withLeon().followed()
	ch.do("alice: /say to:Leon text:Under the anvil. [[attack Jotun]]").has("strikes=<nil>")
	ch.pinged("bob")
	line := ch.only("whisper").Message
	ch.click("carol", line, "Read").lacks("anvil").refused()
	read := ch.click("bob", line, "Read").says("Kara", "Under the anvil")
	ch.click("carol", read.Message, "Reply").refused()
	ch.fill("bob", ch.click("bob", read.Message, "Reply"), map[string]string{"text": "I have it."})
	ch.pinged("alice")
	ch.do("alice: /inbox").says("Under the anvil", "I have it")
	ch.none("anvil")
	ch.do("alice: /post delete")
	ch.click("bob", line, "Read").refused("taken")
}

func TestAWhisperPingsNoOutsiderIntoAPrivateThread(t *testing.T) {
	tb := duel(t).withLeon()
	tb.deliver()
	tb.in("vault", "main").place.Private = true
	tb.do("alice: /say to:Leon, GM text:Come alone.")
	where := map[chat.UserID]chat.ChannelID{}
	for _, post := range tb.deliver() {
		where[post.Pings[0]] = post.Place.Channel
	}
	if where["bob"] != "main" || where["gm"] != "vault" {
		t.Errorf("the pings went to %v", where)
	}
}

func TestASecretRollWaitsUntilTheGMHasReadIt(t *testing.T) {
	ch := duel(t).followed()
	ch.do("alice: /roll pool:3 secret:true note:Who did it?", "alice: /roll pool:2 secret:true", "alice: /inbox")
	ch.pinged("gm")
	ch.do("gm: /catchup").says("secret rolls")
	inbox := ch.click("gm", ch.only("Something private").Message, "Open inbox").says("Who did it?")
	ch.none("Something private")
	ch.do("gm: /catchup").lacks("secret rolls")
	ch.fill("gm", ch.click("gm", inbox.Message, "Reply 2"), map[string]string{"text": "The verger."})
	ch.pinged("alice")
	ch.click("alice", ch.only("whisper").Message, "Read").says("The verger")
}

func TestANoteLendsItsPortraitToASpeaker(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /note add title:Verger Oswin text:Old. portrait:https://example.com/o.png")
	tb.do("gm: /say as:verger oswin text:Hm.").has("voice.portrait=https://example.com/o.png")
	if offered := tb.service.Complete(tb.request("alice: /log show who:Ver")); len(offered) > 0 {
		t.Errorf("a player is offered %v", offered)
	}
}

func TestARerollThatPassesEarnsTheClue(t *testing.T) {
	ch := duel(t).withLeon().followed()
	ch.do("gm: /call pool:2 difficulty:2 note:The reeds clue:A boat is hidden there.")
	ch.load("7 2")
	ch.click("alice", ch.only("The reeds").Message, "Make the roll")
	ch.click("alice", ch.only("The reeds").Message, "Read").says("nothing").lacks("boat")
	ch.click("bob", ch.only("The reeds").Message, "Read").lacks("boat").refused()
	ch.do("alice: /log show text:boat").says("No post")
	ch.do("gm: /log show text:boat").says("is hidden")

	ch.roll("7 7", "alice: /legend-reroll")
	ch.click("alice", ch.only("The reeds").Message, "Read").says("A boat is hidden")
	ch.do("alice: /note show title:The reeds").says("A boat is hidden")
	ch.do("bob: /note show").has("notes.len=0")
	ch.none("boat")
	ch.undo()
	ch.do("alice: /note show").has("notes.len=0")
}

func TestAMaskedCallReadsTheSameWhoeverPasses(t *testing.T) {
	for _, kind := range []string{"each", "together"} {
		seen := func(difficulty int) (public, read string) {
			ch := duel(t).withLeon().followed()
			ch.do(fmt.Sprintf("gm: /call pool:2 masked:true note:Reeds kind:%s difficulty:%d", kind, difficulty))
			ch.load("7 7  7 2  8 8")
			answer := ch.click("alice", ch.only("Reeds").Message, "Make the roll")
			ch.click("bob", ch.only("Reeds").Message, "Make the roll")
			public = fmt.Sprint(answer.at(""), ch.do("bob: /legend-reroll").at(""), ch.all())
			for _, line := range []string{"/log show", "/catchup", "/turn", "/character show"} {
				public += ch.do("bob: " + line).text()
			}
			card := ch.only("Reeds")
			ch.click("gm", card.Message, "Read").says(fmt.Sprint("difficulty ", difficulty))
			return fmt.Sprint(public, card.labels(), card.Tone), ch.click("alice", card.Message, "Read").text()
		}
		easy, passed := seen(2)
		hard, failed := seen(9)
		if easy != hard || !strings.Contains(passed, "succeed") || !strings.Contains(failed, "notice nothing") {
			t.Errorf("%s: the table can tell: %s\n%s\n%s", kind, cmp.Diff(easy, hard), passed, failed)
		}
	}
}

func TestASecretCallWhispersItsClue(t *testing.T) {
	ch := duel(t).withLeon().followed()
	ch.roll("2 7", "gm: /call pool:1 secret:true clue:You are followed. Closely.")
	ch.pinged("bob")
	ch.click("bob", ch.only("notice something").Message, "Read").says("Closely").has("notes.0.title=You are followed")
	ch.click("alice", ch.only("notice something").Message, "Read").lacks("followed").refused()
}

func TestTheListOfNotesSaysWhatEachHoldsAndWhoHasBeenTold(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /note add title:Plan text:The bridge falls.", "gm: /note add title:Debt text:One coin. for:Kara")
	tb.do("gm: /note add title:Ferryman text:No shadow. secret:Loki. for:band").says("A note, kept in")
	tb.do("gm: /note show").says("Plan · not revealed", "Debt · for Kara", "Ferryman · for the band")
	list := tb.do("alice: /note show").lacks("Plan", "for Kara")
	if choices := list.Selects[0].Choices; len(choices) != 2 || choices[0].Hint != "No shadow." {
		t.Errorf("a player is offered %+v", choices)
	}
}

func TestTheListOfNotesGivesAwayNoSpoiler(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /note add title:Killer text:It is ||the butler||. for:band")
	if hint := tb.do("alice: /note show").Selects[0].Choices[0].Hint; hint != "It is" {
		t.Errorf("the list reads %q", hint)
	}
}
