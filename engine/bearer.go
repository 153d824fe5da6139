package engine

import "scionbot/engine/combat"

// Bearer identifies the character, enemy or user to whom a name belongs.
type Bearer struct {
	Name string
	// Actor is 0 for a user who rolls with no character.
	Actor combat.ActorID
	// User owns the name, which is removed if they ask to be forgotten. It is empty for the GM's enemies and NPCs.
	User combat.UserID
}

func bearer(a combat.Outline) Bearer {
	if a.Block != nil {
		return Bearer{Name: a.Name, Actor: a.ID}
	}
	return Bearer{a.Name, a.ID, a.Owner}
}

// Bearer finds whom a name in a result means: a character, an enemy, or else a user with an open roll.
func (c *Campaign) Bearer(name string) (Bearer, bool) {
	if named, found := c.World.Outlines.Newest(func(o combat.Outline) bool { return o.Name == name }); found {
		return bearer(named), true
	}
	sheetless := func(a *combat.Action) bool { return a.Actor == 0 && a.Name == name }
	if action := c.World.Actions.Newest(sheetless); action != nil {
		return Bearer{Name: name, User: action.User}, true
	}
	if roll := c.World.Rolls.Newest(func(r *combat.Roll) bool { return r.Actor == 0 && r.Name == name }); roll != nil {
		return Bearer{Name: name, User: roll.User}, true
	}
	return Bearer{}, false
}
