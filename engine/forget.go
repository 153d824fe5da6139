package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// Forget removes all that the caller has in this campaign: characters, rolls, requests, macros
// and any place among its GMs. It returns the names of the characters that went.
func (c *Campaign) Forget() (gone []string) {
	user := c.Caller.User
	for _, a := range c.World.Actors.Where(func(a *combat.Actor) bool { return c.Owns(a) && a.Block == nil }) {
		c.World.RemoveActor(a)
		c.World.Erase(a.ID)
		gone = append(gone, a.Name)
	}
	if !c.Started() {
		for _, b := range c.World.Battles.Where(func(b *combat.Battle) bool { return b.Starter == user }) {
			c.EndScene(c.Scene(b.Scene)) // nobody else could ever resolve or end it
		}
	}
	c.book.ForgetUser(user)
	return gone
}

// ForgetDeleted takes the name of a character who is no longer in the campaign out of the records that others keep.
func (c *Campaign) ForgetDeleted(id combat.ActorID) {
	if c.World.Actors.Get(id) == nil {
		c.World.Erase(id)
	}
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
