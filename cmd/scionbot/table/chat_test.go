package table

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"scionbot/commands/chat"
)

func TestClick(t *testing.T) {
	const script = "a: /roll\na: /roll\na: /roll\ngm: /roll\n!channel ooc\na: /roll\n"
	for steps, want := range map[string]string{
		"b: click reroll":                 "ooc:Reroll in ooc",
		"!channel main\nb: click REROLL":  "new:Reroll attack in main",
		`b: click “reroll damage”`:        "new:Reroll damage in main",
		"b: click Deed":                   "old:Deed in main",
		"a: click Deed":                   "own:Deed in main",
		"gm: click Apply":                 "gm:Apply in main",
		"a: click Apply":                  "",
		"a: click Next\na: click Next":    "",
		"a: click Next\na: click Previou": "page:Previous in main",
	} {
		aside := offering("gm", "Apply")
		f := fake{replies: []chat.Reply{
			{Message: offering("old", "Reroll", "Deed")},
			{Message: offering("new", "Reroll attack", "Reroll damage")},
			{Message: offering("own", "Deed", "Next"), Private: true},
			{GM: &aside},
			{Message: offering("ooc", "Reroll")},
			{Message: offering("page", "Previous"), Private: true, Replaces: true},
		}}
		results, got := f.play(t, script+steps), ""
		if r := results[len(results)-1]; r.OK || !r.Private {
			got = string(f.last().Control) + " in " + string(f.last().Place.Channel)
		}
		if got != want {
			t.Errorf("%s: pressed %q, want %q", steps, got, want)
		}
	}
}

func TestPlainText(t *testing.T) {
	for markdown, want := range map[string]string{
		"**Hit:** *4* `9 *8* 7` ***lethal***": "Hit: 4 9 *8* 7 lethal",
		"> quoted\n-# small\n2 > 1, 2 * 3":    "quoted\nsmall\n2 > 1, 2 * 3",
		`\*\*a\_b\\\*\* \<@bob\> \|\|x\|\|`:   `**a_b\** <@bob> ||x||`,
		"> \\> \\`x\\`\n\\-# C:\\dir":         "> `x`\n-# C:\\dir",
		`**\\**`:                              `\`,
		"<@bob> in <#ooc>":                    "@bob in #ooc",
		"due <t:1803902400:f>":                "due Mon 1 Mar 2027 12:00 UTC",
		"<t:1804075199:R>, <t:1803895200:R>":  "in 2 days, 2 hours ago",
		"<t:1803902400:R>, <t:1803902460:R>":  "just now, in 1 minute",
	} {
		if got := plain(markdown, noon); got != want {
			t.Errorf("%s: got %q, want %q", markdown, got, want)
		}
	}
}

func TestJSONOutput(t *testing.T) {
	f := fake{replies: []chat.Reply{
		{
			Message: chat.Message{
				Title:   "**Hit**",
				Body:    "4 > 3",
				Footer:  "*#1*",
				Buttons: []chat.Button{{Label: "Reroll"}},
			},
			GM:   &chat.Message{Body: "DV *4*", Buttons: []chat.Button{{Label: "Apply"}}},
			Data: func() (json.RawMessage, error) { return []byte("{\n\"mdv\": 3}"), nil },
		},
		{Refused: true},
	}}
	f.play(t, "# comment\n!dice 7\na: /roll\na: /roll")
	want := `{"line":3,"ok":true,"private":false,"text":"Hit\n4 > 3\n*#1*","buttons":["Reroll"],` +
		`"files":[],"gm_text":"DV 4\n[Apply]","notices":[],"data":{"mdv":3}}
{"line":4,"ok":false,"private":true,"text":"","buttons":[],"files":[],"notices":[],"data":{}}
`
	if f.out.String() != want {
		t.Errorf("got\n%swant\n%s", &f.out, want)
	}
}

func TestNoticesInATranscript(t *testing.T) {
	f := fake{
		replies: []chat.Reply{
			{Message: chat.Message{Title: "Hit", Body: "4 lethal"}},
			{Private: true, Message: chat.Message{Body: "Done"}},
		},
	}
	f.deliver = func(courier chat.Courier) {
		f.deliver = nil
		ctx, board := t.Context(), offering("board", "Resolve")
		board.Title, board.Body = "Round 2", "Kara is up"
		id, _ := courier.Post(ctx,
			chat.Post{Place: mainChannel, Pings: []chat.UserID{"gm"}, Lead: "**All** have posted"})
		_ = courier.Pin(ctx, id, true)
		_ = courier.Edit(ctx, id, chat.Post{Message: board})
		hello := chat.Message{Body: "*Hello*", Plain: true}
		_, _ = courier.Post(ctx, chat.Post{Place: mainChannel, Voice: &chat.Voice{Name: "Kara"}, Message: hello})
	}
	script := strings.NewReader("# A fight.\n!dice 7\na: /roll\n#= ok=true\ngm: click resolve")
	if err := f.table().Play(t.Context(), script); err != nil {
		t.Fatal(err)
	}
	want := `A fight.
> a: /roll
  │ Hit
  │ 4 lethal
  (posted in #main)
  │ @gm All have posted
  (pinned in #main)
  (updated in #main: Round 2)
  (posted in #main)
  │ Kara: Hello

> gm: click resolve
  (in private)
  │ Done

`
	if f.out.String() != want || f.last().Control != "board:Resolve" {
		t.Errorf("pressed %q, and got\n%s", f.last().Control, &f.out)
	}
}

func TestFilesAreSavedSideBySide(t *testing.T) {
	f := fake{config: Config{SaveTo: filepath.Join(t.TempDir(), "out")}}
	var results []result
	for _, data := range []string{"first", "second"} {
		f.replies = []chat.Reply{{Message: chat.Message{Picture: &chat.File{Name: "../wheel.png", Data: []byte(data)}}}}
		results = f.play(t, "a: /roll")
	}
	for i, want := range []string{"first", "second"} {
		path := results[i].Files[0]
		if got, err := os.ReadFile(path); string(got) != want || filepath.Dir(path) != f.config.SaveTo {
			t.Errorf("%s holds %q, %v", path, got, err)
		}
	}
}

func TestWait(t *testing.T) {
	for typed, want := range map[string]time.Duration{
		"90s": 90 * time.Second, "48h": 48 * time.Hour, "3D": 3 * day,
		"1w 1.5 days": 8*day + 12*time.Hour, "520w": 3640 * day,
	} {
		var f fake
		var ticks []time.Time
		f.tick = func() { ticks = append(ticks, f.now()) }
		f.play(t, "!wait "+typed+"\na: /roll")
		end := noon.Add(want)
		if !f.last().Issued.Equal(end) || !ticks[len(ticks)-1].Equal(end) || len(ticks) > maxTicks ||
			!slices.IsSortedFunc(ticks, time.Time.Compare) {
			t.Errorf("%s: %d ticks, and then it is %v", typed, len(ticks), f.last().Issued)
		}
	}
}

func TestWaitDeliversOnTheWay(t *testing.T) {
	var f fake
	due := day
	f.deliver = func(courier chat.Courier) {
		if since := f.now().Sub(noon); since >= due {
			due += day
			_, _ = courier.Post(t.Context(),
				chat.Post{Place: mainChannel, Pings: []chat.UserID{"bob"}, Lead: since.String()})
		}
	}
	notices := f.play(t, "!wait 48h")[0].Notices
	if len(notices) != 2 || notices[0].Text != "@bob 24h0m0s" || notices[1].Pings[0] != "bob" ||
		notices[1].Channel != "main" {
		t.Errorf("got %+v", notices)
	}
}

func TestOrdinaryMessagesAreEditedDeletedAndProxied(t *testing.T) {
	var f fake
	results := f.play(t, "a: post One\nb: post Two\na: edit Uno\na: delete\na: delete\n"+
		"b: proxy Old Nan: Mind: the step")
	var got []string
	for _, r := range f.requests {
		got = append(got, fmt.Sprint(r.Kind, " ", r.User.ID, " ", r.Post.Name, " ", r.Post.Text))
	}
	want := []string{
		"message a a One", "message b b Two", "edit a a Uno", "delete   ",
		"message b b Mind: the step", "delete   ", "message b Old Nan Mind: the step",
	}
	if !slices.Equal(got, want) || results[4].OK {
		t.Fatalf("got %q, and the second delete gave %+v", got, results[4])
	}
	first, original := f.requests[0].Post.ID, f.requests[4].Post.ID
	if f.requests[2].Post.ID != first || f.requests[3].Deleted[0] != first || f.last().Post.Replaces != original {
		t.Errorf("the steps name the wrong messages: %+v", f.requests)
	}
}
