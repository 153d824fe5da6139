package sheets

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
)

// maxDeleted is how many of a player's deleted drafts are remembered.
const maxDeleted = 5

// keepForRemake remembers, until the game ends, what a player would shed by deleting a draft and making it again.
func keepForRemake(c *engine.Campaign, a *combat.Actor) {
	effects := slices.DeleteFunc(slices.Clone(a.Effects), func(e combat.Effect) bool { return !e.ByGM && e.By == 0 })
	isHeld := func(condition combat.Condition) bool { return condition == combat.Held }
	conditions := slices.DeleteFunc(slices.Clone(a.Conditions), isHeld)
	points := a.Sheet.Points
	spent := points.DeedSpent || points.WaiverSpent || len(points.Channels) > 0 || a.Sheet.Room() != character.Cost{}
	if !spent && a.Wounds.Total()+len(conditions)+len(effects) == 0 {
		return
	}
	p := c.EditPlayer()
	kept := combat.Actor{Name: a.Name, Sheet: a.Sheet, Wounds: a.Wounds, Conditions: conditions, Effects: effects}
	p.Deleted = append(p.Deleted, kept)
	p.Deleted = p.Deleted[max(len(p.Deleted)-maxDeleted, 0):]
}

func deletedAs(p *engine.Preferences, name string) int {
	i, _ := names.Find(name, lists.Map(p.Deleted, func(a combat.Actor) string { return a.Name }))
	return i
}

// remake gives a new sheet the wounds and spending of the one of its name that its player deleted.
func remake(c *engine.Campaign, a *combat.Actor) {
	p := c.Player()
	i := deletedAs(p, a.Name)
	if i < 0 {
		return
	}
	old := p.Deleted[i]
	p.Deleted = slices.Delete(p.Deleted, i, i+1)
	a.Sheet.Succeed(old.Sheet)
	a.Wounds, a.Conditions, a.Effects = old.Wounds, old.Conditions, old.Effects
	c.World.Refit(a)
}
