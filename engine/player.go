package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/records"
	"scionbot/engine/internal/refusal"
)

const maxMacros = 50

type playerID int

// player is one user's preferences.
type player struct {
	ID     playerID `json:"id"`
	User   UserID   `json:"user"`
	Plays  ActorID  `json:"plays,omitempty"`
	Macros []Macro  `json:"macros,omitempty"`
	// Inherited are the channels whose macros, saved before the campaign covered them, are among these.
	Inherited []ChannelID `json:"inherited,omitempty"`
	// Deleted are drafts whose wounds and spending wait for a sheet of the same name.
	Deleted []combat.Actor `json:"deleted,omitempty"`
}

// Macro is a named pool.
type Macro struct {
	Name string `json:"name"`
	Pool string `json:"pool"`
}

func (p *player) validate(id playerID) error {
	if p.ID != id || len(p.Macros) > maxMacros {
		return errors.New("its id is wrong, or it has too many macros")
	}
	if err := records.Bounded(p); err != nil {
		return err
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

// player gives the caller's preferences to read.
func (c *Campaign) player() *player { return c.playerOf(c.caller.User) }

func (c *Campaign) playerOf(user UserID) *player {
	return cmp.Or(c.players.Newest(func(p *player) bool { return p.User == user }), &player{User: user})
}

func (c *Campaign) editPlayer() *player { return c.keepPlayer(c.player()) }

func (c *Campaign) keepPlayer(p *player) *player {
	if p.ID == 0 {
		p.ID = playerID(c.field.NextID())
		c.players.Put(p.ID, p)
	}
	return p
}

// Macros lists the caller's macros.
func (c *Campaign) Macros() []Macro { return slices.Clone(c.player().Macros) }

func (c *Campaign) macroNames() []string {
	return each(c.player().Macros, func(m Macro) string { return m.Name })
}

// SaveMacro names a pool for the caller, in place of any macro with that name.
func (c *Campaign) SaveMacro(name, pool string) (Macro, error) {
	name, err := names.Clean("macro", name)
	if err != nil {
		return Macro{}, err
	}
	if asPool, err := dice.Parse(name); err != nil || len(asPool.Phrases) != 1 || names.Fold(asPool.Phrases[0]) != names.Fold(name) {
		return Macro{}, refusal.New("A macro's name is plain words, so that it can stand in a pool: sneak, or big swing.")
	}
	if _, err := character.NewSheet(1).Pool([]string{name}); err == nil {
		return Macro{}, refusal.New("%s already means a trait in a pool. Pick another name.", names.Quote(name))
	}
	parsed, err := dice.Parse(pool)
	if err != nil {
		return Macro{}, err
	}
	sheet := character.NewSheet(1)
	if a := c.usual(); a != nil && a.Sheet != nil {
		sheet = a.Sheet
	}
	if _, err := sheet.Pool(parsed.Phrases); err != nil {
		return Macro{}, err
	}
	macro, p := Macro{name, strings.Join(strings.Fields(pool), " ")}, c.editPlayer()
	if i, ok := names.Find(name, c.macroNames()); ok {
		p.Macros[i] = macro
		return macro, nil
	}
	if len(p.Macros) >= maxMacros {
		return Macro{}, refusal.New("You have %d macros, which is the limit. Make room with /macro delete.", maxMacros)
	}
	p.Macros = append(p.Macros, macro)
	return macro, nil
}

// DeleteMacro forgets one of the caller's macros.
func (c *Campaign) DeleteMacro(name string) (Macro, error) {
	i, err := names.Pick("macro", name, c.macroNames())
	if err != nil {
		return Macro{}, err
	}
	p := c.editPlayer()
	macro := p.Macros[i]
	p.Macros = slices.Delete(p.Macros, i, i+1)
	return macro, nil
}

// InheritMacros gives users, once, the macros that they saved in a channel before the campaign covered it.
// If a name is taken by another pool, or there is no room, it leaves that macro out and returns a Refusal.
func (c *Campaign) InheritMacros(from *Campaign, channel ChannelID, users ...UserID) (err error) {
	for _, user := range users {
		saved, p := from.playerOf(user).Macros, c.playerOf(user)
		if len(saved) == 0 || slices.Contains(p.Inherited, channel) {
			continue
		}
		p = c.keepPlayer(p)
		p.Inherited = append(p.Inherited, channel)
		for _, macro := range saved {
			err = cmp.Or(err, p.inherit(macro))
		}
	}
	return err
}

func (p *player) inherit(macro Macro) error {
	i, taken := names.Find(macro.Name, each(p.Macros, func(m Macro) string { return m.Name }))
	switch {
	case taken && names.Fold(p.Macros[i].Pool) == names.Fold(macro.Pool):
		return nil
	case taken:
		return refusal.New("A player has a macro in that channel, and another pool under the same name in the campaign. They must /macro delete one first.")
	case len(p.Macros) >= maxMacros:
		return refusal.New("With their macros from that channel, a player would have more than %d. They must /macro delete some first.", maxMacros)
	}
	p.Macros = append(p.Macros, macro)
	return nil
}
