package engine

import (
	"slices"
	"strings"

	"scionbot/engine/internal/combat"
)

// bindStunts ties each stunt request to the first roll of its kind that was made after the asking.
func (c *Campaign) bindStunts() {
	for _, r := range c.requests.Where(func(r *request) bool { return r.Kind == StuntRequest && r.Roll == 0 }) {
		if r.For == combat.PostedAttack {
			r.Roll = c.postedAttack(r.Actor)
		} else {
			r.Roll = c.field.FirstRollAfter(RollID(r.ID), r.Actor, r.For)
		}
	}
}

// postedAttack is an actor's newest attack with dice that is still pending, or 0.
func (c *Campaign) postedAttack(actor ActorID) RollID {
	if a := c.field.Actions.Newest(func(a *combat.Action) bool { return a.Actor == actor && a.Attack != nil && a.HasDice() }); a != nil {
		return a.ID
	}
	return 0
}

// unbindStunts lets the requests that were for a withdrawn action wait for its repost.
func (c *Campaign) unbindStunts(withdrawn *combat.Action) {
	for _, r := range c.requests.Where(func(r *request) bool { return r.Roll == withdrawn.ID }) {
		r.Roll = 0
		if r.For == combat.PostedAttack {
			r.For = combat.NextAttack
		}
	}
}

// stuntsOn lists the stunt requests that await a ruling for such rolls.
func (c *Campaign) stuntsOn(such func(RollID) bool) []Request {
	c.bindStunts()
	return each(c.requests.Where(func(r *request) bool { return r.Roll != 0 && such(r.Roll) }), c.describe)
}

// closeLapsedStunts closes the requests whose roll has closed, and returns those that everyone may know of.
func (c *Campaign) closeLapsedStunts() (closed []Request) {
	for _, r := range c.requests.Where(func(r *request) bool { return r.Roll != 0 }) {
		if c.field.OpenRoll(r.Roll) != nil || c.field.Actions.Get(r.Roll) != nil {
			continue
		}
		if !unseen(c.field.Actors.Get(r.Actor)) {
			lapsed := c.describe(r)
			lapsed.Text = "" // it may have been asked in a private thread
			closed = append(closed, lapsed)
		}
		c.requests.Delete(r.ID)
	}
	return closed
}

func unruledWarning(asked []Request) string {
	who := slices.Compact(each(asked, func(r Request) string { return r.Who }))
	return "A stunt still awaits your ruling, for " + strings.Join(who, ", ") + ". Going on closes it with no dice."
}
