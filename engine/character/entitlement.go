package character

import (
	"slices"

	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// The rules in this file are problems on a draft, and refuse a purchase. An approved sheet keeps what it has.

func (s *Sheet) entitlementFaults(r Rules) (faults []error) {
	for _, t := range s.rated(KindPurview) {
		faults = append(faults, s.descentFault(t))
	}
	for _, p := range s.Powers {
		faults = append(faults, s.foundationFault(p))
	}
	for _, b := range s.Birthrights {
		faults = append(faults, b.openingFault(), b.followerFault(r))
	}
	return faults
}

// descentFault refuses another pantheon's own Purview. A character of no known pantheon may have any one of them.
func (s *Sheet) descentFault(t trait) error {
	purview := Purview(t.name)
	owner := slices.IndexFunc(pantheons, func(p pantheon) bool { return p.own == purview })
	if t.kind != KindPurview || owner < 0 {
		return nil
	}
	foreign := pantheonNamed(s.Pantheon).own != purview
	if pantheonNamed(s.Pantheon).own == "" {
		foreign = slices.ContainsFunc(ownPurviews, func(p Purview) bool { return p != purview && s.Purviews[p] > 0 })
	}
	if foreign {
		return refusal.New("%s belongs to the %s alone; a relic can only mimic it, with /gear birthright mimics:.",
			purview, pantheons[owner].name)
	}
	return nil
}

// foundationFault refuses a knack without the one that it builds on.
func (s *Sheet) foundationFault(p Power) error {
	d := p.Definition()
	if d == nil || d.BuildsOn == "" {
		return nil
	}
	if _, held := names.FindLoosely(d.BuildsOn, each(s.Powers, Power.BaseName)); !held {
		return refusal.New("%s builds on %s; take that first.", p.Name, d.BuildsOn)
	}
	return nil
}

func (b Birthright) openingFault() error {
	if len(b.Purviews) > b.Dots && !b.Transient {
		return refusal.New("A relic opens one Purview for each of its dots, and %s opens %d with %d.",
			b.Name, len(b.Purviews), b.Dots)
	}
	return nil
}

func (b Birthright) followerFault(r Rules) error {
	if legend := r.FollowerLegend[b.Name]; legend > b.Dots && !b.Transient {
		return refusal.New("%s would bring someone of Legend %d, and its rating of %d allows Legend %[3]d at most.",
			b.Name, legend, b.Dots)
	}
	return nil
}

// FoundationsFirst orders the names of powers so that each comes after the knack that it builds on.
func (r Rules) FoundationsFirst(a, b string) int { return r.depth(a) - r.depth(b) }

// depth counts the knacks beneath a power. It stops early, since a table's own may build on each other in a ring.
func (r Rules) depth(typed string) (n int) {
	const deepest = 10
	d, _ := r.FindPower(typed)
	for ; d != nil && d.BuildsOn != "" && n < deepest; n++ {
		d = r.Definition(d.BuildsOn)
	}
	return n
}
