package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/power"
)

// brawl is a fight in which everyone has random powers, from the catalogue and of the table's own.
type brawl struct {
	*table
	random *rand.Rand
	powers []string
}

var brawlers = []string{"Kara", "Leon", "Jotun"}

func (b *brawl) pick(from ...string) string { return from[b.random.IntN(len(from))] }

// definition writes a power that attacks, summons or sets riders, with whatever else comes up.
func (b *brawl) definition() string {
	amount := func() string { return b.pick("1", "3", "-2", `"Legend"`, `"their wounds"`) }
	rider := func() string {
		does := b.pick(
			`do = "harm", amount = "levels", to = "lethal"`,
			`do = "harm", amount = 2, to = "bashing", rolled = true, soaked = true, actions = 2`,
			`do = "heal", amount = "levels", user = true`,
			`do = "legend", amount = `+amount(),
			`do = "boxes", amount = `+amount(),
			`do = "seat", amount = `+amount(),
			`do = "speed", stacks = true, amount = `+amount(),
			`do = "condition", on = "inactive", actions = 1`,
		)
		return fmt.Sprintf(`{ %s, when = %q }`, does, b.pick("hitting", "wounding", "struck"))
	}
	head := b.pick(
		`effects = [`,
		`trigger = "passive"`+"\neffects = [",
		`kept = true`+"\n"+`target = "foe"`+"\n"+`effects = [{ do = "share" }, { do = "redirect" },`,
		`speed = 4`+"\n"+`effects = [{ do = "summon", what = "copy", actions = 2, amount = `+b.pick("2", "60")+" },",
		`target = "foe"`+"\n"+`roll = "Wits"`+"\n"+`effects = [{ do = "attack", amount = 4, to = "lethal" },`,
		`target = "attacker"`+"\n"+`effects = [{ do = "attack" },`,
	)
	return fmt.Sprintf("source = \"Epic Wits\"\nlegend = 1\n%s %s, %s]", head, rider(), rider())
}

func newBrawl(t *testing.T, seed uint64) *brawl {
	t.Helper()
	b := &brawl{table: duel(t).withLeon(), random: rand.New(rand.NewPCG(seed, 1))}
	b.do("gm: /award to:band legend:7", "gm: /enemy edit name:Jotun legend:7 health:40")
	b.seat("Kara=0", "Jotun=1", "Leon=2")
	for i := range 4 {
		b.powers = append(b.powers, fmt.Sprint("Own ", i))
		b.define(b.powers[i], b.definition()).has("power.automated=true")
	}
	forGM := func(d *power.Definition) bool { return !d.Automated() }
	played := slices.DeleteFunc(slices.Clone(power.Catalogue()), forGM)
	for range 6 {
		b.powers = append(b.powers, played[b.random.IntN(len(played))].Name)
	}
	for _, name := range b.powers {
		b.learn("Kara", name).learn("Leon", name).do("gm: /power add as:Jotun name:" + name)
	}
	return b
}

func (b *brawl) move() string {
	who, whom := b.pick(brawlers...), b.pick(brawlers...)
	modes := b.pick("", "", "", "", "mode:s", "amount:2")
	use := fmt.Sprintf("gm: /power use name:%s as:%s target:%s %s", b.pick(b.powers...), who, whom, modes)
	attack := fmt.Sprintf("gm: /attack as:%s target:%s %s", who, whom, b.pick("", "weapon:Light", "maneuver:crush"))
	return b.pick(use, use, use, use, use, attack, attack, "gm: /round resolve force:true",
		"gm: /round resolve force:true", "alice: /legend-reroll "+b.pick("", "part:defense"),
		"gm: /adjust who:band, Jotun heal:all", "gm: /power end as:"+who+" name:"+b.pick(b.powers...),
		"gm: /round withdraw who:"+who,
	)
}

// state is every record of play, which undo must bring back exactly.
func (b *brawl) state() map[string]string {
	state := map[string]string{}
	for key, value := range b.records() {
		kind, _, _ := strings.Cut(string(key), "/")
		if slices.Contains([]string{"actor", "battle", "action", "landed", "roll", "join"}, kind) {
			state[string(key)] = string(value)
		}
	}
	return state
}

func (b *brawl) checkBounds() error {
	c := engine.Open(b.records(), engine.Caller{}, nil)
	for _, a := range c.World.Actors.All() {
		if a.LegendSpent > a.LegendPool() || a.Wounds.Total() > len(a.Track()) {
			return fmt.Errorf("%s is past the bounds of a pool or a track", a.Name)
		}
		if a.Summoned != nil && !c.World.Actors.Get(a.Summoned.By).Using(a.Summoned.Power) {
			return fmt.Errorf("%s has outlived its power", a.Name)
		}
	}
	for _, battle := range c.World.Battles.All() {
		if len(battle.Seats) > combat.MaxSeats {
			return fmt.Errorf("the battle has %d seats", len(battle.Seats))
		}
	}
	return c.Validate()
}

func TestRandomPowersStayInBoundsAndAreUndone(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		b := newBrawl(t, seed)
		for range 70 {
			before, line := b.state(), b.move()
			if b.try(line).Refused {
				continue
			}
			if err := b.checkBounds(); err != nil {
				t.Fatalf("seed %d: after %s: %v", seed, line, err)
			}
			if b.random.IntN(4) == 0 && !cmp.Equal(before, b.state()) {
				b.undo()
				if diff := cmp.Diff(before, b.state()); diff != "" {
					t.Fatalf("seed %d: undoing %s left:\n%s", seed, line, diff)
				}
			}
		}
	}
}
