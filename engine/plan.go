package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/records"
)

// OptionKey names one option of a panel, in few enough characters for a control's id.
type OptionKey string

// Plans are the GM's choices for a round, where they differ from what each combatant would do anyway.
type Plans struct {
	Round int    `json:"round"`
	For   []Plan `json:"for,omitempty"`
}

// Plan is what one combatant is to do. A zero field is left to the bot.
type Plan struct {
	Actor  combat.ActorID `json:"actor"`
	Action OptionKey      `json:"action,omitempty"`
	Target combat.ActorID `json:"target,omitempty"`
	// Dealt asks for a target in turn from the band, and not the last one.
	Dealt bool `json:"dealt,omitempty"`
}

// Choosing is no move in the game, so undo leaves it alone.
var plansKind = records.Kind[combat.BattleID, Plans]{Key: "plans", Title: "the GM's panel", Lasting: true}

// PlanOf is the GM's choice for an actor in a battle's open round.
func (c *Campaign) PlanOf(b *combat.Battle, actor combat.ActorID) Plan {
	if plans := c.Plans.Get(b.ID); plans != nil && plans.Round == b.Round {
		if i := slices.IndexFunc(plans.For, func(p Plan) bool { return p.Actor == actor }); i >= 0 {
			return plans.For[i]
		}
	}
	return Plan{Actor: actor}
}

// KeepPlan records a choice for a battle's open round.
func (c *Campaign) KeepPlan(b *combat.Battle, plan Plan) {
	plans := c.Plans.Get(b.ID)
	if plans == nil || plans.Round != b.Round {
		plans = &Plans{Round: b.Round}
		c.Plans.Put(b.ID, plans)
	}
	plans.For = append(slices.DeleteFunc(plans.For, func(p Plan) bool { return p.Actor == plan.Actor }), plan)
}
