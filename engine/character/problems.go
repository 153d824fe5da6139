package character

import (
	"slices"

	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// problems lists the limits broken, by the rules of creation or of play.
func (s *Sheet) problems(r Rules, creating bool) []string {
	var faults []error
	for _, t := range s.rated(KindAttribute, KindAbility, KindEpic, KindPurview, KindVirtue) {
		faults = append(faults, s.ratingFault(t, creating))
	}
	faults = append(faults, s.virtueFaults()...)
	for _, b := range s.Birthrights {
		faults = append(append(faults, s.birthrightFault(b)), s.mimicFaults(b, r)...)
	}
	faults = append(faults, s.birthrightTotalFault(s.birthrightDots()))
	for _, p := range s.Powers {
		faults = append(faults, s.powerFault(p))
	}
	if !s.Approved() {
		faults = append(faults, s.entitlementFaults(r)...)
	}
	if s.Account.Claimed && creating {
		faults = append(faults, s.claimFaults()...)
	}
	problems := []string{}
	for _, fault := range faults {
		if fault != nil && !slices.Contains(problems, fault.Error()) {
			problems = append(problems, fault.Error())
		}
	}
	return problems
}

// limit gives the highest rating that play allows, and the reason.
func (s *Sheet) limit(t trait) (int, string) {
	switch t.kind {
	case KindEpic, KindPurview:
		return s.Legend - 1, "one below Legend"
	case KindVirtue:
		return virtueLimit, "for any Virtue"
	}
	return s.Tier().dotLimit(), "for a " + string(s.Tier())
}

func (s *Sheet) ratingFault(t trait, creating bool) error {
	limit, why := s.limit(t)
	// A rating that was legal in the draft stays legal after approval.
	if (t.kind == KindEpic || t.kind == KindPurview) && (creating || limit < creationEpicLimit) {
		limit, why = creationEpicLimit, "at creation"
	}
	if s.rating(t) > limit {
		return refusal.New("%s is %d, and the limit is %d, %s.", t, s.rating(t), limit, why)
	}
	return nil
}

func (s *Sheet) virtueFaults() []error {
	var faults []error
	if len(s.Virtues) > len(freeVirtues) {
		faults = append(faults, refusal.New("A character has four Virtues, not %d.", len(s.Virtues)))
	}
	own := pantheonNamed(s.Pantheon).virtues
	foreign := without(s.VirtueNames(), func(v Virtue) bool { return slices.Contains(own, v) })
	if len(own) > 0 && len(foreign) > 1 {
		const tooMany = "Only one Virtue may come from outside the %s: keep %s, and take the rest from %s."
		faults = append(faults, refusal.New(tooMany, s.Pantheon, names.Or(printed(foreign)), names.Or(printed(own))))
	}
	return faults
}

func (s *Sheet) birthrightFault(b Birthright) error {
	if limit := s.Tier().dotLimit(); b.Dots > limit {
		return refusal.New("%s at %d dots is past the limit of %d for a %s.", b.Name, b.Dots, limit, s.Tier())
	}
	return nil
}

func (s *Sheet) birthrightTotalFault(dots int) error {
	if limit := s.Tier().birthrightLimit(); dots > limit {
		return refusal.New("%d Birthright dots in all are past the limit of %d for a %s, "+
			"unless the GM marks some transient.", dots, limit, s.Tier())
	}
	return nil
}

func (s *Sheet) claimFaults() []error {
	var faults []error
	if shift := s.Account.WillpowerShift; shift > 0 {
		faults = append(faults, refusal.New("The imported file claims %d extra Willpower, which is the GM's to give.",
			shift))
	}
	for _, b := range s.Birthrights {
		if b.Transient {
			faults = append(faults, refusal.New("The imported file marks %s as transient, which is the GM's to decide.",
				b.Name))
		}
	}
	return faults
}
