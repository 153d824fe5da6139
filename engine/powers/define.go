package powers

import (
	"cmp"
	"fmt"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/plaintext"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

const maxDefinitions = 100

// blank is where a definition starts with nothing to go on.
const blank = `source = "Epic Wits"
text = "What it does, in a line."
legend = 1
effects = [{ do = "dice", amount = 2, on = "Awareness" }]`

// Show describes a power: as the caller's character has it, or else as the table or the catalogue does.
func Show(c *engine.Campaign, name string) (result.PowerEntry, error) {
	d, err := c.SheetRules().FindPower(name)
	if a := c.DefaultActor(); a != nil && a.Sheet != nil {
		if p, missing := a.Sheet.Power(name); missing == nil && (err != nil || p.BaseName() == d.Name) {
			return result.Describe(p), nil //nolint:nilerr // a sheet may hold a power that no catalogue has
		}
	}
	if err != nil {
		return result.PowerEntry{}, err
	}
	return result.Describe(character.PowerOf(d)), nil
}

// Draft is the text from which to start a definition: that of the power it is like, else its own, else a blank.
func Draft(c *engine.Campaign, name, like string) (string, error) {
	d := c.SheetRules().Definition(name)
	if like != "" {
		var err error
		if d, err = c.SheetRules().FindPower(like); err != nil {
			return "", err
		}
	}
	if d == nil {
		return blank, nil
	}
	if _, own := definitionOf(c, d.Name); own != nil {
		return own.Text, nil
	}
	return power.StockText(d.Name), nil
}

func definitionOf(c *engine.Campaign, name string) (engine.DefinitionID, *engine.Definition) {
	for _, id := range c.Definitions.IDs() {
		if d := c.Definitions.Get(id); names.Fold(d.Power.Name) == names.Fold(name) {
			return id, d
		}
	}
	return 0, nil
}

// Define makes a power the table's own, and brings every sheet that has it into line. For the GM.
func Define(c *engine.Campaign, name string, data []byte) (entry result.PowerEntry, err error) {
	if name, err = names.Clean("power", name); err != nil {
		return entry, err
	}
	if known := c.SheetRules().Definition(name); known != nil {
		name = known.Name
	}
	const widest = 4 // bytes that a saved character may take
	text, err := plaintext.Read(data, widest*power.MaxBytes)
	if err != nil {
		return entry, err
	}
	d, err := read(name, text)
	if err != nil {
		return entry, err
	}
	id, _ := definitionOf(c, name)
	if id == 0 && len(c.Definitions.IDs()) >= maxDefinitions {
		return entry, refusal.New(
			"A campaign defines at most %d powers. Redefine one that it no longer needs.",
			maxDefinitions,
		)
	}
	if id == 0 {
		id = engine.DefinitionID(c.World.NextID())
	}
	c.Definitions.Put(id, &engine.Definition{Power: *d, Text: text})
	sheets := 0
	for _, a := range c.World.Actors.All() {
		if a.Sheet != nil && a.Sheet.Follow(d) {
			sheets++
		}
	}
	entry = result.Describe(character.PowerOf(d))
	entry.Facts = append(entry.Facts, result.Item{Name: "Sheets that have it", Line: fmt.Sprint(sheets)})
	return entry, nil
}

func read(name, text string) (*power.Definition, error) {
	d, err := power.Read(name, text, combat.Vocabulary)
	if err != nil {
		return nil, err
	}
	source, kind := character.Identify(d.Source)
	if kind == character.KindAttribute {
		source, kind = character.Attribute(source).Epic(), character.KindEpic
	}
	if kind != "" && kind != character.KindEpic && kind != character.KindPurview {
		return nil, (&power.Mistake{Key: "source", Why: "source is an Epic Attribute or a Purview"}).In(text)
	}
	d.Source = cmp.Or(source, d.Source)
	if err := character.CheckDefinition(d); err != nil {
		return nil, (&power.Mistake{Key: "source", Why: strings.TrimSuffix(err.Error(), ".")}).In(text)
	}
	return d, nil
}
