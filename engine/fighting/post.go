package fighting

import (
	"cmp"
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Turn is what any posted action may say besides what it is.
type Turn struct {
	As, Pose string
	input.Boost
	// Speed and Penalty, if set, replace the action's own.
	Speed, Penalty  *int
	Dash, Interrupt bool
	// Stunt asks the GM to grade the pose.
	Stunt bool
}

// builder makes the action of the nth of so many actors.
type builder func(a *combat.Actor, n, of int) (*combat.Action, error)

// post posts one action for each of those whom a turn names.
// A group leaves out its members who are in one of the conditions.
func post(
	c *engine.Campaign,
	t Turn,
	unfit []combat.Condition,
	build builder,
) (told result.Told[result.Outcome], err error) {
	actors, err := c.ActingAll(t.As)
	if err != nil {
		return told, err
	}
	return postEach(c, t, readyToPost(c, actors, unfit), build)
}

// postEach posts one action for each actor. No die is rolled until all are accepted.
func postEach(
	c *engine.Campaign,
	t Turn,
	actors []*combat.Actor,
	build builder,
) (told result.Told[result.Outcome], err error) {
	pose, err := input.Post(c, actors[0], posts.Pose, "pose", t.Pose)
	if err != nil {
		return told, err
	}
	posted := make([]*combat.Action, len(actors))
	for n, a := range actors {
		if posted[n], err = build(a, n, len(actors)); err != nil {
			return told, err
		}
		if err := postOne(c, t, a, posted[n]); err != nil {
			return told, err
		}
	}
	posted[0].Pose = pose
	if t.Stunt {
		if err := askStunt(c, actors[0], posted[0]); err != nil {
			return told, err
		}
	}
	c.BindStunts()
	c.DropPose()
	p := result.Played{Results: lists.Map(posted, c.World.WorkOut)}
	if len(actors) == 1 {
		p.Spender, p.Spent = actors[0], t.Willpower
	}
	return result.TellOutcome(c, p), nil
}

func postOne(c *engine.Campaign, t Turn, a *combat.Actor, action *combat.Action) error {
	action.Roller, action.Dashing = c.Roller(a), t.Dash
	if t.Penalty != nil {
		t.Penalty = new(max(*t.Penalty, -*t.Penalty)) // Tables write it with a minus sign and without.
	}
	action.Typed = combat.Pace{
		Speed:   cmp.Or(t.Speed, action.Typed.Speed),
		Penalty: cmp.Or(t.Penalty, action.Typed.Penalty),
	}
	boost, err := input.ReadBoost(c, a, t.Boost)
	if err != nil {
		return err
	}
	if err := c.World.Post(action, boost, t.Interrupt); err != nil {
		return err
	}
	c.Introduce(a)
	notePosted(c, a, action)
	return nil
}

// notePosted starts the wait for a reminder again.
func notePosted(c *engine.Campaign, a *combat.Actor, action *combat.Action) {
	if b := c.World.Battles.Get(action.Battle); b != nil && c.Settings().RemindMinutes > 0 && !engine.Unseen(a) {
		c.ClockOf(b).Posted = c.Caller.Now.UTC().Truncate(time.Minute) // so that a flurry of posts writes it once
	}
}

// askStunt asks for dice on an action's own roll or, if it has none, on a defence.
func askStunt(c *engine.Campaign, a *combat.Actor, action *combat.Action) error {
	switch {
	case !action.HasDice():
		return c.AskStuntOn(a, action.ID, combat.Defense, action.Pose)
	case action.Attack != nil:
		return c.AskStuntOn(a, action.ID, combat.NextAttack, action.Pose)
	}
	return c.AskStuntOn(a, action.ID, combat.NextRoll, action.Pose)
}

// readyToPost narrows a group to those who stand, sit in a battle and have not posted,
// as far as any do. If none does, the first member's refusal says why.
func readyToPost(c *engine.Campaign, group []*combat.Actor, unfit []combat.Condition) []*combat.Actor {
	if len(group) == 1 {
		return group
	}
	seated := func(a *combat.Actor) bool { b, _ := c.World.SeatOf(a.ID); return b != nil }
	return lists.Narrow(group,
		func(a *combat.Actor) bool { return !a.Down() },
		seated,
		func(a *combat.Actor) bool { b := c.BattleHere(); return b != nil && b.Seat(a.ID) != nil },
		func(a *combat.Actor) bool { return seated(a) && len(c.World.Posted(a.ID)) == 0 },
		func(a *combat.Actor) bool {
			b, seat := c.World.SeatOf(a.ID)
			if b == nil {
				return false
			}
			_, open := c.World.NextTurn(b, seat)
			return open
		},
		func(a *combat.Actor) bool { return !slices.ContainsFunc(unfit, a.Is) })
}

// arena is the battle that an attack belongs to, if any. In one, attacker and target must both be seated.
func arena(c *engine.Campaign, a *combat.Actor, targets ...combat.Target) (combat.BattleID, error) {
	b := c.BattleHere()
	if a != nil {
		if own, _ := c.World.SeatOf(a.ID); own != nil {
			b = own
		}
	}
	for _, t := range targets {
		if theirs, _ := c.World.SeatOf(t.Actor); b == nil {
			b = theirs
		}
	}
	if b == nil {
		return 0, nil
	}
	if a == nil || b.Seat(a.ID) == nil {
		return 0, refusal.New("%s has no seat in this battle. Take one with /joinbattle first.", c.Roller(a).Name)
	}
	for _, t := range targets {
		if target := c.World.Actors.Get(t.Actor); target != nil && !target.Object() && b.Seat(t.Actor) == nil {
			return 0, refusal.New("%s has no seat in this battle, and so cannot be a target. "+
				"The GM seats them with /joinbattle as:%[1]s.", target.Name)
		}
	}
	return b.ID, nil
}
