package character

import (
	"maps"
	"slices"
	"strings"

	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// forAbility joins a power's name to the Ability for which it was taken.
const forAbility = " for "

func definitionName(d *power.Definition) string { return d.Name }

// BaseName is the name without the Ability.
func (p Power) BaseName() string {
	if p.Ability == "" {
		return p.Name
	}
	return strings.TrimSuffix(strings.TrimSuffix(p.Name, string(p.Ability)), forAbility)
}

// Definition is the table's own, else the catalogue's, else nil.
func (p Power) Definition() *power.Definition {
	if p.Own != nil {
		return p.Own
	}
	return power.Stock(p.BaseName())
}

// PowerOf is a definition as a sheet holds it.
func PowerOf(d *power.Definition) Power {
	p := Power{
		Name:    d.Name,
		Purview: Purview(d.Source),
		Level:   max(d.Level, 1),
		Cost:    Cost{d.Legend, d.Willpower},
	}
	if t, known := stockTraits[names.Fold(d.Source)]; known && t.kind == KindEpic {
		p.Epic, p.Purview, p.Level = Attribute(t.name), "", 0
	}
	if d != power.Stock(d.Name) {
		p.Own = d
	}
	return p
}

// StockPower gives the catalogue's knack or boon with exactly this name.
func StockPower(name string) (Power, bool) { return Rules{}.Power(name) }

// Power gives the table's or else the catalogue's power with exactly this name, which may end in an Ability.
func (r Rules) Power(name string) (Power, bool) {
	if d := r.Definition(name); d != nil {
		return PowerOf(d), true
	}
	at := strings.LastIndex(strings.ToLower(name), forAbility)
	if at < 0 || at+len(forAbility) > len(name) {
		return Power{}, false
	}
	d := r.Definition(name[:at])
	ability, err := ParseAbility(name[at+len(forAbility):])
	if d == nil || d.PerAbility == 0 || err != nil {
		return Power{}, false
	}
	return PowerOf(d).takenFor(ability), true
}

func (p Power) takenFor(a Ability) Power {
	p.Name, p.Ability = p.BaseName()+forAbility+string(a), a
	return p
}

// Definition is the table's or else the catalogue's of exactly this name, or nil.
func (r Rules) Definition(name string) *power.Definition {
	if i, own := names.Find(name, each(r.Powers, definitionName)); own {
		return r.Powers[i]
	}
	return power.Stock(name)
}

// PowerNames lists the table's powers and the catalogue's.
func (r Rules) PowerNames() []string {
	own := each(r.Powers, definitionName)
	return append(own, without(PowerNames(), func(name string) bool { return slices.Contains(own, name) })...)
}

// FindPower finds a power by its name as people type it, or by the start of that.
func (r Rules) FindPower(typed string) (*power.Definition, error) {
	if d := r.Definition(typed); d != nil {
		return d, nil
	}
	all := r.PowerNames()
	if i, ok := names.FindLoosely(typed, all); ok {
		return r.Definition(all[i]), nil
	}
	// Where the start of a name fits several, a Hero's power is the likeliest to be meant.
	heroes := power.HeroNames()
	if i, err := names.Pick("power", typed, heroes); err == nil {
		return r.Definition(heroes[i]), nil
	}
	i, err := names.Pick("power", typed, all)
	if err == nil {
		return r.Definition(all[i]), nil
	}
	if _, near := names.Nearest(typed, all); !near {
		err = refusal.New("No power %s in the catalogue.", names.Quote(typed))
	}
	return nil, err
}

// Follow brings the sheet's powers into line with a definition, and reports whether it has any.
// A cost or a modifier that was typed for this sheet stays.
func (s *Sheet) Follow(d *power.Definition) (has bool) {
	now := PowerOf(d)
	for i := range s.Powers {
		p := &s.Powers[i]
		if names.Fold(p.BaseName()) != names.Fold(d.Name) || p.Own == d {
			continue
		}
		former := Power{Cost: p.Cost}
		if was := p.Definition(); was != nil {
			former = PowerOf(was)
		}
		if p.Cost == former.Cost {
			p.Cost = now.Cost
		}
		if p.Relic == "" {
			p.Epic, p.Purview, p.Level = now.Epic, now.Purview, now.Level
		}
		p.Own, has = now.Own, true
	}
	return has
}

// CanBeInnate reports a power whose passive effects can count: it has no typed modifier in their place, and any
// Ability that it needs has been named.
func (p *Power) CanBeInnate() bool {
	return p.Modifier.Stat == "" && (p.Ability != "" || p.Definition().PerAbility == 0)
}

// Sustains reports whether a passive power is in force: a boon while its relic is held, and of those taken for one
// Ability the highest.
func (s *Sheet) Sustains(p *Power) bool {
	return (p.Ability == "" || !s.outranked(p)) && s.Usable(*p) == nil
}

// LimitOf is the highest rating that the sheet's Legend allows in a trait.
func (s *Sheet) LimitOf(name string) int {
	switch s.traitNamed(name).kind {
	case KindEpic, KindPurview:
		return s.Legend - 1
	case KindVirtue:
		return virtueLimit
	case KindWillpower:
		return maxWillpower
	}
	return s.Tier().dotLimit()
}

func (s *Sheet) outranked(p *Power) bool {
	return slices.ContainsFunc(s.Powers, func(other Power) bool {
		return other.Ability == p.Ability && other.source() == p.source() && other.Level > p.Level &&
			s.Usable(other) == nil
	})
}

// IsTrait reports the whole name of a trait that the catalogue knows.
func IsTrait(name string) bool {
	_, known := stockTraits[names.Fold(name)]
	return known
}

// traitNamed takes any name that the catalogue lacks for a Virtue or Purview of the table's own.
func (s *Sheet) traitNamed(name string) trait {
	if t, known := stockTraits[names.Fold(name)]; known {
		return t
	}
	if s.Virtues[Virtue(name)] > 0 {
		return trait{KindVirtue, name}
	}
	return trait{KindPurview, name}
}

// Rating gives the dots of any trait, by its whole name.
func (s *Sheet) Rating(name string) int { return s.rating(s.traitNamed(name)) }

// PoolOf is the pool of some traits, by their whole names.
func (s *Sheet) PoolOf(traits power.Traits) Traits {
	return s.poolOf(each(traits.Names(), s.traitNamed))
}

// Raised is the sheet with dots added to traits for a while. It shares all else, and is only to be read.
func (s *Sheet) Raised(dots Sum) *Sheet {
	raised, willpower := *s, s.Willpower()
	raised.Attributes, raised.Abilities = maps.Clone(s.Attributes), maps.Clone(s.Abilities)
	raised.Epics, raised.Virtues, raised.Purviews = maps.Clone(s.Epics), maps.Clone(s.Virtues), maps.Clone(s.Purviews)
	for _, term := range dots {
		switch t := s.traitNamed(term.Label); t.kind {
		case KindLegend:
		case KindWillpower:
			willpower += term.Value
		case KindEpic:
			raised.rate(t, min(max(raised.rating(t)+term.Value, 0), maxEpic))
		default:
			raised.rate(t, min(max(raised.rating(t)+term.Value, 0), maxRating))
		}
	}
	raised.Account.WillpowerShift = willpower - raised.earnedWillpower() // A lent Virtue brings no Willpower.
	return &raised
}

// Choices lists what a power's mode may name on this sheet, the default first.
func (s *Sheet) Choices(kinds power.Choice) (choices []string) {
	for _, kind := range kinds.Items() {
		choices = append(choices, s.choices(power.Choice(kind))...)
	}
	return choices
}

func (s *Sheet) choices(kind power.Choice) []string {
	switch kind {
	case power.AnAttribute:
		return printed(Attributes)
	case power.AnEpic:
		return epicWords.printed()
	case power.AnAbility:
		return printed(Abilities)
	case power.AVirtue:
		return printed(s.VirtueNames())
	case power.AWeapon:
		return each(s.Arms(), Weapon.name)
	case power.APurview:
		return lists.Distinct(append(printed(s.PurviewNames()), purviewWords.printed()...))
	case power.Followers:
		return each(without(s.Birthrights, func(b Birthright) bool { return b.Kind != Followers }), Birthright.name)
	}
	trait, _ := Identify(string(kind))
	return []string{trait}
}

// CheckDefinition refuses one that no sheet could hold.
func CheckDefinition(d *power.Definition) error { return PowerOf(d).Check() }
