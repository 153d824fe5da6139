package sheets

import (
	"fmt"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// PowerOrder describes a knack or boon. What is empty or nil stays as it is, or comes from the catalogue.
type PowerOrder struct {
	As, Name, Source, Relic string
	// Ability is for a power that is taken once for each.
	Ability                  string
	Level, Legend, Willpower *int
	input.Modifier
	// Unmodified takes its modifier off.
	Unmodified bool
}

// Spec checks the order's modifier, and gives the power that the order describes.
func (o PowerOrder) Spec() (character.PowerSpec, error) {
	modifier, err := input.ReadModifier(o.Modifier)
	return character.PowerSpec{
		Name:       o.Name,
		Source:     o.Source,
		Relic:      o.Relic,
		Ability:    o.Ability,
		Level:      o.Level,
		Legend:     o.Legend,
		Willpower:  o.Willpower,
		Modifier:   modifier,
		Unmodified: o.Unmodified,
	}, err
}

// AddPower adds a knack or boon, or changes the one of that name. On an approved sheet, a
// player's own cost or modifier becomes a Request for the GM's consent.
func AddPower(c *engine.Campaign, o PowerOrder) (result.Told[result.Update], error) {
	spec, err := o.Spec()
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	return result.UpdateScion(c, o.As, func(e *result.Edit, s *character.Sheet) error {
		onlyNamed := spec == character.PowerSpec{Name: o.Name}
		if list := names.List(o.Name); len(list) > 1 && onlyNamed && !slices.Contains(s.PowerNames(), o.Name) {
			return addPowers(c, e, list)
		}
		_, needed, err := s.NeedsConsent(spec, c.SheetRules())
		switch {
		case err != nil:
			return err
		case needed && !c.IsGM():
			return proposePower(c, e, spec)
		}
		return addPower(c, e, spec)
	})
}

// proposePower asks the GM, in place of any earlier request for the same power.
func proposePower(c *engine.Campaign, e *result.Edit, spec character.PowerSpec) error {
	power, _, err := e.Actor.Sheet.NeedsConsent(spec, c.SheetRules())
	if err != nil {
		return err
	}
	spec.Name, spec.Ability = power.Name, ""
	for _, r := range c.OpenRequests.Where(func(r *engine.OpenRequest) bool {
		return r.Actor == e.Actor.ID && r.Power != nil && r.Power.Name == spec.Name
	}) {
		c.OpenRequests.Delete(r.ID)
	}
	text := power.Name + ": " + result.PowerLine(e.Actor, power)
	asked, err := c.Ask(e.Actor, &engine.OpenRequest{Kind: engine.PowerRequest, Text: text, Power: &spec})
	e.Asked = append(e.Asked, asked)
	return err
}

// addPowers adds several by name, each after any knack that it builds on.
func addPowers(c *engine.Campaign, e *result.Edit, list []string) error {
	slices.SortStableFunc(list, c.SheetRules().FoundationsFirst)
	add := func(name string) error { return addPower(c, e, character.PowerSpec{Name: name}) }
	return refusal.All(lists.Map(list, add)...)
}

func addPower(c *engine.Campaign, e *result.Edit, spec character.PowerSpec) error {
	s := e.Actor.Sheet
	power, xp, err := s.AddPower(spec, c.SheetRules())
	if err != nil {
		return err
	}
	e.Change(power.Name, "", result.PowerLine(e.Actor, power))
	if xp > 0 {
		e.Note(fmt.Sprintf("It cost %d XP.", xp))
	}
	if err := s.Usable(power); err != nil {
		e.Note(err.Error())
	}
	e.Budget = true
	return nil
}

// RemovePower takes a knack or boon off a sheet.
func RemovePower(c *engine.Campaign, as, name string) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		power, err := s.RemovePower(name)
		e.Lose(power)
		return err
	})
}
