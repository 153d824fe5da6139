package powers

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// NamesBlocks reports a name that means a stat block, or a group of them.
func NamesBlocks(c *engine.Campaign, as string) bool {
	actors, err := c.NeedActors(as)
	return err == nil && !slices.ContainsFunc(actors, func(a *combat.Actor) bool { return a.Block == nil })
}

// AddToBlocks gives a power, or a list of them, to a stat block or to each of a group.
func AddToBlocks(c *engine.Campaign, o sheets.PowerOrder) (result.Told[result.Update], error) {
	typed, err := o.Spec()
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	if o.Relic != "" {
		return result.Told[result.Update]{}, refusal.New("A stat block needs no relic. Leave out relic:.")
	}
	specs := []character.PowerSpec{typed}
	if typed == (character.PowerSpec{Name: o.Name}) && c.SheetRules().Definition(o.Name) == nil {
		specs = lists.Map(names.List(o.Name), func(name string) character.PowerSpec {
			return character.PowerSpec{Name: name}
		})
	}
	return updateBlocks(c, o.As, func(e *result.Edit) error {
		for _, spec := range specs {
			p, err := e.Actor.Block.AddPower(spec, c.SheetRules())
			if err != nil {
				return err
			}
			e.Change(p.Name, "", result.PowerLine(e.Actor, p))
		}
		if !e.Actor.KeepsPoints() {
			e.Note("It has no Legend to pay for powers with. Give it one with /enemy edit legend:.")
		}
		return nil
	})
}

// RemoveFromBlocks takes a power from a stat block, or from each of a group.
func RemoveFromBlocks(c *engine.Campaign, as, name string) (result.Told[result.Update], error) {
	return updateBlocks(c, as, func(e *result.Edit) error {
		p, err := e.Actor.Power(name)
		if err != nil {
			return err
		}
		block := e.Actor.Block
		block.Powers = slices.DeleteFunc(block.Powers, func(held character.Power) bool { return held.Name == p.Name })
		e.Lose(p)
		return nil
	})
}

// updateBlocks makes a change that is the GM's alone. What an enemy can do is not announced to the table.
func updateBlocks(c *engine.Campaign, as string, change func(*result.Edit) error) (result.Told[result.Update], error) {
	if !c.IsGM() {
		return result.Told[result.Update]{}, refusal.New("Only the GM changes the powers of a stat block.")
	}
	told, err := result.UpdateAll(c, as, change)
	if told.ForGM != nil {
		told.Result, told.ForGM = *told.ForGM, nil
	}
	told.Private = true
	return told, err
}
