package engine

import (
	"cmp"
	"errors"
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
)

// MaxMacros is how many one player may have.
const MaxMacros = 50

// PlayerID names one user's Preferences.
type PlayerID int

// Preferences holds one user's macros and choices in a campaign.
type Preferences struct {
	ID     PlayerID       `json:"id"`
	User   combat.UserID  `json:"user"`
	Plays  combat.ActorID `json:"plays,omitempty"`
	Macros []Macro        `json:"macros,omitempty"`
	// Inherited lists the channels whose macros have been copied here, because the campaign now covers them.
	Inherited []combat.ChannelID `json:"inherited,omitempty"`
	// Deleted keeps the wounds and spending of deleted drafts. A new sheet of the same name takes them over.
	Deleted []combat.Actor `json:"deleted,omitempty"`
}

// Macro is a named pool.
type Macro struct {
	Name string `json:"name"`
	Pool string `json:"pool"`
}

var playerKind = records.Kind[PlayerID, Preferences]{
	Key: "player", Title: "a player's macros",
	Valid:      validPlayer,
	ForgetUser: func(p *Preferences, user combat.UserID) records.Fate { return records.DropIf(p.User == user) },
}

func validPlayer(id PlayerID, p *Preferences) error {
	if p.ID != id || len(p.Macros) > MaxMacros {
		return errors.New("its id is wrong, or it has too many macros")
	}

	for _, a := range p.Deleted {
		if a.Sheet == nil || min(a.Wounds.B, a.Wounds.L, a.Wounds.A) < 0 {
			return errors.New("a deleted character has no sheet, or wounds out of range")
		}
		if err := a.Sheet.Validate(); err != nil {
			return err
		}
	}
	return nil
}

// Player gives the caller's preferences to read.
func (c *Campaign) Player() *Preferences { return c.PlayerOf(c.Caller.User) }

// PlayerOf gives a user's preferences to read.
func (c *Campaign) PlayerOf(user combat.UserID) *Preferences {
	return cmp.Or(c.Players.Newest(func(p *Preferences) bool { return p.User == user }), &Preferences{User: user})
}

// EditPlayer gives the caller's preferences to change.
func (c *Campaign) EditPlayer() *Preferences { return c.KeepPlayer(c.Player()) }

// KeepPlayer makes sure that changes to some preferences are saved.
func (c *Campaign) KeepPlayer(p *Preferences) *Preferences {
	if p.ID == 0 {
		p.ID = PlayerID(c.World.NextID())
		c.Players.Put(p.ID, p)
	}
	return p
}

// Macros lists the caller's macros.
func (c *Campaign) Macros() []Macro { return slices.Clone(c.Player().Macros) }

// MacroNames lists the names of the caller's macros.
func (c *Campaign) MacroNames() []string {
	return lists.Map(c.Player().Macros, func(m Macro) string { return m.Name })
}

// Inherit adds a macro, and refuses if its name is taken or there is no room.
func (p *Preferences) Inherit(macro Macro) error {
	i, taken := names.Find(macro.Name, lists.Map(p.Macros, func(m Macro) string { return m.Name }))
	switch {
	case taken && names.Fold(p.Macros[i].Pool) == names.Fold(macro.Pool):
		return nil
	case taken:
		return refusal.New("A player has a macro in that channel, " +
			"and another pool under the same name in the campaign. They must /macro delete one first.")
	case len(p.Macros) >= MaxMacros:
		return refusal.New(
			"With their macros from that channel, a player would have more than %d. "+
				"They must /macro delete some first.",
			MaxMacros,
		)
	}
	p.Macros = append(p.Macros, macro)
	return nil
}

// InheritMacros gives users, once, the macros that they saved in a channel before the campaign covered it.
// If a name is taken by another pool, or there is no room, it leaves that macro out and returns a Refusal.
func (c *Campaign) InheritMacros(from *Campaign, channel combat.ChannelID, users ...combat.UserID) (err error) {
	for _, user := range users {
		saved, p := from.PlayerOf(user).Macros, c.PlayerOf(user)
		if len(saved) == 0 || slices.Contains(p.Inherited, channel) {
			continue
		}
		p = c.KeepPlayer(p)
		p.Inherited = append(p.Inherited, channel)
		for _, macro := range saved {
			err = cmp.Or(err, p.Inherit(macro))
		}
	}
	return err
}
