package input

import (
	"cmp"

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
	isModel := func(a *combat.Actor) bool { return a.Block != nil && (c.IsGM() || !engine.Masked(a)) }
	return engine.Outlines(c.KnownWhere(isModel))
}

// Like looks up a stat block by name, and returns a copy.
func Like(c *engine.Campaign, typed string) (*combat.StatBlock, error) {
	_, block, err := Model(c, typed)
	return block, err
}

// Model is Like that also gives the name in full.
// A whole name wins over a prefix. Between equal matches, a ready-made block wins over the campaign's own.
func Model(c *engine.Campaign, typed string) (string, *combat.StatBlock, error) {
	_, own := names.Find(typed, engine.UnitNames(ownModels(c)))
	if i, err := names.Pick("enemy", typed, bestiary.Names()); err == nil && !own {
		return bestiary.Names()[i], records.Copy(&bestiary.All[i].Block), nil
	}
	group, err := c.PickAll("enemy", typed, ownModels(c))
	if err != nil {
		return "", nil, names.Unknown("enemy", typed, Models(c))
	}
	// A follower's sheet is public, so it does not name an enemy that the players have not met.
	name := cmp.Or(group[0].Like, group[0].Outline().Unit())
	if c.AllOffstage(group) {
		name = ""
	}
	return name, records.Copy(group[0].Block), nil
}
