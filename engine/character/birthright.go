package character

import (
	"cmp"
	"maps"
	"slices"

	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// The kinds of Birthright.
const (
	Relic           BirthrightKind = "relic"
	Guide           BirthrightKind = "guide"
	Retainer        BirthrightKind = "retainer"
	Followers       BirthrightKind = "followers"
	Creature        BirthrightKind = "creature"
	OtherBirthright BirthrightKind = "other"
)

// BirthrightKinds is all of them.
var BirthrightKinds = []BirthrightKind{Relic, Guide, Retainer, OtherBirthright, Followers, Creature}

// ParsePurviews reads a list such as "Sky, Animal (Raven), purview Dreams", or "none".
func ParsePurviews(typed string) ([]Purview, error) {
	entries, err := scanPurviews(typed)
	var purviews []Purview
	for _, entry := range entries {
		purviews = append(purviews, Purview(entry.Name))
	}
	return sortedSet(purviews), err
}

// ParseMimics reads a list such as "Arete 2, Samsara 1", or "none".
func ParseMimics(typed string) (map[Purview]int, error) {
	entries, err := scanPurviews(typed)
	if err != nil {
		return nil, err
	}
	var mimics map[Purview]int
	for _, entry := range entries {
		purview := Purview(entry.Name)
		if entry.Rating < 0 || mimics[purview] > 0 {
			return nil, refusal.New("Give the dots of %s that the relic mimics, once, as in %[1]s 1.", purview)
		}
		put(&mimics, purview, entry.Rating)
	}
	return mimics, nil
}

// scanPurviews gives each entry its Purview's printed name.
func scanPurviews(typed string) ([]notation.Entry, error) {
	if err := checkLength(typed); err != nil || names.Fold(typed) == "none" {
		return nil, err
	}
	entries := notation.Scan(typed)
	for i, entry := range entries {
		t, err := purviewWords.resolve("Purview", entry.Name, KindPurview)
		if err != nil {
			return nil, err
		}
		entries[i].Name = t.name
	}
	return entries, nil
}

// PutBirthright adds a Birthright, or replaces the one of that name, and charges nothing.
// One with no kind is a relic if it opens or mimics a Purview.
func (s *Sheet) PutBirthright(b Birthright, r Rules) (err error) {
	if b, err = b.tidy(); err != nil {
		return err
	}
	if err := cmp.Or(s.mimicFaults(b, r)...); err != nil {
		return err
	}
	err = stow(s, &s.Birthrights, b)
	s.settleRelics()
	return err
}

func (b Birthright) tidy() (_ Birthright, err error) {
	if b.Name, err = names.Clean("Birthright", b.Name); err != nil {
		return b, err
	}
	b.Purviews = sortedSet(b.Purviews)
	b.Mimics = maps.Clone(b.Mimics)
	if len(b.Mimics) == 0 {
		b.Mimics = nil
	}
	if b.Kind == "" {
		b.Kind = OtherBirthright
		if len(b.Purviews)+len(b.Mimics) > 0 {
			b.Kind = Relic
		}
	}
	return b, b.check()
}

// Living reports a Birthright that can bring stat blocks.
func (b Birthright) Living() bool { return b.Kind == Followers || b.Kind == Creature }

// Mimicked lists the Purviews that the relic mimics, alphabetically.
func (b Birthright) Mimicked() []Purview { return slices.Sorted(maps.Keys(b.Mimics)) }

func (b Birthright) check() error {
	purviews := slices.Concat(b.Purviews, b.Mimicked())
	switch {
	case !slices.Contains(BirthrightKinds, b.Kind):
		return names.Unknown("kind of Birthright", string(b.Kind), printed(BirthrightKinds))
	case b.Kind != Relic && len(purviews) > 0:
		return refusal.New("Only a relic opens or mimics a Purview; make %s a relic, or leave the Purviews out.",
			names.Quote(b.Name))
	case len(purviews) > maxPurviews:
		return atMost("Purviews in a relic", len(purviews), maxPurviews)
	}
	errs := []error{checkName("Birthright", b.Name), within("A Birthright's rating", b.Dots, 1, maxRating)}
	for _, purview := range purviews {
		errs = append(errs, trait{KindPurview, string(purview)}.checkName())
	}
	for _, purview := range b.Mimicked() {
		errs = append(errs, within("A mimicked Purview", b.Mimics[purview], 1, maxRating))
	}
	return cmp.Or(errs...)
}

func (s *Sheet) mimicFaults(b Birthright, r Rules) []error {
	var faults []error
	for _, purview := range b.Mimicked() {
		switch {
		case slices.Contains(commonPurviews, purview) || purview == pantheonNamed(s.Pantheon).own:
			faults = append(faults, refusal.New("%s can mimic only another pantheon's own Purview; "+
				"have it open %s instead.", b.Name, purview))
		case b.Mimics[purview] > r.MimicLimit:
			const tooMany = "%s mimics %s %d, past this campaign's mimic_limit of %d; lower it, or ask the GM."
			faults = append(faults, refusal.New(tooMany, b.Name, purview, b.Mimics[purview], r.MimicLimit))
		}
	}
	return faults
}

func (s *Sheet) mimickedDots(p Power) int {
	if i, ok := indexOf(s.Birthrights, p.Relic); ok {
		return s.Birthrights[i].Mimics[p.Purview]
	}
	return 0
}

func (s *Sheet) checkMimicked(p Power) error {
	if s.mimickedDots(p) < p.Level {
		return refusal.New("%s needs the relic %s to mimic %s %d; set that with /gear birthright.",
			p.Name, p.Relic, p.Purview, p.Level)
	}
	return nil
}

// birthrightDots leaves out the transient ones, which are on loan from the GM and cost nothing.
func (s *Sheet) birthrightDots() int {
	dots := 0
	for _, b := range s.Birthrights {
		if !b.Transient {
			dots += b.Dots
		}
	}
	return dots
}
