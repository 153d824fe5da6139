package runner

import "scionbot/engine/combat"

// NameOfUser gives the name that is stored for a user, or "". It is a markup.Namer.
func (c *Call) NameOfUser(user string) string {
	if user == string(c.User.ID) {
		return c.User.Name
	}
	return c.Campaign.UserName(combat.UserID(user))
}
