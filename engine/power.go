package engine

import (
	"fmt"
	"hash/crc32"
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// PowerKey names a power in few enough characters for a button.
type PowerKey int

func powerKey(name string) PowerKey {
	return PowerKey(crc32.ChecksumIEEE([]byte(names.Fold(name))) >> 1)
}

// Modifier is what an effect or a power does to a number, as typed. With no Ticks it lasts the scene.
type Modifier struct {
	Modifies      string
	Amount, Ticks int
	// From, if set, is the tick on which an effect starts. A power starts when it is used.
	From *int
}

// Modifiable lists the numbers that a Modifier can change.
func Modifiable() []string {
	return texts([]character.Stat{character.StatDice, character.StatSuccesses, character.StatDV, character.StatSoak, character.StatDamage})
}

func (m Modifier) read() (character.Modifier, error) {
	switch {

	case m.Modifies != "" && !slices.Contains(Modifiable(), m.Modifies):
		return character.Modifier{}, names.Unknown("number to modify", m.Modifies, Modifiable())
	case max(m.Amount, -m.Amount) > combat.MaxAmount || m.Ticks < 0:
		return character.Modifier{}, refusal.New("An amount is from -%d to %[1]d, and ticks are above 0.", combat.MaxAmount)
	}
	return character.Modifier{Stat: character.Stat(m.Modifies), Amount: m.Amount, Ticks: m.Ticks}, nil
}

// PowerOrder describes a knack or boon. What is empty or nil stays as it is, or comes from the catalogue.
type PowerOrder struct {
	As, Name, Source, Relic  string
	Level, Legend, Willpower *int
	Modifier
	// Unmodified takes its modifier off.
	Unmodified bool
}

// AddPower adds a knack or boon, or changes the one of that name. On an approved sheet, a
// player's own cost or modifier becomes a Request for the GM's consent.
func (c *Campaign) AddPower(o PowerOrder) (Told[Update], error) {
	modifier, err := o.read()
	if err != nil {
		return Told[Update]{}, err
	}
	spec := character.PowerSpec{
		Name: o.Name, Source: o.Source, Relic: o.Relic, Level: o.Level, Legend: o.Legend, Willpower: o.Willpower,
		Modifier: modifier, Unmodified: o.Unmodified,
	}
	return c.updateScion(o.As, func(e *edit, s *character.Sheet) error {
		_, needed, err := s.NeedsConsent(spec, c.sheetRules())
		switch {
		case err != nil:
			return err
		case needed && !c.IsGM():
			return c.proposePower(e, spec)
		}
		return c.addPower(e, spec)
	})
}

// proposePower asks the GM, in place of any earlier request for the same power.
func (c *Campaign) proposePower(e *edit, spec character.PowerSpec) error {
	power, _, err := e.actor.Sheet.NeedsConsent(spec, c.sheetRules())
	if err != nil {
		return err
	}
	spec.Name = power.Name
	for _, r := range c.requests.Where(func(r *request) bool { return r.Actor == e.actor.ID && r.Power != nil && r.Power.Name == spec.Name }) {
		c.requests.Delete(r.ID)
	}
	asked, err := c.ask(e.actor, &request{Kind: PowerRequest, Text: power.Name + ": " + powerLine(e.actor, power), Power: &spec})
	e.asked = append(e.asked, asked)
	return err
}

func (c *Campaign) addPower(e *edit, spec character.PowerSpec) error {
	s := e.actor.Sheet
	power, xp, err := s.AddPower(spec, c.sheetRules())
	if err != nil {
		return err
	}
	e.change(power.Name, "", powerLine(e.actor, power))
	if xp > 0 {
		e.note(fmt.Sprintf("It cost %d XP.", xp))
	}
	if err := s.Usable(power); err != nil {
		e.note(err.Error())
	}
	e.budget = true
	return nil
}

// RemovePower takes a knack or boon off a sheet.
func (c *Campaign) RemovePower(as, name string) (Told[Update], error) {
	return c.updateScion(as, func(e *edit, s *character.Sheet) error {
		power, err := s.RemovePower(name)
		e.lose(power)
		return err
	})
}

func (e *edit) lose(power character.Power) {
	e.actor.EndPower(power.Name)
	e.change(power.Name, power.Source(), "")
}

// PowerUse asks to activate a power, named in full or by the Key on a button.
type PowerUse struct {
	As, Name string
	Key      PowerKey
	Waive    bool
	Extra    Cost
}

// UsePower charges for a power, records it as active, and applies any modifier that it carries.
func (c *Campaign) UsePower(u PowerUse) (Told[Update], error) {
	return c.updateScion(u.As, func(e *edit, s *character.Sheet) error {
		power, err := u.find(s)
		if err != nil {
			return err
		}
		if power.Modifier.Stat != "" && e.actor.Using(power.Name) {
			return refusal.New("%s is already active. Nothing was spent.", power.Name)
		}
		before := s.Points
		if err := u.pay(s, power); err != nil {
			return err
		}
		e.change(power.Name, "", "active"+modifierLine(e.actor, power.Modifier))
		e.points(before)
		if power.CostNote() != "" {
			e.note("It costs " + costLine(power) + ". Pay for any more with extra-legend: or /adjust.")
		}
		return c.bolster(e, power.Name, func() error {
			return e.actor.Affect(combat.Effect{Name: power.Name, Modifier: power.Modifier, Power: true})
		})
	})
}

func (u PowerUse) find(s *character.Sheet) (character.Power, error) {
	if u.Key == 0 {
		return s.Power(u.Name)
	}
	if i := slices.IndexFunc(s.Powers, func(p character.Power) bool { return powerKey(p.Name) == u.Key }); i >= 0 {
		return s.Powers[i], nil
	}
	return character.Power{}, refusal.New("That power is no longer on the sheet.")
}

func (u PowerUse) pay(s *character.Sheet, power character.Power) error {
	if err := s.Usable(power); err != nil {
		return err
	}
	if !u.Waive {
		return s.Pay(Cost{Legend: power.Cost.Legend + u.Extra.Legend, Willpower: power.Cost.Willpower + u.Extra.Willpower})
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
func (c *Campaign) EndPower(as, name string) (Told[Update], error) {
	return c.updateScion(as, func(e *edit, _ *character.Sheet) error { return c.lift(e, "active power", name, true) })
}

// AddEffect puts a label or a modifier on someone, a group or the band.
func (c *Campaign) AddEffect(who, name string, m Modifier) (told Told[Update], err error) {
	effect := combat.Effect{}
	if effect.Name, err = names.Clean("effect", name); err != nil {
		return told, err
	}
	if effect.Modifier, err = m.read(); err != nil {
		return told, err
	}
	if (m.Modifies == "") != (m.Amount == 0) {
		return told, refusal.New("A modifier needs both modifies: and an amount: other than 0.")
	}
	return c.updateAll(who, func(e *edit) error {
		effect := effect
		if err := c.mayLift(e.actor.Effect(effect.Name)); err != nil {
			return err
		}
		effect.ByGM = !c.owns(e.actor)
		line := "in effect" + modifierLine(e.actor, effect.Modifier)
		if m.From != nil {
			if err := c.field.StartFrom(e.actor, &effect, *m.From); err != nil {
				return err
			}
			line += fmt.Sprintf(" from tick %d", *m.From)
		}
		e.change(effect.Name, "", line)
		return e.actor.Affect(effect)
	})
}

// RemoveEffect ends an effect on someone, or on whoever in a group or the band has it.
func (c *Campaign) RemoveEffect(who, name string) (Told[Update], error) {
	actors, err := c.everyone(who)
	if err != nil {
		return Told[Update]{}, err
	}
	actors = narrow(actors, func(a *combat.Actor) bool {
		_, err := names.Pick("effect", name, a.EffectNames(false))
		return err == nil
	})
	return c.update(actors, func(e *edit) error { return c.lift(e, "effect", name, false) })
}

func (c *Campaign) lift(e *edit, what, name string, powersOnly bool) error {
	active := e.actor.EffectNames(powersOnly)
	i, err := names.Pick(what, name, active)
	if err != nil {
		return err
	}
	// Of an effect and a power with one name, /effect remove means the effect.
	ended := combat.Effect{Name: active[i], Power: true}
	if effect := e.actor.Effect(active[i]); effect != nil && !powersOnly {
		ended = *effect
	}
	if err := c.mayLift(&ended); err != nil {
		return err
	}
	e.actor.Lift(ended)
	e.change(active[i], "active", "ended")
	return nil
}

func (c *Campaign) mayLift(effect *combat.Effect) error {
	if effect != nil && effect.ByGM && !c.referee() {
		return refusal.New("The GM put %s in place, so only the GM can change or end it.", effect.Name)
	}
	return nil
}
