package sheets

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/result"
)

// Veteran is how a character stood in another game. What is nil or empty stays as it is on the draft.
type Veteran struct {
	character.Stated
	// Damage is the wounds that they bring, such as 1B/2L.
	Damage string
}

// VeteranOf gives what a draft's file said of it, or where that was silent what the draft says now. For the GM.
func VeteranOf(c *engine.Campaign, name string) (Veteran, error) {
	a, err := c.NeedScion(name)
	if err != nil {
		return Veteran{}, err
	}
	v := Veteran{Stated: a.Sheet.Account.Stated}
	v.XP = cmp.Or(v.XP, new(max(result.BudgetOf(c, a).XP, 0)))
	v.Legend = cmp.Or(v.Legend, new(a.Sheet.Legend))
	return v, nil
}

// ApproveVeteran approves a draft as it stood in another game, by the limits of play. For the GM.
func ApproveVeteran(c *engine.Campaign, name string, v Veteran) (result.Told[result.Update], error) {
	return result.UpdateScion(c, name, func(e *result.Edit, s *character.Sheet) error {
		damage, err := levels("damage", v.Damage)
		if err != nil {
			return err
		}
		points, legend, wounds := s.Points, s.Legend, e.Actor.Wounds
		if _, err := s.SetLegend(*cmp.Or(v.Legend, &legend)); err != nil {
			return err
		}
		if err := s.Approve(result.RulesFor(c, e.Actor), false, cmp.Or(v.XP, new(0))); err != nil {
			return err
		}
		if v.Willpower != nil && *v.Willpower != s.Willpower() {
			e.Moved("Willpower", s.Willpower(), *v.Willpower)
			if err := s.AdjustWillpower(*v.Willpower - s.Willpower()); err != nil {
				return err
			}
		}
		s.Gain(character.Cost{
			Legend:    *cmp.Or(v.LegendPoints, &s.Points.Legend) - s.Points.Legend,
			Willpower: *cmp.Or(v.WillpowerPoints, &s.Points.Willpower) - s.Points.Willpower,
		})
		wound(c, e.Actor, damage, harming)

		e.Change("Sheet", "draft", "approved")
		e.Moved("Legend", legend, s.Legend)
		e.Points(points)
		noteWounds(e, wounds)
		e.Budget, e.Health = true, damage.Total() > 0
		return nil
	})
}
