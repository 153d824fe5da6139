package fighting

import (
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

// A long fight is played fewer times, so that the answer comes as soon. Effort is as combat.Fight counts it.
const (
	fewestFights, mostFights = 10, 500
	mostEffort               = 10_000
)

// Forecast plays a fight among those named many times over, on copies and with dice of its own. For the GM.
func Forecast(c *engine.Campaign, with string) (FightOdds, error) {
	actors, err := c.FindAll(with)
	if err != nil {
		return FightOdds{}, err
	}
	actors = slices.DeleteFunc(actors, (*combat.Actor).Guest)
	isGMs := func(a *combat.Actor) bool { return a.Owner == "" }
	isPlayers := func(a *combat.Actor) bool { return a.Owner != "" }
	if !slices.ContainsFunc(actors, isGMs) || !slices.ContainsFunc(actors, isPlayers) || len(actors) > combat.MaxSeats {
		return FightOdds{}, refusal.New("Name both sides, %d at most in all, as in with:band, Jotun.", combat.MaxSeats)
	}
	var fights []combat.Fight
	source, effort := dice.Seeded(1), 0
	for len(fights) < mostFights {
		fight := combat.Simulate(actors, c.World.Rules, source, mostEffort-effort)
		if effort += fight.Effort; effort > mostEffort {
			break
		}
		fights = append(fights, fight)
	}
	if len(fights) < fewestFights {
		return FightOdds{}, refusal.New("That fight takes too many attacks to play out %d times. "+
			"Name fewer combatants, or ones whose Speeds are closer.", fewestFights)
	}
	return tally(actors, fights), nil
}

func tally(actors []*combat.Actor, fights []combat.Fight) FightOdds {
	share := func(happened func(combat.Fight) bool) float64 {
		times := 0
		for _, f := range fights {
			if happened(f) {
				times++
			}
		}
		return float64(times) / float64(len(fights))
	}
	odds := FightOdds{
		Fights:     len(fights),
		MostRounds: combat.MostRounds,
		Wins:       share(func(f combat.Fight) bool { return f.Won }),
		Undecided:  share(func(f combat.Fight) bool { return !f.Won && !f.Lost }),
	}
	for _, f := range fights {
		odds.Rounds += float64(f.Rounds)
	}
	odds.Rounds /= float64(len(fights))
	outlines := engine.Outlines(actors)
	for _, unit := range engine.UnitNames(outlines) {
		falls, members := 0.0, 0.0
		for i, o := range outlines {
			if o.Unit() == unit {
				falls += share(func(f combat.Fight) bool { return f.Fell[i] })
				members++
			}
		}
		odds.Falls = append(odds.Falls, Fall{unit, falls / members})
	}
	return odds
}
