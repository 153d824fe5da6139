package commands_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/engine/posts"
	"scionbot/engine/records"
	"scionbot/storage"
)

func (tb *table) forget(user string) {
	tb.Helper()
	tb.click(user, tb.do(user+": /forget-me").Message, "Forget me").says("forgotten")
}

// wholeLog is every entry as it is stored, secrets and all.
func (tb *table) wholeLog() string {
	tb.Helper()
	return unpacked(tb, tb.do("gm: /campaign export").Files[0].Data)
}

func TestBeingForgottenChangesNothingThatOthersTyped(t *testing.T) {
	tb := duel(t)
	tb.do(
		"Thor: /character create name:Will parent:Odin",
		"Thor: /character set traits:dex 3",
		"alice: /say text:By Thor, I stay. Will you?",
		"alice: /gear weapon name:Will damage:3L",
		"alice: /roll pool:3 note:For Will",
	)
	tb.seat("Kara=0", "Will=0", "Jotun=1")
	tb.do("alice: /attack target:Jotun weapon:Will pose:Hold on!", "Thor: /attack target:Jotun pose:Hold on!",
		"gm: /attack as:Jotun target:Will pose:It glares at Will.", "gm: /round resolve")
	tb.forget("Thor")
	story := string(tb.do("gm: /log export secrets:true").Files[0].Data)
	for _, kept := range []string{
		"By Thor, I stay. Will you?",
		"For Will",
		"Kara attacks Jotun with Will",
		"It glares at Will.",
		"Jotun attacks someone",
		"someone attacks Jotun",
	} {
		if !strings.Contains(story, kept) {
			t.Errorf("want %q in:\n%s", kept, story)
		}
	}
	if n := strings.Count(story, "Hold on!"); n != 1 {
		t.Errorf("of two poses with the same words, %d are left", n)
	}
	if log := tb.wholeLog(); !strings.Contains(log, "child of Thor") || strings.Contains(log, `"user":"Thor"`) {
		t.Errorf("the export holds:\n%s", log)
	}
}

func TestBeingForgottenTakesEveryNameThatACharacterHad(t *testing.T) {
	tb := duel(t)
	tb.do(
		"carol: /character create name:Sigrun",
		"gm: /award xp:3",
		"gm: /character describe as:Sigrun name:Hild",
		"gm: /stunt award",
		"carol: /character create name:Brynja",
		"gm: /adjust who:Brynja damage:1B",
		"gm: /undo",
		"gm: /say as:Brynja text:A line for her.",
		"carol: /stunt ask description:A backflip",
		"gm: /stunt grant to:Brynja dice:1",
	)
	tb.seat("Jotun=0", "Brynja=1", "Hild=1")
	tb.do("gm: /attack as:Jotun target:Brynja", "gm: /round resolve force:true", "gm: /character delete name:Brynja")
	tb.forget("carol")
	tb.deliver()
	file, err := os.ReadFile(tb.path)
	if err != nil {
		t.Fatal(err)
	}
	for _, gone := range []string{"Sigrun", "Hild", "backflip", "carol"} {
		if bytes.Contains(file, []byte(gone)) {
			t.Errorf("the data file still holds %s", gone)
		}
	}
	if log := tb.wholeLog(); strings.Contains(log, "Brynja") || !strings.Contains(log, "A line for her.") {
		t.Errorf("the export holds:\n%s", log)
	}
}

func TestHistoryFollowsTheCharacterAndNotTheName(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /roll pool:5 note:Across the rooftops", "alice: /character describe name:Sigrun",
		"bob: /character create name:Kara", "bob: /roll pool:2 note:Sigrun is late")
	tb.do("bob: /log show who:Sigrun kind:rolls").says("rooftops").lacks("is late")
	tb.do("bob: /log show who:Kara").says("is late").lacks("rooftops")
}

// released rewrites an export as the first release would have written it, with no facts.
func released(t testing.TB, export string) []byte {
	export = factsPattern.ReplaceAllString(withWords(t, export), "")
	if strings.Contains(export, `"spans"`) {
		t.Fatal("the facts were not taken out")
	}
	return packed(strings.Replace(export, `"format":3`, `"format":1`, 1))
}

// withWords moves an export's posts into the entries that show them, where the first format had them.
func withWords(t testing.TB, export string) string {
	var lines []string
	shelf := map[string]*posts.Post{}
	for line := range strings.Lines(export) {
		var read struct {
			gamelog.Entry
			Shelf  string      `json:"shelf,omitempty"`
			Value  *posts.Post `json:"value,omitempty"`
			Undone bool        `json:"undone,omitempty"`
		}
		if err := json.Unmarshal([]byte(line), &read); err != nil {
			t.Fatal(err)
		}
		switch {
		case read.Shelf != "":
			shelf[read.Shelf] = read.Value
		case len(read.Posts()) > 0:
			read.Entry = read.Filled(func(id posts.ID) *posts.Post { return shelf[records.ShelfKey("post", id)] })
			filled, _ := json.Marshal(read)
			lines = append(lines, string(filled)+"\n")
		default:
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "")
}

var factsPattern = regexp.MustCompile(`,"spans":\[[^\]]*\]|,"subject":\d+`)

func TestALogOfFormatOneGainsItsFacts(t *testing.T) {
	old := duel(t)
	old.do(
		"Thor: /character create name:Will parent:Odin",
		"Thor: /roll pool:5 note:Across the rooftops",
		"gm: /award xp:1",
		"Thor: /character describe name:Hild",
		"Thor: /character create name:Brynja",
		"gm: /adjust who:Brynja damage:1B",
		"gm: /undo",
		"Thor: /character delete name:Brynja",
		"alice: /say text:By Thor, I stay. Will you?",
		"alice: /gear weapon name:Hild damage:1L",
		"bob: /character create name:Will",
		"bob: /roll pool:1 note:Too late",
	)
	old.seat("Hild=0", "Jotun=0").do("Thor: /attack target:Jotun pose:A wild swing", "gm: /round resolve force:true")

	tb := newTable(t)
	tb.upload("gm: /campaign import", released(t, old.wholeLog()))
	tb.do("bob: /log show who:Hild kind:rolls").says("rooftops").lacks("Too late")
	tb.do("bob: /log show who:Will").says("Too late").lacks("rooftops")
	tb.forget("Thor")
	story := reply{chat.Reply{Message: chat.Message{Body: tb.wholeLog()}}, t}
	story.says(
		"By Thor, I stay. Will you?",
		"child of Thor",
		"Will joins the band",
		"Hild: Melee",
		"someone attacks Jotun",
	)
	story.lacks("Brynja", "wild swing", "rooftops", "Hild attacks")
}

func TestAFormatOneDatabaseGainsItsFacts(t *testing.T) {
	tb := formatOne(t)
	tb.do("bob: /log show who:Kara kind:rounds").says("The club comes down.")
	tb.restart()
	tb.do("alice: /inbox").says("Who paid the ferryman?")
	tb.forget("alice")
	exported := string(tb.do("gm: /log export").Files[0].Data)
	story := reply{chat.Reply{Message: chat.Message{Body: exported}}, t}
	story.says("attacks someone").lacks("attacks Kara", "alice")
}

func TestAPrivateThreadStaysPrivate(t *testing.T) {
	tb := duel(t).withLeon()
	tb.in("whisper", "main").place.Private = true
	tb.do(
		"alice: /say text:The key is under the anvil.",
		"alice: /roll pool:3 note:Lifting the anvil",
		"gm: /adjust who:Leon damage:1B",
	)
	tb.seat("Kara=0", "Jotun=1").do("alice: /attack target:Jotun pose:She swings the anvil.")
	tb.do("bob: /log show").says("anvil")

	tb.in("main", "").place.Private = false
	tb.do("gm: /round resolve force:true")
	for _, line := range []string{
		"bob: /log show",
		"bob: /log show who:Kara",
		"bob: /campaign show",
		"bob: /battle list",
	} {
		tb.do(line).lacks("anvil", "whisper", "Leon: adjusted")
	}
	tb.refuses("bob: /battle show", "No battle")
	if story := tb.do("bob: /log export").Files[0].Data; bytes.Contains(story, []byte("anvil")) {
		t.Errorf("the export holds:\n%s", story)
	}
	tb.do("alice: /log show kind:speech").says("anvil")
	tb.do("gm: /log show kind:speech").says("anvil")
	if r := tb.do("gm: /undo entry:" + fmt.Sprint(tb.lastEntry())); !r.Private {
		t.Errorf("the undo names it in public: %s", r.text())
	}
}

func (tb *table) lastEntry() storage.Entry {
	tb.Helper()
	snapshot, err := tb.store.Load("main")
	if err != nil {
		tb.Fatal(err)
	}
	return snapshot.Last
}

func TestPagesOfAFilteredLogMissNothing(t *testing.T) {
	tb := duel(t).withLeon()
	for i := range 30 {
		tb.do(fmt.Sprintf("alice: /roll pool:1 note:(%d)", i), "bob: /roll pool:1")
	}
	page := tb.do("bob: /log show who:Kara kind:rolls scene:1")
	read := page.text()
	for len(page.Buttons) > 0 && page.Buttons[0].Label == "Older" {
		page = tb.click("bob", page.Message, "Older").lacks("Leon")
		read += page.text()
	}
	for i := range 30 {
		if n := strings.Count(read, fmt.Sprintf("(%d)", i)); n != 1 {
			t.Errorf("roll %d was shown %d times", i, n)
		}
	}
}
