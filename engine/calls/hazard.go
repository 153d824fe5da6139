package calls

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// HazardOrder is fire, a fall or a trap.
type HazardOrder struct {
	Damage, Who, Resist, Note string
	Difficulty                int
	// Soak is false if no soak counts. Left out, it does.
	Soak *bool
}

// Hazard applies one to each victim in turn. For the GM.
func Hazard(c *engine.Campaign, o HazardOrder) (told result.Told[result.Outcome], err error) {
	damage, err := character.ParseDamage(o.Damage)
	if err != nil {
		return told, err
	}
	note, err := input.Post(c, nil, posts.Pose, "note", o.Note)
	if err != nil {
		return told, err
	}
	victims, err := whoIsMeant(c, o.Who)
	if err != nil {
		return told, err
	}
	resists, err := resistances(c, victims, o)
	if err != nil {
		return told, err
	}
	var p result.Played
	soaked := o.Soak == nil || *o.Soak
	for i, victim := range victims {
		hit := c.World.Endanger(c.Caller.User, victim, damage, soaked, resists[i], o.Difficulty)
		p.Results = append(p.Results, hit)
	}
	firstSeen := slices.IndexFunc(victims, func(a *combat.Actor) bool { return !engine.Unseen(a) })
	p.Results[max(firstSeen, 0)].Action.Pose = note
	return result.Tell(c, engine.AllUnseen(victims), func(au *result.Audience) result.Outcome {
		seen := p
		seen.Results = slices.DeleteFunc(slices.Clone(p.Results), func(w *combat.ActionResult) bool {
			return au.Hides(engine.Unseen(c.World.Actors.Get(w.Action.Strikes[0].Target.Actor)))
		})
		return au.Outcome(seen)
	}), nil
}

// resistances gives each victim's roll, or nil. A stat block has no traits, and resists with its Strength.
func resistances(c *engine.Campaign, victims []*combat.Actor, o HazardOrder) ([]*combat.PoolRoll, error) {
	rolls := make([]*combat.PoolRoll, len(victims))
	if o.Resist == "" && o.Difficulty > 0 {
		return nil, refusal.New("A difficulty is for a roll to resist. Add resist:, such as dex+athletics.")
	}
	for i, victim := range victims {
		if victim.Guest() {
			return nil, engine.NeedSheet(victim)
		}
		if o.Resist == "" {
			continue
		}
		pool, err := input.ParsePool(c, o.Resist)
		if err != nil {
			return nil, err
		}
		roll := victim.PoolOf("")
		if victim.Sheet != nil || len(pool.Phrases) == 0 {
			if roll, err = input.RollOf(victim, pool.Pool, input.Labelled("typed")); err != nil {
				return nil, err
			}
		}
		rolls[i] = &roll
	}
	return rolls, nil
}
