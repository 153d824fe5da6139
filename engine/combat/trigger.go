package combat

import (
	"slices"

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
	c.apply(c.plan(0, bearer, bearer, func(e *power.Effect) bool { return e.Do == power.Bank }))
	for _, e := range effects {
		if e.Stat != power.Condition { // A condition is for the target of the attack, which tells of it.
			t.Did = append(t.Did, e)
		}
	}
	var found bool
	switch c.def.Trigger {
	case power.WithAttack:
		found = c.onAttack(bearer, effects)
	case power.OnRoll, power.JoinBattle:
		found = c.onCompulsion(bearer, effects) || c.onRoll(bearer, effects)
	default:
		found = c.onHit(bearer, threats, effects)
	}
	switch {
	case found || len(effects) == 0:
	case c.def.Trigger == power.WhenHarmed:
		t.Did = nil
		c.leaveToGM()
	default:
		c.wait(bearer, effects)
	}
}

func (c *casting) wait(bearer *Actor, effects []Effect) {
	c.Waiting = len(bearer.Effects)+len(effects) <= mostEffectParts
	c.ForGM = !c.Waiting
	for _, e := range effects {
		if e.Waits = c.def.Trigger; c.Waiting {
			bearer.Effects = append(bearer.Effects, e)
		}
	}
}

// raiseWaiting gives effects that are still waiting the numbers of a better roll.
func (c *casting) raiseWaiting() {
	t, bearer := &c.Touches[0], c.firstTarget()
	if bearer == nil {
		return
	}
	for _, e := range c.triggered(bearer) {
		waiting := slices.IndexFunc(bearer.Effects, func(held Effect) bool { return held.Waits != "" && held.like(e) })
		if told := slices.IndexFunc(t.Did, e.like); waiting >= 0 && told >= 0 {
			bearer.Effects[waiting].Modifier, t.Did[told].Modifier = e.Modifier, e.Modifier
		}
	}
}

// triggered is the power's effects, ready to be set on something.
func (c *casting) triggered(bearer *Actor) (effects []Effect) {
	for i := range c.def.Effects {
		switch e := &c.def.Effects[i]; {
		case e.Do == power.Bank || !follows(e, power.Worked) || !c.suits(e, bearer):
		case c.def.Trigger == power.WithAttack && bearer == c.user:
			effects = append(effects, c.withAttack(e))
		default:
			effects = append(effects, c.effect(e, bearer, bearer))
		}
	}
	for i, e := range effects {
		effects[i].Amount, effects[i].Live = bearer.Amount(e.Modifier), "" // It is for one occasion.
	}
	return effects
}

// threats lists the strikes that the power could answer, oldest first.
func (c *casting) threats() []Threat {
	if c.def.Target == power.Attacker {
		return c.w.Threats(c.user)
	}
	bearer := c.firstTarget()
	if bearer == nil || !c.def.Trigger.Defends() {
		return nil
	}
	effects := c.triggered(bearer)
	return slices.DeleteFunc(c.w.Threats(bearer), func(t Threat) bool {
		other := c.Against.Action != 0 && c.Against != StrikeRef{t.Action.ID, t.Strike}
		return other || !t.admits(effects)
	})
}

func (t Threat) strike() *Strike { return &t.Action.Strikes[t.Strike] }

func (t Threat) incoming() incoming { return t.Action.incoming(t.strike(), &t.strike().Circumstances) }

// admits reports whether one power's effects could do anything against a strike.
func (t Threat) admits(effects []Effect) bool {
	if len(effects) == 0 || hasPower(t.strike().Wards, effects[0].Name) {
		return false
	}
	blow := t.incoming()
	return slices.ContainsFunc(effects, func(e Effect) bool {
		switch e.Stat {
		case power.Prevent:
			return blow.Surprised || e.On != power.Surprised
		case power.Rider:
			return blow.Attack && e.Rider.By.Passes(t.Action.rolling(t.Strike, false).holds)
		}
		return e.bearsOn(blow)
	})
}

func hasPower(effects []Effect, name string) bool {
	return slices.ContainsFunc(effects, func(e Effect) bool { return e.Name == name })
}

func lowersDV(e Effect) bool { return e.Stat == power.DV && e.Amount < 0 }

// onHit answers the newest strike that hits, or for a power that invites a hit the newest that misses.
func (c *casting) onHit(bearer *Actor, threats []Threat, effects []Effect) bool {
	if len(threats) == 0 {
		return false
	}
	wantsHit := !slices.ContainsFunc(effects, lowersDV)
	threat := threats[len(threats)-1]
	for _, t := range threats {
		if t.strike().Hit == wantsHit {
			threat = t
		}
	}
	action, s := threat.Action, threat.strike()
	for _, e := range effects {
		if action.Applied && !lowersDV(e) {
			c.w.ward(&s.Circumstances, action, s, bearer, e, s.Wards)
			attacker := c.w.Actors.Get(action.Actor)
			s.Landings = append(s.Landings, e.struck(action, bearer, attacker, action.rolling(threat.Strike, false))...)
		}
		s.Wards = append(s.Wards, e)
	}
	s.Paid = append(s.Paid, c.Paid...)
	c.Paid = nil
	c.Results = append(c.Results, c.w.WorkOut(action))
	return true
}

func (c *casting) onAttack(bearer *Actor, effects []Effect) bool {
	action := c.w.Actions.Newest(func(a *Action) bool { return a.Actor == bearer.ID && a.admits(effects) })
	if action == nil {
		return false
	}
	action.Powers = append(action.Powers, effects...)
	action.Paid = append(action.Paid, c.Paid...)
	c.Paid = nil
	c.Results = append(c.Results, c.w.WorkOut(action))
	return true
}

// admits reports whether one power's effects could do anything for an attack.
func (a *Action) admits(effects []Effect) bool {
	if a.Attack == nil || !a.HasDice() || len(effects) == 0 || hasPower(a.Powers, effects[0].Name) {
		return false
	}
	r := a.rolling(0, true)
	return slices.ContainsFunc(effects, func(e Effect) bool {
		if e.Rider != nil {
			return e.Rider.By.Passes(r.holds)
		}
		return e.Stat == power.Condition || e.bearsOn(r)
	})
}

// openRoll is a roll that a power could still join: a plain or Join Battle roll, or that of a posted action.
type openRoll struct {
	rolling
	plain  *Roll
	action *Action
}

// openRoll finds the bearer's newest open roll that some effects fit.
func (c *casting) openRoll(bearer *Actor, effects []Effect) (newest openRoll, found bool) {
	var newestID RollID
	consider := func(id RollID, open openRoll) {
		if id > newestID && open.takes(effects) && !open.roll.has(c.Name) {
			newestID, newest = id, open
		}
	}
	theirs := func(r *Roll) bool { return r.Actor == bearer.ID && !r.Ordinary }
	rolls := c.w.Joins.Where(theirs)
	if c.def.Trigger == power.OnRoll {
		rolls = append(rolls, c.w.Rolls.Where(theirs)...)
		for _, action := range c.w.Posted(bearer.ID) {
			if action.HasDice() {
				consider(action.ID, openRoll{rolling: action.firstRoll(bearer), action: action})
			}
		}
	}
	for _, r := range rolls {
		consider(r.ID, openRoll{rolling: r.rolling(bearer), plain: r})
	}
	return newest, newestID != 0
}

// onRoll adds to the bearer's newest open roll that fits, which keeps its dice.
func (c *casting) onRoll(bearer *Actor, effects []Effect) bool {
	open, found := c.openRoll(bearer, effects)
	switch {
	case !found:
	case open.action != nil:
		open.add(effects)
		open.action.Paid = append(open.action.Paid, c.Paid...)
		c.Paid = nil
		c.Results = append(c.Results, c.w.WorkOut(open.action))
	default:
		open.plain.add(open.rolling, effects)
		c.Rolled = append(c.Rolled, c.w.Reread(open.plain))
	}
	return found
}

// rolling is what a plain roll is for. The roller may be nil.
func (r *Roll) rolling(roller *Actor) rolling {
	return rolling{roll: &r.PoolRoll, lost: roller.lostDice(&r.PoolRoll, r.Modifiers)}
}

// firstRoll is what the action's first roll is for. The actor may be nil.
func (a *Action) firstRoll(actor *Actor) rolling {
	r := a.rolling(0, false)
	r.lost = actor.lostDice(r.roll, actor.modifiers(r))
	return r
}

// BonusLabel names the plain numbers that were typed beside a pool's traits.
const BonusLabel = "bonus"

// lostDice counts the dice that a roll has lost to typed penalties and to the GM's effects, and not had back.
func (a *Actor) lostDice(roll *PoolRoll, modifiers Pool) int {
	if a == nil {
		return 0
	}
	lost := 0
	for _, term := range slices.Concat(roll.Base.Dice, roll.Bonus.Dice, modifiers.Dice) {
		if e := a.Effect(term.Label); term.Label == BonusLabel || e != nil && e.ByGM {
			lost += max(-term.Value, 0)
		}
	}
	return max(lost-roll.Restored, 0)
}

// takes reports whether any of some effects would do something for the roll.
func (r rolling) takes(effects []Effect) bool {
	return slices.ContainsFunc(effects, func(e Effect) bool {
		return e.bearsOn(r) && (e.Stat != power.MDV || r.mental()) && (e.Stat != power.Restore || r.lost > 0)
	})
}

func (p *PoolRoll) has(name string) bool { return counted(p.Extra.Dice.Join(p.Extra.Auto), name) }

// add gives the roll what some effects add to it.
func (r rolling) add(effects []Effect) {
	roll := r.roll
	for _, e := range effects {
		switch {
		case !r.takes([]Effect{e}):
		case e.Stat == power.Dice:
			roll.Extra = roll.Extra.plusDice(e.Name, e.Amount)
		case e.Stat == power.Successes, e.Stat == power.MDV:
			roll.Extra = roll.Extra.plusAuto(e.Name, e.Amount)
		case e.Stat == power.Restore:
			back := min(max(e.Amount, 0), r.lost)
			roll.Extra = roll.Extra.plusDice(e.Name, back)
			roll.Restored += back
			r.lost -= back
		}
	}
}

func (r *Roll) add(as rolling, effects []Effect) {
	as.add(effects)
	for _, e := range effects {
		if e.Stat == power.First {
			r.First = max(e.Amount, 1)
		}
	}
}

// takePowers adds the roller's powers that were waiting for such a roll. The roller may be nil.
func (r *Roll) takePowers(roller *Actor, trigger power.Trigger) {
	as := r.rolling(roller)
	r.add(as, roller.takeWaiting(trigger, as.takes))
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
			a.Effects = rest
			taken = append(taken, one...)
		}
	}
	return taken
}

// takePowers sets on an action the powers that were waiting for it, its actor's and its targets'.
func (a *Action) takePowers(actor *Actor, target func(ActorID) *Actor) (took bool) {
	if !a.HasDice() {
		return false
	}
	taken := actor.takeWaiting(power.WithAttack, a.admits)
	a.Powers = append(a.Powers, taken...)
	took = len(taken) > 0
	for i := range a.Strikes {
		s := &a.Strikes[i]
		taken = target(s.Target.Actor).takeWaiting(power.WhenHit, Threat{a, i}.admits)
		s.Wards = append(s.Wards, taken...)
		took = took || len(taken) > 0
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
