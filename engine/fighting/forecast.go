package fighting

import (
	"cmp"
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/refusal"
)

// FightOdds is how a fight is likely to go. Its chances are from 0 to 1.
type FightOdds struct {
	Fights int     `json:"fights"`
	Wins   float64 `json:"chance"`
	// Undecided is the chance that both sides still stand after MostRounds.
	Undecided  float64 `json:"undecided"`
	MostRounds int     `json:"-"`
	Rounds     float64 `json:"rounds"`
	Falls      []Fall  `json:"falls"`
}

// Fall is the chance that a combatant, or any one member of a group, ends down.
type Fall struct {
	Name   string  `json:"name"`
	Chance float64 `json:"chance"`
}

// Forecast plays a fight among those named many times over, on copies and with dice of its own. For the GM.
func Forecast(c *engine.Campaign, with string) (odds FightOdds, err error) {
	actors, err := c.FindAll(with)
	if err != nil {
		return odds, err
	}
	actors = slices.DeleteFunc(actors, (*combat.Actor).Guest)
	players := len(slices.DeleteFunc(slices.Clone(actors), func(a *combat.Actor) bool { return a.Owner == "" }))
	if players == 0 || players == len(actors) || len(actors) > combat.MaxSeats {
		return odds, refusal.New("Name both sides, %d at most in all, as in with:band, Jotun.", combat.MaxSeats)
	}
	// The work is counted in turns, so that a long fight is played fewer times and the answer comes as soon.
	const fewestFights, mostFights, mostTurns = 20, 500, 15_000
	source, falls := dice.Seeded(1), map[string]float64{}
	odds.MostRounds = combat.MostRounds
	for turns := 0; odds.Fights < fewestFights || odds.Fights < mostFights && turns < mostTurns; odds.Fights++ {
		f := combat.Simulate(actors, c.World.Rules, source)
		turns += (f.Rounds + 1) * len(actors)
		odds.Wins, odds.Undecided, odds.Rounds = odds.Wins+one(
			f.Won,
		), odds.Undecided+one(
			!f.Won && !f.Lost,
		), odds.Rounds+float64(
			f.Rounds,
		)
		for i, a := range actors {
			falls[cmp.Or(a.Group, a.Name)] += one(f.Fell[i])
		}
	}
	n := float64(odds.Fights)
	odds.Wins, odds.Undecided, odds.Rounds = odds.Wins/n, odds.Undecided/n, odds.Rounds/n
	for _, unit := range engine.UnitNames(engine.Outlines(actors)) {
		members := len(
			slices.DeleteFunc(
				slices.Clone(actors),
				func(a *combat.Actor) bool { return cmp.Or(a.Group, a.Name) != unit },
			),
		)
		odds.Falls = append(odds.Falls, Fall{unit, falls[unit] / n / float64(members)})
	}
	return odds, nil
}

func one(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}
