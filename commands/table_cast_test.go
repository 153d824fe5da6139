package commands_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"scionbot/commands/chat"
	"scionbot/storage"
)

// withKara starts a campaign with one Scion: Dodge and Parry 7, soak 4B/3L/1A, 9 dice + 2 with a 5L axe.
func (tb *table) withKara() *table {
	tb.Helper()
	tb.do(
		"gm: /campaign start name:Ragnarok",
		"alice: /character create name:Kara parent:Thor",
		"alice: /character set traits:str 4, dex 4, sta 3, wits 3, melee 4 (Axes, Giants), athletics 3, "+
			"awareness 2, brawl 2, marksmanship 3, epic str 2, epic dex 2, epic sta 1",
		"alice: /gear weapon name:Axe ability:melee accuracy:1 damage:5L defense:1 speed:5",
	)
	return tb
}

// withJotun adds an enemy for Kara, with the usual seven boxes.
func (tb *table) withJotun() *table {
	tb.Helper()
	tb.do("gm: /enemy add name:Jotun dv:4 soak:3 attack:10 damage:8L strength:5")
	return tb
}

// withLeon adds bob's Scion: Dodge 4, soak 2B/1L/0A, and Charisma + Command 6.
func (tb *table) withLeon() *table {
	tb.Helper()
	tb.do("bob: /character create name:Leon parent:Ares",
		"bob: /character set traits:str 2, dex 3, sta 2, cha 3, command 3, athletics 2, brawl 1")
	return tb
}

// duel is Kara and the Jotun, outside any battle.
func duel(t testing.TB) *table {
	t.Helper()
	return newTable(t).withKara().withJotun()
}

// seat puts combatants on ticks, as in "Kara=0". On one tick they act in the order given.
func (tb *table) seat(seats ...string) *table {
	tb.Helper()
	for _, seat := range seats {
		name, tick, _ := strings.Cut(seat, "=")
		tb.seated++
		tb.do(
			fmt.Sprintf("gm: /joinbattle as:%s pool:0+%ds", name, 100-tb.seated),
			"gm: /battle move who:"+name+" tick:"+tick,
		)
	}
	tb.deliver()
	return tb
}

// roll loads faces and types a line that must succeed and use them all.
func (tb *table) roll(faces, line string) reply {
	tb.Helper()
	tb.load(faces)
	want, before := len(tb.dice.queue), tb.dice.drawn
	r := tb.do(line)
	if drawn := tb.dice.drawn - before; drawn != want {
		tb.Errorf("%s\ndrew %d dice, not %d:\n%s", line, drawn, want, r.text())
	}
	return r
}

// apply is roll for an attack outside a battle, which the GM then applies.
func (tb *table) apply(faces, line string) reply {
	tb.Helper()
	return tb.click("gm", tb.roll(faces, line).Message, "Apply")
}

// sheet is a character or an enemy as the GM sees it.
func (tb *table) sheet(name string) reply {
	tb.Helper()
	if r := tb.try("gm: /character show name:" + name); !r.Refused {
		return r
	}
	return tb.do("gm: /enemy show name:" + name)
}

// wheel gives those standing, in wheel order: "Kara=0 Jotun=3".
func (tb *table) wheel() string {
	tb.Helper()
	var seats []string
	for _, seat := range tb.do("gm: /battle show").at("battle.seats").([]any) {
		seats = append(seats, fmt.Sprint(seat.(map[string]any)["name"], "=", seat.(map[string]any)["tick"]))
	}
	return strings.Join(seats, " ")
}

func (tb *table) wheelIs(want string) {
	tb.Helper()
	if got := tb.wheel(); got != want {
		tb.Errorf("the wheel is %s, not %s", got, want)
	}
}

// pings runs what is due, and gives each post that pings someone: "@alice @bob Round 2 is open."
func (tb *table) pings() (lines []string) {
	tb.Helper()
	for _, post := range tb.deliver() {
		line := ""
		for _, user := range post.Pings {
			line += "@" + string(user) + " "
		}
		if line != "" {
			lines = append(lines, line+escaped.ReplaceAllString(post.Lead, "$1"))
		}
	}
	return lines
}

// pinged checks the pings that now go out, each by how it begins.
func (tb *table) pinged(want ...string) {
	tb.Helper()
	if got := tb.pings(); !slices.EqualFunc(got, want, strings.HasPrefix) {
		tb.Errorf("the pings were %q, not %q", got, want)
	}
}

// records is the campaign of the present channel, as it is on disk.
func (tb *table) records() storage.Records {
	tb.Helper()
	snapshot, err := tb.store.Load(storage.Scope(cmp.Or(tb.place.Parent, tb.place.Channel)))
	if err != nil {
		tb.Fatal(err)
	}
	return snapshot.Records
}

// in moves to a channel, or with a parent to a thread.
func (tb *table) in(channel, parent chat.ChannelID) *table {
	tb.place.Channel, tb.place.Parent = channel, parent
	return tb
}
