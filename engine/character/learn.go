package character

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine/names"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
)

// PowerSpec is a power as a user gave it. What is empty or nil comes from the sheet's
// power of that name, or else from the catalogue.
type PowerSpec struct {
	Name   string `json:"name"`
	Source string `json:"source,omitempty"`
	Relic  string `json:"relic,omitempty"`
	// Ability is for a power that is taken once for each.
	Ability string `json:"ability,omitempty"`

	Level     *int `json:"level,omitempty"`
	Legend    *int `json:"legend,omitempty"`
	Willpower *int `json:"willpower,omitempty"`

	Modifier Modifier `json:"modifier,omitzero"`
	// Unmodified takes any modifier off.
	Unmodified bool `json:"unmodified,omitempty"`
	// Whole marks a line of a form, where what is left out is the catalogue's.
	// A line cannot state a modifier, so that stays.
	Whole bool `json:"whole,omitempty"`
}

// NeedsConsent reports whether a player who adds this to an approved sheet must ask the GM: it is
// neither the power that they have nor, if it is new, the catalogue's. It refuses what AddPower would.
func (s *Sheet) NeedsConsent(spec PowerSpec, r Rules) (p Power, needed bool, err error) {
	if p, err = s.describe(spec, r); err != nil || !s.Approved() {
		return p, false, err
	}
	allowed, _ := r.Power(p.Name)
	if i, held := indexOf(s.Powers, p.Name); held {
		allowed = s.Powers[i]
	}
	allowed.Name, allowed.Relic = p.Name, p.Relic
	if p == allowed {
		return p, false, nil
	}
	_, _, err = records.Copy(s).AddPower(spec, r)
	return p, true, err
}

// AddPower adds a knack or boon, or replaces the one of that name. On an approved sheet a new one must
// keep to the limits, and takes a free pick or else the XP returned. A relic's mimicked boons cost nothing.
func (s *Sheet) AddPower(spec PowerSpec, r Rules) (p Power, xp int, err error) {
	if p, err = s.describe(spec, r); err != nil {
		return Power{}, 0, err
	}
	var former Power
	i, held := indexOf(s.Powers, p.Name)
	if !held {
		i, held = indexOf(s.Powers, p.BaseName()) // one that had no Ability now gets it
	}
	if held {
		former, s.Powers[i] = s.Powers[i], p
	} else {
		s.Powers = append(s.Powers, p)
	}
	if err := s.checkCounts(); err != nil || !s.Approved() {
		return p, 0, err
	}
	known := former.source() == p.source() && former.Relic == p.Relic
	if known && p.Level <= former.Level {
		return p, 0, nil
	}
	if err := s.powerFault(p); err != nil {
		return Power{}, 0, err
	}
	if p.Relic != "" {
		i, _ := indexOf(s.Birthrights, p.Relic)
		return p, 0, cmp.Or(s.mimicFaults(s.Birthrights[i], r)...)
	}
	if known {
		return p, 0, nil
	}
	if err := s.foundationFault(p); err != nil {
		return Power{}, 0, err
	}
	bought, err := s.buyPick(p.source(), p.Name, powerXP)
	return p, bought.XP, err
}

func (s *Sheet) describe(spec PowerSpec, r Rules) (Power, error) {
	p, err := s.startingPoint(spec, r)
	if err == nil && strings.TrimSpace(spec.Ability) != "" {
		p, err = s.withAbility(p, spec, r)
	}
	if err != nil {
		return Power{}, err
	}
	if strings.TrimSpace(spec.Source) != "" {
		t, err := s.sources().resolve("Epic Attribute or Purview", spec.Source, KindPurview)
		if err != nil {
			return Power{}, err
		}
		p.Epic, p.Purview = Attribute(t.name), ""
		if t.kind == KindPurview {
			p.Epic, p.Purview = "", Purview(t.name)
		}
	}
	if strings.TrimSpace(spec.Relic) != "" {
		i, err := names.Pick("relic", spec.Relic, each(s.Birthrights, Birthright.name))
		if err != nil {
			return Power{}, err
		}
		p.Relic = s.Birthrights[i].Name
	}
	p.Level = given(spec.Level, max(p.Level, 1))
	if p.Epic != "" {
		p.Level = 0
	}
	p.Cost = (Cost{given(spec.Legend, p.Cost.Legend), given(spec.Willpower, p.Cost.Willpower)})

	if p.Modifier, err = spec.modify(cmp.Or(p.Modifier, p.asModifier())); err != nil {
		return Power{}, err
	}
	if p.Modifier == p.asModifier() {
		p.Modifier = Modifier{}
	}
	return p, p.Check()
}

// modify changes the parts of a modifier that were typed.
func (spec PowerSpec) modify(m Modifier) (Modifier, error) {
	if spec.Unmodified {
		return Modifier{}, nil
	}
	typed := spec.Modifier
	m.Stat, m.Ticks = cmp.Or(typed.Stat, m.Stat), cmp.Or(typed.Ticks, m.Ticks)
	if typed.Amount != 0 || typed.PerDot != "" {
		m.Amount, m.PerDot = typed.Amount, typed.PerDot
	}
	if typed != (Modifier{}) && (m.Stat == "") != (m.Amount == 0 && m.PerDot == "") {
		return Modifier{}, refusal.New("A modifier needs both modifies: and an amount: other than 0.")
	}
	return m, nil
}

func given(typed *int, otherwise int) int {
	if typed == nil {
		return otherwise
	}
	return *typed
}

// startingPoint takes a prefix of a catalogue name only when no source says that the power is the table's own.
func (s *Sheet) startingPoint(spec PowerSpec, r Rules) (Power, error) {
	name, err := names.Clean("power", spec.Name)
	if err != nil {
		return Power{}, err
	}
	if p, ok := s.knownPower(name, spec.Whole, r); ok {
		return p, nil
	}
	if strings.TrimSpace(spec.Source) != "" {
		return Power{Name: name}, nil
	}
	d, err := r.FindPower(name)
	if err != nil {
		return Power{}, refusal.New("%v For one of your own, give its source too, such as Epic Wits or Sky.", err)
	}
	p, _ := s.knownPower(d.Name, spec.Whole, r)
	return p, nil
}

func (s *Sheet) withAbility(p Power, spec PowerSpec, r Rules) (Power, error) {
	if d := p.Definition(); d == nil || d.PerAbility == 0 {
		return Power{}, refusal.New("%s is not taken for an Ability. Leave out ability:.", p.Name)
	}
	ability, err := ParseAbility(spec.Ability)
	if err != nil {
		return Power{}, err
	}
	p = p.takenFor(ability)
	if _, held := indexOf(s.Powers, p.Name); held {
		p, _ = s.knownPower(p.Name, spec.Whole, r)
	}
	return p, nil
}

// knownPower is the sheet's power of that name, or else the catalogue's.
func (s *Sheet) knownPower(name string, preferStock bool, r Rules) (Power, bool) {
	stock, inStock := r.Power(name)
	i, held := indexOf(s.Powers, name)
	switch {
	case !held:
		return stock, inStock
	case inStock && preferStock:
		stock.Modifier = s.Powers[i].Modifier
		return stock, true
	}
	return s.Powers[i], true
}

// sources reads a bare Attribute as its Epic counterpart.
func (s *Sheet) sources() lexicon {
	purviews := s.PurviewNames()
	for _, b := range s.Birthrights {
		purviews = slices.Concat(purviews, b.Purviews, b.Mimicked())
	}
	return slices.Concat(epicWords, purviewWords, spell(KindPurview, purviews...), attributeWords)
}

// Check refuses a power that no sheet or stat block could hold.
func (p Power) Check() error {
	errs := []error{
		checkName("power", p.Name),
		within("A cost in Legend", p.Cost.Legend, 0, MaxLegend*MaxLegend),
		within("A cost in Willpower", p.Cost.Willpower, 0, maxWillpower),
		p.Modifier.check(),
	}
	switch {
	case p.Epic == "":
		errs = append(errs, p.source().checkName(), within("A boon's level", p.Level, 1, maxRating))
	case p.Relic != "":
		errs = append(errs, refusal.New("A knack is innate, so %s cannot belong to a relic; leave the relic out.",
			names.Quote(p.Name)))
	case !slices.Contains(Attributes, p.Epic) || p.Purview != "" || p.Level != 0:
		errs = append(errs, refusal.New("The knack %s needs one Epic Attribute, and no Purview or level.",
			names.Quote(p.Name)))
	}
	if p.Ability != "" && !slices.Contains(Abilities, p.Ability) {
		errs = append(errs, names.Unknown("Ability", string(p.Ability), printed(Abilities)))
	}
	return cmp.Or(errs...)
}

// powerFault says why the sheet's ratings do not support one of its powers.
func (s *Sheet) powerFault(p Power) error {
	if d := p.Definition(); d != nil && p.Ability != "" && s.Abilities[p.Ability] < d.PerAbility {
		return refusal.New("%s needs %s %d, and the sheet has %d; raise that first.",
			p.Name, p.Ability, d.PerAbility, s.Abilities[p.Ability])
	}
	if p.Relic == "" {
		if needed := max(p.Level, 1); s.rating(p.source()) < needed {
			return refusal.New("%s needs %s %d, and the sheet has %d; raise that first%s.",
				p.Name, p.Source(), needed, s.rating(p.source()), s.relicHint(p))
		}
		return nil
	}
	unrelated := func(other Power) bool { return other.Relic != p.Relic || other.Purview != p.Purview }
	siblings := without(s.Powers, unrelated)
	if dots := s.mimickedDots(p); dots >= p.Level && len(siblings) > dots {
		return refusal.New("%s holds one %s boon for each dot that it mimics, which is %d; remove one.",
			p.Relic, p.Purview, dots)
	}
	return s.checkMimicked(p)
}

func (s *Sheet) relicHint(p Power) string {
	for _, b := range s.Birthrights {
		if b.Mimics[p.Purview] > 0 {
			return ", or name " + b.Name + " as its relic"
		}
	}
	return ""
}

// RemovePower takes a power away. An approved sheet gets back neither the XP nor the free pick,
// or its player could swap powers at will.
func (s *Sheet) RemovePower(typed string) (Power, error) {
	p, err := s.Power(typed)
	if err == nil {
		s.Powers = without(s.Powers, func(other Power) bool { return other.Name == p.Name })
	}
	return p, err
}
