package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// RollFor is a power's roll and its difficulty, and false if it has none.
func (w *World) RollFor(user *Actor, u *Use) (roll PoolRoll, difficulty int, rolls bool) {
	c := w.casting(user, u)
	if c.def.Roll == "" {
		return roll, 0, false
	}
	if c.def.Difficulty.AboutTarget() && len(c.Touches) > 0 {
		c.assumeLegend(&c.Touches[0], c.firstTarget())
	}
	return c.roll(), max(c.value(c.def.Difficulty, c.firstTarget()), 0), true
}

func (c *casting) roll() PoolRoll {
	roll := c.user.PoolOf(c.def.Roll)
	if c.def.Attack() != nil && c.user.Sheet != nil {
		roll.Base.Auto = c.user.Rated().PoolOf(c.def.Roll).Epic // An attack always gets its Epic successes.
	}
	if c.def.NoEpics {
		roll.Base.Auto = nil
	}
	p, _ := c.user.held(c.Name)
	roll.Purview = p.Purview
	return roll
}

// Play makes a power work. The reading is its roll's, or nil if it has none.
// A better roll may play it again, and then applies only the increase.
func (w *World) Play(user *Actor, u *Use, reading *Reading, needs int) Aftermath {
	c := w.casting(user, u)
	if c == nil {
		return Aftermath{}
	}
	c.play(reading, needs)
	w.Upkeep()
	return c.Aftermath
}

func (c *casting) play(reading *Reading, needs int) {
	first := !c.Played
	if first && c.def.Kept {
		c.w.endPower(c.user, c.Name)
	}
	if reading != nil && reading.Successes < needs {
		if reading.Botch && first {
			c.touchAll(power.Botched)
		}
		return
	}
	if reading != nil {
		if !first && reading.Successes <= c.Successes {
			return
		}
		c.Successes = reading.Successes
	}
	c.Played = true
	if first {
		c.countUse()
		c.bleed()
	}
	switch d := c.def; {
	case d.Trigger == power.Passive:
		c.ForGM = !d.Automated()
	case len(d.Effects) == 0 || len(c.Targets()) == 0:
		c.leaveToGM()
	case d.Trigger.AtOnce():
		c.touchAll(power.Worked)
		c.ForGM = c.ForGM || !d.Automated()
	case first:
		c.trigger()
	case c.Waiting:
		c.raiseWaiting()
	}
}

// leaveToGM rolls for any who resist, and marks the power as in use so that it can be ended.
func (c *casting) leaveToGM() {
	c.ForGM = true
	if c.def.Trigger.AtOnce() && len(c.def.Effects) == 0 {
		c.touchAll(power.Worked)
	}
	if !c.user.Using(c.Name) {
		_ = c.user.Affect(Effect{Name: c.Name, Power: true}) // Begin has checked that there is room.
	}
}

// bleed deals the part of the price that is paid in health. A stat block pays only Legend.
func (c *casting) bleed() {
	if levels := c.value(c.def.Health, nil); levels > 0 && c.user.Sheet != nil {
		c.w.Wound(c.user, Wound{Type: character.Lethal, Levels: levels})
		price := Effect{Modifier: Modifier{Stat: power.Harm, Amount: levels}, To: character.Lethal}
		c.Touches = append(c.Touches, Touch{Target: TargetOf(c.user), SelfOnly: true, Did: []Effect{price}})
	}
}

// forUser reports an effect that is the user's, whoever the targets are.
// On a rider, user means something else: that it lands on whoever bears it.
func forUser(e *power.Effect) bool { return e.User && !e.When.Rides() || e.Do == power.Summon }

// follows reports whether an effect comes of a verdict. A rider is set when the use works.
func follows(e *power.Effect, verdict power.Verdict) bool {
	return e.When == verdict || e.When.Rides() && verdict == power.Worked
}

// plan is the effects that one of the Touches is to get, by their places in the definition.
type plan struct {
	touch   int
	bearer  *Actor
	effects map[int]Effect
}

// plan works out the chosen effects for a bearer. Their formulas are about the target.
func (c *casting) plan(touch int, bearer, target *Actor, chosen func(*power.Effect) bool) plan {
	p := plan{touch, bearer, map[int]Effect{}}
	for i := range c.def.Effects {
		if e := &c.def.Effects[i]; chosen(e) && c.suits(e, target) {
			p.effects[i] = c.effect(e, bearer, target)
		}
	}
	return p
}

func (c *casting) suits(e *power.Effect, target *Actor) bool {
	return (e.Only == "" || c.meets(e.Only, target)) && (e.If == "" || c.value(e.If, target) > 0)
}

// touchAll judges each target in turn, and applies the effects that its verdict calls for.
// Every number is worked out before any effect is applied, so that none depends on another.
func (c *casting) touchAll(verdict power.Verdict) {
	c.takeBackLasting()
	most := len(c.Touches)
	if c.def.MostTargets != "" && verdict == power.Worked {
		most = min(most, max(c.value(c.def.MostTargets, nil), 0))
	}
	var plans []plan
	var affected *Actor
	for i := range most {
		t := &c.Touches[i]
		target := c.w.Actors.Get(t.Target.Actor)
		if target == nil || t.SelfOnly {
			continue
		}
		if t.Verdict = verdict; verdict == power.Worked {
			c.judge(t, target)
		}
		plans = append(plans, c.plan(i, target, target, func(e *power.Effect) bool {
			return !t.Immune && follows(e, t.Verdict) && (!forUser(e) || target == c.user)
		}))
		unharmed := target.invulnerable() && c.def.Does(power.Harm)
		if !t.Immune && t.Verdict == verdict && !unharmed {
			affected = cmp.Or(affected, target)
		}
	}
	if own, has := c.ownPlan(verdict, affected); has {
		plans = append(plans, own)
	}
	for _, p := range plans {
		c.apply(p)
	}
}

// ownPlan is what a user who is no target gets, once the power has worked on someone.
func (c *casting) ownPlan(verdict power.Verdict, affected *Actor) (plan, bool) {
	own := func(e *power.Effect) bool { return affected != nil && forUser(e) && follows(e, verdict) }
	i := slices.IndexFunc(c.Touches, func(t Touch) bool { return t.SelfOnly && t.Given != nil })
	if i < 0 {
		has := slices.ContainsFunc(c.def.Effects, func(e power.Effect) bool { return own(&e) })
		if !has || slices.Contains(c.targets(), c.user) && c.def.Attack() == nil {
			return plan{}, false
		}
		i = len(c.Touches)
		c.Touches = append(c.Touches, Touch{Target: TargetOf(c.user), SelfOnly: true})
	}
	return c.plan(i, c.user, affected, own), true
}

// judge finds whether a target is immune, and makes its roll if it gets one. A tie resists.
func (c *casting) judge(t *Touch, target *Actor) {
	d := c.def
	if target == c.user {
		return
	}
	if d.Immune != "" || d.Resisters != "" || d.BuyOff != "" {
		c.assumeLegend(t, target)
	}
	// A stat block has no Willpower to break free with, so one of higher Legend is not caught at all.
	tooGreat := d.BuyOff != "" && target.Block != nil && target.reaches(power.Higher, c.user)
	t.Immune = tooGreat || target.reaches(d.Immune, c.user) || target.Prevents(power.AsWord(c.Name)) != "" ||
		target.invulnerable() && !c.meets(d.Only, target)
	if t.Immune || d.Resist == "" || !c.mayResist(target) || target.Guest() {
		return
	}
	if t.Resist == nil {
		t.Resist = c.resistRoll(t, target)
	}
	needs := max(cmp.Or(c.value(d.ResistNeeds, target), c.Successes), 1)
	hasTie := slices.ContainsFunc(d.Effects, func(e power.Effect) bool { return e.When == power.Tied })
	switch rolled := c.w.read(t.Resist, Pool{}).Successes; {
	case rolled == needs && hasTie:
		t.Verdict = power.Tied
	case rolled >= needs:
		t.Verdict = power.Resisted
	}
}

func (c *casting) assumeLegend(t *Touch, target *Actor) {
	if target != nil && target.Block != nil && target.Block.Legend == 0 {
		t.Assumed.Legend = target.legendAgainst(c.user)
	}
}

func (c *casting) resistRoll(t *Touch, target *Actor) *PoolRoll {
	roll := &PoolRoll{Base: target.resistance(c.def.Resist, c.user)}
	withMind := target.Block != nil && !physical(c.def.Resist)
	if withMind && target.Block.MDV == nil {
		c.assumeLegend(t, target)
		t.Assumed.MDV = target.Block.mdv(target.legendAgainst(c.user))
	}
	if withMind || (rolling{roll: roll}).mental() {
		roll.Extra.Auto = target.takeResolve()
	}
	return roll
}

func (c *casting) mayResist(target *Actor) bool {
	return c.def.Resisters == "" || target.reaches(c.def.Resisters, c.user)
}

// Resisting is a target's roll as it fell, or nil.
func (w *World) Resisting(t Touch) *Reading {
	if t.Resist == nil {
		return nil
	}
	roll := *t.Resist
	return w.withBlankDice().read(&roll, Pool{})
}
