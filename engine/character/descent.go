package character

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

const associatedAbilities = 6

// SetCalling keeps a few words on one line.
func (s *Sheet) SetCalling(typed string) error {
	s.Calling = strings.Join(strings.Fields(typed), " ")
	return s.checkCalling()
}

func (s *Sheet) checkCalling() error {
	if utf8.RuneCountInString(s.Calling) > maxCalling {
		return refusal.New("A Calling is a few words; shorten it to %d characters.", maxCalling)
	}
	return nil
}

// Descend sets the divine parent, the pantheon and what is Associated; "" leaves a part alone.
// A new parent brings the catalogue's pantheon and list, or an empty list if the catalogue lacks them.
// A typed list, or "none", replaces that one. The pantheon's own Purview is always Associated.
func (s *Sheet) Descend(parent, pantheon, associated string) error {
	formerOwn := pantheonNamed(s.Pantheon).own
	s.Associated.Purviews = without(s.Associated.Purviews, func(p Purview) bool { return p == formerOwn })
	err := cmp.Or(s.setParent(parent), s.setPantheon(pantheon), s.setAssociated(associated))
	if own := pantheonNamed(s.Pantheon).own; own != "" {
		s.Associated.Purviews = append(s.Associated.Purviews, own)
	}
	s.Associated = Associated{
		Abilities: slices.Sorted(slices.Values(s.Associated.Abilities)),
		Epics:     sortedSet(s.Associated.Epics),
		Purviews:  sortedSet(s.Associated.Purviews),
	}
	return err
}

// ParentUnknown reports a parent whom the catalogue lacks, and for whom no Associated traits have been typed.
func (s *Sheet) ParentUnknown() bool {
	return s.Parent != "" && len(s.Associated.Abilities)+len(s.Associated.Epics) == 0 && godNamed(s.Parent).name == ""
}

func (s *Sheet) setParent(typed string) error {
	if strings.TrimSpace(typed) == "" {
		return nil
	}
	name, err := names.Clean("parent", typed)
	if err != nil {
		return err
	}
	parent := god{name: name, pantheon: s.Pantheon}
	if known := godNamed(name); known.name != "" {
		parent = known
	}
	if parent.name != s.Parent {
		s.Parent, s.Pantheon, s.Associated = parent.name, parent.pantheon, parent.associated
		s.Associated.Purviews = slices.Clone(s.Associated.Purviews)
	}
	return nil
}

func (s *Sheet) setPantheon(typed string) (err error) {
	if known := pantheonNamed(typed); known.name != "" {
		s.Pantheon = known.name
	} else if strings.TrimSpace(typed) != "" {
		s.Pantheon, err = names.Clean("pantheon", typed)
	}
	return err
}

// recognise finds a name in the catalogue, by any of its spellings. Since any other name is as good, a prefix
// counts only from four letters: Ma is not Manannan.
func recognise(typed string, known []string, spellings func(i int) []string) (int, bool) {
	if i := slices.Index(known, typed); i >= 0 || typed == "" {
		return i, i >= 0
	}
	want := strings.TrimSuffix(strings.TrimPrefix(names.Fold(typed), "the "), ".")
	for i, name := range known {
		if _, found := names.FindLoosely(want, append([]string{name}, spellings(i)...)); found {
			return i, true
		}
	}
	i, err := names.Pick("name", want, known)
	return i, err == nil && len(want) >= len("quet")
}

func (s *Sheet) setAssociated(typed string) error {
	switch names.Fold(typed) {
	case "":
		return nil
	case "none":
		s.Associated = Associated{}
		return nil
	}
	if err := checkLength(typed); err != nil {
		return err
	}
	var list Associated
	known := slices.Concat(
		attributeWords,
		abilityWords,
		epicWords,
		purviewWords,
		spell(KindPurview, s.PurviewNames()...),
	)
	for _, entry := range notation.Scan(typed) {
		t, err := known.resolve("Ability, Epic Attribute or Purview", entry.Name, KindPurview)
		if err != nil {
			return err
		}
		list.add(t)
	}
	s.Associated = list
	return list.checkSize()
}

func (a *Associated) add(t trait) {
	switch ability := Ability(t.name); t.kind {
	case KindPurview:
		a.Purviews = append(a.Purviews, Purview(t.name))
	case KindAbility:
		merged := ability == Academics || ability == Art
		if n := a.count(ability); n == 0 || n == 1 && merged {
			a.Abilities = append(a.Abilities, ability)
		}
	default:
		a.Epics = append(a.Epics, Attribute(t.name))
	}
}

func (a Associated) count(ability Ability) int {
	return len(a.Abilities) - len(without(a.Abilities, func(other Ability) bool { return other == ability }))
}

func (a Associated) checkSize() error {
	if len(a.Abilities) > associatedAbilities {
		return refusal.New("A parent passes on %d Abilities, and that list has %d; leave some out.",
			associatedAbilities, len(a.Abilities))
	}
	return atMost("Associated Purviews", len(a.Purviews), maxPurviews)
}

// Names lists what is Associated, as Descend reads it.
func (a Associated) Names() []string {
	return slices.Concat(printed(a.Abilities), each(a.Epics, Attribute.Epic), each(a.Purviews, Purview.Typed))
}
