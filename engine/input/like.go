package input

import (
	"scionbot/engine"
	"scionbot/engine/bestiary"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/records"
)

// Models lists the stat blocks that the caller may copy: the campaign's own, then the ready-made.
func Models(c *engine.Campaign) []string {
	return append(engine.UnitNames(ownModels(c)), bestiary.Names()...)
}

func ownModels(c *engine.Campaign) []combat.Outline {
	return engine.Outlines(
		c.KnownWhere(func(a *combat.Actor) bool { return a.Block != nil && (c.IsGM() || !engine.Masked(a)) }),
	)
}

// Like is a copy of the stat block that a name means.
// A whole name wins over the start of one, and then the ready-made over the campaign's.
func Like(c *engine.Campaign, typed string) (*combat.StatBlock, error) {
	_, own := names.Find(typed, engine.UnitNames(ownModels(c)))
	if i, err := names.Pick("enemy", typed, bestiary.Names()); err == nil && !own {
		return records.Copy(&bestiary.All[i].Block), nil
	}
	group, err := c.PickAll("enemy", typed, ownModels(c))
	if err != nil {
		return nil, names.Unknown("enemy", typed, Models(c))
	}
	return records.Copy(group[0].Block), nil
}
