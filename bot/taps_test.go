package bot

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"scionbot/bot/standin"
)

// fight is three rounds: four players, a boss and six minions, with a reroll and a stunt in each round.
type fight struct {
	*game
	// taps counts each user's taps in the present round, and typed their commands in all.
	taps, typed map[string]int
	// before is how many messages there were when it began.
	before int
}

var band = []struct{ user, name, parent string }{
	{"alice", "Kara", "Thor"},
	{"bob", "Leon", "Ares"},
	{"carol", "Ylva", "Odin"},
	{"dave", "Sefu", "Horus"},
}

func layFight(g *game) *fight {
	g.users["dave"] = g.User("dave")
	g.up().play(g.main, `gm: /campaign start name:Low Water => begins`)
	for _, p := range band {
		g.play(g.main, fmt.Sprintf(`
			%[1]s: /character create name:%[2]s parent:%[3]s => joins
			%[1]s: /character set traits:str 4, dex 4, sta 4, wits 3, melee 4 (Axes), athletics 3, awareness 2 => set
			%[1]s: /character set traits:epic str 1, epic dex 1, epic sta 2 => set
			%[1]s: /gear weapon name:Axe accuracy:1 damage:5L defense:1 speed:5 => Axe`, p.user, p.name, p.parent))
	}
	f := &fight{game: g, taps: map[string]int{}, typed: map[string]int{}, before: len(g.main.Messages())}
	f.typeIn("gm", "/enemy add name:Jotun dv:4 soak:5B/4L health:60 attack:12+2s damage:8B speed:6 join:5", "Jotun")
	f.typeIn("gm", "/enemy add name:Hound like:Ash Hound count:6", "Hound")
	f.typeIn("gm", "/battle start with:band, Jotun, Hound", "Join Battle")
	return f
}

func (f *fight) typeIn(user, line, want string) {
	f.t.Helper()
	f.typed[user]++
	f.users[user].Type(f.main, line).WaitFor(want)
	f.settle()
}

func (f *fight) tap(user string, x *standin.Exchange) *standin.Exchange {
	f.t.Helper()
	f.taps[user]++
	x.Wait()
	f.settle()
	return x
}

func (f *fight) click(user, label string) *standin.Exchange {
	f.t.Helper()
	return f.tap(user, f.users[user].Click(f.main, label))
}

func pose(name string, round int) string {
	return fmt.Sprintf("%s sets both feet in the mud and swings for the knee, for the %s time.", name,
		[]string{"first", "second", "third"}[round-1])
}

func (f *fight) tappedRound(round int) {
	f.t.Helper()
	clear(f.taps)
	for i, p := range band {
		f.click(p.user, "Take my turn")
		want := 3
		if round == 2 && i == 3 {
			f.tap(p.user, f.users[p.user].Select(f.main, "Jotun"))
			f.tap(p.user, f.users[p.user].Select(f.main, "Heavy"))
			want = 5
		}
		form := f.click(p.user, "Post")
		boxes := map[string]string{"pose": pose(p.name, round), "stunt": fmt.Sprint(i == 1)}
		f.tap(p.user, form.Submit(boxes)).WaitFor(p.name + " attacks")
		f.settle()
		equal(f.t, f.taps[p.user], want)
		f.secondThoughts(i)
	}
	f.click("gm", "Post for all").WaitFor("Jotun →")
	f.click("gm", "Resolve").WaitFor(fmt.Sprint("Round ", round))
	equal(f.t, f.taps["gm"], 3)
}

func (f *fight) secondThoughts(player int) {
	switch player {
	case 0:
		f.click("alice", "Reroll attack")
	case 1:
		f.click("gm", "2 dice")
	}
}

func (f *fight) typedRound(round int) {
	f.t.Helper()
	for i, p := range band {
		f.typeIn(p.user, fmt.Sprintf("/attack target:Jotun stunt:%t pose:%s", i == 1, pose(p.name, round)), "attacks")
	}
	f.typeIn("alice", "/legend-reroll", "Reroll")
	f.typeIn("gm", "/stunt grant to:Leon dice:2", "2-die stunt")
	f.typeIn("gm", "/attack as:Jotun target:Kara", "attacks")
	f.typeIn("gm", "/attack as:Hound target:Kara, Leon, Ylva, Sefu", "Hound")
	f.typeIn("gm", "/round resolve", fmt.Sprint("Round ", round))
}

// save writes some messages as JSON, if SCIONBOT_SCREENS names a folder for them.
func save(t testing.TB, name string, messages standin.Messages) {
	folder := os.Getenv("SCIONBOT_SCREENS")
	if folder == "" {
		return
	}
	bodies, err := messages.Bodies()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".json"), bodies, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFightLeavesAStory(t *testing.T) {
	for way, playRound := range map[string]func(*fight, int){
		"tapped": (*fight).tappedRound, "typed": (*fight).typedRound,
	} {
		t.Run(way, func(t *testing.T) {
			f := layFight(layGame(t))
			for round := 1; round <= 3; round++ {
				playRound(f, round)
			}
			story := f.main.Messages()[f.before:]
			save(t, way, story)
			save(t, way+"-alice", f.main.SeenBy(f.alice)[f.before:])
			t.Logf("%d messages, %d pings", len(story), len(f.Pings()))
			if len(story) > 30 || len(f.Pings()) > 24 {
				t.Errorf("it leaves %d messages and %d pings:\n%s", len(story), len(f.Pings()), story.Text())
			}
			if way == "tapped" {
				equal(t, f.typed, map[string]int{"gm": 3})
			}
			for _, p := range band {
				equal(t, len(story.Containing(pose(p.name, 2))), 1)
			}
			f.everyButtonWorks(story)
		})
	}
}

// everyButtonWorks presses each button as each user, until it works for one of them.
func (f *fight) everyButtonWorks(story standin.Messages) {
	for _, m := range story {
		for _, label := range m.Buttons() {
			f.settle()
			offers := func(now standin.Message) bool { return now.ID == m.ID && slices.Contains(now.Buttons(), label) }
			if !slices.ContainsFunc(f.main.Messages(), offers) {
				continue // an earlier press has used it up
			}
			works := slices.ContainsFunc([]string{"alice", "bob", "carol", "dave", "gm"}, func(user string) bool {
				answer := f.users[user].ClickOn(m, label).Wait()[0]
				const refusal = 0xD83C3E
				return answer.Embeds[0].Color != refusal && !strings.Contains(answer.Text(), "No hit on you")
			})
			if !works {
				f.t.Errorf("%q works for nobody, on:\n%s", label, m.Text())
			}
		}
	}
}

func BenchmarkRequestsForARound(b *testing.B) {
	for b.Loop() {
		f := layFight(layGameOn(b))
		calls, answers := f.Requests("/channels/"), f.Requests("/interactions/")+f.Requests("/webhooks/")
		for round := 1; round <= 3; round++ {
			f.tappedRound(round)
		}
		uploads := 0
		for _, m := range f.main.Messages() {
			uploads += len(m.Files)
		}
		b.ReportMetric(float64(f.Requests("/channels/")-calls)/3, "requests/round")
		b.ReportMetric(float64(f.Requests("/interactions/")+f.Requests("/webhooks/")-answers)/3, "answers/round")
		b.ReportMetric(float64(uploads)/3, "uploads/round")
	}
}
