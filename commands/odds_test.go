package commands_test

import (
	"fmt"
	"math"
	"testing"

	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/fighting"
)

func TestOddsOfAPool(t *testing.T) {
	tb := newTable(t).withKara()
	tb.do("alice: /odds pool:1").under("odds", "chance=0.4 mean=0.5 reroll.chance=0.64 deed.chance=1")
	// Two successes from two dice: a 10 on either, or 7 to 9 on both.
	tb.do("alice: /odds pool:2 difficulty:2").under("odds", "chance=0.28")
	tb.do("bob: /odds pool:2+3s difficulty:3").under("odds", "chance=1 mean=4 deed=<nil>")
	tb.refuses("alice: /odds", "pool:")
}

// The attacks are the engine's own, on a campaign that is opened afresh for each and never saved.
func TestOddsAgreeWithRealAttacks(t *testing.T) {
	const trials = 3000
	for name, c := range map[string]struct {
		setUp    []string
		maneuver string
	}{
		"plain":     {},
		"fierce":    {nil, "fierce"},
		"pulled":    {nil, "pull"},
		"hardness":  {[]string{"gm: /enemy edit name:Jotun hardness:12"}, "flat"},
		"an object": {[]string{"gm: /enemy edit name:Jotun object:true soak:8"}, ""},
		"wounded": {[]string{
			"gm: /adjust who:band damage:4B",
			"gm: /adjust who:Jotun damage:3L",
			"gm: /campaign set setting:damage_tens value:off",
		}, ""},
		"with a clinch": {nil, "crush"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := duel(t)
			if c.maneuver == "crush" {
				tb.apply("7x3 2x3", "alice: /attack target:Jotun maneuver:hold")
			}
			tb.do(c.setUp...)
			var forecast struct{ Odds combat.Chances }
			tb.do("alice: /odds target:Jotun maneuver:" + c.maneuver).into(&forecast)

			var seen combat.Chances
			records, source := tb.records(), dice.Seeded(7)
			for range trials {
				campaign := engine.Open(records, engine.Caller{User: "alice"}, source)
				posted, err := fighting.Attack(campaign, fighting.AttackOrder{Target: "Jotun", Maneuver: c.maneuver})
				if err != nil {
					t.Fatal(err)
				}
				applied, err := fighting.Apply(
					campaign,
					fighting.ApplyOrder{First: posted.Result.Actions[0].ID, Count: 1},
				)
				if err != nil {
					t.Fatal(err)
				}
				strike := applied.Result.Strikes[0]
				seen.Chance += share(strike.Hit) / trials
				seen.Mean += float64(strike.Levels) / trials
				seen.Fell += share(strike.After.Down()) / trials
			}
			// Each allowance is about four standard errors.
			if want := forecast.Odds; math.Abs(seen.Chance-want.Chance) > 0.035 ||
				math.Abs(seen.Mean-want.Mean) > 0.2 ||
				math.Abs(seen.Fell-want.Fell) > 0.035 {
				t.Errorf("the odds are %+v, but the attacks gave %+v", want, seen)
			}
		})
	}
}

func share(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}

func BenchmarkOddsOf200Dice(b *testing.B) {
	tb := duel(b)
	request := tb.request("alice: /odds target:Jotun pool:200 damage:200L")
	for b.Loop() {
		tb.send(request).says("to hit")
	}
}

// BenchmarkResolve50 times the engine alone, from stored records to changed ones.
func BenchmarkResolve50(b *testing.B) {
	tb := newTable(b)
	tb.do(
		"gm: /campaign start",
		"gm: /enemy add name:Red count:25 like:Drowned Bailiff health:30",
		"gm: /enemy add name:Blue count:25 like:Drowned Bailiff health:30",
		"gm: /joinbattle as:Red",
		"gm: /joinbattle as:Blue",
	)
	for i := 1; i <= 25; i++ {
		tb.do(
			fmt.Sprintf("gm: /attack as:Red %d target:Blue %[1]d", i),
			fmt.Sprintf("gm: /attack as:Blue %d target:Red %[1]d", i),
		)
	}
	records, source := tb.records(), dice.Seeded(1)
	for b.Loop() {
		campaign := engine.Open(records, engine.Caller{User: "gm"}, source)
		report, err := battles.Resolve(campaign, battles.ResolveOrder{})
		if _, unsaved := campaign.Changes(); err != nil || unsaved != nil || len(report.Result.Strikes) != 50 {
			b.Fatal(err, unsaved, len(report.Result.Strikes))
		}
	}
}
