package powers

import (
	"cmp"
	"fmt"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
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
	if a := c.DefaultActor(); a != nil {
		if p, missing := a.Power(name); missing == nil && (err != nil || p.BaseName() == d.Name) {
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

// Own is the id of the table's definition of exactly this name, or 0.
func Own(c *engine.Campaign, name string) engine.DefinitionID {
	id, _ := definitionOf(c, name)
	return id
}

// Written is a definition as the GM wrote it.
type Written struct {
	Name string
	Text []byte
	// Was is the definition that was being edited, if any. If it had another name, it is renamed.
	Was engine.DefinitionID
}

// Define makes a power the table's own, and brings everyone who has it into line. For the GM.
func Define(c *engine.Campaign, w Written) (entry result.PowerEntry, err error) {
	name, err := names.Clean("power", w.Name)
	if err != nil {
		return entry, err
	}
	id, _ := definitionOf(c, name)
	if known := c.SheetRules().Definition(name); known != nil && (id == 0 || id != w.Was) {
		name = known.Name
	}
	const widest = 4 // The most bytes that a saved character may take.
	text, err := plaintext.Read(w.Text, widest*power.MaxBytes)
	if err != nil {
		return entry, err
	}
	d, err := read(name, text)
	if err != nil {
		return entry, err
	}
	switch was := c.Definitions.Get(w.Was); {
	case was != nil && id != 0 && id != w.Was:
		return entry, refusal.New("The table has a power named %s already. Pick another name.", name)
	case was != nil:
		id = w.Was
		if err := rename(c, was.Power.Name, name); err != nil {
			return entry, err
		}
	case id == 0 && len(c.Definitions.IDs()) >= maxDefinitions:
		const why = "A campaign defines at most %d powers. Remove one with /power undefine."
		return entry, refusal.New(why, maxDefinitions)
	case id == 0:
		id = engine.DefinitionID(c.World.NextID())
	}
	c.Definitions.Put(id, &engine.Definition{Power: *d, Text: text})
	entry = result.Describe(character.PowerOf(d))
	entry.Facts = append(entry.Facts, result.Item{Name: "Sheets that have it", Line: fmt.Sprint(follow(c, d))})
	return entry, nil
}

// follow brings every sheet and stat block into line with a definition, and counts those that have it.
func follow(c *engine.Campaign, d *power.Definition) (holders int) {
	for _, a := range c.World.Actors.All() {
		if a.Follow(d) {
			holders++
		}
	}
	c.World.Upkeep()
	return holders
}

// eachHeld visits the power of one name wherever it is held.
func eachHeld(c *engine.Campaign, name string, visit func(*combat.Actor, *character.Power) error) error {
	for _, a := range c.World.Actors.All() {
		held := a.OwnPowers()
		for i := range held {
			if names.Fold(held[i].BaseName()) != names.Fold(name) {
				continue
			}
			if err := visit(a, &held[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func rename(c *engine.Campaign, from, to string) error {
	if from == to {
		return nil
	}
	return eachHeld(c, from, func(a *combat.Actor, p *character.Power) error {
		name := to + strings.TrimPrefix(p.Name, p.BaseName())
		if i, clash := names.Find(name, a.PowerNames()); clash && a.PowerNames()[i] != p.Name {
			return refusal.New("%s has a power named %s already. Pick another name.", a.Name, name)
		}
		c.World.RenamePower(a, p, name)
		return p.Check()
	})
}

// Undefined is a definition that the table has given up.
type Undefined struct {
	Name string `json:"name"`
	// Stock is true when the catalogue's power of that name has taken its place.
	Stock bool `json:"stock"`
	// Holders counts the sheets and stat blocks that still have the power.
	Holders int `json:"holders"`
}

// Undefine removes the table's own definition. Whoever has the power keeps it: as the catalogue has it, or else as
// one that the GM applies. For the GM.
func Undefine(c *engine.Campaign, typed string) (Undefined, error) {
	own := OwnNames(c)
	if _, exact := names.Find(typed, own); len(own) == 0 || !exact && power.Stock(typed) != nil {
		return Undefined{}, refusal.New("The table has no definition of its own named %s.", names.Quote(typed))
	}
	i, err := names.Pick("power of the table's own", typed, own)
	if err != nil {
		return Undefined{}, err
	}
	c.Definitions.Delete(Own(c, own[i]))
	if stock := power.Stock(own[i]); stock != nil {
		return Undefined{Name: stock.Name, Stock: true, Holders: follow(c, stock)}, nil
	}
	gone := Undefined{Name: own[i]}
	err = eachHeld(c, gone.Name, func(a *combat.Actor, p *character.Power) error {
		p.Own = nil
		c.World.EndPower(a, p.Name)
		gone.Holders++
		return nil
	})
	return gone, err
}

// OwnNames lists the powers that the table has defined.
func OwnNames(c *engine.Campaign) []string {
	return lists.Map(c.Definitions.All(), func(d *engine.Definition) string { return d.Power.Name })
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
