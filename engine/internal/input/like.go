package input

import (
	"scionbot/engine/internal/bestiary"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/records"
	"scionbot/engine/internal/state"
)

// Models lists the stat blocks that the caller may copy: the campaign's own, then the ready-made.
func Models(c *state.Campaign) []string {
	return append(state.UnitNames(ownModels(c)), bestiary.Names()...)
}

func ownModels(c *state.Campaign) []combat.Outline {
	return state.Outlines(c.KnownWhere(func(a *combat.Actor) bool { return a.Block != nil && (c.IsGM() || !state.Masked(a)) }))
}

// Like is a copy of the stat block that a name means. A whole name wins over the start of one, and then the ready-made over the campaign's.
func Like(c *state.Campaign, typed string) (*combat.StatBlock, error) {
	_, own := names.Find(typed, state.UnitNames(ownModels(c)))
	if i, err := names.Pick("enemy", typed, bestiary.Names()); err == nil && !own {
		return records.Copy(&bestiary.All[i].Block), nil
	}
	group, err := c.PickAll("enemy", typed, ownModels(c))
	if err != nil {
		return nil, names.Unknown("enemy", typed, Models(c))
	}
	return records.Copy(group[0].Block), nil
}
