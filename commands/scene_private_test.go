package commands_test

import (
	"slices"
	"testing"
	"time"

	"scionbot/commands/chat"
)

// inPrivate goes to a private thread of the main channel.
func (tb *table) inPrivate(thread chat.ChannelID) *table {
	tb.in(thread, "main").place.Private = true
	return tb
}

func (tb *table) inMain() *table {
	tb.in("main", "").place.Private = false
	return tb
}

// postedOnlyIn checks that all that now goes out goes to one private thread, marked so that nobody is added to it.
func (tb *table) postedOnlyIn(thread chat.ChannelID) []chat.Post {
	tb.Helper()
	posts := tb.deliver()
	for _, p := range posts {
		if want := (chat.Place{Guild: "guild", Channel: thread, Parent: "main", Private: true}); p.Place != want {
			tb.Errorf("%q%q went to %+v", p.Lead, p.Message.Title, p.Place)
		}
	}
	return posts
}

func TestWhatBeganInAPrivateThreadStaysThere(t *testing.T) {
	tb := duel(t).withLeon()
	tb.deliver()
	tb.inPrivate("plot").do("alice: /roll pool:5 note:Quagga", "gm: /battle start with:Kara, Jotun")
	tb.postedOnlyIn("plot")
	tb.inMain()
	for _, line := range []string{
		"alice: /legend-reroll",
		"alice: /attack target:Jotun pose:A quagga kick stunt:true",
		"gm: /amend who:Kara bonus:1",
		"gm: /stunt grant to:Kara dice:1",
		"gm: /round withdraw who:Kara",
		"gm: /round nudge",
		"gm: /battle show",
		"gm: /battle move who:Jotun tick:9",
		"alice: /act kind:guard pose:Still as a quagga",
		"gm: /attack as:Jotun target:Kara",
		"gm: /round resolve force:true",
		"gm: /battle remove who:Jotun",
		"gm: /battle end",
	} {
		if r := tb.do(line); !r.Private {
			t.Errorf("%s was answered in public: %s", line, r.text())
		}
		tb.postedOnlyIn("plot")
	}
	for _, line := range []string{"bob: /log show", "bob: /catchup", "bob: /campaign show"} {
		tb.do(line).lacks("uagga", "plot", "Round")
	}
}

func TestARoundResolvedElsewhereIsReportedInItsOwnThread(t *testing.T) {
	tb := duel(t)
	tb.in("cellar", "main").seat("Kara=0", "Jotun=1").deliver()
	if r := tb.inMain().do("gm: /round resolve force:true"); !r.Private {
		t.Errorf("the report was posted where it was typed: %s", r.text())
	}
	posts := tb.deliver()
	if len(posts) == 0 || slices.ContainsFunc(posts, func(p chat.Post) bool { return p.Place.Channel != "cellar" }) {
		t.Errorf("it posted %+v", posts)
	}
	tb.do("gm: /undo").says("Round 1")
}

func TestACallInAPrivateThreadNamesWhoItIsFor(t *testing.T) {
	tb := duel(t).withLeon()
	tb.deliver()
	tb.inPrivate("plot").refuses("gm: /call pool:3", "who:")
	tb.refuses("gm: /hazard damage:2B", "who:")
	tb.do("gm: /call pool:3 who:Kara")
	tb.postedOnlyIn("plot")
	if reminders := tb.inMain().wait(25 * time.Hour).postedOnlyIn("plot"); len(reminders) != 1 {
		t.Errorf("the reminders were %+v", reminders)
	}
}

func TestAPrivateEffectCountsInPublicWithoutItsName(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Jotun=1")
	tb.inPrivate("plot").do("gm: /effect add name:Quagga who:Kara modifies:dice amount:2 note:Zebu")
	tb.inMain().do("alice: /roll pool:dex+melee").has("roll.dice=10").lacks("Quagga")
	for _, line := range []string{
		"bob: /sheet name:Kara", "alice: /character show public:true", "alice: /battle show",
	} {
		tb.do(line).lacks("Quagga", "Zebu")
	}
	tb.do("alice: /sheet").says("Quagga", "Zebu")
	for _, line := range []string{
		"gm: /effect add name:Quagga who:Kara amount:3", "gm: /effect remove name:Q who:Kara",
	} {
		if r := tb.do(line); !r.Private {
			t.Errorf("%s was answered in public: %s", line, r.text())
		}
	}
	tb.do("bob: /log show").lacks("Quagga", "Zebu")
}

func TestAPrivateSceneIsForItsCastAndTheGMs(t *testing.T) {
	r := &room{table: duel(t).withLeon()}
	r.inPrivate("plot").refuses("gm: /scene start name:Quagga", "with:")
	started := r.do("gm: /scene start name:Quagga with:Kara")
	if !slices.Equal(started.Invites, []chat.UserID{"alice"}) {
		t.Errorf("it added %v to the thread", started.Invites)
	}
	r.writes("gm", "A quagga grazes.")
	r.inMain()
	looks := []string{"/log show", "/catchup", "/campaign show", "/scene show", "/round nudge", "/log show text:grazes"}
	outsider := func() {
		for _, look := range looks {
			r.try("bob: "+look).lacks("uagga", "plot")
		}
	}
	outsider()
	r.do("alice: /catchup").says("Quagga", "grazes")
	r.do("gm: /scene end summary:The quagga left.")
	outsider()
	r.do("alice: /catchup").says("The quagga left")
}
