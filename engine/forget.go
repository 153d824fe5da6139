package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// Forget removes all that the caller has in this campaign: characters, rolls, requests, macros
// and any place among its GMs. It returns the names of the characters that went.
// Deleted lists characters of theirs that have left the campaign already, whose names other records may hold.
func (c *Campaign) Forget(deleted ...combat.ActorID) (gone []string) {
	present := func(id combat.ActorID) bool { return c.World.Actors.Get(id) != nil }
	erased := slices.DeleteFunc(slices.Clone(deleted), present)
	user := c.Caller.User
	for _, a := range c.World.Actors.Where(func(a *combat.Actor) bool { return c.Owns(a) && a.Block == nil }) {
		c.World.RemoveActor(a)
		erased = append(erased, a.ID)
		gone = append(gone, a.Name)
	}
	for _, id := range erased {
		c.World.Erase(id)
	}
	if !c.Started() {
		for _, b := range c.World.Battles.Where(func(b *combat.Battle) bool { return b.Starter == user }) {
			c.EndScene(c.Scene(b.Scene)) // nobody else could ever resolve or end it
		}
	}
	c.book.ForgetUser(user)
	c.forgetSpeakers(erased)
	return gone
}

// Users lists everyone who has something in the campaign.
func (c *Campaign) Users() []combat.UserID {
	users := slices.Concat(
		c.GMs(),
		lists.Map(c.World.Actors.All(), func(a *combat.Actor) combat.UserID { return a.Owner }),
		lists.Map(c.Players.All(), func(p *Preferences) combat.UserID { return p.User }),
	)
	return slices.DeleteFunc(lists.Distinct(users), func(u combat.UserID) bool { return u == "" })
}
