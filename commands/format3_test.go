package commands_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"scionbot/commands/chat"
	"scionbot/storage"
)

// A release keeps a database, an export and some buttons, which every later one must still open. To write those of
// the current format, and to add what is now offered to the manifest:
//
//	go test ./commands -run 'FormatThree|Stays' -release
//
// Once the release is out, its files are never written again.
var release = flag.Bool("release", false, "write testdata/format-3, and add to testdata/manifest.txt")

// playToKeep leaves a campaign in the middle of round 2, with something of every kind, and a speech not yet sent.
// It returns the replies and posts that had buttons, newest last.
func playToKeep(tb *table) (shown []chat.Message) {
	ch := tb.followed()
	tb.onReply = func(r chat.Reply) {
		shown = append(shown, r.Message)
		ch.show(r)
	}
	tb.withKara().withJotun().withLeon().learn("Kara", "Untouchable Opponent")
	tb.do("gm: /enemy add name:Zzyzx dv:3 visibility:unseen",
		"alice: /macro save name:swing pool:str+melee",
		"gm: /note add title:The ferryman text:He casts no shadow.",
		"gm: /scene start name:The Shore",
		"alice: /say text:We cross at dusk.", "alice: /post edit text:We cross at dawn.",
		"gm: /scene end summary:They found a boat.",
		"gm: /scene start name:The Ferry with:Kara, Leon",
		"gm: /say as:Ferryman text:The toll is one secret.",
		"bob: /roll pool:cha+command note:Rallying the crew")
	tb.in("whisper", "main").place.Private = true
	tb.do("alice: /say text:The quagga is under the anvil.")
	tb.in("main", "").place.Private = false
	tb.do("gm: /call pool:dex+athletics difficulty:2 note:The deck heaves")
	for i, name := range []string{"Kara", "Leon", "Jotun"} {
		tb.do(fmt.Sprintf("gm: /joinbattle as:%s pool:0+%ds", name, 9-i))
	}
	tb.load("2x30")
	tb.do("gm: /attack as:Jotun target:Leon pose:The club whistles past.", "gm: /round resolve force:true")
	tb.load("8x9 7x30")
	tb.do("alice: /attack target:Jotun pose:Kara swings from the mast. stunt:true",
		"gm: /adjust who:Leon damage:2B",
		"bob: /turn", "gm: /turn", "alice: /character show", "gm: /campaign show", "gm: /inbox", "bob: /log show",
		"gm: /note show", "bob: /battle show")
	for _, message := range ch.shown {
		shown = append(shown, message.Message)
	}
	tb.onReply = nil
	tb.do("bob: /say text:Hold the line!")
	return shown
}

func (tb *table) holdsFormatThree() {
	tb.Helper()
	tb.sheet("Kara").says("Untouchable Opponent", "Axe")
	tb.sheet("Leon").has("sheet.damage.B=2")
	tb.do("alice: /macro list").says("swing = str+melee")
	tb.do("gm: /note show text:shadow").says("The ferryman")
	tb.do("bob: /battle show").under("battle", "round=2 seats.len=3").lacks("Zzyzx")
	tb.do("gm: /log show kind:speech").says("The quagga is under the anvil.")
	tb.transcript("bob").
		says("The Shore", "We cross at dawn.", "The Ferry", "The toll is one secret.", "Rallying the crew").
		says("The club whistles past.", "Hold the line!").
		lacks("dusk", "quagga", "Zzyzx")
	tb.do("gm: /round resolve force:true").strike("attacker=Kara target=Jotun hit=true")
}

// kept is the files of one release.
type kept map[string][]byte

func (k kept) table(t *testing.T) *table {
	path := filepath.Join(t.TempDir(), "kept.db")
	if err := os.WriteFile(path, []byte(unpacked(t, k["scionbot.db.gz"])), 0o600); err != nil {
		t.Fatal(err)
	}
	tb := tableOn(t, path, storage.Options{})
	tb.sent = 1000
	return tb
}

func filesToKeep(t *testing.T) kept {
	tb := newTable(t)
	shown := playToKeep(tb)
	var export, database bytes.Buffer
	if err := cmp.Or(tb.service.Export("main", &export), tb.store.Close()); err != nil {
		t.Fatal(err)
	}
	_, _, err := storage.Compact(tb.path)
	file, readErr := os.ReadFile(tb.path)
	zip := gzip.NewWriter(&database)
	_, zipErr := zip.Write(file)
	if err := cmp.Or(err, readErr, zipErr, zip.Close()); err != nil {
		t.Fatal(err)
	}
	files := kept{"scionbot.db.gz": database.Bytes(), "campaign.scion.gz": export.Bytes()}
	files["buttons.txt"] = files.workingButtons(t, shown)
	return files
}

// workingButtons lists the newest button of each verb, with a user for whom it works and the title that it gives.
func (k kept) workingButtons(t *testing.T, shown []chat.Message) (list []byte) {
	newest := map[string]chat.ControlID{}
	for _, message := range shown {
		for _, b := range message.Buttons {
			if fields := strings.Split(string(b.ID), ":"); len(fields) > 1 {
				newest[fields[1]] = b.ID
			}
		}
	}
	for _, verb := range slices.Sorted(maps.Keys(newest)) {
		tb := k.table(t)
		for _, user := range []string{"gm", "alice", "bob"} {
			if r := tb.press(user, newest[verb], nil); !r.Refused {
				list = fmt.Appendf(list, "%s | %s | %s\n", user, newest[verb], titleOf(r))
				break
			}
		}
	}
	return list
}

func (k kept) check(t *testing.T) {
	tb := k.table(t)
	tb.wait(day).deliver()
	if spoken := tb.courier.speeches; len(spoken) != 1 || spoken[0].Message.Body != "Hold the line!" {
		t.Errorf("of what was waiting, it spoke %+v", spoken)
	}
	tb.holdsFormatThree()

	tb = newTable(t)
	tb.upload("gm: /campaign import", k["campaign.scion.gz"]).says("is here")
	tb.holdsFormatThree()

	buttons := strings.Split(strings.TrimSuffix(string(k["buttons.txt"]), "\n"), "\n")
	if len(buttons) < 15 {
		t.Errorf("only these buttons are kept: %q", buttons)
	}
	for _, line := range buttons {
		field := strings.Split(line, " | ")
		if r := k.table(t).press(field[0], chat.ControlID(field[1]), nil); r.Refused || titleOf(r) != field[2] {
			t.Errorf("%s gave %q: %s", line, titleOf(r), r.text())
		}
	}
}

func TestFormatThreeOpensWhole(t *testing.T) {
	t.Parallel()
	const folder = "testdata/format-3"
	_, absent := os.Stat(folder)
	files := kept{}
	if absent != nil || *release { // Before its release, a format is tried on files that have just been written.
		files = filesToKeep(t)
	} else {
		for _, name := range []string{"scionbot.db.gz", "campaign.scion.gz", "buttons.txt"} {
			files[name] = fixtureOf(t, "3", name)
		}
	}
	if files.check(t); !*release || t.Failed() {
		return
	}
	for name, data := range files {
		err := cmp.Or(os.MkdirAll(folder, 0o755), os.WriteFile(filepath.Join(folder, name), data, 0o644))
		if err != nil {
			t.Fatal(err)
		}
	}
}
