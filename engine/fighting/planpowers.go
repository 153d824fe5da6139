package fighting

import (
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/power"
)

// plannedPower is the power that an option of a squad's panel names, if the actor can use it now.
func plannedPower(a *combat.Actor, key OptionKey) (character.Power, bool) {
	for _, p := range a.Powers() {
		if keyOf(powerOption, p.Name) == key {
			return p, a.CanUse(p)
		}
	}
	return character.Power{}, false
}

// plannedUse is a power in its first mode, aimed as a plan has it. It is nil if that would be refused.
func plannedUse(
	c *engine.Campaign,
	b *combat.Battle,
	a *combat.Actor,
	p character.Power,
	pickTarget func() *combat.Actor,
) *combat.Use {
	use, err := input.Use(c, a, p, input.PowerUse{})
	if err != nil {
		return nil
	}
	if targets := plannedTargets(c, b, a, combat.Playing(p, use.Mode), pickTarget); targets != nil {
		use.Touches = lists.Map(targets, func(t *combat.Actor) combat.Touch {
			return combat.Touch{Target: combat.TargetOf(t)}
		})
	}
	if !c.World.CanBegin(a, use) {
		return nil
	}
	return use
}

// plannedTargets are the one that was chosen, or else every foe that the power can take, or else the next in turn.
// A helpful power goes to a chosen friend. With none the list is nil, and the power goes to whom it usually would.
func plannedTargets(
	c *engine.Campaign,
	b *combat.Battle,
	a *combat.Actor,
	d *power.Definition,
	pickTarget func() *combat.Actor,
) []*combat.Actor {
	chosen := c.World.Actors.Get(planOf(c, b, a.ID).Target)
	switch {
	case d.Target == power.Self, d.Target == power.Attacker:
		return nil
	case d.Target != power.Foe && chosen != nil && !isFoe(a, chosen):
		return []*combat.Actor{chosen}
	case d.Target != power.Foe:
		return nil
	case chosen == nil && d.MostTargets == "":
		return slices.DeleteFunc(onWheel(c, b), func(t *combat.Actor) bool {
			return !isFoe(a, t) || t.Down() || t.Guest() || engine.Unseen(t)
		})
	}
	if target := pickTarget(); target != nil {
		return []*combat.Actor{target}
	}
	return nil
}

// payPlanned pays for the power of a planned action, and makes its roll or its attack. Any other is ready as it is.
func payPlanned(c *engine.Campaign, a *combat.Actor, planned *combat.Action) (*combat.Action, error) {
	if planned.Power == nil {
		return planned, nil
	}
	if err := c.World.Begin(a, planned.Power, combat.Terms{}); err != nil {
		return nil, err
	}
	action := c.World.ActionFor(a, planned.Power)
	action.Battle = planned.Battle
	return action, nil
}

// QuickPower is a power that takes no turn, as a squad's panel has it chosen. Choosing it uses it at once.
type QuickPower struct{ As, Name, Target string }

// QuickPowerOf gives the power that an order picks, and false if it picks none that is quick.
func QuickPowerOf(c *engine.Campaign, o PlanOrder) (QuickPower, bool) {
	b, err := c.BattleByID(o.Battle)
	if err != nil || b.Round != o.Round {
		return QuickPower{}, false
	}
	actors, err := ledBy(c, b, o.Leader)
	members := membersOf(o.Unit, actors)
	if err != nil || len(members) == 0 {
		return QuickPower{}, false
	}
	first := members[0]
	p, found := plannedPower(first, o.Action)
	d := combat.Playing(p, "")
	if !found || takesTurn(d) {
		return QuickPower{}, false
	}
	foes := slices.DeleteFunc(targetsOf(c, first, b), func(t *combat.Actor) bool { return !isFoe(first, t) })
	targets := plannedTargets(c, b, first, d, func() *combat.Actor {
		if target := plannedTarget(c, b, first, foes); target != nil || len(foes) == 0 {
			return target
		}
		return foes[0]
	})
	return QuickPower{As: listOf(members), Name: p.Name, Target: listOf(targets)}, true
}

func listOf(actors []*combat.Actor) string {
	return strings.Join(lists.Map(actors, engine.ActorName), ", ")
}
