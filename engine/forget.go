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
		if f.OnCall == user {
			f.OnCall = ""
		}
	}
	for _, b := range c.field.Battles.Where(func(b *combat.Battle) bool { return b.Starter == user }) {
		if b.Starter = ""; !c.Started() {
			c.field.EndScene(b, true) // nobody else could ever resolve or end it
		}
	}
	for _, k := range c.clocks.Where(func(k *clock) bool { return k.Opened.By == user }) {
		k.Opened = opening{}
	}
	return gone
}

// ForgetDeleted takes the name of a character who is no longer in the campaign out of the records that others keep.
func (c *Campaign) ForgetDeleted(id ActorID) {
	if c.field.Actors.Get(id) == nil {
		c.field.Erase(id)
	}
}

// Bearer is whom a name means.
type Bearer struct {
	Name string
	// Actor is 0 for a user who rolls with no character.
	Actor ActorID
	// User is the one whose being forgotten takes the name away. It is empty for the GM's enemies and NPCs.
	User UserID
}

func bearer(a *combat.Actor) Bearer {
	if a.Block != nil {
		return Bearer{Name: a.Name, Actor: a.ID}
	}
	return Bearer{a.Name, a.ID, a.Owner}
}

// Bearers lists every character and enemy, secret or not. It is for the log, and never for a reply.
func (c *Campaign) Bearers() []Bearer { return each(c.field.Actors.All(), bearer) }

// Bearer finds whom a name in a result means: a character, an enemy, or else a user with an open roll.
func (c *Campaign) Bearer(name string) (Bearer, bool) {
	if a := c.field.Actors.Newest(func(a *combat.Actor) bool { return a.Name == name }); a != nil {
		return bearer(a), true
	}
	if action := c.field.Actions.Newest(func(a *combat.Action) bool { return a.Actor == 0 && a.Name == name }); action != nil {
		return Bearer{Name: name, User: action.User}, true
	}
	if roll := c.field.Rolls.Newest(func(r *combat.Roll) bool { return r.Actor == 0 && r.Name == name }); roll != nil {
		return Bearer{Name: name, User: roll.User}, true
	}
	return Bearer{}, false
}

// Users lists everyone who has something in the campaign.
func (c *Campaign) Users() []UserID {
	users := slices.Concat(c.GMs(), each(c.field.Actors.All(), func(a *combat.Actor) UserID { return a.Owner }),
		each(c.players.All(), func(p *player) UserID { return p.User }))
	return slices.DeleteFunc(distinct(users), func(u UserID) bool { return u == "" })
}
