package engine

import (
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
)

// BindStunts ties each stunt request to the first roll of its kind that was made after the asking.
func (c *Campaign) BindStunts() {
	for _, r := range c.OpenRequests.Where(func(r *OpenRequest) bool { return r.Kind == StuntRequest && r.Roll == 0 }) {
		if r.For == combat.PostedAttack {
			r.Roll = c.PostedAttack(r.Actor)
		} else {
			r.Roll = c.World.FirstRollAfter(combat.RollID(r.ID), r.Actor, r.For)
		}
	}
}

// PostedAttack is an actor's newest attack with dice that is still pending, or 0.
func (c *Campaign) PostedAttack(actor combat.ActorID) combat.RollID {
	isAttack := func(a *combat.Action) bool { return a.Actor == actor && a.Attack != nil && a.HasDice() }
	if a := c.World.Actions.Newest(isAttack); a != nil {
		return a.ID
	}
	return 0
}

// UnbindStunts lets the requests that were for a withdrawn action wait for its repost.
func (c *Campaign) UnbindStunts(withdrawn *combat.Action) {
	for _, r := range c.OpenRequests.Where(func(r *OpenRequest) bool { return r.Roll == withdrawn.ID }) {
		r.Roll = 0
		if r.For == combat.PostedAttack {
			r.For = combat.NextAttack
		}
	}
}

// StuntsOn lists the stunt requests that await a ruling for such rolls.
func (c *Campaign) StuntsOn(such func(combat.RollID) bool) []Request {
	c.BindStunts()
	return lists.Map(
		c.OpenRequests.Where(func(r *OpenRequest) bool { return r.Roll != 0 && such(r.Roll) }),
		c.DescribeRequest,
	)
}

// CloseLapsedStunts closes the requests whose roll has closed, and returns those that everyone may know of.
func (c *Campaign) CloseLapsedStunts() (closed []Request) {
	for _, r := range c.OpenRequests.Where(func(r *OpenRequest) bool { return r.Roll != 0 }) {
		if c.World.OpenRoll(r.Roll) != nil || c.World.Actions.Get(r.Roll) != nil {
			continue
		}
		if !Unseen(c.World.Actors.Get(r.Actor)) {
			lapsed := c.DescribeRequest(r)
			lapsed.Text = "" // it may have been asked in a private thread
			closed = append(closed, lapsed)
		}
		c.OpenRequests.Delete(r.ID)
	}
	return closed
}

// AskStuntOn asks the GM to grade what was written with a roll or an action. The dice go to that very roll.
func (c *Campaign) AskStuntOn(a *combat.Actor, roll combat.RollID, purpose combat.Purpose, pose posts.ID) error {
	switch {
	case a == nil:
		return refusal.New("A stunt needs a character. " +
			"Make one with /character create, or take a seat with /joinbattle.")
	case pose == 0:
		return refusal.New("A stunt is graded on its description. Write what you do, or leave the stunt out.")
	}
	r := &OpenRequest{Kind: StuntRequest, For: purpose, Roll: roll, Post: pose}
	if purpose == combat.Defense {
		r.Roll, r.With = 0, roll
	}
	_, err := c.Ask(a, r)
	return err
}
