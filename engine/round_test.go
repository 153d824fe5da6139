package engine_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/campaigns"
	"scionbot/engine/dice"
	"scionbot/engine/enemies"
	"scionbot/engine/fighting"
)

// Properties are seeded. -rapid.seed=0 tries other cases.
func init() { _ = flag.Set("rapid.seed", "1") }

// Most rules are tested in package commands, by what a player types.

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func Example() {
	campaign := engine.Open(map[string][]byte{}, engine.Caller{User: "gm"}, dice.Seeded(1))
	must(campaigns.Start(campaign, "Ragnarok"))
	must(
		enemies.Add(
			campaign,
			enemies.Order{Name: "Jotun", Block: enemies.Block{Attack: "0+6s", Damage: "4L"}},
		),
	)
	must(
		enemies.Add(
			campaign,
			enemies.Order{Name: "Gate", Block: enemies.Block{DV: new(1), Soak: "6", Object: new(true)}},
		),
	)
	attack := fighting.AttackOrder{Turn: fighting.Turn{As: "Jotun"}, Target: "Gate"}
	strike := must(fighting.Attack(campaign, attack)).Result.Strikes[0]
	fmt.Println(strike.Hit, *strike.Raw, strike.Levels)
	// Output: true 10 4
}

func TestTheOrderOfPostingNeverChangesTheOrderOfResolving(t *testing.T) {
	type combatant struct{ number, join, speed int }
	play := func(seated, posting []combatant) (turns []string) {
		c := engine.Open(map[string][]byte{}, engine.Caller{User: "gm", Channel: "main"}, dice.Seeded(1))
		must(campaigns.Start(c, ""))
		for _, s := range seated {
			must(enemies.Add(c, enemies.Order{Name: fmt.Sprint("No. ", s.number)}))
			join := engine.JoinOrder{As: fmt.Sprint("No. ", s.number), Pool: fmt.Sprintf("0+%ds", s.join)}
			if _, _, err := battles.Join(c, join); err != nil {
				panic(err)
			}
		}
		// The first is accepted, and so is each further post that has a turn.
		for _, s := range slices.Repeat(posting, 3) {
			_, _ = fighting.Act(
				c,
				fighting.ActOrder{Kind: "misc", Turn: fighting.Turn{As: fmt.Sprint("No. ", s.number), Speed: &s.speed}},
			)
		}
		for _, turn := range must(battles.Resolve(c, battles.ResolveOrder{})).Result.Turns {
			turns = append(turns, fmt.Sprint(turn.Who, " on ", turn.Tick))
		}
		return turns
	}
	rapid.Check(t, func(t *rapid.T) {
		seated := make([]combatant, rapid.IntRange(2, 9).Draw(t, "combatants"))
		for i := range seated {
			seated[i] = combatant{i, rapid.IntRange(0, 8).Draw(t, "join"), rapid.IntRange(1, 6).Draw(t, "speed")}
		}
		first, second := play(seated, seated), play(seated, rapid.Permutation(seated).Draw(t, "order"))
		if !slices.Equal(first, second) || len(first) < len(seated) {
			t.Fatalf("%q, but posted in another order %q", first, second)
		}
	})
}
