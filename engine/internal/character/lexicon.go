package character

import (
	"slices"
	"strings"

	"scionbot/engine/internal/names"
)

type traitKind string

const (
	kindAttribute traitKind = "Attribute"
	kindAbility   traitKind = "Ability"
	kindEpic      traitKind = "Epic Attribute"
	kindPurview   traitKind = "Purview"
	kindVirtue    traitKind = "Virtue"
	kindLegend    traitKind = "Legend"
	kindWillpower traitKind = "Willpower"
)

// trait is anything with a rating. An Epic Attribute has the name of its Attribute.
type trait struct {
	kind traitKind
	name string
}

func (t trait) String() string {
	if t.kind == kindEpic {
		return Attribute(t.name).Epic()
	}
	return t.name
}

func (s *Sheet) rating(t trait) int {
	switch t.kind {
	case kindAttribute:
		return s.Attribute(Attribute(t.name))
	case kindAbility:
		return s.Abilities[Ability(t.name)]
	case kindEpic:
		return s.Epics[Attribute(t.name)]
	case kindPurview:
		return s.Purviews[Purview(t.name)]
	case kindVirtue:
		return s.Virtues[Virtue(t.name)]
	case kindLegend:
		return s.Legend
	}
	return s.Willpower()
}

// spelling is one way to write a trait.
type spelling struct {
	printed, folded string
	trait           trait
}

// lexicon is the traits that make sense in some place.
type lexicon []spelling

func spell[T ~string](kind traitKind, values ...T) lexicon {
	words := make(lexicon, len(values))
	for i, value := range values {
		t := trait{kind, string(value)}
		words[i] = spelling{t.String(), names.Fold(t.String()), t}
	}
	return words
}

var (
	attributeWords = spell(kindAttribute, Attributes...)
	abilityWords   = append(spell(kindAbility, Abilities...),
		spelling{"Science", "science", trait{kindAbility, string(Academics)}},
		spelling{"Craft", "craft", trait{kindAbility, string(Art)}},
	)
	basicWords = slices.Concat(attributeWords, abilityWords,
		spell(kindLegend, kindLegend), spell(kindWillpower, kindWillpower))
)

// exact finds a trait by its whole name, or an Attribute by its first three letters.
func (l lexicon) exact(folded string) (trait, bool) {
	for _, word := range l {
		if word.folded == folded || word.trait.isAbbreviated(word.folded, folded) {
			return word.trait, true
		}
	}
	return trait{}, false
}

func (t trait) isAbbreviated(whole, typed string) bool {
	short := t.kind == kindAttribute && len(typed) == len("dex") || t.kind == kindEpic && len(typed) == len("epic dex")
	return short && strings.HasPrefix(whole, typed)
}

// matches gives the trait that folded names exactly, or else all that begin with it.
func (l lexicon) matches(folded string) []trait {
	if t, ok := l.exact(folded); ok {
		return []trait{t}
	}
	var begun []trait
	for _, word := range l {
		if folded != "" && strings.HasPrefix(word.folded, folded) && !slices.Contains(begun, word.trait) {
			begun = append(begun, word.trait)
		}
	}
	return begun
}

func (l lexicon) pick(what, typed string) (trait, error) {
	found := l.matches(names.Fold(typed))
	switch len(found) {
	case 0:
		return trait{}, names.Unknown(what, typed, l.printed())
	case 1:
		return found[0], nil
	}
	return trait{}, names.Ambiguous(what, typed, traitNames(found))
}

func (l lexicon) printed() []string {
	texts := make([]string, len(l))
	for i, word := range l {
		texts[i] = word.printed
	}
	return texts
}

func traitNames(traits []trait) []string {
	texts := make([]string, len(traits))
	for i, t := range traits {
		texts[i] = t.String()
	}
	return texts
}

// ParseAbility reads an Ability's name or a unique prefix. Science is Academics, and Craft is Art.
func ParseAbility(typed string) (Ability, error) {
	t, err := abilityWords.pick("Ability", typed)
	return Ability(t.name), err
}
