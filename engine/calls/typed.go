package calls

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// Awaiting finds the call that is waiting for some characters to roll a pool, or gives nil.
// It looks here first. A public call elsewhere counts too, since many tables roll in a channel of its own.
func Awaiting(c *engine.Campaign, actors []*combat.Actor, pool dice.Pool) *Call {
	found := kept.In(c).Where(func(call *Call) bool {
		awaited := call.Awaited(c)
		return withinReach(c, call) && !slices.ContainsFunc(actors, func(a *combat.Actor) bool {
			return !slices.Contains(awaited, a) || !samePool(a, pool, poolOf(call))
		})
	})
	if len(found) == 0 {
		return nil
	}
	return lists.Narrow(found, func(call *Call) bool { return call.Scene == c.SceneHere().ID })[0]
}

func withinReach(c *engine.Campaign, call *Call) bool {
	here := c.SceneHere()
	return call.Scene == here.ID || !here.Titled() && !here.Private && !c.Scene(call.Scene).Private
}

// samePool compares the traits of two pools, however they are spelt or ordered. With no traits, it compares the dice.
func samePool(a *combat.Actor, typed, called dice.Pool) bool {
	if len(typed.Phrases) == 0 || len(called.Phrases) == 0 {
		return typed.Plain == nil && len(typed.Phrases) == len(called.Phrases) &&
			typed.Dice == called.Dice && typed.Auto == called.Auto
	}
	traits := func(pool dice.Pool) []string {
		roll, _ := input.RollOf(a, dice.Pool{Phrases: pool.Phrases}, input.Labelled("")) // A bad pool has none.
		return slices.Sorted(slices.Values(lists.Map(roll.Base.Dice, func(t character.Term) string { return t.Label })))
	}
	return slices.Equal(traits(typed), traits(called))
}

// AnswerTyped answers a call with a roll that was typed. Numbers that were typed beside the traits are a bonus,
// unless they only repeat the call's own.
func AnswerTyped(
	c *engine.Campaign,
	call *Call,
	actors []*combat.Actor,
	pool dice.Pool,
	o AnswerOrder,
) (result.Told[result.Outcome], error) {
	if repeats := pool.Dice == call.Dice && pool.Auto == call.Auto; !repeats {
		o.extra = combat.Numbers("bonus", pool.Dice, pool.Auto)
	}
	return answer(c, call, actors, o)
}
