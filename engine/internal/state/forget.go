package state

import (
	"slices"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/lists"
)

// Forget removes all that the caller has in this campaign: characters, rolls, requests, macros
// and any place among its GMs. It returns the names of the characters that went.
func (c *Campaign) Forget() (gone []string) {
	user := c.Caller.User
	for _, a := range c.World.Actors.Where(c.Owns) {
		if a.Block != nil {
			a.Owner = "" // a retainer is the GM's own work
			continue
		}
		c.Remove(a)
		c.World.Erase(a.ID)
		gone = append(gone, a.Name)
	}
	c.World.Disown(user)
	for _, p := range c.Players.Where(func(p *Preferences) bool { return p.User == user }) {
		c.Players.Delete(p.ID)
	}
	for _, r := range c.OpenRequests.Where(func(r *OpenRequest) bool { return r.User == user }) {
		c.OpenRequests.Delete(r.ID)
	}
	for _, p := range c.Questions.Where(func(p *Question) bool { return p.User == user }) {
		c.Questions.Delete(p.ID)
	}
	if f := c.Founding.Get(0); f != nil {
		f.GMs = slices.DeleteFunc(f.GMs, func(gm combat.UserID) bool { return gm == user })
		if f.OnCall == user {
			f.OnCall = ""
		}
	}
	for _, b := range c.World.Battles.Where(func(b *combat.Battle) bool { return b.Starter == user }) {
		if b.Starter = ""; !c.Started() {
			c.World.EndScene(b, true) // nobody else could ever resolve or end it
		}
	}
	for _, k := range c.Clocks.Where(func(k *clock) bool { return k.Opened.By == user }) {
		k.Opened = Opening{}
	}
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
	users := slices.Concat(c.GMs(), lists.Map(c.World.Actors.All(), func(a *combat.Actor) combat.UserID { return a.Owner }),
		lists.Map(c.Players.All(), func(p *Preferences) combat.UserID { return p.User }))
	return slices.DeleteFunc(lists.Distinct(users), func(u combat.UserID) bool { return u == "" })
}
