package rolling

import (
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// SaveMacro names a pool for the caller, in place of any macro with that name.
func SaveMacro(c *engine.Campaign, name, pool string) (engine.Macro, error) {
	name, err := names.Clean("macro", name)
	if err != nil {
		return engine.Macro{}, err
	}
	asPool, err := dice.Parse(name)
	if err != nil || len(asPool.Phrases) != 1 || names.Fold(asPool.Phrases[0]) != names.Fold(name) {
		return engine.Macro{}, refusal.New("A macro's name is plain words, so that it can stand in a pool: sneak, " +
			"or big swing.")
	}
	if _, err := character.NewSheet(1).Pool([]string{name}); err == nil {
		return engine.Macro{}, refusal.New("%s already means a trait in a pool. Pick another name.", names.Quote(name))
	}
	parsed, err := input.ParseCommented(pool)
	if err != nil {
		return engine.Macro{}, err
	}
	sheet := character.NewSheet(1)
	if a := c.DefaultActor(); a != nil && a.Sheet != nil {
		sheet = a.Sheet
	}
	if _, err := sheet.Pool(parsed.Phrases); err != nil {
		return engine.Macro{}, err
	}
	macro, p := engine.Macro{Name: name, Pool: strings.Join(strings.Fields(pool), " ")}, c.EditPlayer()
	if i, ok := names.Find(name, c.MacroNames()); ok {
		p.Macros[i] = macro
		return macro, nil
	}
	if len(p.Macros) >= engine.MaxMacros {
		return engine.Macro{}, refusal.New(
			"You have %d macros, which is the limit. Make room with /macro delete.",
			engine.MaxMacros,
		)
	}
	p.Macros = append(p.Macros, macro)
	return macro, nil
}

// DeleteMacro forgets one of the caller's macros.
func DeleteMacro(c *engine.Campaign, name string) (engine.Macro, error) {
	i, err := names.Pick("macro", name, c.MacroNames())
	if err != nil {
		return engine.Macro{}, err
	}
	p := c.EditPlayer()
	macro := p.Macros[i]
	p.Macros = slices.Delete(p.Macros, i, i+1)
	return macro, nil
}
