package fighting

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/records"
)

// Plans are the choices made for a Squad's round, where they differ from what each combatant would do anyway.
type Plans struct {
	Round int    `json:"round"`
	For   []Plan `json:"for,omitempty"`
}

// Plan is what one combatant is to do. A zero field is left to the bot.
type Plan struct {
	Actor  combat.ActorID `json:"actor"`
	Action OptionKey      `json:"action,omitempty"`
	Target combat.ActorID `json:"target,omitempty"`
	// Dealt asks for a target in turn from the other side, and not the last one.
	Dealt bool `json:"dealt,omitempty"`
}

// Choosing a plan is not a move in the game, so undo leaves plans alone.
var plans = engine.Declare(func(*engine.Campaign) records.Kind[combat.BattleID, Plans] {
	return records.Kind[combat.BattleID, Plans]{Key: "plans", Title: "the GM's panel", Lasting: true}
})

// planOf is the choice made for an actor in a battle's open round.
func planOf(c *engine.Campaign, b *combat.Battle, actor combat.ActorID) Plan {
	if kept := plans.In(c).Get(b.ID); kept != nil && kept.Round == b.Round {
		if i := slices.IndexFunc(kept.For, func(p Plan) bool { return p.Actor == actor }); i >= 0 {
			return kept.For[i]
		}
	}
	return Plan{Actor: actor}
}

// keepPlan records a choice for a battle's open round.
func keepPlan(c *engine.Campaign, b *combat.Battle, plan Plan) {
	kept := plans.In(c).Get(b.ID)
	if kept == nil || kept.Round != b.Round {
		kept = &Plans{Round: b.Round}
		plans.In(c).Put(b.ID, kept)
	}
	kept.For = append(slices.DeleteFunc(kept.For, func(p Plan) bool { return p.Actor == plan.Actor }), plan)
}

// DropStalePlans forgets the choices that were made for battles that are over.
func DropStalePlans(c *engine.Campaign) {
	for _, id := range plans.In(c).IDs() {
		if c.World.Battles.Get(id) == nil {
			plans.In(c).Delete(id)
		}
	}
}
