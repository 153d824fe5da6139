package commands_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"scionbot/commands/chat"
	"scionbot/storage"
)

func TestTimeOffDoesNotCountAgainstADeadline(t *testing.T) {
	for name, cutOff := range map[string]func(*table){
		"stopped":      func(tb *table) { tb.wait(5 * day).restart() },
		"disconnected": func(tb *table) { tb.wait(5 * day).service.Reconnected() },
	} {
		t.Run(name, func(t *testing.T) {
			tb := slowFight(t, "deadline value:48h", "auto_resolve value:on")
			tb.do("bob: /act kind:guard")
			tb.wait(10 * time.Hour).pinged()
			cutOff(tb)
			tb.pinged(
				fmt.Sprintf(
					"@alice The bot was offline, and that time does not count. Round 1 is waiting for Kara. "+
						"The deadline is <t:%d:",
					tb.now.Add(38*time.Hour).Unix(),
				),
			)
			tb.restart()
			tb.pinged()
			tb.wait(37 * time.Hour).pinged("@alice Half the time")
			tb.wait(time.Hour).pinged("@gm @alice @bob Round 2 is open")
		})
	}
}

func TestAFileThatShowsNoTimeOffStartsTheWaitAgain(t *testing.T) {
	tb := formatOne(t)
	tb.wait(30 * day).restart()
	pings := strings.Join(tb.pings(), "\n")
	if want := fmt.Sprintf("The deadline is <t:%d:", tb.now.Add(2*day).Unix()); !strings.Contains(pings, want) {
		t.Errorf("want %q in:\n%s", want, pings)
	}
}

func TestATimeInTheFutureBlocksNothing(t *testing.T) {
	tb := slowFight(t, "deadline value:2h")
	tb.courier.fail = func(string, chat.Place) error { return errors.New("Discord is down") }
	tb.wait(2*day).do("gm: /round resolve force:true", "gm: /round nudge")
	if tb.service.Tick() != nil || tb.service.Deliver(t.Context(), tb.courier) == nil {
		t.Fatal("the notices did not fail")
	}
	tb.courier.fail = nil
	tb.wait(-2 * day).pinged("@alice @bob Round 2 is waiting")
	tb.wait(time.Hour).pinged("@alice @bob Half the time")
	tb.do("gm: /round nudge", "gm: /round resolve force:true")
}

func TestAButtonFromLostPlayChangesNothing(t *testing.T) {
	tb := duel(t).withLeon()
	earlier := tb.do("alice: /roll pool:3")
	backup, err := os.ReadFile(tb.path)
	if err != nil {
		t.Fatal(err)
	}
	roll, asked := tb.do("alice: /roll pool:4"), tb.do("alice: /stunt ask description:A leap")
	nonce := tb.deliver()[0].Nonce

	// It is put back by hand, so no code of the bot's sees it happen.
	if err := errors.Join(tb.store.Close(), os.WriteFile(tb.path, backup, 0o600)); err != nil {
		t.Fatal(err)
	}
	tb.open()
	tb.click("alice", roll.Message, "Reroll").refused("backup")
	again := tb.do("alice: /roll pool:5")
	tb.do("bob: /stunt ask description:A roll")
	tb.click("alice", roll.Message, "Reroll").refused("backup")
	tb.click("gm", asked.Message, "2 dice").refused("backup")
	if tb.deliver()[0].Nonce == nonce {
		t.Error("two posts have one nonce")
	}
	for range 30 {
		tb.restart()
		tb.do("bob: /macro save name:a pool:1")
	}
	tb.click("alice", earlier.Message, "Reroll").has("roll.dice=3")
	tb.click("alice", again.Message, "Reroll").has("roll.dice=5")
}

func TestOneCampaignsTimerFailsAlone(t *testing.T) {
	tb := slowFight(t, "deadline value:2h")
	tb.in("other", "").withKara().do("gm: /campaign set setting:deadline value:3h", "alice: /joinbattle")
	for key := range tb.in("main", "").records() {
		if strings.HasPrefix(string(key), "battle/") {
			damage := storage.Change{Scope: "main", Writes: []storage.Write{{Key: key, Value: []byte("[")}}}
			if err := tb.store.Commit(damage); err != nil {
				t.Fatal(err)
			}
		}
	}
	err := tb.wait(90 * time.Minute).service.Tick()
	if err == nil || !strings.Contains(err.Error(), "campaign main") || !strings.Contains(err.Error(), "goroutine") {
		t.Errorf("the fault is logged as: %v", err)
	}
	tb.pinged("@alice Half the time")
	failures := 0
	for range 60 {
		if tb.wait(time.Second).service.Tick() != nil {
			failures++
		}
	}
	if failures != 4 {
		t.Errorf("in a minute it was tried %d times, not after 2, 4, 8 and 16 seconds", failures)
	}
}

// stalling is a Courier that does not answer for one channel until it is let go.
type stalling struct {
	*mailbag
	channel        chat.ChannelID
	stalled, letGo chan struct{}
}

func (s stalling) Post(ctx context.Context, post chat.Post) (chat.Sent, error) {
	if post.Voice != nil && post.Place.Channel == s.channel {
		s.stalled <- struct{}{}
		<-s.letGo
	}
	return s.mailbag.Post(ctx, post)
}

func TestAStalledChannelHoldsUpNoOtherCampaign(t *testing.T) {
	tb := duel(t)
	courier := stalling{tb.courier, "main", make(chan struct{}, 2), make(chan struct{})}
	tb.do("alice: /say text:one", "alice: /say text:two")
	first := make(chan error)
	go func() { first <- tb.service.Deliver(t.Context(), courier) }()
	<-courier.stalled
	tb.in("other", "").withKara().do("alice: /say text:other")
	err := tb.service.Deliver(t.Context(), courier)
	close(courier.letGo)
	if err := errors.Join(err, <-first); err != nil {
		t.Fatal(err)
	}
	tb.deliver()
	var order []string
	for _, speech := range tb.courier.speeches {
		order = append(order, speech.Message.Body)
	}
	if got := strings.Join(order, " "); got != "other one two" {
		t.Errorf("they arrived as: %s", got)
	}
}

func TestACappedBoardIsEditedLaterAndReplacedOnlyAfterMinutes(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	capped := func(what string, _ chat.Place) error {
		if what == "edit" {
			return chat.ErrEditsCapped
		}
		return nil
	}
	keepTrying := func(span time.Duration) {
		for end := tb.now.Add(span); tb.now.Before(end); tb.wait(5 * time.Second) {
			_ = tb.service.Deliver(t.Context(), tb.courier)
		}
	}
	for _, step := range []struct {
		lasts  time.Duration
		boards int
		shows  string
	}{{time.Minute, 1, "Round 1"}, {10 * time.Minute, 2, "out of date"}} {
		tb.courier.fail = capped
		tb.do("gm: /adjust who:Jotun damage:1B")
		keepTrying(step.lasts)
		tb.courier.fail = nil
		keepTrying(time.Hour)
		last := plain(tb.courier.edits[len(tb.courier.edits)-1])
		if len(tb.courier.posts) != step.boards || !strings.Contains(last, step.shows) {
			t.Errorf(
				"after a cap of %s there are %d boards, and the first says %q",
				step.lasts,
				len(tb.courier.posts),
				last,
			)
		}
	}
}

func TestARefusedPostIsExplainedAndGivenBack(t *testing.T) {
	for advice, refusal := range map[string]error{
		"AutoMod":           errors.Join(chat.ErrRejected, chat.ErrTextBlocked),
		"whoever hosts":     chat.ErrRejected,
		"@mention the bot":  errors.Join(chat.ErrForbidden, chat.ErrNoAccess),
		"Unlock the thread": errors.Join(chat.ErrForbidden, chat.ErrThreadLocked),
		"Send Messages":     chat.ErrForbidden,
	} {
		tb := duel(t)
		tb.courier.fail = func(_ string, place chat.Place) error {
			if place.Channel == "whisper" {
				return refusal
			}
			return nil
		}
		tb.in("whisper", "main").place.Private = true
		tb.do("alice: /say text:Hold the bridge.")
		told := strings.Join(tb.pings(), "\n")
		if !strings.HasPrefix(told, "@gm") || !strings.Contains(told, advice) ||
			advice != "Send Messages" && strings.Contains(told, "Send Messages") {
			t.Errorf("for %v the GM is told: %s", refusal, told)
		}
		tb.do("alice: /inbox").says("Hold the bridge.", advice)
		tb.do("bob: /inbox").lacks("bridge")
	}
}

func TestAnUploadPastALimitIsRefusedByName(t *testing.T) {
	header, _, _ := strings.Cut(duel(t).wholeLog(), "\n")
	entry := func(body string) string { return `{"at":"2026-01-01T00:00:00Z","body":"` + body + `"}` + "\n" }
	withRecord := func(record string) string {
		return strings.Replace(header, `"records":{`, `"records":{"action/1":`+record+`,`, 1)
	}
	cases := map[string]string{
		"one log entry is larger than 1 MiB": header + "\n" + entry(strings.Repeat("<", 1<<20)),
		"records are larger than 8 MiB": withRecord(
			`{"strikes":[{}` + strings.Repeat(",{}", 3_000_000) + `]}`,
		),
		"one record is made of more than 5000 values": withRecord(
			`{"strikes":[{}` + strings.Repeat(",{}", 5000) + `]}`,
		),
		"one record is larger than 256 KiB": withRecord(`"` + strings.Repeat("x", 256<<10) + `"`),
	}
	if os.Getenv("SCIONBOT_LONG") != "" {
		cases["more than 200000 log entries"] = header + "\n" + strings.Repeat(entry(""), 200_001)
		cases["unpacks to more than 96 MiB"] = header + "\n" + strings.Repeat(
			entry(strings.Repeat("<", 1_000_000)),
			120,
		)
	}
	tb := newTable(t)
	for why, file := range cases {
		tb.upload("gm: /campaign import", packed(file)).refused(why, "scionbot import")
	}
	if size, err := tb.store.Size("main"); size != 0 || err != nil {
		t.Errorf("%d bytes were left on disk: %v", size, err)
	}
}

// bulky is an export whose log takes several commits to import.
func bulky(t testing.TB, entry string, entries int) []byte {
	header, _, _ := strings.Cut(duel(t).wholeLog(), "\n")
	return packed(
		header + "\n" + strings.Repeat(
			`{"at":"2026-01-01T00:00:00Z","facts":true,"title":"Filler","body":"`+entry+`"}`+"\n",
			entries,
		),
	)
}

func TestAnImportThatIsCutShortLeavesNoCampaignAndNoLog(t *testing.T) {
	commits, file := 0, bulky(t, strings.Repeat("x", 900_000), 5)
	tb := newTable(t)
	tb.do("carol: /macro save name:swing pool:7")
	tb.options.BeforeCommit = func() error {
		if commits++; commits == 3 {
			return errors.New("the power failed")
		}
		return nil
	}
	tb.restart()
	request := tb.request("gm: /campaign import")
	request.Uploads = map[string]chat.File{"file": {Data: file}}
	if r, err := tb.service.Handle(request); err == nil || !r.Refused {
		t.Fatalf("the import went through: %+v", r)
	}
	tb.do("carol: /log show").lacks("Filler")
	tb.do("carol: /roll pool:swing", "carol: /log show").says("carol rolls").lacks("Filler")
	tb.upload("gm: /campaign import", file).says("5 log entries")
	tb.do("carol: /roll pool:swing", "alice: /roll pool:dex", "alice: /log show kind:changes").says("is here")
}

func TestACampaignTooLargeForAnUploadCanStillLeave(t *testing.T) {
	tb := newTable(t)
	export := bytes.NewReader(bulky(t, strings.Repeat("x", 1<<20), 1))
	if _, err := tb.service.Import(export, tb.place, "gm"); err != nil {
		t.Fatal(err)
	}
	refusal := tb.try("gm: /campaign export")
	refusal.refused("log:false", "scionbot export")
	file := tb.click("gm", refusal.Message, "without the log").Files[0].Data
	tb.in("second", "").upload("gm: /campaign import", file).says("0 log entries")

	var whole bytes.Buffer
	if err := tb.service.Export("main", &whole); err != nil || !strings.Contains(unpacked(t, whole.Bytes()), "Filler") {
		t.Errorf("the host's export lacks the log: %v", err)
	}
}
