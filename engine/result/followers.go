package result

import (
	"fmt"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
)

// BroughtBy lists the stat blocks that one of a character's Birthrights brings.
func BroughtBy(c *engine.Campaign, master *combat.Actor, b character.Birthright) []*combat.Actor {
	if !b.Living() || master.ID == 0 {
		return nil
	}
	return c.World.Actors.Where(func(a *combat.Actor) bool {
		return a.Master == master.ID && a.Block != nil && names.Fold(a.Outline().Unit()) == names.Fold(b.Name)
	})
}

// RulesFor is the campaign's rules for sheets, with what bears on this one from outside it.
func RulesFor(c *engine.Campaign, a *combat.Actor) character.Rules {
	rules := c.SheetRules()
	rules.HalfPrice = a.HalfPrice()
	rules.FollowerLegend = map[string]int{}
	for _, b := range a.Sheet.Birthrights {
		for _, follower := range BroughtBy(c, a, b) {
			rules.FollowerLegend[b.Name] = max(rules.FollowerLegend[b.Name], follower.Block.Legend)
		}
	}
	return rules
}

// BudgetOf gives what a character has left to spend, and what is wrong with their sheet.
func BudgetOf(c *engine.Campaign, a *combat.Actor) Budget {
	return Budget{
		Audit:    a.Sheet.Audit(RulesFor(c, a)),
		Approved: a.Sheet.Approved(),
		HasPast:  a.Sheet.Account.Stated != character.Stated{},
	}
}

// birthrights lists a character's, each with the number and the stat block of any followers.
func birthrights(c *engine.Campaign, a *combat.Actor) []Item {
	return lists.Map(a.Sheet.Birthrights, func(b character.Birthright) Item {
		return Item{b.Name, Joined(BirthrightLine(b), FollowersLine(BroughtBy(c, a, b)))}
	})
}

// FollowersLine says how many followers there are, and what the first is like. It is empty for none.
func FollowersLine(followers []*combat.Actor) string {
	if len(followers) == 0 {
		return ""
	}
	first := followers[0]
	line := fmt.Sprint("brings ", len(followers)) + prefixed(" like ", first.Like)
	if engine.Masked(first) {
		return line
	}
	b := first.Block
	attack := BlockWeaponLine(combat.BlockWeapon{Attack: b.Attack, Damage: b.Damage, Speed: b.Speed})
	defences := fmt.Sprintf("DV %d, soak %s, health %d", b.DV, b.Soaks, b.Health)
	return line + " (" + Joined(IfSome(b.Legend, "Legend %d"), defences, attack, Joined(b.PowerNames()...)) + ")"
}
