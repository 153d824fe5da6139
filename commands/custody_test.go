package commands_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"scionbot/commands/chat"
	"scionbot/engine/dice"
)

// upload types a line whose file: option is this data.
func (tb *table) upload(line string, data []byte) reply {
	tb.Helper()
	request := tb.request(line)
	request.Uploads = map[string]chat.File{"file": {Name: "upload", Data: data}}
	return tb.send(request)
}

// midFight has something of every kind under way: an open hit, posted attacks, a request and a secret.
func midFight(t testing.TB) *table {
	tb := duel(t).withLeon()
	tb.do(
		"gm: /campaign set setting:deadline value:2d",
		"gm: /enemy add name:Fenris visibility:unseen like:Ash Hound",
		"alice: /macro save name:swing pool:str+melee",
		"alice: /power add name:Untouchable Opponent",
		"bob: /orders absent:guard defend-above:3",
		"gm: /effect add who:Leon name:Mist modifies:dv amount:1 ticks:9",
	)
	tb.seat("Jotun=0", "Kara=1", "Leon=2", "Fenris=2")
	tb.roll(heavyBlow, "gm: /attack as:Jotun target:Kara pose:The club comes down.")
	tb.do(
		"gm: /round resolve force:true",
		"bob: /attack target:Jotun maneuver:hold pose:Leon grabs a knee.",
		"alice: /stunt ask description:A handspring",
		"alice: /roll pool:swing secret:true note:Palming the key",
		"alice: /say text:Still here.",
	)
	return tb
}

var playOn = []string{
	"alice: /legend-reroll",
	"alice: /legend-reroll part:defense",
	"gm: /stunt grant to:Kara dice:2",
	"alice: /attack target:Jotun pool:swing",
	"gm: /round resolve force:true",
	"gm: /character show name:Kara",
	"gm: /enemy show",
	"bob: /log show kind:rounds",
}

func TestAnImportedCampaignPlaysOnIdentically(t *testing.T) {
	home, away := midFight(t), newTable(t)
	away.place = chat.Place{Guild: "another", Channel: "new"}
	away.upload("gm: /campaign import", home.do("gm: /campaign export").Files[0].Data).says("Ragnarok is here")
	home.dice.rest, away.dice.rest = dice.Seeded(5), dice.Seeded(5)
	for _, line := range playOn {
		if want, got := fmt.Sprint(home.do(line).at("")), fmt.Sprint(away.do(line).at("")); got != want {
			t.Errorf("%s gave\n%s\nand after the move\n%s", line, want, got)
		}
	}
	away.do("bob: /log show").lacks("Palming", "Fenris")
	home.upload("gm: /campaign import", nil).refused("already has a campaign")
}

func unpacked(t testing.TB, archive []byte) string {
	zip, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(zip)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func packed(text string) []byte {
	var archive bytes.Buffer
	zip := gzip.NewWriter(&archive)
	_, _ = zip.Write([]byte(text))
	_ = zip.Close()
	return archive.Bytes()
}

func TestABadArchiveIsRefusedByName(t *testing.T) {
	good := midFight(t).do("gm: /campaign export").Files[0].Data
	text, tb := unpacked(t, good), newTable(t)
	edited := func(from, to string) []byte {
		if !strings.Contains(text, from) {
			t.Fatalf("the archive has no %s", from)
		}
		return packed(strings.Replace(text, from, to, 1))
	}
	for why, file := range map[string][]byte{
		"must not be unpacked":   []byte(text),
		"cut short":              good[:len(good)-30],
		"limit of 10 MiB":        make([]byte, 10<<20+1),
		"newer scionbot":         edited(`"format":3`, `"format":4`),
		"no face of a d10":       edited(`"faces":[7`, `"faces":[77`),
		"missing":                edited(`"seats":[{"actor":`, `"seats":[{"actor":9`),
		"cannot exist":           edited(`"owner":"bob"`, `"owner":"x> @everyone"`),
		"log entry 1 is damaged": edited("\n{", "\n["),
	} {
		tb.upload("gm: /campaign import", file).refused(why)
	}
	if len(tb.records()) != 0 {
		t.Error("a refused import left records")
	}
}

// Whatever an import lets in must be playable without a fault.
func FuzzCampaignImport(f *testing.F) {
	f.Add(unpacked(f, midFight(f).do("gm: /campaign export").Files[0].Data))
	f.Fuzz(func(t *testing.T, text string) {
		tb := newTable(t)
		if tb.upload("gm: /campaign import", packed(text)).Refused {
			return
		}
		lines := slices.Concat(playOn, []string{
			"alice: /campaign show", "gm: /inbox", "gm: /log export secrets:true",
			"gm: /character export name:Kara", "gm: /battle end",
		})
		for _, line := range lines {
			tb.try(line)
		}
	})
}

func (tb *table) fileLacks(words ...string) {
	tb.Helper()
	data, err := os.ReadFile(tb.path)
	if err != nil {
		tb.Fatal(err)
	}
	for _, word := range words {
		if i := bytes.Index(data, []byte(word)); i >= 0 {
			tb.Errorf("the file still holds %q: %q", word, data[max(i-200, 0):i+100])
		}
	}
}

func TestDeletingACampaignRemovesItFromTheFile(t *testing.T) {
	tb := midFight(t)
	old := tb.do("alice: /roll pool:3")
	tb.in("elsewhere", "").do("carol: /campaign start name:Untouched")
	asked := tb.in("main", "").do("gm: /campaign delete")
	tb.click("alice", asked.Message, "Delete").refused("GM")
	tb.click("gm", asked.Message, "Delete").says("is deleted")
	tb.fileLacks("Ragnarok", "Kara", "Palming", "alice", "handspring")
	tb.wait(9 * day).pinged()
	tb.do("gm: /campaign start", "alice: /character create name:Kara")
	tb.click("alice", old.Message, "Reroll").refused("no longer in this channel")
	tb.click("gm", asked.Message, "Delete").refused("no longer in this channel")
	tb.in("elsewhere", "").do("carol: /campaign show").says("Untouched")
}

func TestForgetMeRemovesAPlayerFromEveryCampaign(t *testing.T) {
	tb := midFight(t)
	tb.do(
		"alice: /attack target:Jotun pose:A wild haymaker.",
		"gm: /round resolve force:true",
		"gm: /enemy add name:Wolf",
		"gm: /joinbattle as:Wolf",
		"gm: /attack as:Wolf target:Kara",
	)
	tb.in("elsewhere", "").do("alice: /roll pool:3 note:Juggling")
	tb.click("alice", tb.do("alice: /forget-me").Message, "Forget me").says("2 campaigns and channels")
	tb.fileLacks("alice", "Kara", "Palming", "handspring", "Still here", "haymaker", "Juggling", "str+melee")
	tb.in("main", "").do("bob: /log show").says("Leon grabs a knee", "Wolf attacks someone")
	tb.do("gm: /round resolve force:true").says("Leon")
}
