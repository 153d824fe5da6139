package combat

import (
	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/records"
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
	return Forecast{
		Pool:   pool,
		Plain:  chances(odds, auto),
		Reroll: chances(odds.BestOfTwo(), auto),
		Deed:   chances(odds, auto+deed),
	}
}

// RollOdds gives the odds of a pool against a difficulty, with a Deed worth so many successes.
func RollOdds(c PoolRoll, a *Actor, difficulty, deed int) (Forecast, error) {
	c.addStunt(a.stuntDice(NextRoll))
	if err := c.withinLimits(); err != nil {
		return Forecast{}, err
	}
	return forecast(c.pool(a.modifiers(rolling{roll: &c})), deed, func(odds dice.Odds, auto int) Chances {
		return Chances{Chance: odds.AtLeast(max(difficulty, 1) - auto), Mean: odds.Mean() + float64(auto)}
	}), nil
}

// AttackOdds gives the odds of an attack of one blow as it would be posted now, through the same
// Circumstances and steps as the real one. Unless knowing, it treats the invulnerable as their numbers suggest.
func (w *World) AttackOdds(action *Action, boost Boost, deed int, knowing bool) (Forecast, error) {
	if err := w.declare(action); err != nil {
		return Forecast{}, err
	}
	if !action.HasDice() {
		sure := Chances{Chance: 1}
		return Forecast{Plain: sure, Reroll: sure, Deed: sure}, nil
	}
	payer := w.Actors.Get(action.Actor)
	if payer != nil {
		payer = records.Copy(payer)
	}
	if err := action.payFor(payer, boost); err != nil {
		return Forecast{}, err
	}
	w.readCircumstances(action)
	if action.takePowers(payer, w.copyOf) {
		w.readCircumstances(action)
	}
	s := &action.Strikes[0]
	s.Circumstances.Invulnerable = s.Circumstances.Invulnerable && knowing
	kind, pool := s.Circumstances.Type, action.Rolls[0].pool(s.Circumstances.RollModifiers)

	target := w.Actors.Get(s.Target.Actor)
	dv, against := s.dv(action.Attack, 0), dice.Odds{1}
	if s.Circumstances.defensible() == nil {
		against = dice.OddsOf(target.stuntDice(Defense), dice.TensDouble)
	}
	if s.Circumstances.Contested {
		dv, against = s.Contest.Base.Auto, dice.OddsOf(s.Contest.Base.Dice.Total(), dice.TensDouble)
	}
	toFell := target.levelsTo(kind, character.Unconscious, character.Dying)
	harm := w.harmOdds(s, action.Attack, toFell, 2*pool.Dice.Total()+pool.Auto.Total()+deed-dv.Total())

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
	result.DV, result.Soak, result.Type = dv, s.Circumstances.Soak, kind
	return result, nil
}

// harmOdds gives what a hit would do at each threshold up to the highest.
func (w *World) harmOdds(s *Strike, attack *Attack, toFell, highest int) []Chances {
	maneuver := attack.Rule()
	harm := make([]Chances, max(highest, 0)+1)
	if maneuver.Harm == Harmless || s.Circumstances.Invulnerable || s.Circumstances.Negated ||
		s.Circumstances.Redirect != nil {
		return harm
	}
	odds, rolled := dice.Odds{1}, 0
	for threshold := range harm {
		pool := s.Damage.pool(s.addedDamage(attack, threshold))
		raw, sure := pool.Dice.Total(), pool.Auto.Total()-s.Circumstances.Soak.Total()
		thrown := pool.Dice.Join(s.Circumstances.Blunted).Total()
		if s.unrolled(attack) {
			sure += thrown
		}
		for ; rolled < thrown && !s.unrolled(attack); rolled++ {
			odds = odds.OneMore(w.damageTens())
		}
		if s.hardened(raw) {
			continue
		}
		most := maneuver.dealt(len(odds)+max(sure, 0), s.Pick)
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

// copyOf is an actor whose effects may be changed without touching the record, or nil.
func (w *World) copyOf(id ActorID) *Actor {
	a := w.Actors.Get(id)
	if a == nil {
		return nil
	}
	return new(*a)
}
