package character

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// maxTallies bounds the maps that may still count for traits which the sheet has since lost.
const maxTallies = 500

// Validate checks every bound of a sheet that came from outside. It does not judge by the rules: Audit does.
func (s *Sheet) Validate() error {
	// Each check relies on those before it.
	checks := []func() error{
		s.checkCounts, s.checkDescent, s.checkRatings, s.checkBelongings, s.checkAccount, s.checkPoints,
	}
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sheet) checkCounts() error {
	return cmp.Or(
		atMost("Purviews", len(s.Purviews), maxPurviews),
		atMost("Virtues", len(s.Virtues), maxVirtues),
		atMost("knacks and boons", len(s.Powers), maxPowers),
		atMost(gearLabel, s.gearCount(), maxGear),
	)
}

// checkName passes only a name that is already clean.
func checkName(what, name string) error {
	clean, err := names.Clean(what, name)
	if err == nil && clean != name {
		return refusal.New("The %s %s has stray spaces in its name; remove them.", what, names.Quote(name))
	}
	return err
}

func checkKnown[T ~string](what string, values, known []T) error {
	for _, value := range values {
		if !slices.Contains(known, value) {
			return names.Unknown(what, string(value), printed(known))
		}
	}
	return nil
}

func checkDistinct(what string, list []string) error {
	seen := make(map[string]bool, len(list))
	for _, name := range list {
		if seen[names.Fold(name)] {
			return refusal.New("The %s %s is listed twice; keep one.", what, names.Quote(name))
		}
		seen[names.Fold(name)] = true
	}
	return nil
}

func (s *Sheet) checkDescent() error {
	if err := s.Associated.checkSize(); err != nil {
		return err
	}
	errs := []error{
		s.checkCalling(),
		checkKnown("Ability", s.Associated.Abilities, Abilities),
		checkKnown("Attribute", s.Associated.Epics, Attributes),
		checkDistinct("Associated Epic Attribute", printed(s.Associated.Epics)),
	}
	if s.Role != "" {
		errs = append(errs, checkKnown("role", []Role{s.Role}, Roles()))
	}
	if s.Parent != "" {
		errs = append(errs, checkName("parent", s.Parent))
	}
	if s.Pantheon != "" {
		errs = append(errs, checkName("pantheon", s.Pantheon))
	}
	for _, purview := range s.Associated.Purviews {
		errs = append(errs, trait{KindPurview, string(purview)}.checkName())
	}
	return cmp.Or(errs...)
}

func (s *Sheet) checkRatings() error {
	errs := []error{
		within("Legend", s.Legend, 1, MaxLegend),
		checkKnown("Attribute", keys(s.Attributes), Attributes),
		checkKnown("Attribute", keys(s.Epics), Attributes),
		checkKnown("Ability", keys(s.Abilities), Abilities),
		checkKnown("Ability", keys(s.Specialties), Abilities),
		checkValues(s.Attributes, 1, maxRating),
		checkValues(s.Epics, 1, maxEpic),
		checkValues(s.Abilities, 1, maxRating),
		checkValues(s.Purviews, 1, maxRating),
		checkValues(s.Virtues, 1, maxRating),
		checkDistinct("trait", slices.Concat(printed(keys(s.Purviews)), printed(keys(s.Virtues)))),
	}
	for _, t := range s.rated(KindPurview, KindVirtue) {
		errs = append(errs, t.checkName())
	}
	for _, ability := range Abilities {
		held := s.Specialties[ability]
		if err := atMost("specialties in "+string(ability), len(held), maxSpecialties); err != nil {
			return err
		}
		for _, name := range held {
			_, err := cleanSpecialty(name)
			errs = append(errs, err, checkName("specialty", name))
		}
		errs = append(errs, checkDistinct("specialty", held))
	}
	return cmp.Or(errs...)
}

func keys[K ~string, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

func checkValues[K ~string](m map[K]int, low, high int) error {
	for _, key := range keys(m) {
		name := string(key)
		if err := cmp.Or(checkName("trait", name), within(names.Quote(name), m[key], low, high)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sheet) checkBelongings() error {
	relics := each(s.Birthrights, Birthright.name)
	errs := slices.Concat(
		each(s.Weapons, Weapon.check),
		each(s.Armor, Armor.check),
		each(s.Birthrights, Birthright.check),
		each(s.Powers, Power.Check),
		[]error{
			checkDistinct("weapon", each(s.Weapons, Weapon.name)),
			checkDistinct("armour", each(s.Armor, Armor.name)),
			checkDistinct("Birthright", relics),
			checkDistinct("power", each(s.Powers, Power.name)),
		},
	)
	for _, w := range s.Weapons {
		errs = append(errs, checkDistinct("tag", printed(w.Tags)))
	}
	return cmp.Or(append(errs, s.checkRelics())...)
}

func (s *Sheet) checkAccount() error {
	a := s.Account
	most := creationDots.plus(ascentDots, len(ascents))
	errs := []error{
		within("XP", a.XP, -maxXP, maxXP),
		within("The count of tier bonuses", a.Ascents, s.Tier().ascents(), len(ascents)),
		within("A change to Willpower", a.WillpowerShift, -maxWillpower, maxWillpower),
		within("The count of unspent Attribute dots", a.Unspent.Attributes, 0, most.Attributes),
		within("The count of unspent Ability dots", a.Unspent.Abilities, 0, most.Abilities),
		within("The count of unspent power points", a.Unspent.Power, 0, most.Power),
		within("The count of unspent Birthright dots", a.Unspent.Birthrights, 0, most.Birthrights),
		within("The count of unspent Virtue dots", a.UnspentVirtues, 0, total(freeVirtues)),
		within("The count of Virtue dots bought", a.VirtueDots, 0, maxVirtues*maxRating),
		atMost("counts of free picks", len(a.Picked), maxTallies),
		checkValues(a.Picked, 0, maxRating),
		atMost("ledger lines", len(a.Ledger), maxLedger),
	}
	for _, entry := range a.Ledger[:min(len(a.Ledger), maxLedger)] {
		errs = append(errs, within("XP", entry.XP, -2*maxXP, 2*maxXP),
			within("The length of a ledger line", utf8.RuneCountInString(entry.What), 0, maxLedgerText))
	}
	return cmp.Or(errs...)
}

func (s *Sheet) checkPoints() error {
	return cmp.Or(
		within("The Legend pool", s.Points.Legend, 0, s.LegendPool()+s.Points.Surplus.Legend),
		within("The Willpower pool", s.Points.Willpower, 0, s.Willpower()+s.Points.Surplus.Willpower),
		within("A surplus of Legend", s.Points.Surplus.Legend, 0, maxSurplus),
		within("A surplus of Willpower", s.Points.Surplus.Willpower, 0, maxSurplus),
		within("The count of stunt points", s.Points.Stunts, 0, maxXP),
		atMost("counts of Virtue channels", len(s.Points.Channels), maxTallies),
		checkValues(s.Points.Channels, 0, maxRating),
	)
}
