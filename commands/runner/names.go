package runner

import "scionbot/engine/combat"

// NameOfUser gives the name that is stored for a user, or "". It is a markup.Namer.
func (c *Call) NameOfUser(user string) string {
	return c.Campaign.UserName(combat.UserID(user))
}

// noteNames remembers what the caller and those whom they named are called.
func (c *Call) noteNames() {
	for user, name := range c.Named {
		c.Campaign.NoteName(combat.UserID(user), name)
		c.Involve(user)
	}
	c.Campaign.NoteName(combat.UserID(c.User.ID), c.User.Name)
}
