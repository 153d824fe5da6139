package bot

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"scionbot/bot/standin"
)

// fight is three rounds: four players, a masked boss and six minions, with a reroll and a stunt in each round.
type fight struct {
	*game
	// taps counts each user's taps in the present round, and typed their commands in all.
	taps, typed map[string]int
	// before is how many public messages there were when it began, and read how many each user had seen.
	before int
	read   map[string]int
	// midRound, if set, happens after the second player has posted.
	midRound func()
}

var band = []struct{ user, name, parent string }{
	{"alice", "Kara", "Thor"},
	{"bob", "Leon", "Ares"},
	{"carol", "Ylva", "Odin"},
	{"dave", "Sefu", "Horus"},
}

const (
	portraitOfKara = "https://example.com/kara.png"
	fighterTraits  = "str 4, dex 4, sta 4, wits 3, melee 4 (Axes), athletics 3, awareness 2, " +
		"epic str 1, epic dex 1, epic sta 2"
)

func layFight(g *game) *fight {
	g.users["dave"] = g.User("dave")
	g.up().play(g.main, `gm: /campaign start name:Low Water => begins`)
	for _, p := range band {
		g.play(g.main, fmt.Sprintf(`
			%[1]s: /character create name:%[2]s parent:%[3]s => joins
			%[1]s: /character set traits:%[4]s => set
			%[1]s: /gear weapon name:Axe accuracy:1 damage:5L defense:1 speed:5 => Axe`,
			p.user, p.name, p.parent, fighterTraits))
	}
	g.play(g.main, `alice: /character describe portrait:`+portraitOfKara+` => ortrait`)
	g.settle()
	f := &fight{game: g, taps: map[string]int{}, typed: map[string]int{}, read: map[string]int{}}
	f.before = len(g.main.Messages())
	for name, user := range g.users {
		f.read[name] = len(g.main.SeenBy(user))
	}
	const jotun = "name:Jotun dv:4 soak:5B/4L health:60 attack:12+2s damage:8B speed:6 join:5 visibility:masked"
	f.typeIn("gm", "/enemy add "+jotun, "Jotun")
	f.typeIn("gm", "/enemy add name:Hound dv:3 soak:1 attack:7 damage:3L join:4 count:6", "Hound")
	f.typeIn("gm", "/battle start with:band, Jotun, Hound terrain:The harbour mud, at low tide", "Join Battle")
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
	return fmt.Sprintf([]string{
		"%s sets both feet in the mud and swings for the knee, as the gulls go up screaming.",
		"\"Is that all?\" %s ducks under the uprooted mast and comes up on the blind side.",
		"%s spits out salt water, takes a fresh grip, and puts everything into one more blow.",
	}[round-1], name)
}

func narration(round int) string {
	return []string{
		"The giant wades in with a ship's mast for a club, and his hounds come low across the flats.",
		"He is slower now. The tide has turned, and the first cold water finds your boots.",
		"The hounds have stopped barking. Their master sways against the harbour light, but he does not fall.",
	}[round-1]
}

// playersTap has each player take a turn by the panel, and the GM post for the other side.
func (f *fight) playersTap(round int) {
	f.t.Helper()
	clear(f.taps)
	for i, p := range band {
		f.click(p.user, "Take my turn")
		want := 3
		if round == 1 {
			// A panel starts on the last target, or else on the first foe, which is whoever rolled best.
			f.tap(p.user, f.users[p.user].Select(f.main, "Jotun"))
			want++
		}
		form := f.click(p.user, "Post")
		filled := map[string]string{"pose": pose(p.name, round), "stunt": fmt.Sprint(i == 1)}
		f.tap(p.user, form.Submit(filled)).WaitFor(p.name + " attacks")
		f.settle()
		equal(f.t, f.taps[p.user], want)
		f.secondThoughts(i)
	}
	clear(f.taps)
	f.click("gm", "Post for all").WaitFor("Hound 6")
}

func (f *fight) secondThoughts(player int) {
	switch player {
	case 0:
		f.click("alice", "Reroll attack")
	case 1:
		if f.midRound != nil {
			f.midRound()
		}
		f.click("gm", "2 dice")
	}
}

func (f *fight) tappedRound(round int) {
	f.t.Helper()
	f.playersTap(round)
	f.click("gm", "Resolve").WaitFor(fmt.Sprint("Round ", round))
	equal(f.t, f.taps["gm"], 2)
}

func (f *fight) narratedRound(round int) {
	f.t.Helper()
	f.playersTap(round)
	f.click("gm", "Narrate")
	form := f.click("gm", "Write it")
	f.tap("gm", form.Submit(map[string]string{"narration": narration(round)})).WaitFor(narration(round))
	equal(f.t, f.taps["gm"], 4)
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
	f.typeIn("gm", "/round resolve narration:"+narration(round), fmt.Sprint("Round ", round))
}

// figures is what a fight has cost its table.
type figures struct {
	// messages are the public ones that are left.
	messages int
	// reading is how much more text the GM has been left with than a player.
	reading float64
	// requests are those of a round that carry the bot's token, and so count against its global limit.
	// Others answer an interaction, or go through a webhook.
	requests, others float64
}

func (f *fight) playOut(playRound func(*fight, int)) figures {
	f.t.Helper()
	const rounds = 3
	counted, all := f.Requests("/channels/")+f.Requests("/guilds/"), f.Requests("/")
	for round := 1; round <= rounds; round++ {
		playRound(f, round)
		f.settle()
	}
	counted, all = f.Requests("/channels/")+f.Requests("/guilds/")-counted, f.Requests("/")-all
	return figures{
		messages: len(f.story()),
		reading:  float64(len(f.seenBy("gm").Text())) / float64(len(f.seenBy("carol").Text())),
		requests: float64(counted) / rounds,
		others:   float64(all-counted) / rounds,
	}
}

func (f *fight) story() standin.Messages { return f.main.Messages()[f.before:] }

func (f *fight) seenBy(user string) standin.Messages {
	return f.main.SeenBy(f.users[user])[f.read[user]:]
}

// readsAsAStory checks that each pose is in the channel once, ahead of its outcome, and needs no embed.
// Voiced says of a character and a round whether the post should be under that character's name.
func (f *fight) readsAsAStory(voiced func(name string, round int) bool) {
	f.t.Helper()
	story := f.story()
	for round := 1; round <= 3; round++ {
		for _, p := range band {
			found := story.Containing(pose(p.name, round))
			if len(found) != 1 {
				f.t.Fatalf("%s has %d posts for round %d:\n%s", p.name, len(found), round, story.Text())
			}
			want, author := pose(p.name, round)+"\n> "+p.name+" attacks Jotun", p.name
			if !voiced(p.name, round) {
				want, author = "### "+p.name+"\n"+want, ""
			}
			if m := found[0]; !strings.HasPrefix(m.Content, want) || m.Author != author || len(m.Embeds) > 0 {
				f.t.Errorf("want %q, plain and by %q; %q posted:\n%s", want, author, m.Author, m.Text())
			}
		}
		reports := story.Containing(fmt.Sprintf("**Round %d is open**", round+1))
		if len(reports) != 1 || len(reports[0].Embeds)+len(reports[0].Files) > 0 {
			f.t.Errorf("round %d has no one plain report:\n%s", round, story.Text())
		}
	}
	if orphans := f.main.Orphans(); len(orphans) > 0 {
		f.t.Errorf("these reply to a private or deleted message:\n%s", orphans.Text())
	}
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
		"tapped":   (*fight).tappedRound,
		"narrated": (*fight).narratedRound,
	} {
		t.Run(way, func(t *testing.T) {
			g := layGame(t)
			g.main.Allow(standin.ManageWebhooks)
			f := layFight(g)
			cost := f.playOut(playRound)
			save(t, way+"-player", f.seenBy("alice"))
			save(t, way+"-gm", f.seenBy("gm"))
			t.Logf("%+v, and %d pings", cost, len(f.Pings()))
			if cost.messages > 24 || cost.reading > 1.4 || cost.requests > 14 || len(f.Pings()) > 24 {
				t.Errorf("it costs %+v and %d pings:\n%s", cost, len(f.Pings()), f.seenBy("gm").Text())
			}
			equal(t, f.typed, map[string]int{"gm": 3})
			f.readsAsAStory(func(string, int) bool { return true })
			equal(t, f.story().Containing(pose("Kara", 1))[0].Avatar, portraitOfKara)
			if way == "tapped" {
				f.everyButtonWorks(f.story())
			}
		})
	}
}

func TestAFightIsTheSameWithoutWebhooks(t *testing.T) {
	for way, playRound := range map[string]func(*fight, int){
		"narrated": (*fight).narratedRound,
		"typed":    (*fight).typedRound,
	} {
		t.Run(way, func(t *testing.T) {
			g := layGame(t)
			g.main.Deny(standin.ManageWebhooks)
			f := layFight(g)
			f.playOut(playRound)
			save(t, way+"-without-webhooks", f.seenBy("alice"))
			f.readsAsAStory(func(string, int) bool { return false })
			equal(t, len(f.story().Containing(narration(2))), 1)
			if way == "typed" {
				equal(t, f.story().Containing(pose("Kara", 1))[0].Cause, "alice used /attack")
			}
		})
	}
}

func TestAFightOutlastsItsWebhook(t *testing.T) {
	g := layGame(t)
	g.main.Allow(standin.ManageWebhooks)
	f := layFight(g)
	f.midRound = sync.OnceFunc(g.main.DeleteWebhooks)
	f.playOut((*fight).tappedRound)
	save(t, "webhook-deleted", f.seenBy("alice"))
	f.TakeRejections()
	f.readsAsAStory(func(string, int) bool { return true })
	// Nothing can change the two posts of the old webhook. The stunt's dice are told in a new one, without the pose.
	equal(t, len(f.story().Containing("Provisional")), 2)
	equal(t, len(f.story().Containing("> Leon attacks")), 4)
}

func TestANameThatAWebhookCannotTakeIsShownInThePost(t *testing.T) {
	g := layGame(t)
	g.main.Allow(standin.ManageWebhooks)
	g.up().play(g.main, `
		gm: /campaign start => begins
		alice: /character create name:Clyde => joins
		gm: /enemy add name:Jotun => Jotun
		gm: /battle start with:Clyde, Jotun => Join Battle
		alice: /attack target:Jotun pose:He swings. => Clyde attacks
		gm: /round resolve force:true => Round 1`)
	g.settle()
	posts := g.main.Messages().Containing("He swings.")
	if len(posts) != 1 || !strings.HasPrefix(posts[0].Content, "### Clyde\nHe swings.\n> Clyde attacks") {
		t.Errorf("the pose is in:\n%s", posts.Text())
	}
}

// everyButtonWorks presses each button as each user, until it works for one of them.
func (f *fight) everyButtonWorks(story standin.Messages) {
	for _, m := range story {
		for _, label := range m.Buttons() {
			f.settle()
			stillThere := func(now standin.Message) bool {
				return now.ID == m.ID && slices.Contains(now.Buttons(), label)
			}
			if !slices.ContainsFunc(f.main.Messages(), stillThere) {
				continue // An earlier press has used it up.
			}
			works := slices.ContainsFunc([]string{"alice", "bob", "carol", "dave", "gm"}, func(user string) bool {
				refused := f.count("interactions_total", "refused")
				answer := f.users[user].ClickOn(m, label).Wait()
				f.settle()
				return f.count("interactions_total", "refused") == refused && !strings.Contains(answer.Text(), "No hit")
			})
			if !works {
				f.t.Errorf("%q works for nobody, on:\n%s", label, m.Text())
			}
		}
	}
}

func BenchmarkRequestsForARound(b *testing.B) {
	for way, playRound := range map[string]func(*fight, int){
		"tapped":   (*fight).tappedRound,
		"narrated": (*fight).narratedRound,
	} {
		b.Run(way, func(b *testing.B) {
			for b.Loop() {
				g := layGameOn(b)
				g.main.Allow(standin.ManageWebhooks)
				cost := layFight(g).playOut(playRound)
				b.ReportMetric(cost.requests, "requests/round")
				b.ReportMetric(cost.others, "uncounted/round")
				b.ReportMetric(float64(cost.messages), "messages")
				b.ReportMetric(cost.reading, "gm/player")
			}
		})
	}
}
