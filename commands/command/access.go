package command

import "scionbot/commands/runner"

// Access is who may use a command.
type Access int

// The kinds of access.
const (
	// Anyone needs no campaign.
	Anyone Access = iota
	// Table is anyone in a campaign.
	Table
	// GM is a campaign's GMs.
	GM
	// Referee is GM, or with no campaign whoever started the battle.
	Referee
	// Steward is GM, or a member with Manage Server.
	Steward
)

// Check refuses a caller who lacks the access.
func (a Access) Check(c *runner.Call) error {
	switch {
	case a == Anyone:
		return nil
	case a == Table, a == Steward && c.User.ManagesServer:
		return c.Campaign.NeedCampaign()
	case a == Referee:
		return c.Campaign.NeedReferee()
	}
	return c.Campaign.NeedGM()
}
