package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/names"
)

// FollowersOf lists the stat blocks that a character's Birthrights bring.
func (c *Campaign) FollowersOf(master *combat.Actor) []*combat.Actor {
	return c.World.Actors.Where(func(a *combat.Actor) bool { return a.Master == master.ID })
}

// WithFollowers adds the band's followers to those whom a list of names has found, if it named the band.
// They come straight after the last of the band.
func (c *Campaign) WithFollowers(typed string, found []*combat.Actor) []*combat.Actor {
	if !slices.ContainsFunc(names.List(typed), IsBand) {
		return found
	}
	band, _ := c.bandHere() // It has been found once already.
	var followers []*combat.Actor
	after := 0
	for _, member := range band {
		followers = append(followers, c.FollowersOf(member)...)
		after = max(after, slices.Index(found, member)+1)
	}
	followers = slices.DeleteFunc(followers, func(a *combat.Actor) bool {
		return slices.Contains(found, a) || Unseen(a)
	})
	return slices.Insert(slices.Clone(found), after, followers...)
}
