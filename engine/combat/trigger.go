package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// trigger sets a power on the open hit, attack or roll that it is for. With none, it waits for the next.
func (c *casting) trigger() {
	t := &c.Touches[0]
	bearer := c.w.Actors.Get(t.Target.Actor)
	if bearer == nil {
		return
	}
	threats, effects := c.threats(), c.triggered(bearer)
	c.apply(t, bearer, func(e power.Effect) bool { return e.Do == power.Bank })
	// A condition is for the target of the attack, which tells of it.
	t.Did = append(
		t.Did,
		slices.DeleteFunc(slices.Clone(effects), func(e Effect) bool { return e.Modifier.Stat == power.Condition })...)
	var found bool
	switch c.def.Trigger {
	case power.WithAttack:
		found = c.onAttack(effects)
	case power.OnRoll, power.JoinBattle:
		found = c.onRoll(effects)
	default:
		found = c.onHit(bearer, threats, effects)
	}
	switch {
	case found || len(effects) == 0:
	case c.def.Trigger == power.WhenHarmed:
		t.Did = nil
		c.leaveToGM()
	default:
		for i := range effects {
			effects[i].Waits = c.def.Trigger
		}
		c.Waiting = len(bearer.Effects)+len(effects) <= mostEffectParts
		c.ForGM = !c.Waiting
		if c.Waiting {
			bearer.Effects = append(bearer.Effects, effects...)
		}
	}
}

// triggered is the power's effects, ready to be set on something.
func (c *casting) triggered(bearer *Actor) (effects []Effect) {
	for _, e := range c.def.Effects {
		effect := c.effect(e, bearer)
		if e.Do == power.Condition {
			effect.Resist, effect.Needs = c.def.Resist, c.def.ResistNeeds
		}
		if e.Do != power.Bank && e.When == power.Worked {
			effects = append(effects, effect)
		}
	}
	return effects
}

// threats lists the strikes that the power could answer, oldest first.
func (c *casting) threats() []Threat {
	targets := c.targets()
	if len(targets) == 0 || !c.def.Trigger.Defends() {
		return nil
	}
	effects := c.triggered(targets[0])
	return slices.DeleteFunc(c.w.Threats(targets[0]), func(t Threat) bool {
		other := c.Against.Action != 0 && c.Against != StrikeRef{t.Action.ID, t.Strike}
		return other || !t.Action.Strikes[t.Strike].admits(effects)
	})
}

// admits reports whether one power's effects could do anything against a strike.
func (s *Strike) admits(effects []Effect) bool {
	if len(effects) == 0 || slices.ContainsFunc(s.Wards, func(e Effect) bool { return e.Name == effects[0].Name }) {
		return false
	}
	return slices.ContainsFunc(effects, func(e Effect) bool {
		return e.Modifier.Stat == power.Prevent || e.On.Names(s.Circumstances.Type.Name())
	})
}

func lowersDV(e Effect) bool { return e.Modifier.Stat == power.DV && e.Modifier.Amount < 0 }

// onHit answers the newest strike that hits, or for a power that invites a hit the newest that misses.
func (c *casting) onHit(bearer *Actor, threats []Threat, effects []Effect) bool {
	if len(threats) == 0 {
		return false
	}
	wantsHit := !slices.ContainsFunc(effects, lowersDV)
	threat := threats[len(threats)-1]
	for _, t := range threats {
		if t.Action.Strikes[t.Strike].Hit == wantsHit {
			threat = t
		}
	}
	s := &threat.Action.Strikes[threat.Strike]
	for _, e := range effects {
		if threat.Action.Applied && !lowersDV(e) && e.Modifier.Stat != power.LegendPoints {
			c.w.ward(&s.Circumstances, threat.Action, s, bearer, e, s.Wards)
		}
		s.Wards = append(s.Wards, e)
	}
	s.Paid, c.Paid = append(s.Paid, c.Paid...), nil
	c.Results = append(c.Results, c.w.WorkOut(threat.Action))
	return true
}

func (c *casting) onAttack(effects []Effect) bool {
	action := c.w.Actions.Newest(func(a *Action) bool { return a.Actor == c.user.ID && a.admits(effects) })
	if action == nil {
		return false
	}
	action.Powers = append(action.Powers, effects...)
	action.Paid, c.Paid = append(action.Paid, c.Paid...), nil
	c.Results = append(c.Results, c.w.WorkOut(action))
	return true
}

// admits reports whether one power's effects could do anything for an attack.
func (a *Action) admits(effects []Effect) bool {
	if a.Attack == nil || !a.HasDice() || len(effects) == 0 ||
		slices.ContainsFunc(a.Powers, func(e Effect) bool { return e.Name == effects[0].Name }) {
		return false
	}
	return slices.ContainsFunc(effects, func(e Effect) bool {
		return e.Modifier.Stat == power.Condition || e.On.Passes(a.rolling(0, true).holds)
	})
}

// onRoll adds to the user's newest open roll that fits, which keeps its dice.
func (c *casting) onRoll(effects []Effect) bool {
	fits := func(r rolling) bool {
		return slices.ContainsFunc(effects, func(e Effect) bool { return e.On.Passes(r.holds) }) && !r.roll.has(c.Name)
	}
	open := func(r *Roll) bool { return r.Actor == c.user.ID && !r.Ordinary && fits(rolling{roll: &r.PoolRoll}) }
	roll := c.w.Joins.Newest(open)
	var action *Action
	if c.def.Trigger == power.OnRoll {
		if plain := c.w.Rolls.Newest(open); plain != nil && (roll == nil || plain.ID > roll.ID) {
			roll = plain
		}
		action = c.w.Actions.Newest(
			func(a *Action) bool { return a.Actor == c.user.ID && a.HasDice() && fits(a.rolling(0, false)) },
		)
	}
	switch {
	case action != nil && (roll == nil || action.ID > roll.ID):
		action.Rolls[0].add(effects)
		action.Paid, c.Paid = append(action.Paid, c.Paid...), nil
		c.Results = append(c.Results, c.w.WorkOut(action))
	case roll != nil:
		roll.add(effects)
		c.Rolled = append(c.Rolled, c.w.Reread(roll))
	}
	return action != nil || roll != nil
}

func (c *PoolRoll) has(name string) bool {
	return slices.ContainsFunc(c.Extra.Dice.Join(c.Extra.Auto), func(t character.Term) bool { return t.Label == name })
}

func (c *PoolRoll) add(effects []Effect) {
	for _, e := range effects {
		switch e.Modifier.Stat {
		case power.Dice:
			c.Extra = c.Extra.plusDice(e.Name, e.Modifier.Amount)
		case power.Successes:
			c.Extra = c.Extra.plusAuto(e.Name, e.Modifier.Amount)
		}
	}
}

func (r *Roll) add(effects []Effect) {
	r.PoolRoll.add(effects)
	for _, e := range effects {
		if e.Modifier.Stat == power.First {
			r.First = max(e.Modifier.Amount, 1)
		}
	}
}

// takeWaiting removes and returns the effects of each power that waits for a trigger, and that fits.
// The actor may be nil.
func (a *Actor) takeWaiting(trigger power.Trigger, fits func([]Effect) bool) (taken []Effect) {
	if a == nil {
		return nil
	}
	var tried []string
	for _, e := range slices.Clone(a.Effects) {
		if e.Waits != trigger || slices.Contains(tried, e.Name) {
			continue
		}
		tried = append(tried, e.Name)
		// A power that was paid for twice waits twice, and is taken once.
		var one, rest []Effect
		for _, other := range a.Effects {
			if other.Waits == trigger && other.Name == e.Name && !slices.ContainsFunc(one, other.sameKind) {
				one = append(one, other)
			} else {
				rest = append(rest, other)
			}
		}
		if fits(one) {
			a.Effects, taken = rest, append(taken, one...)
		}
	}
	return taken
}

func (e Effect) sameKind(other Effect) bool {
	return e.Modifier.Stat == other.Modifier.Stat && e.On == other.On
}

func (a *Actor) takeForRoll(trigger power.Trigger, r rolling) []Effect {
	return a.takeWaiting(trigger, func(effects []Effect) bool {
		return slices.ContainsFunc(effects, func(e Effect) bool { return e.On.Passes(r.holds) })
	})
}

// takePowers sets on an action the powers that were waiting for it, its actor's and its targets'.
func (a *Action) takePowers(actor *Actor, target func(ActorID) *Actor) (took bool) {
	if !a.HasDice() {
		return false
	}
	taken := actor.takeWaiting(power.WithAttack, a.admits)
	a.Powers, took = append(a.Powers, taken...), len(taken) > 0
	for i := range a.Strikes {
		s := &a.Strikes[i]
		taken = target(s.Target.Actor).takeWaiting(power.WhenHit, s.admits)
		s.Wards, took = append(s.Wards, taken...), took || len(taken) > 0
	}
	return took
}

// waitAgain gives back the powers that were paid for ahead, and have not been needed after all.
func (a *Actor) waitAgain(effects *[]Effect) {
	*effects = slices.DeleteFunc(*effects, func(e Effect) bool {
		if e.Waits != "" && a != nil && len(a.Effects) < mostEffectParts {
			a.Effects = append(a.Effects, e)
		}
		return e.Waits != ""
	})
}
