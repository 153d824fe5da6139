package commands_test

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"scionbot/commands/chat"
)

// chronicle exports the story, and gives its one web page.
func (tb *table) chronicle(line string) string {
	tb.Helper()
	files := tb.do(line).Files
	if len(files) != 2 || !strings.HasSuffix(files[1].Name, ".html") {
		tb.Fatalf("the export has %d files", len(files))
	}
	return string(files[1].Data)
}

var styleOrTag = regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>`)

// wordsOn is what a reader of a page sees, with everything unfolded.
func (tb *table) wordsOn(page string) reply {
	words := html.UnescapeString(styleOrTag.ReplaceAllString(page, " "))
	return reply{chat.Reply{Message: chat.Message{Body: strings.Join(strings.Fields(words), " ")}}, tb}
}

// inOrder checks that each piece of text comes once, and after the one before.
func (r reply) inOrder(pieces ...string) reply {
	r.t.Helper()
	last := -1
	for _, piece := range pieces {
		at := strings.Index(r.text(), piece)
		if at <= last || strings.Count(r.text(), piece) != 1 {
			r.t.Errorf("%q is missing, repeated or out of order in:\n%s", piece, r.text())
		}
		last = at
	}
	return r
}

func TestTheChronicleTellsARoundOnce(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.do(
		"gm: /say text:Frost climbs the door.",
		"gm: /act as:Jotun kind:guard pose:The giant braces.",
		"alice: /attack target:Jotun pose:Kara swings low.",
		"alice: /legend-reroll",
		"gm: /gear armor as:Kara name:Waistcoat soak:1",
		"gm: /round resolve",
		"gm: /act as:Jotun kind:guard pose:It waits.",
	)
	tb.wordsOn(tb.chronicle("alice: /log export")).
		inOrder("Child of Thor", "Frost climbs", "Kara swings low.", "The giant braces.", "How the round", "It waits.").
		inOrder("How the round", "Kara attacks Jotun").
		says("Has Axe Chapter 1").lacks("Waistcoat", "moved on the wheel")
}

func TestTheLogDoesNotKeepWhomACallAwaited(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /call pool:per+awareness who:Kara").says("Waiting for Kara")
	tb.do("alice: /log show").says("Perception + Awareness").lacks("Waiting for")
	tb.wordsOn(tb.chronicle("alice: /log export")).says("Perception + Awareness").lacks("Waiting for")
}

func TestAnAwardBetweenScenesOpensNone(t *testing.T) {
	r := ferry(t)
	r.writes("gm", "The far bank, at last.")
	r.do("gm: /scene end", "gm: /award xp:5")
	r.do("gm: /campaign show").lacks("Scene 2")
	r.do("alice: /catchup").says("5 XP").lacks("Scene 0")
	r.wordsOn(r.chronicle("alice: /log export")).says("Chapter 1").lacks("Chapter 2", "5 XP")
}

func TestTheChronicleFollowsEditsUndoAndForgetting(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do(
		"alice: /say text:Hold the brigde.", "alice: /post edit text:Hold the bridge.",
		"alice: /say text:A secret slips.", "alice: /post delete",
		"alice: /roll pool:3 note:a mistake", "gm: /undo",
		"bob: /say text:Leon hums.",
	)
	tb.click("bob", tb.do("bob: /forget-me").Message, "")
	tb.wordsOn(tb.chronicle("gm: /log export")).
		says("Hold the bridge.").
		lacks("brigde", "slips", "mistake", "Leon", "hums")
}

func TestOnlyTheGMsEditionHasSecrets(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do(
		"alice: /say text:Good evening.",
		"gm: /say text:You smell almonds. to:Kara",
		"alice: /roll pool:3 secret:true note:palms the key",
		"gm: /note add title:The ferryman text:He takes silver. for:band secret:He is Loki.",
		"gm: /note add title:The twist text:The sun is false.",
	)
	tb.in("cellar", "main").place.Private = true
	tb.do("gm: /say text:Something stirs below.")
	tb.in("main", "").place.Private = false

	secrets := []string{"almonds", "palms the key", "Loki", "twist", "sun is false", "stirs below", "Chapter 2"}
	for _, reader := range []string{"gm", "alice", "bob"} {
		tb.wordsOn(tb.chronicle(reader+": /log export")).says("Good evening.", "takes silver").lacks(secrets...)
	}
	tb.wordsOn(tb.chronicle("gm: /log export secrets:true")).says(secrets...).says("GM's edition", "whispered")
}

func TestScenesThatRanAtOnceAreSeparateChapters(t *testing.T) {
	tb := duel(t)
	for _, line := range []string{"crypt:Dust.", "casino:Chips.", "crypt:Bones.", "casino:Cards."} {
		thread, text, _ := strings.Cut(line, ":")
		tb.in(chat.ChannelID(thread), "main").do("alice: /say text:" + text)
	}
	tb.wordsOn(tb.chronicle("alice: /log export")).inOrder("Dust.", "Bones.", "Chips.", "Cards.")
}

func TestTheChronicleHasNoBracketsOrIDs(t *testing.T) {
	tb := duel(t)
	request := tb.from("alice")
	request.Kind = chat.MessageRequest
	request.Post = chat.Written{
		ID: "m1", Author: "alice",
		Text: "Kara leaps [[dex+athletics]] for <@gm> in <#123> <:axe:456> at <t:0:R>. R&D, &lt; ||aside||",
	}
	tb.send(request)
	page := tb.chronicle("alice: /log export")
	tb.wordsOn(page).
		says("Kara leaps for gm in a channel :axe: at 1 January 1970", "R&D, &lt; aside").
		lacks("[[", "123")
	if !strings.Contains(page, `<span class="spoiler" tabindex="0">aside</span>`) {
		t.Error("the spoiler is in the clear")
	}
}

// hostileStory puts markup wherever a user can type.
func hostileStory(t *testing.T) string {
	const markup = `<img src=x onerror=alert(1)>`
	tb := duel(t)
	tb.do(
		"gm: /campaign set setting:name value:</title><script>alert(1)</script>",
		`alice: /character describe name:Kara <i> calling:`+markup+` portrait:https://e.x/a"onerror="alert(1)`,
		"alice: /say text:http://e.x/"+markup+" ![x](https://e.x/track) [a](javascript:alert(1)) </main><h1>",
		"alice: /say text:"+strings.Repeat("Unbroken", 200),
		"alice: /roll pool:60 note:"+markup,
		"gm: /say as:<b>Loki text:# Heading\n\n```\n<script>\n```",
		"gm: /note add title:"+markup+" for:band text:<style>*{display:none}</style>",
	)
	return tb.chronicle("gm: /log export")
}

// inspector frames the chronicle at a phone's width and a desktop's, and writes down what the browser made of it.
const inspector = `<!doctype html><iframe src="/story" width="320"></iframe><iframe src="/story" width="1280"></iframe>
<pre></pre><script>
onload = () => {
  for (const frame of document.querySelectorAll("iframe")) {
    const page = frame.contentDocument, count = what => page.querySelectorAll(what).length;
    page.querySelectorAll("details").forEach(d => d.open = true);
    document.querySelector("pre").textContent += [
      "overflows=" + (page.documentElement.scrollWidth > page.documentElement.clientWidth),
      "readable=" + (page.querySelector(".speech").offsetWidth <= 700),
      "foreign=" + count("script, b, i, [onerror], img:not(.portrait img), a:not([href^='#']), body style"),
      "headings=" + count("h1"),
      "deadLinks=" + [...page.links].filter(a => !page.getElementById(a.hash.slice(1))).length,
      "typed=" + page.body.innerText.includes("http://e.x/<img src=x onerror=alert(1)>"),
    ].join(" ") + ";";
  }
};
</script>`

func TestTheChronicleInABrowser(t *testing.T) {
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	page := hostileStory(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		switch r.URL.Path {
		case "/":
			fmt.Fprint(w, inspector)
		case "/story":
			fmt.Fprint(w, page)
		case "/favicon.ico":
		default:
			t.Errorf("the page asked for %s", r.URL)
		}
	}))
	defer server.Close()

	flags := []string{
		"--headless",
		"--disable-gpu",
		"--disable-background-networking",
		"--disable-component-update",
		"--no-proxy-server",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--user-data-dir=" + t.TempDir(),
		"--dump-dom",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium refuses to run its sandbox as root.
	}
	seen, err := exec.CommandContext(t.Context(), browser, append(flags, server.URL)...).Output()
	const want = "overflows=false readable=true foreign=0 headings=1 deadLinks=0 typed=true;"
	if err != nil || strings.Count(string(seen), want) != 2 {
		t.Errorf("%v: the browser saw %s", err, regexp.MustCompile(`<pre>.*</pre>`).Find(seen))
	}
}

// BenchmarkChronicle exports posts of about 300 characters, in scenes of 100, from two speakers.
func BenchmarkChronicle(b *testing.B) {
	const text = "The ferry grinds against the jetty, and *nobody* moves to tie it up. " +
		"Kara counts the passengers twice. There are nine of them, which is one more than boarded." +
		"\n\n\"Stay behind me,\" she says, and for once " +
		"Leon does not argue. Somewhere below the deck, a bell that has no clapper begins to ring."
	for _, count := range []int{5000, 50_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			tb := duel(b)
			tb.onReply = func(chat.Reply) {}
			for i := range count {
				tb.do([]string{"alice", "gm"}[i%2] + ": /say text:" + text)
				if i%100 == 99 {
					tb.do("gm: /scene end")
				}
			}
			var files []chat.File
			for b.Loop() {
				files = tb.do("alice: /log export").Files
			}
			b.ReportMetric(float64(len(files)), "files")
		})
	}
}
