package character

import (
	"cmp"
	"slices"
	"strconv"

	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// Power is a knack, which has an Epic Attribute, or a boon, which has a Purview.
type Power struct {
	Name    string    `json:"name"`
	Epic    Attribute `json:"epic,omitempty"`
	Purview Purview   `json:"purview,omitempty"`
	Level   int       `json:"level,omitempty"`
	Cost    Cost      `json:"cost,omitzero"`
	// Ability is the one for which it was taken, which also ends its Name.
	Ability Ability `json:"ability,omitempty"`
	// Relic names the owner of a mimicked boon.
	Relic string `json:"relic,omitempty"`
	// Modifier, if set, stands in place of the definition's effects.
	Modifier Modifier `json:"modifier,omitzero"`
	// Own is a copy of the table's definition, so that a sheet alone says what it can do.
	Own *power.Definition `json:"own,omitempty"`
}

// Cost is a price in points.
type Cost struct {
	Legend    int `json:"legend,omitempty"`
	Willpower int `json:"willpower,omitempty"`
}

// Stat is a number that an effect can change.
type Stat = power.Primitive

// The stats that can be typed.
const (
	StatDice      = power.Dice
	StatSuccesses = power.Successes
	StatDV        = power.DV
	StatSoak      = power.Soak
	StatDamage    = power.Damage
)

// Modifier is a bonus that was typed for one sheet's power, or for an effect. The zero Modifier is none.
type Modifier struct {
	Stat   Stat `json:"stat,omitempty"`
	Amount int  `json:"amount,omitempty"`
	// PerDot adds the holder's dots in this Epic Attribute to Amount.
	PerDot Attribute `json:"per_dot,omitempty"`
	// Ticks is how long it lasts; 0 is the scene.
	Ticks int `json:"ticks,omitempty"`
}

// Effect is the modifier as a definition would have it, which is how it is played.
func (m Modifier) Effect() power.Effect {
	e := power.Effect{Do: m.Stat, Amount: power.Formula(strconv.Itoa(m.Amount)), Live: m.PerDot != ""}
	switch {
	case e.Live && m.Amount == 0:
		e.Amount = power.Formula(m.PerDot.Epic())
	case e.Live:
		e.Amount += power.Formula(" + " + m.PerDot.Epic())
	}
	if m.Ticks > 0 {
		e.Ticks = power.Formula(strconv.Itoa(m.Ticks))
	}
	return e
}

// asModifier is the modifier that plays just as the power's definition does, if one does.
// A change that is typed in part starts from it.
func (p Power) asModifier() Modifier {
	d := p.Definition()
	if d == nil || len(d.Effects) != 1 || d.Trigger != power.OnUse || d.Target != power.Self || d.Roll != "" {
		return Modifier{}
	}
	e := d.Effects[0]
	m := Modifier{Stat: e.Do, PerDot: Attribute(stockTraits[names.Fold(string(e.Amount))].name)}
	e.Live = true
	if m.check() != nil || m.PerDot == "" || m.Effect() != e {
		return Modifier{}
	}
	return m
}

func (p Power) source() trait {
	if p.Epic != "" {
		return trait{KindEpic, string(p.Epic)}
	}
	return trait{KindPurview, string(p.Purview)}
}

// Source is the Epic Attribute or Purview, as it is printed.
func (p Power) Source() string { return p.source().String() }

// Power finds one that the sheet has.
func (s *Sheet) Power(typed string) (Power, error) {
	if len(s.Powers) == 0 {
		return Power{}, refusal.New("This sheet has no knacks or boons yet; add one with /power add.")
	}
	if i, ok := names.FindLoosely(typed, s.PowerNames()); ok {
		return s.Powers[i], nil
	}
	i, err := names.Pick("power", typed, s.PowerNames())
	if err != nil {
		return Power{}, err
	}
	return s.Powers[i], nil
}

// Usable refuses a boon for which the character holds no relic.
func (s *Sheet) Usable(p Power) error {
	switch {
	case p.Epic != "":
		return nil
	case p.Relic != "":
		return s.checkMimicked(p)
	}
	for _, b := range s.Birthrights {
		if slices.Contains(b.Purviews, p.Purview) {
			return nil
		}
	}
	return refusal.New("%s works only through a relic that opens %s; add one with /gear birthright.", p.Name, p.Purview)
}

// Waivable refuses a power on which the Associated waiver cannot be spent.
func (s *Sheet) Waivable(p Power) error {
	switch {
	case p.Relic != "":
		return refusal.New("%s belongs to %s, so it is never Associated; use it without the waiver.", p.Name, p.Relic)
	case !slices.Contains(s.Associated.Epics, p.Epic) && !slices.Contains(s.Associated.Purviews, p.Purview):
		return refusal.New("%s is not Associated with this character's parent; use %s without the waiver.",
			p.Source(), p.Name)
	case p.Cost == Cost{}:
		return refusal.New("%s has no base cost, so the waiver would save nothing; use it without.", p.Name)
	}
	return nil
}

// maxTicks is the longest that a modifier can last, short of the scene.
const maxTicks = 999

func (m Modifier) check() error {
	stats := []Stat{StatDice, StatSuccesses, StatDV, StatSoak, StatDamage}
	switch {
	case m == Modifier{}:
		return nil
	case !slices.Contains(stats, m.Stat):
		return refusal.New("Say what the power modifies: %s.", names.Or(printed(stats)))
	case m.PerDot != "" && !slices.Contains(Attributes, m.PerDot):
		return names.Unknown("Attribute", string(m.PerDot), printed(Attributes))
	}
	return cmp.Or(within("A modifier", m.Amount, -maxNumber, maxNumber), within("A duration", m.Ticks, 0, maxTicks))
}

// PowerNames lists the sheet's knacks and boons.
func (s *Sheet) PowerNames() []string {
	return each(s.Powers, Power.name)
}
