package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// Cast is what a power brings to the attack that it makes.
type Cast struct {
	// Reach is close, ranged or area.
	Reach power.Filter `json:"reach"`
	// Sure makes the damage and the threshold levels, with no roll.
	Sure bool `json:"sure,omitempty"`
}

// IsAction reports a use that is posted: an attack at someone, or a power with a Speed whose user has a seat.
func (w *World) IsAction(user *Actor, u *Use) bool {
	c := w.casting(user, u)
	b, _ := w.SeatOf(user.ID)
	return c.attacks() || b != nil && c.def.Speed > 0
}

func (c *casting) attacks() bool { return c.def.Attack() != nil && len(c.Targets()) > 0 }

// ActionFor makes a use that has begun into an action, which takes over its price.
func (w *World) ActionFor(user *Actor, u *Use) *Action {
	action := &Action{Kind: Misc, Power: u, Paid: u.Paid}
	u.Paid = nil
	c := w.casting(user, u)
	if c.attacks() {
		c.arm(action)
	} else if roll, difficulty, rolls := w.RollFor(user, u); rolls {
		action.Rolls, action.Difficulty = []PoolRoll{roll}, difficulty
	}
	return action
}

// arm makes an action the power's attack. Its other effects go with that attack.
func (c *casting) arm(action *Action) {
	e := c.def.Attack()
	attack := &Attack{Maneuver: Maneuver(e.What)}
	for _, target := range c.Targets() {
		attack.Blows = append(attack.Blows, Blow{Target: target})
	}
	if c.def.Roll != "" {
		attack.Pool = new(c.roll())
	}
	if e.To != "" {
		attack.Cast = &Cast{Reach: cmp.Or(e.On, power.Close), Sure: e.Sure}
		attack.Damage = &character.Damage{Dice: max(c.value(e.Amount, c.firstTarget()), 0), Type: DamageType(e.To)}
	}
	action.Kind, action.Attack = Strikes, attack
	if c.def.Target == power.Attacker && c.Speed == 0 {
		action.Answers = c.Against.Action
	}
	for _, other := range c.def.Effects {
		if other.Do == power.Attack || forUser(&other) {
			continue
		}
		if other.When == power.Worked && !other.Do.Strikes() {
			other.When = power.Hitting
		}
		if c.suits(&other, c.firstTarget()) {
			action.Powers = append(action.Powers, c.withAttack(&other))
		}
	}
}

// withAttack is an effect as it goes with one attack of the user's.
// A condition for the target needs no rider: the strike inflicts it, and shows it beforehand.
func (c *casting) withAttack(e *power.Effect) Effect {
	if e.Do != power.Condition || e.User || e.By != "" || e.When == power.Struck {
		return c.effect(e, c.user, cmp.Or(c.firstTarget(), c.user))
	}
	plain := *e
	plain.When = power.Worked
	effect := c.effect(&plain, c.user, c.user)
	effect.Resist, effect.Needs, effect.OnHit = c.def.Resist, c.def.ResistNeeds, e.When == power.Hitting
	return effect
}

// arm is the attack that a power makes, in place of a weapon.
func (cast *Cast) arm(user *Actor) Arm {
	return Arm{Speed: defaultSpeed, Close: cast.Reach == power.Close, Strength: user.rating(string(character.Strength))}
}

// attacked does what a power that is an attack does besides, once its strikes have landed.
func (c *casting) attacked(action *Action) {
	c.Played = true
	c.countUse()
	c.bleed()
	if own, has := c.ownPlan(power.Worked, cmp.Or(c.firstTarget(), c.user)); has {
		c.apply(own)
	}
	if c.def.Kept {
		c.keepHold(action)
	}
}

// keepHold ties the clinch that a kept power has made to that power, and lets go of anyone whom it held before.
func (c *casting) keepHold(action *Action) {
	hold := Effect{Name: c.Name, Power: true, Modifier: Modifier{Stat: power.Condition}, By: c.user.ID, Kept: true}
	hold.On = power.Held
	for _, a := range c.w.affected() {
		if !slices.ContainsFunc(action.Strikes, func(s Strike) bool { return s.Target.Actor == a.ID }) {
			a.end(func(e Effect) bool { return e.like(hold) && e.By == hold.By })
		}
	}
	for _, s := range action.Strikes {
		target := c.w.Actors.Get(s.Target.Actor)
		if holds(c.user, target) && !slices.ContainsFunc(target.Effects, hold.like) {
			_ = target.Affect(hold) // With no room for it, the clinch is an ordinary one.
		}
	}
}

// Assailant finds whose attack a power would answer, and notes that attack in the use. It is the newest that is
// pending or open on the user. A power that moves the attacker's seat needs one that is pending in a battle.
func (w *World) Assailant(user *Actor, u *Use) (*Actor, error) {
	movesSeat := w.casting(user, u).def.Does(power.Seat)
	for _, t := range slices.Backward(w.Threats(user)) {
		attacker := w.Actors.Get(t.Action.Actor)
		pendingInBattle := !t.Action.Applied && t.Action.Battle != 0
		if attacker != nil && (pendingInBattle || !movesSeat) {
			u.Against = StrikeRef{t.Action.ID, t.Strike}
			return attacker, nil
		}
	}
	if movesSeat {
		return nil, refusal.New("%s answers an attack pending in a battle, and %s faces none.", u.Name, user.Name)
	}
	return nil, refusal.New("%s answers an attack, and %s faces none.", u.Name, user.Name)
}

// answersTo lists the attacks that wait to be applied with an action.
func (w *World) answersTo(action *Action) []*Action {
	return w.posts.Records(func(p postOutline) bool { return p.Answers == action.ID && action.ID != 0 })
}

// daunt makes an attacker resist each power of its targets' that it has not met yet.
func (w *World) daunt(action *Action) {
	attacker := w.Actors.Get(action.Actor)
	if attacker == nil || attacker.Guest() {
		return
	}
	for _, s := range action.Strikes {
		target := w.Actors.Get(s.Target.Actor)
		for _, e := range slices.Collect(target.inForce(power.Daunt)) {
			dv := Effect{Name: e.Name, Power: true, Modifier: Modifier{Stat: power.DV}, By: e.By, Against: attacker.ID}
			if slices.ContainsFunc(target.Effects, dv.like) || len(target.Effects) >= mostEffectParts {
				continue
			}
			resisted := w.read(&PoolRoll{Base: attacker.resistance(e.Resist, target)}, Pool{}).Successes
			dv.Amount = max(e.Amount-resisted, 0)
			target.Effects = append(target.Effects, dv)
		}
	}
}
