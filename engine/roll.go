package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/refusal"
)

// Closed refuses a roll that can no longer change.
func Closed(id combat.RollID) error {
	return refusal.New("Roll #%d is not open: it has been applied or withdrawn, or its round or scene is over.", id)
}

// NewestRoll finds the last roll, or action with dice, by a roller that made accepts. If that roll has been
// applied, it refuses, so that no point is spent on an older roll by mistake.
func (c *Campaign) NewestRoll(made func(combat.Roller) bool) (*combat.Roll, *combat.Action, error) {
	var last combat.RollID
	consider := func(r *combat.Roll) bool { return made(r.Roller) && c.NeedRoller(r.Roller, r.ID, r.Secret) == nil }
	for _, roll := range []*combat.Roll{c.World.Rolls.Newest(consider), c.World.Joins.Newest(consider)} {
		if roll != nil {
			last = max(last, roll.ID)
		}
	}
	rolled := func(a *combat.Action) bool { return a.HasDice() && made(a.Roller) }
	if action := c.World.Actions.Newest(rolled); action != nil {
		last = max(last, action.ID)
	}
	for _, a := range c.World.Actors.All() {
		if a.Settled > last && made(combat.Roller{Actor: a.ID}) && c.World.Actions.Get(last) == nil {
			return nil, nil, refusal.New(
				"The last roll of %s has been applied, so it is closed. "+
					"To answer an attack, say part:defense or on:dv; for an older roll, give its number as roll:.",
				a.Name,
			)
		}
	}
	if last == 0 {
		return nil, nil, refusal.New("There is no open roll for that. " +
			"Roll first; to answer an attack, say part:defense or on:dv.")
	}
	return c.World.OpenRoll(last), c.World.Actions.Get(last), nil
}

// NeedRoller refuses a roll that is not the caller's to change, without confirming a secret one.
func (c *Campaign) NeedRoller(r combat.Roller, id combat.RollID, secret bool) error {
	a := c.World.Actors.Get(r.Actor)
	madeIt := r.User == c.Caller.User
	switch {
	case c.IsGM(), a == nil && madeIt, a != nil && c.Owns(a) && (!secret || madeIt):
		return nil
	case secret || Unseen(a) || !c.Sees(r.Scene):
		return Closed(id)
	case c.IsReferee():
		return nil
	}
	return refusal.New("That is the roll of %s. Only whoever made it, or the GM, can change it.", r.Name)
}

// Seal keeps the verdict of a player's secret roll for the GM, if it would give away a masked MDV.
func (c *Campaign) Seal(r *combat.Roll) {
	r.Sealed = r.Secret && r.Against != nil && Masked(c.World.Actors.Get(r.Against.Target.Actor)) &&
		!slices.Contains(c.GMs(), r.User)
}
