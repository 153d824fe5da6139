package character

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Section is a part of a sheet that one box of a form holds as text.
type Section string

// The sections. Rewrite Birthrights before Powers, since a mimicked boon names its relic.
const (
	SectionAttributes  Section = "attributes"
	SectionAbilities   Section = "abilities"
	SectionEpics       Section = "epics" // and Purviews
	SectionVirtues     Section = "virtues"
	SectionBirthrights Section = "birthrights"
	SectionPowers      Section = "powers"
	SectionWeapons     Section = "weapons"
	SectionArmor       Section = "armor"
)

// sectionKinds gives the traits of the sections that hold ratings. The others hold belongings, one to a line.
var sectionKinds = map[Section][]TraitKind{
	SectionAttributes: {KindAttribute},
	SectionAbilities:  {KindAbility},
	SectionEpics:      {KindEpic, KindPurview},
	SectionVirtues:    {KindVirtue},
}

// Rated reports a section that holds ratings.
func Rated(sec Section) bool { return sectionKinds[sec] != nil }

// maxSectionText leaves room for the longest text that Text can give.
const maxSectionText = 64 << 10

// Text writes a section as Rewrite reads it. On a very full sheet it can outgrow a box of a form.
func (s *Sheet) Text(sec Section) string {
	switch sec {
	case SectionBirthrights:
		return strings.Join(each(s.Birthrights, Birthright.line), "\n")
	case SectionPowers:
		return strings.Join(each(s.Powers, Power.line), "\n")
	case SectionWeapons:
		return strings.Join(each(s.Weapons, Weapon.line), "\n")
	case SectionArmor:
		return strings.Join(each(s.Armor, Armor.line), "\n")
	case SectionAbilities:
		return s.abilitiesText()
	}
	return strings.Join(each(s.rated(sectionKinds[sec]...), func(t trait) string {
		return fmt.Sprintf("%s %d", t.typed(), s.rating(t))
	}), ", ")
}

func (s *Sheet) abilitiesText() string {
	var entries []string
	for _, ability := range Abilities {
		entry := fmt.Sprintf("%s %d", ability, s.Abilities[ability])
		if held := s.Specialties[ability]; len(held) > 0 {
			entries = append(entries, entry+" ("+strings.Join(held, ", ")+")")
		} else if s.Abilities[ability] > 0 {
			entries = append(entries, entry)
		}
	}
	return strings.Join(entries, ", ")
}

// Rewrite replaces a whole section with what the text says. Like Set and PutBirthright it charges
// nothing, so on an approved sheet it is the GM's; but new powers there are bought as by AddPower.
func (s *Sheet) Rewrite(sec Section, text string, r Rules) (err error) {
	switch {
	case strings.TrimSpace(text) == s.Text(sec):
		return nil
	case len(text) > maxSectionText:
		return refusal.New("That text is longer than %d bytes; shorten it.", maxSectionText)
	}
	switch sec {
	case SectionBirthrights:
		return s.rewriteBirthrights(text, r)
	case SectionPowers:
		return s.rewritePowers(text, func(spec PowerSpec) (Power, error) {
			p, _, err := s.AddPower(spec, r)
			return p, err
		})
	case SectionWeapons:
		defer s.keepRelics(s.Weapons, nil)
		return rewriteGear(s, &s.Weapons, sec, text, r)
	case SectionArmor:
		defer s.keepRelics(nil, s.Armor)
		return rewriteGear(s, &s.Armor, sec, text, r)
	}
	return s.rewriteRatings(sec, text)
}

func (s *Sheet) rewriteRatings(sec Section, text string) error {
	settings, err := s.parseSettings(text)
	if err != nil {
		return err
	}
	for _, set := range settings {
		if !slices.Contains(sectionKinds[sec], set.trait.kind) {
			return refusal.New("%s does not belong with the %s; move it to its own part of the sheet.", set.trait, sec)
		}
	}
	defer s.followWillpower(s.Willpower())
	for _, t := range s.rated(sectionKinds[sec]...) {
		s.rate(t, 0)
	}
	if sec == SectionAbilities {
		s.Specialties = nil
	}
	_, err = s.apply(settings)
	return err
}

// Items parts one line of a section of belongings. A weapon or an armour with its numbers takes the whole line.
func (sec Section) Items(line string) []string {
	if (sec == SectionWeapons || sec == SectionArmor) && strings.Contains(line, ":") {
		return []string{strings.TrimSpace(line)}
	}
	return notation.Items(line)
}

// Add puts one item into a section of belongings, as Rewrite would read it.
func (s *Sheet) Add(sec Section, item string, r Rules) error {
	switch sec {
	case SectionBirthrights:
		b, err := parseBirthright(item)
		if err != nil {
			return err
		}
		return s.PutBirthright(b, r)
	case SectionWeapons:
		w, err := parseWeapon(item)
		if err != nil {
			return err
		}
		return s.PutWeapon(w)
	case SectionArmor:
		a, err := parseArmor(item)
		if err != nil {
			return err
		}
		return s.PutArmor(a)
	}
	spec, err := parsePower(item)
	if err != nil {
		return err
	}
	_, _, err = s.AddPower(spec, r)
	return err
}

type written interface {
	named
	line() string
}

// readLines passes on each line that is still as Text wrote it as the belonging itself, so that
// nothing which its text leaves out is lost, and the items of every other line as text.
func readLines[T written](sec Section, text string, former []T, keep func(T) error, add func(item string) error) error {
	lines := each(former, T.line)
	for line := range strings.Lines(text) {
		if i := slices.Index(lines, strings.TrimSpace(line)); i >= 0 {
			if err := keep(former[i]); err != nil {
				return err
			}
			continue
		}
		for _, item := range sec.Items(line) {
			if err := add(item); err != nil {
				return err
			}
		}
	}
	return nil
}

func rewriteGear[T written](s *Sheet, gear *[]T, sec Section, text string, r Rules) error {
	former := *gear
	*gear = nil
	return readLines(sec, text, former,
		func(piece T) error { return stow(s, gear, piece) },
		func(item string) error { return s.Add(sec, item, r) })
}

// rewriteBirthrights holds powers and gear aside, or each relic not yet read would take its own away.
// A transient Birthright stays so only while its line is untouched.
func (s *Sheet) rewriteBirthrights(text string, r Rules) error {
	powers, weapons, armor := s.Powers, s.Weapons, s.Armor
	s.Powers, s.Weapons, s.Armor = nil, nil, nil
	err := rewriteGear(s, &s.Birthrights, SectionBirthrights, text, r)
	s.Powers, s.Weapons, s.Armor = powers, weapons, armor
	s.settleRelics()
	return cmp.Or(err, s.checkCounts())
}

// ProposePowers is Rewrite of the powers for a player. It leaves as they were those
// that need the GM's consent, and returns them.
func (s *Sheet) ProposePowers(text string, r Rules) (waiting []PowerSpec, err error) {
	err = s.rewritePowers(text, func(spec PowerSpec) (Power, error) {
		p, needed, err := s.NeedsConsent(spec, r)
		if needed {
			waiting = append(waiting, spec)
		} else if err == nil {
			p, _, err = s.AddPower(spec, r)
		}
		return p, err
	})
	return waiting, err
}

// rewritePowers keeps the former powers on the sheet while it reads, so that none is paid for twice.
func (s *Sheet) rewritePowers(text string, add func(PowerSpec) (Power, error)) error {
	var listed []string
	err := readLines(SectionPowers, text, slices.Clone(s.Powers),
		func(p Power) error {
			listed = append(listed, p.Name)
			return nil
		},
		func(item string) error {
			spec, err := parsePower(item)
			if err != nil {
				return err
			}
			p, err := add(spec)
			listed = append(listed, p.Name)
			return err
		})
	s.Powers = without(s.Powers, func(p Power) bool { return !slices.Contains(listed, p.Name) })
	asListed := func(a, b Power) int { return slices.Index(listed, a.Name) - slices.Index(listed, b.Name) }
	slices.SortStableFunc(s.Powers, asListed)
	return err
}

func unreadableItem(item, example string) error {
	return refusal.New("Cannot read %s; write it as in %s.", names.Quote(item), example)
}
