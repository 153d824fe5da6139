package combat

import (
	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
)

// Chances are the exact odds of a roll or of one strike.
type Chances struct {
	// Chance is of passing, or of hitting.
	Chance float64 `json:"chance"`
	// Mean is in successes, or for an attack in health levels.
	Mean float64 `json:"mean"`
	// Fell is the chance that the target goes down.
	Fell float64 `json:"fell"`
}

// Forecast is the odds of a roll, and what Legend spent on it would make them.
type Forecast struct {
	Pool                Pool
	DV, Soak            Sum
	Type                character.DamageType
	Plain, Reroll, Deed Chances
}

func forecast(pool Pool, deed int, chances func(successes dice.Odds, auto int) Chances) Forecast {
	odds, auto := dice.OddsOf(pool.Dice.Total(), dice.TensDouble), pool.Auto.Total()
	return Forecast{Pool: pool, Plain: chances(odds, auto), Reroll: chances(odds.BestOfTwo(), auto), Deed: chances(odds, auto+deed)}
}

// RollOdds gives the odds of a pool against a difficulty, with a Deed worth so many successes.
func RollOdds(c Check, a *Actor, difficulty, deed int) (Forecast, error) {
	c.addStunt(a.stuntDice(NextRoll))
	if err := c.withinLimits(); err != nil {
		return Forecast{}, err
	}
	return forecast(c.pool(Edge(a, c.Bare)), deed, func(odds dice.Odds, auto int) Chances {
		return Chances{Chance: odds.AtLeast(max(difficulty, 1) - auto), Mean: odds.Mean() + float64(auto)}
	}), nil
}

// AttackOdds gives the odds of an attack of one blow as it would be posted now, through the same
// Moment and steps as the real one. Unless knowing, it treats the invulnerable as their numbers suggest.
func (f *Field) AttackOdds(action *Action, deed int, knowing bool) (Forecast, error) {
	if err := f.declare(action); err != nil {
		return Forecast{}, err
	}
	if !action.HasDice() {
		sure := Chances{Chance: 1}
		return Forecast{Plain: sure, Reroll: sure, Deed: sure}, nil
	}
	action.Checks[0].addStunt(f.Actors.Get(action.Actor).stuntDice(action.stuntPurposes()...))
	if err := action.Checks[0].withinLimits(); err != nil {
		return Forecast{}, err
	}
	f.survey(action)
	s, move := &action.Strikes[0], action.Attack.Move()
	s.Moment.Invulnerable = s.Moment.Invulnerable && knowing
	kind, pool := move.damageType(s.Type), action.Checks[0].pool(s.Moment.Edge)

	target := f.Actors.Get(s.Target.Actor)
	dv, against := s.dv(action.Attack, 0), dice.Odds{1}
	if s.Moment.defensible() == nil {
		against = dice.OddsOf(target.stuntDice(Defense), dice.TensDouble)
	}
	if s.Moment.Contested {
		dv, against = s.Contest.Base.Auto, dice.OddsOf(s.Contest.Base.Dice.Total(), dice.TensDouble)
	}
	toFell := target.levelsTo(kind, character.Unconscious, character.Dying)
	harm := f.harmOdds(s, move, toFell, 2*pool.Dice.Total()+pool.Auto.Total()+deed-dv.Total())

	result := forecast(pool, deed, func(odds dice.Odds, auto int) (c Chances) {
		auto -= dv.Total()
		for mine, p := range odds {
			for theirs, q := range against {
				if hit, threshold := s.lands(mine + auto - theirs); hit {
					c.Chance += p * q
					c.Mean += p * q * harm[threshold].Mean
					c.Fell += p * q * harm[threshold].Fell
				}
			}
		}
		return c
	})
	result.DV, result.Soak, result.Type = dv, s.Moment.Soak, kind
	return result, nil
}

// harmOdds gives what a hit would do at each threshold up to the highest.
func (f *Field) harmOdds(s *Strike, move Move, toFell, highest int) []Chances {
	harm := make([]Chances, max(highest, 0)+1)
	if move.Harm == Harmless || s.Moment.Invulnerable {
		return harm
	}
	odds, rolled := dice.Odds{1}, 0
	for threshold := range harm {
		pool := s.Damage.pool(s.force(move, threshold))
		raw, sure := pool.Dice.Total(), pool.Auto.Total()-s.Moment.Soak.Total()
		if s.Moment.Object {
			sure += raw
		}
		for ; rolled < raw && !s.Moment.Object; rolled++ {
			odds = odds.OneMore(f.damageTens())
		}
		if s.hardened(raw) {
			continue
		}
		most := move.dealt(len(odds)+max(sure, 0), s.Pick)
		for successes, p := range odds {
			levels := min(max(successes+sure, 0), most)
			harm[threshold].Mean += p * float64(levels)
			if levels >= toFell {
				harm[threshold].Fell += p
			}
		}
	}
	return harm
}
