package engine

import (
	"scionbot/engine/internal/verb/rolling"
)

// SaveMacro names a pool for the caller, in place of any macro with that name.
func (c *Campaign) SaveMacro(name, pool string) (Macro, error) {
	return rolling.SaveMacro(c.state, name, pool)
}

// DeleteMacro forgets one of the caller's macros.
func (c *Campaign) DeleteMacro(name string) (Macro, error) { return rolling.DeleteMacro(c.state, name) }

// InheritMacros gives users, once, the macros that they saved in a channel before the campaign covered it.
// If a name is taken by another pool, or there is no room, it leaves that macro out and returns a Refusal.
func (c *Campaign) InheritMacros(from *Campaign, channel ChannelID, users ...UserID) error {
	return rolling.InheritMacros(c.state, from.state, channel, users...)
}

// RollOrder asks for a plain roll.
type RollOrder = rolling.RollOrder

// Roll makes a plain roll, one for each member if the GM rolls as a group.
func (c *Campaign) Roll(o RollOrder) (Told[Outcome], error) { return rolling.Roll(c.state, o) }

// Resistance is a mental defence, worked out for one use.
type Resistance = rolling.Resistance

// Resist gives MDV with the best of the opposing Virtues, and a Deed if asked. If that
// is higher than the MDV which the newest open roll against the character met, it takes its place.
func (c *Campaign) Resist(as, virtues string, deed bool) (Told[Resistance], error) {
	return rolling.Resist(c.state, as, virtues, deed)
}

// MaxTimes is the most rolls of one pool at once.
const MaxTimes = rolling.MaxTimes

// Reword gives a roll or an action a new pose.
func (c *Campaign) Reword(id RollID, pose string) { c.state.Reword(id, pose) }
