// Package powers uses knacks and boons, and starts and ends effects.
package powers

import (
	"cmp"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// PowerUse asks to activate a power, named in full or by the Key on a button.
type PowerUse struct {
	As, Name string
	Key      result.PowerKey
	input.PowerUse
	Waive bool
	Extra character.Cost
	Pose  string
	// Against, if set, is the strike that it answers.
	Against combat.StrikeRef
}

// IsAction reports a use that is posted as an action: an attack, or a power with a Speed in a battle.
// For one that cannot be read it is false, and UsePower says why.
func IsAction(c *engine.Campaign, o PowerUse) bool {
	users, err := c.NeedActors(o.As)
	return err == nil && slices.ContainsFunc(users, func(a *combat.Actor) bool {
		use, err := o.read(c, a)
		return err == nil && c.World.IsAction(a, use)
	})
}

func (o PowerUse) read(c *engine.Campaign, a *combat.Actor) (*combat.Use, error) {
	p, err := o.find(a)
	if err != nil {
		return nil, err
	}
	use, err := input.Use(c, a, p, o.PowerUse)
	if err == nil && o.Against.Action != 0 {
		use.Against = o.Against
	}
	return use, err
}

// begin reads a use for someone, and takes its price.
func (o PowerUse) begin(c *engine.Campaign, a *combat.Actor) (*combat.Use, error) {
	use, err := o.read(c, a)
	if err != nil {
		return nil, err
	}
	if err := c.World.Begin(a, use, combat.Terms{Waive: o.Waive, Extra: o.Extra, ByGM: c.IsGM()}); err != nil {
		return nil, err
	}
	c.EnterBattleOf(a)
	c.World.Reveal(a, use.Targets())
	return use, nil
}

func (o PowerUse) find(a *combat.Actor) (character.Power, error) {
	if o.Key == 0 {
		return a.Power(o.Name)
	}
	for _, p := range a.Powers() {
		if result.KeyOf(p.Name) == o.Key {
			return p, nil
		}
	}
	return character.Power{}, refusal.New("That power is no longer on the sheet.")
}

// UsePower pays for a power that is no action, makes its roll and plays it.
func UsePower(c *engine.Campaign, o PowerUse) (told result.Told[result.Update], err error) {
	users, err := c.NeedActors(o.As)
	if err != nil {
		return told, err
	}
	if len(users) > 1 {
		return useTogether(c, o, users)
	}
	a := users[0]
	pose, err := input.Post(c, a, posts.Pose, "pose", o.Pose)
	if err != nil {
		return told, err
	}
	var before character.Points
	if a.Sheet != nil {
		before = a.Sheet.Points
	}
	use, err := o.begin(c, a)
	if err != nil {
		return told, err
	}
	own, changed, err := play(c, a, use, pose)
	if err != nil {
		return told, err
	}
	c.DropPose()
	private := !announce(c, a, use, pose)
	return result.Tell(c, private, func(au *result.Audience) result.Update {
		u := result.Update{Power: au.Power(a, use), Of: []result.Edited{}}
		played := result.Played{Rolled: append(own, changed.Rolled...), Results: changed.Results, Spender: a}
		if u.Outcome = au.Outcome(played); u.Purse != nil {
			u.Of = append(u.Of, result.PointsSince(a, before))
		}
		if own == nil {
			u.Power.Pose = c.Words(pose)
		}
		return u
	}), nil
}

// announce reports whether the table hears of a use, and brings its user on stage if so.
// If not, what it has summoned stays offstage too.
func announce(c *engine.Campaign, a *combat.Actor, use *combat.Use, pose posts.ID) bool {
	reachesPlayer := slices.ContainsFunc(use.Targets(), func(t combat.Target) bool {
		target := c.World.Actors.Get(t.Actor)
		return target != nil && target.Owner != ""
	})
	offstage := c.Offstage(a.Outline())
	secret := offstage || engine.RatingsHidden(a)
	if !engine.Unseen(a) && (!secret || reachesPlayer || pose != 0) {
		c.Introduce(a)
		return true
	}
	for _, id := range use.Summoned {
		if summoned := c.World.Actors.Get(id); summoned != nil {
			summoned.Prepared = offstage
		}
	}
	return false
}

// useTogether has each of a group use a power that has no roll. It passes over those who cannot, unless none can.
func useTogether(c *engine.Campaign, o PowerUse, group []*combat.Actor) (told result.Told[result.Update], err error) {
	pose, err := input.Post(c, group[0], posts.Pose, "pose", o.Pose)
	if err != nil {
		return told, err
	}
	var users []*combat.Actor
	var uses []*combat.Use
	var changed result.Played
	var refused error
	heard := true
	for _, a := range group {
		if p, missing := o.find(a); missing == nil && (combat.Playing(p, "").Roll != "" || o.Waive) {
			return told, refusal.New("Use %s for one at a time, as in as:%s.", p.Name, a.Name)
		}
		use, err := o.begin(c, a)
		if err != nil {
			refused = cmp.Or(refused, err)
			continue
		}
		after := c.World.Play(a, use, nil, 0)
		changed.Rolled = append(changed.Rolled, after.Rolled...)
		changed.Results = append(changed.Results, after.Results...)
		users = append(users, a)
		uses = append(uses, use)
		heard = announce(c, a, use, pose) && heard
	}
	if users == nil {
		return told, refused
	}
	return result.Tell(c, !heard, func(au *result.Audience) result.Update {
		all := au.Power(users[0], uses[0])
		for i := 1; i < len(users); i++ {
			one := au.Power(users[i], uses[i])
			all.With = append(all.With, one.Who)
			all.Touched = append(all.Touched, one.Touched...)
		}
		all.Pose = c.Words(pose)
		return result.Update{Power: all, Of: []result.Edited{}, Outcome: au.Outcome(changed)}
	}), nil
}

// play returns the power's own roll, if it has one, and what the power has changed.
func play(
	c *engine.Campaign,
	a *combat.Actor,
	use *combat.Use,
	pose posts.ID,
) ([]combat.Rolled, combat.Aftermath, error) {
	pool, difficulty, rolls := c.World.RollFor(a, use)
	if !rolls {
		return nil, c.World.Play(a, use, nil, 0), nil
	}
	rolled, err := c.World.Roll(
		&combat.Roll{Roller: c.Roller(a), PoolRoll: pool, Difficulty: difficulty, Note: pose, Power: use},
		combat.Boost{},
	)
	c.BindStunts()
	return []combat.Rolled{rolled}, rolled.Changed, err
}

// EndPower ends a power that someone has used, on whoever bears it.
func EndPower(c *engine.Campaign, as, name string) (result.Told[result.Update], error) {
	a, err := c.NeedActor(as)
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	return result.UpdateEach(c, []*combat.Actor{a}, func(e *result.Edit) error {
		active := c.World.PowersOf(a)
		i, err := names.Pick("active power", name, active)
		if err != nil {
			return err
		}
		c.World.EndPower(a, active[i])
		e.Change(active[i], "active", "ended")
		return nil
	})
}
