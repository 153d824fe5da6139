package character

import (
	"slices"
	"strings"

	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Traits is what the traits named in a pool bring to it.
type Traits struct {
	Dice, Auto Sum
	// Epic is what Auto would be if no Ability were rated 0, which is what an attack gets.
	Epic Sum
	// Abilities are those named, to which a specialty must belong.
	Abilities []Ability
}

// Pool reads runs of trait names, such as "dex melee". The wound penalty is left to the caller.
func (s *Sheet) Pool(phrases []string) (Traits, error) {
	known := s.rollable()
	var named []trait
	for _, phrase := range phrases {
		for words := strings.Fields(phrase); len(words) > 0; {
			t, used, err := known.leading(words)
			if err != nil {
				return Traits{}, err
			}
			named = append(named, t)
			words = words[used:]
		}
	}
	return s.poolOf(named), nil
}

// leading finds the trait that the most words at the start spell, and counts them.
func (l lexicon) leading(words []string) (trait, int, error) {
	for n := len(words); n > 1; n-- {
		if found := l.matches(names.Fold(strings.Join(words[:n], " "))); len(found) == 1 {
			return found[0], n, nil
		}
	}
	if names.Fold(words[0]) == "epic" {
		return trait{}, 0, refusal.New("Epic successes are added for you; name only the Attribute, as in dex+melee.")
	}
	t, err := l.pick("trait", words[0])
	return t, 1, err
}

func (s *Sheet) poolOf(named []trait) Traits {
	var pool Traits
	untrained := false
	for i, t := range named {
		// A trait rated 0 stays in the sum, to show how the pool was read.
		pool.Dice = append(pool.Dice, Term{t.name, s.rating(t)})
		if slices.Contains(named[:i], t) {
			continue
		}
		switch t.kind {
		case KindAttribute:
			pool.Auto = pool.Auto.Join(s.epic(Attribute(t.name)))
		case KindAbility:
			pool.Abilities = append(pool.Abilities, Ability(t.name))
			untrained = untrained || s.rating(t) == 0
		}
	}
	pool.Epic = pool.Auto
	if untrained {
		pool.Auto = nil
	}
	return pool
}

func (s *Sheet) rollable() lexicon {
	return slices.Concat(basicWords, spell(KindVirtue, s.VirtueNames()...), spell(KindPurview, s.PurviewNames()...))
}

// TraitNames lists all that a pool may name.
func (s *Sheet) TraitNames() []string { return s.rollable().printed() }
