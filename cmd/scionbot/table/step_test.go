package table

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"scionbot/commands/chat"
)

func TestOptions(t *testing.T) {
	type options = map[string]string
	for typed, want := range map[string]options{
		`/roll`: {},
		`/roll pool:dex + melee difficulty:2 note:"colons: need quotes"`: {
			"pool": "dex + melee", "difficulty": "2", "note": "colons: need quotes",
		},
		"/Roll\u00a0Pool: 7\u00a0SECRET:True":     {"pool": "7", "secret": "true"},
		`/roll note:“a pool:3 "joke"” pool:7`:     {"pool": "7", "note": `a pool:3 "joke"`},
		`/roll note:"a “b” \"c\"\nd"`:             {"note": "a “b” \"c\"\nd"},
		`/roll note:“mixed"`:                      {"note": "mixed"},
		`/roll note: difficulty:many`:             {"note": "", "difficulty": "many"},
		`/attack pose:She says: run target:Jotun`: {"pose": "She says: run", "target": "Jotun"},
		`/attack pose:A rose: red at 10:30`:       {"pose": "A rose: red at 10:30"},
		`/attack pose:See https://example.com/a burst:wide`: {
			"pose": "See https://example.com/a", "burst": "wide",
		},
		`/attack pose:"New target: him," she says. "Go!" dv-penalty:2`: {
			"pose": `"New target: him," she says. "Go!"`, "dv-penalty": "2",
		},
		`/campaign  gm add:@Bob`:      {"add": "bob"},
		`/campaign link channel:#ooc`: {"channel": "ooc"},
	} {
		var f fake
		f.play(t, "alice: "+typed)
		if got := f.last().Options; !maps.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestInvalidSteps(t *testing.T) {
	for line, want := range map[string]string{
		"/roll pool:7":                       "start the line with a user",
		"alice: roll pool:7":                 "did you mean /roll?",
		"alice: clik Reroll":                 "did you mean click?",
		"alice: /rol pool:7":                 "did you mean /roll?",
		"alice: /atack Jotun":                "did you mean /attack?",
		"alice: /campain gm":                 "did you mean /campaign gm?",
		"alice: /campaign zzzzzzzz":          "/campaign gm, /campaign link",
		"alice: /campaign":                   "/campaign gm, /campaign link",
		"alice: /teleport":                   "/help",
		"alice: /roll 7":                     "as in pool:7",
		"alice: /roll pol:7":                 "did you mean pool?",
		"alice: /roll pool:7 difficlty:2":    "did you mean difficulty?",
		"alice: /roll pool:7 difficlty: 2":   "did you mean difficulty?",
		"alice: /roll pool:7 wibble:2":       "put that in quotes",
		"alice: /roll difficulty:2 Wibble: ": `no option "Wibble"`,
		"alice: /attack burst:long why: not": `no option "why"`,
		"alice: /roll pool:7 pool:8":         "twice",
		`alice: /roll note:"open pool:7`:     "never closed",
		"alice: click":                       "which button",
		"alice: complete /attack":            "option to complete",
		"!dise 7":                            "did you mean !dice?",
		"!dice 7 0":                          `"0" is no face`,
		"!dice 7x99999999999999999999":       "at most 10000",
		"!channel":                           "name a channel",
		"!channel main thread":               "already a channel",
		"!wait 48":                           "say how long",
		"!wait -1h":                          "say how long",
		"!wait 99999999999999999999w":        "at most 3650d",
		strings.Repeat("x", maxLineBytes+1):  "1 MiB",
	} {
		var f fake
		err := f.table().Play(t.Context(), strings.NewReader("\n"+line+"\nalice: /roll"))
		if bad, ok := errors.AsType[*StepError](err); !ok || bad.Line != 2 || !strings.Contains(err.Error(), want) ||
			len(f.requests) > 0 {
			t.Errorf("%.60s: got %v after %d requests, want %s", line, err, len(f.requests), want)
		}
	}
}

func TestScriptsSavedOnWindows(t *testing.T) {
	const script = "\ufeffAlice: /roll pool:9−2\r\n\r\n# done\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(script)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{script, wide} {
		var f fake
		f.play(t, saved)
		if got := f.last(); got.User.ID != "alice" || got.Options["pool"] != "9−2" {
			t.Errorf("got %+v", got)
		}
	}
}

func TestWhoAndWhere(t *testing.T) {
	const script = "admin: /roll\n!channel ooc thread\nbob: /roll\n" +
		"!channel lobby\nbob: /roll\n!channel #OOC\nbob: /roll"
	var f fake
	f.play(t, script)
	f.play(t, script)
	var places []string
	ids := map[chat.InteractionID]bool{}
	for _, r := range f.requests {
		places = append(places, string(r.Place.Parent+"/"+r.Place.Channel))
		ids[r.ID] = true
		if r.User.ManagesServer != (r.User.ID == "admin") {
			t.Errorf("got %+v", r.User)
		}
	}
	if !slices.Equal(places[:4], []string{"/main", "main/ooc", "/lobby", "main/ooc"}) || len(ids) != 8 {
		t.Errorf("got places %v and ids %v", places, ids)
	}
}

func TestLoadedDice(t *testing.T) {
	var f fake
	var faces []int
	f.handle = func() { faces = append(faces, f.dice.Face(10), f.dice.Face(10)) }
	f.play(t, "!dice 10 7x3 1\na: /roll\n!dice 2X2, 3 17\na: /roll\na: /roll")
	if !slices.Equal(faces[:5], []int{10, 7, 2, 2, 3}) || faces[5] > 10 ||
		!strings.Contains(f.warnings.String(), "line 5: a d10 cannot show the 17") {
		t.Errorf("got %v, warned %q", faces, &f.warnings)
	}
}

func TestUploads(t *testing.T) {
	f := fake{config: Config{Folder: t.TempDir()}}
	if err := os.WriteFile(filepath.Join(f.config.Folder, "my sheet.txt"), []byte("0123456789"), 0o600); err != nil {
		t.Fatal(err)
	}
	results := f.play(t, "a: /import file:my sheet.txt\na: /import file:lost.txt")
	if file := f.last().Uploads["file"]; file.Name != "my sheet.txt" || string(file.Data) != "01234" {
		t.Errorf("got %+v, want one byte past the limit", file)
	}
	if r := results[1]; r.OK || !r.Private || !strings.Contains(r.Text, "lost.txt") {
		t.Errorf("got %+v", r)
	}
}

func TestForms(t *testing.T) {
	form := &chat.Form{ID: "1:edit", Title: "Edit Kara", Inputs: []chat.Input{
		{Name: "calling", Label: "Calling", Value: "Smith"}, {Name: "traits", Label: "Traits", Value: "str 1"},
	}}
	f := fake{replies: []chat.Reply{{Form: form}}}
	results := f.play(t, "a: /roll\nb: submit traits:x\n!channel ooc\n"+`a: submit traits:"str 4\ndex 3"`+"\na: submit")
	if !strings.Contains(results[0].Text, "traits: Traits") || results[1].OK || !results[2].OK || results[3].OK {
		t.Errorf("got %+v", results)
	}
	want := map[string]string{"calling": "Smith", "traits": "str 4\ndex 3"}
	if got := f.last(); got.Control != form.ID || got.Place.Channel != "main" || !maps.Equal(got.Options, want) {
		t.Errorf("got %+v", got)
	}
}

func TestComplete(t *testing.T) {
	results := new(fake).play(t, "a: complete /attack target:dr\n"+
		"complete /attack target:x burst:\na: complete /attack target:x")
	for i, want := range []string{`["Draugr 1","Draugr 2"]`, `["short","long"]`, `[]`} {
		if got := string(results[i].Data); got != `{"choices":`+want+`}` {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAFaultIsReportedAndPlayGoesOn(t *testing.T) {
	f := fake{fault: errors.New("the disk is full")}
	err := f.table().Play(t.Context(), strings.NewReader("a: /roll\na: /roll"))
	if err == nil || len(f.requests) != 2 || !strings.Contains(f.warnings.String(), "disk is full") {
		t.Errorf("got %v, warned %q", err, &f.warnings)
	}
}
