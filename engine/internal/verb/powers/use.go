// Package powers uses knacks and boons, and starts and ends effects.
package powers

import (
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/refusal"
	"scionbot/engine/internal/result"
	"scionbot/engine/internal/state"
)

// PowerUse asks to activate a power, named in full or by the Key on a button.
type PowerUse struct {
	As, Name string
	Key      result.PowerKey
	Waive    bool
	Extra    character.Cost
}

// UsePower charges for a power, records it as active, and applies any modifier that it carries.
func UsePower(c *state.Campaign, u PowerUse) (result.Told[result.Update], error) {
	return result.UpdateScion(c, u.As, func(e *result.Edit, s *character.Sheet) error {
		power, err := u.find(s)
		if err != nil {
			return err
		}
		if power.Modifier.Stat != "" && e.Actor.Using(power.Name) {
			return refusal.New("%s is already active. Nothing was spent.", power.Name)
		}
		before := s.Points
		if err := u.pay(s, power); err != nil {
			return err
		}
		e.Change(power.Name, "", "active"+result.ModifierLine(e.Actor, power.Modifier))
		e.Points(before)
		if power.CostNote() != "" {
			e.Note("It costs " + result.CostLine(power) + ". Pay for any more with extra-legend: or /adjust.")
		}
		return result.RaiseDefences(c, e, power.Name, func() error {
			return e.Actor.Affect(combat.Effect{Name: power.Name, Modifier: power.Modifier, Power: true})
		})
	})
}

func (u PowerUse) find(s *character.Sheet) (character.Power, error) {
	if u.Key == 0 {
		return s.Power(u.Name)
	}
	if i := slices.IndexFunc(s.Powers, func(p character.Power) bool { return result.KeyOf(p.Name) == u.Key }); i >= 0 {
		return s.Powers[i], nil
	}
	return character.Power{}, refusal.New("That power is no longer on the sheet.")
}

func (u PowerUse) pay(s *character.Sheet, power character.Power) error {
	if err := s.Usable(power); err != nil {
		return err
	}
	if !u.Waive {
		return s.Pay(character.Cost{Legend: power.Cost.Legend + u.Extra.Legend, Willpower: power.Cost.Willpower + u.Extra.Willpower})
	}
	if err := s.Waivable(power); err != nil {
		return err
	}
	if s.Points.WaiverSpent {
		return refusal.New("This game's Associated waiver is spent. Leave out waive:; it comes back with the GM's /campaign refresh.")
	}
	s.Points.WaiverSpent = true
	return s.Pay(u.Extra)
}

// EndPower ends an active power.
func EndPower(c *state.Campaign, as, name string) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, _ *character.Sheet) error { return lift(c, e, "active power", name, true) })
}
