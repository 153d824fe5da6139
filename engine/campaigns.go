package engine

import (
	"scionbot/engine/internal/verb/campaigns"
)

// Start makes this channel a campaign, with the caller as its GM.
func (c *Campaign) Start(name string) (Overview, error) { return campaigns.Start(c.state, name) }

// Appoint adds one GM and removes another; either may be empty. For the GM, or a server's manager.
func (c *Campaign) Appoint(add, remove UserID) ([]UserID, error) {
	return campaigns.Appoint(c.state, add, remove)
}

// Adopt makes an imported campaign the caller's. Its oldest battle moves to this channel, and any
// other waits for StartBattle to give it one. Every deadline starts again.
func (c *Campaign) Adopt() error { return campaigns.Adopt(c.state) }

// Set changes a setting. For the GM.
func (c *Campaign) Set(setting, value string) (Setting, error) {
	return campaigns.Set(c.state, setting, value)
}

// Refresh begins a new game: Deeds, waivers and Virtue channels come back, and the pools if asked. For the GM.
func (c *Campaign) Refresh(pools bool) { campaigns.Refresh(c.state, pools) }
