package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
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
	return records.Bounded(p)
}

// player gives the caller's preferences to read.
func (c *Campaign) player() *player {
	return cmp.Or(c.players.Newest(func(p *player) bool { return p.User == c.caller.User }), &player{User: c.caller.User})
}

func (c *Campaign) editPlayer() *player {
	p := c.player()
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
