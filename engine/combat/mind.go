package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// MDV is the actor's mental defence, with the best of the Virtues that oppose.
// It is 0 for a stat block that was given neither MDV nor Legend, since it then depends on who acts on it.
func (a *Actor) MDV(opposing []character.Virtue) Sum {
	if a.Block != nil && a.Block.MDV == nil && a.Block.Legend == 0 {
		return Sum{{Label: "MDV"}}
	}
	return a.mdvAgainst(nil, opposing)
}

func (a *Actor) mdvAgainst(other *Actor, opposing []character.Virtue) (mdv Sum) {
	switch {
	case a.Sheet != nil:
		mdv = a.Rated().MDV(opposing)
	case a.Block != nil && a.Block.MDV == nil:
		mdv = Sum{{Label: "assumed MDV", Value: a.Block.mdv(a.legendAgainst(other))}}
	case a.Block != nil:
		mdv = Sum{{Label: "MDV", Value: *a.Block.MDV}}
	}
	return mdv.Join(a.sum(power.MDV, incoming{}))
}

// mdv is that of a block which was given none: half of (5 + Legend), as for a sheet with no Integrity.
func (*StatBlock) mdv(legend int) int {
	const willpower = 5
	return character.Half(willpower + legend)
}

// MeetCompulsion is the actor's MDV against one compulsion from someone, who may be nil.
// It uses up the powers that were waiting for one.
func (a *Actor) MeetCompulsion(from *Actor, opposing []character.Virtue) Sum {
	return a.mdvAgainst(from, opposing).Join(a.takeResolve())
}

func raisesMDV(e Effect) bool { return e.Stat == power.MDV }

// takeResolve uses up the powers that wait to raise the actor's mental defence, and gives what they add.
func (a *Actor) takeResolve() Sum {
	return resolve(a.takeWaiting(power.OnRoll, func(one []Effect) bool { return slices.ContainsFunc(one, raisesMDV) }))
}

func resolve(effects []Effect) (sum Sum) {
	for _, e := range effects {
		if raisesMDV(e) {
			sum = sum.Plus(e.Name, e.Amount)
		}
	}
	return sum
}

// physical reports a pool that names a physical Attribute.
func physical(traits power.Traits) bool {
	return slices.ContainsFunc(traits.Names(), func(name string) bool {
		trait, _ := character.Identify(name)
		body := []character.Attribute{character.Strength, character.Dexterity, character.Stamina}
		return slices.Contains(body, character.Attribute(trait))
	})
}

// resistance is the pool with which the actor resists someone's power.
// A stat block rolls its Strength against a physical one, and meets any other with its MDV.
func (a *Actor) resistance(traits power.Traits, user *Actor) Pool {
	switch {
	case a.Sheet != nil:
		return a.resisting(a.PoolOf(traits).Base)
	case physical(traits):
		return a.resisting(a.Profile().Resist(KeepWeapon))
	}
	return Pool{Auto: a.mdvAgainst(user, nil)}
}

// onCompulsion raises the bearer's defence against the newest open roll that has overcome their mind.
// It reports whether there was one.
func (c *casting) onCompulsion(bearer *Actor, effects []Effect) bool {
	w, added := c.w, resolve(effects)
	seen := func(r Roller) bool { return r.Actor == 0 || !w.Outlines.Get(r.Actor).Unseen() }
	roll := w.Rolls.Newest(func(r *Roll) bool {
		meetsMDV := r.Against != nil && r.Against.Target.Actor == bearer.ID && !counted(r.Against.MDV, c.Name)
		overcame := meetsMDV && w.PeekRoll(r).Passed || r.Power.overcame(bearer, c.Name) != nil
		return overcame && !r.Secret && seen(r.Roller)
	})
	action := w.Actions.Newest(func(a *Action) bool {
		return a.MeetsMDV() && a.Target.Actor == bearer.ID && seen(a.Roller) && !counted(a.MDV, c.Name)
	})
	switch {
	case added == nil || action == nil && roll == nil:
		return false
	case action != nil && (roll == nil || action.ID > roll.ID):
		action.MDV = action.MDV.Join(added)
		action.Paid = append(action.Paid, c.Paid...)
		c.Paid = nil
		c.Results = append(c.Results, w.WorkOut(action))
		return true
	case roll.Power == nil:
		roll.Against.MDV = roll.Against.MDV.Join(added)
	default:
		resist := roll.Power.overcame(bearer, c.Name)
		resist.Extra.Auto = resist.Extra.Auto.Join(added)
		if theirs := w.casting(w.Actors.Get(roll.Actor), roll.Power); theirs != nil {
			theirs.touchAll(power.Worked)
		}
	}
	c.Rolled = append(c.Rolled, w.Reread(roll))
	return true
}

// overcame is the mental roll with which a target failed to resist the use, unless a power has joined it already.
// The use may be nil.
func (u *Use) overcame(target *Actor, joining string) *PoolRoll {
	if u == nil {
		return nil
	}
	for _, t := range u.Touches {
		failed := t.Target.Actor == target.ID && t.Resist != nil && t.Verdict != power.Resisted
		if failed && (rolling{roll: t.Resist}).mental() && !t.Resist.has(joining) {
			return t.Resist
		}
	}
	return nil
}

func counted(sum Sum, label string) bool {
	return slices.ContainsFunc(sum, func(t character.Term) bool { return t.Label == label })
}
