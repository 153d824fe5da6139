// Package powers uses knacks and boons, and starts and ends effects.
package powers

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// PowerUse asks to activate a power, named in full or by the Key on a button.
type PowerUse struct {
	As, Name           string
	Key                result.PowerKey
	Waive              bool
	Extra              character.Cost
	Target, Mode, Pose string
	Amount             int
	// Against and Strike, if set, name the strike that it answers.
	Against combat.RollID
	Strike  int
}

// UsePower pays for a power, makes its roll and plays it.
func UsePower(c *engine.Campaign, o PowerUse) (told result.Told[result.Update], err error) {
	a, err := c.NeedScion(o.As)
	if err != nil {
		return told, err
	}
	pose, err := input.Prose("pose", o.Pose, input.MaxPose)
	if err != nil {
		return told, err
	}
	before := a.Sheet.Points
	use, err := o.begin(c, a)
	if err != nil {
		return told, err
	}
	c.World.Reveal(a, use.Targets())
	own, changed, err := play(c, a, use, pose)
	if err != nil {
		return told, err
	}
	c.DropPose()
	reachesPlayer := slices.ContainsFunc(
		use.Targets(),
		func(t combat.Target) bool { return c.World.Actors.Get(t.Actor).Owner != "" },
	)
	private := engine.RatingsHidden(a) && !reachesPlayer && pose == "" || engine.Unseen(a)
	if !private {
		c.Introduce(a)
	}
	return result.Tell(c, private, func(au *result.Audience) result.Update {
		u := result.Update{Power: au.Power(a, use), Of: []result.Edited{}}
		u.Outcome = au.Outcome(
			result.Played{Rolled: append(own, changed.Rolled...), Results: changed.Results, Spender: a},
		)
		if u.Purse != nil {
			u.Of = append(u.Of, result.PointsSince(a, before))
		}
		if own == nil {
			u.Power.Pose, u.Power.Author = pose, c.Caller.User
		}
		return u
	}), nil
}

func (o PowerUse) begin(c *engine.Campaign, a *combat.Actor) (*combat.Use, error) {
	p, err := o.find(a.Sheet)
	if err != nil {
		return nil, err
	}
	use, err := input.Use(c, a, p, o.Target, o.Mode, o.Amount)
	if err == nil && o.Waive {
		err = a.Sheet.Waivable(p)
	}
	if err != nil {
		return nil, err
	}
	use.Against = combat.StrikeRef{Action: o.Against, Strike: o.Strike}
	return use, c.World.Begin(a, use, o.Waive, o.Extra)
}

// play returns the power's own roll, if it has one, and what the power has changed.
func play(
	c *engine.Campaign,
	a *combat.Actor,
	use *combat.Use,
	pose string,
) ([]combat.Rolled, combat.Aftermath, error) {
	pool, difficulty, rolls := c.World.RollFor(a, use)
	if !rolls {
		return nil, c.World.Play(a, use, nil, 0), nil
	}
	rolled, err := c.World.Roll(
		&combat.Roll{Roller: c.Roller(a), PoolRoll: pool, Difficulty: difficulty, Note: pose, Posed: true, Power: use},
		combat.Boost{},
	)
	c.BindStunts()
	return []combat.Rolled{rolled}, rolled.Changed, err
}

func (o PowerUse) find(s *character.Sheet) (character.Power, error) {
	if o.Key == 0 {
		return s.Power(o.Name)
	}
	if i := slices.IndexFunc(s.Powers, func(p character.Power) bool { return result.KeyOf(p.Name) == o.Key }); i >= 0 {
		return s.Powers[i], nil
	}
	return character.Power{}, refusal.New("That power is no longer on the sheet.")
}

// EndPower ends a power that a character has used, on whoever bears it.
func EndPower(c *engine.Campaign, as, name string) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, _ *character.Sheet) error {
		active := c.World.PowersOf(e.Actor)
		i, err := names.Pick("active power", name, active)
		if err != nil {
			return err
		}
		c.World.EndPower(e.Actor, active[i])
		e.Change(active[i], "active", "ended")
		return nil
	})
}
