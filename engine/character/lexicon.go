package character

import (
	"slices"
	"strings"

	"scionbot/engine/names"
)

// TraitKind says what sort of thing a rating belongs to.
type TraitKind string

// The kinds of trait.
const (
	KindAttribute TraitKind = "Attribute"
	KindAbility   TraitKind = "Ability"
	KindEpic      TraitKind = "Epic Attribute"
	KindPurview   TraitKind = "Purview"
	KindVirtue    TraitKind = "Virtue"
	KindLegend    TraitKind = "Legend"
	KindWillpower TraitKind = "Willpower"
)

// trait is anything with a rating. An Epic Attribute has the name of its Attribute.
type trait struct {
	kind TraitKind
	name string
}

func (t trait) String() string {
	if t.kind == KindEpic {
		return Attribute(t.name).Epic()
	}
	return t.name
}

func (s *Sheet) rating(t trait) int {
	switch t.kind {
	case KindAttribute:
		return s.Attribute(Attribute(t.name))
	case KindAbility:
		return s.Abilities[Ability(t.name)]
	case KindEpic:
		return s.Epics[Attribute(t.name)]
	case KindPurview:
		return s.Purviews[Purview(t.name)]
	case KindVirtue:
		return s.Virtues[Virtue(t.name)]
	case KindLegend:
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

func spell[T ~string](kind TraitKind, values ...T) lexicon {
	words := make(lexicon, len(values))
	for i, value := range values {
		t := trait{kind, string(value)}
		words[i] = spelling{t.String(), names.Fold(t.String()), t}
	}
	return words
}

var (
	attributeWords = spell(KindAttribute, Attributes...)
	abilityWords   = append(spell(KindAbility, Abilities...),
		spelling{"Science", "science", trait{KindAbility, string(Academics)}},
		spelling{"Craft", "craft", trait{KindAbility, string(Art)}},
	)
	epicWords  = spell(KindEpic, Attributes...)
	basicWords = slices.Concat(attributeWords, abilityWords,
		spell(KindLegend, KindLegend), spell(KindWillpower, KindWillpower))
)

// exact finds a trait by its whole name, or an Attribute by its first three letters.
func (l lexicon) exact(folded string) (trait, bool) {
	for _, word := range l {
		if word.folded == folded || word.short() == folded {
			return word.trait, true
		}
	}
	return trait{}, false
}

func (word spelling) short() string {
	switch word.trait.kind {
	case KindAttribute:
		return word.folded[:len("dex")]
	case KindEpic:
		return word.folded[:len("epic dex")]
	}
	return word.folded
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
	return trait{}, names.Ambiguous(what, typed, each(found, trait.String))
}

func (l lexicon) printed() []string {
	return each(l, func(word spelling) string { return word.printed })
}

// Identify gives the printed name and the kind of the catalogue's trait that has exactly this name.
// The kind is empty if there is none.
func Identify(name string) (string, TraitKind) {
	t := stockTraits[names.Fold(name)]
	return t.String(), t.kind
}

// Spellings lists the whole names by which Identify knows the catalogue's traits.
func Spellings() []string { return stockWords.printed() }

// stockTraits indexes the catalogue's traits, since a pasted sheet asks after every word.
var stockTraits = func() map[string]trait {
	index := map[string]trait{}
	for _, word := range stockWords {
		index[word.folded], index[word.short()] = word.trait, word.trait
	}
	return index
}()

// ParseAbility reads an Ability's name or a unique prefix. Science is Academics, and Craft is Art.
func ParseAbility(typed string) (Ability, error) {
	t, err := abilityWords.pick("Ability", typed)
	return Ability(t.name), err
}

// ParseAttribute reads an Attribute's name or a unique prefix, with or without "Epic".
func ParseAttribute(typed string) (Attribute, error) {
	t, err := slices.Concat(attributeWords, epicWords).pick("Attribute", typed)
	return Attribute(t.name), err
}

// ParseTrait reads the name or a unique prefix of any trait that a roll may name.
func ParseTrait(typed string) (string, error) {
	t, err := basicWords.pick("trait", typed)
	if err != nil {
		t, err = slices.Concat(basicWords, virtueWords, purviewWords).pick("trait", typed)
	}
	return t.String(), err
}
