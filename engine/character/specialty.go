package character

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

func specialtyName(ability Ability, specialty string) string {
	return fmt.Sprintf("%s (%s)", ability, specialty)
}

func cleanSpecialty(typed string) (string, error) {
	name, err := names.Clean("specialty", typed)
	if err == nil &&
		(strings.ContainsAny(name, "()[]") || len(names.List(name+"-")) != 1 ||
			!strings.ContainsFunc(name, unicode.IsLetter)) {
		return "", refusal.New("The specialty %s needs a name in words, with no commas or brackets.", names.Quote(name))
	}
	return name, err
}

func (s *Sheet) setSpecialties(set setting) ([]Change, error) {
	ability := Ability(set.trait.name)
	before := s.Specialties[ability]
	after := slices.Clone(before)
	rated := set.rating != notation.Unrated
	if set.rating == 0 || set.specialties != nil && (rated || len(set.specialties) == 0) {
		after = nil
	}
	for _, typed := range set.specialties {
		name, err := cleanSpecialty(typed)
		if err != nil {
			return nil, err
		}
		if _, held := names.Find(name, after); !held {
			after = append(after, name)
		}
		if err := atMost("specialties in "+string(ability), len(after), maxSpecialties); err != nil {
			return nil, err
		}
	}
	s.putSpecialties(ability, after)
	return slices.Concat(
		missing(ability, before, after, Change{From: 1}),
		missing(ability, after, before, Change{To: 1}),
	), nil
}

// missing gives the change for each of these specialties that is not among those.
func missing(ability Ability, these, those []string, change Change) []Change {
	var changes []Change
	for _, name := range these {
		if !slices.Contains(those, name) {
			change.Trait = specialtyName(ability, name)
			changes = append(changes, change)
		}
	}
	return changes
}

func (s *Sheet) putSpecialties(ability Ability, specialties []string) {
	if s.Specialties == nil {
		s.Specialties = map[Ability][]string{}
	}
	s.Specialties[ability] = specialties
	if len(specialties) == 0 {
		delete(s.Specialties, ability)
	}
	if len(s.Specialties) == 0 {
		s.Specialties = nil
	}
}

// Specialty gives a success for each specialty in a typed list. Each must belong to one of the Abilities.
func (s *Sheet) Specialty(typed string, among []Ability) (Sum, error) {
	var held []string
	for _, ability := range among {
		held = append(held, s.Specialties[ability]...)
	}
	var sum Sum
	for _, name := range names.List(typed) {
		i, err := names.Pick("specialty", name, held)
		if err != nil {
			return nil, s.misplacedSpecialty(name, among, err)
		}
		if slices.Contains(sum, Term{held[i], 1}) {
			return nil, refusal.New("The specialty %s counts once; name it once.", held[i])
		}
		sum = sum.Plus(held[i], 1)
	}
	return sum, nil
}

// misplacedSpecialty explains a specialty that the sheet has under another Ability.
func (s *Sheet) misplacedSpecialty(typed string, among []Ability, otherwise error) error {
	for _, ability := range Abilities {
		if i, ok := names.Find(typed, s.Specialties[ability]); ok && !slices.Contains(among, ability) {
			return refusal.New("%s is a specialty of %s, which is not in this roll; roll %[2]s, or leave it out.",
				s.Specialties[ability][i], ability)
		}
	}
	return otherwise
}
