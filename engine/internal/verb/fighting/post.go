package fighting

import (
	"slices"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/input"
	"scionbot/engine/internal/lists"
	"scionbot/engine/internal/refusal"
	"scionbot/engine/internal/result"
	"scionbot/engine/internal/state"
)

// Turn is what any posted action may say besides what it is.
type Turn struct {
	As, Pose string
	input.Boost
	// Speed and Penalty, if set, replace the action's own.
	Speed, Penalty  *int
	Dash, Interrupt bool
}

// post posts one action for each actor, as build makes it for the nth of them. A group leaves
// out its members who are in one of the conditions. No die is rolled until all are accepted.
func post(c *state.Campaign, t Turn, unfit []combat.Condition, build func(a *combat.Actor, n, of int) (*combat.Action, error)) (told result.Told[result.Outcome], err error) {
	actors, err := c.ActingAll(t.As)
	if err != nil {
		return told, err
	}
	pose, err := input.Prose("pose", t.Pose, input.MaxPose)
	if err != nil {
		return told, err
	}
	actors = readyToPost(c, actors, unfit)
	var posted []*combat.Action
	for n, a := range actors {
		action, err := build(a, n, len(actors))
		if err != nil {
			return told, err
		}
		action.Roller, action.Typed, action.Dashing = c.Roller(a), combat.Pace{Speed: t.Speed, Penalty: t.Penalty}, t.Dash
		if n == 0 {
			action.Pose = pose
		}
		boost, err := input.ReadBoost(c, a, t.Boost)
		if err != nil {
			return told, err
		}
		if err := c.World.Post(action, boost, t.Interrupt); err != nil {
			return told, err
		}
		posted = append(posted, action)
		c.Introduce(a)
	}
	p := result.Played{Results: lists.Map(posted, c.World.WorkOut)}
	if len(actors) == 1 {
		p.Spender, p.Spent = actors[0], t.Willpower
	}
	return result.TellOutcome(c, p), nil
}

// readyToPost narrows a group to those who stand, sit in a battle and have not posted,
// as far as any do. If none does, the first member's refusal says why.
func readyToPost(c *state.Campaign, group []*combat.Actor, unfit []combat.Condition) []*combat.Actor {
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
func arena(c *state.Campaign, a *combat.Actor, targets ...combat.Target) (combat.BattleID, error) {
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
			return 0, refusal.New("%s has no seat in this battle, and so cannot be a target. The GM seats them with /joinbattle as:%[1]s.", target.Name)
		}
	}
	return b.ID, nil
}
