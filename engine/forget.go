package engine

import (
	"slices"

	"scionbot/engine/internal/combat"
)

// Forget removes all that the caller has in this campaign: characters, rolls, requests, macros
// and any place among its GMs. It returns the names of the characters that went.
func (c *Campaign) Forget() (gone []string) {
	user := c.caller.User
	for _, a := range c.field.Actors.Where(c.owns) {
		if a.Block != nil {
			a.Owner = "" // a retainer is the GM's own work
			continue
		}
		c.remove(a)
		c.field.Erase(a.ID)
		gone = append(gone, a.Name)
	}
	c.field.Disown(user)
	for _, p := range c.players.Where(func(p *player) bool { return p.User == user }) {
		c.players.Delete(p.ID)
	}
	for _, r := range c.requests.Where(func(r *request) bool { return r.User == user }) {
		c.requests.Delete(r.ID)
	}
	for _, p := range c.pending.Where(func(p *pending) bool { return p.User == user }) {
		c.pending.Delete(p.ID)
	}
	if f := c.founding.Get(0); f != nil {
		f.GMs = slices.DeleteFunc(f.GMs, func(gm UserID) bool { return gm == user })
	}
	for _, b := range c.field.Battles.Where(func(b *combat.Battle) bool { return b.Starter == user }) {
		if b.Starter = ""; !c.Started() {
			c.field.EndScene(b) // nobody else could ever resolve or end it
		}
	}
	return gone
}

// Users lists everyone who has something in the campaign.
func (c *Campaign) Users() []UserID {
	users := slices.Concat(c.GMs(), each(c.field.Actors.All(), func(a *combat.Actor) UserID { return a.Owner }),
		each(c.players.All(), func(p *player) UserID { return p.User }))
	return slices.DeleteFunc(distinct(users), func(u UserID) bool { return u == "" })
}
