package character

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Change is a rating that moved. A specialty, such as "Melee (Axes)", moves between 0 and 1.
type Change struct {
	Trait string `json:"trait"`
	From  int    `json:"from"`
	To    int    `json:"to"`
}

// setting is what was typed for one trait.
type setting struct {
	trait  trait
	rating int // or notation.Unrated
	// specialties is nil when no brackets were typed.
	specialties []string
}

// Set applies a list such as "str 4, epic dex ●●, melee 3 (Swords, Axes)", and charges nothing.
// Specialties typed with a rating replace the Ability's own; typed without one, they are added.
func (s *Sheet) Set(traits string) ([]Change, error) {
	settings, err := s.parseSettings(traits)
	if err != nil {
		return nil, err
	}
	if len(settings) == 0 {
		return nil, refusal.New("Name some traits and their ratings, such as str 4, melee 3 (Axes), epic dex 2.")
	}
	defer s.followWillpower(s.Willpower())
	return s.apply(settings)
}

func (s *Sheet) apply(settings []setting) ([]Change, error) {
	var changes []Change
	for _, set := range settings {
		if from := s.rating(set.trait); set.rating != notation.Unrated {
			s.rate(set.trait, set.rating)
			if to := s.rating(set.trait); to != from {
				changes = append(changes, Change{set.trait.String(), from, to})
			}
		}
		if set.trait.kind == KindAbility {
			moved, err := s.setSpecialties(set)
			if err != nil {
				return nil, err
			}
			changes = append(changes, moved...)
		}
	}
	return changes, s.checkCounts()
}

func (s *Sheet) rate(t trait, n int) {
	switch t.kind {
	case KindAttribute:
		if n == 1 {
			n = 0
		}
		put(&s.Attributes, Attribute(t.name), n)
	case KindAbility:
		put(&s.Abilities, Ability(t.name), n)
	case KindEpic:
		put(&s.Epics, Attribute(t.name), n)
	case KindPurview:
		put(&s.Purviews, Purview(t.name), n)
	case KindVirtue:
		put(&s.Virtues, Virtue(t.name), n)
	}
}

func (s *Sheet) parseSettings(typed string) ([]setting, error) {
	if err := checkLength(typed); err != nil {
		return nil, err
	}
	known := s.vocabulary()
	var settings []setting
	var previous trait
	var mistakes []error
	for _, entry := range notation.Scan(typed) {
		if len(mistakes) > mostMistakes {
			break
		}
		t, err := known.traitOf(entry, previous)
		if err != nil {
			mistakes = append(mistakes, err)
			continue
		}
		read, err := settingsOf(t, entry)
		for _, set := range read {
			more, clash := include(settings, set)
			if err = cmp.Or(err, clash); err == nil {
				settings = more
			}
		}
		if err != nil {
			mistakes = append(mistakes, err)
		}
		previous = t
		if t.typed() != t.String() {
			known = append(known, spell(t.kind, t.name)...)
		}
	}
	return settings, refusal.All(mistakes...)
}

// mostMistakes is where a list stops being read, since each is matched against every trait.
const mostMistakes = 30

func (l lexicon) traitOf(entry notation.Entry, previous trait) (trait, error) {
	switch {
	case entry.Name == "":
		return trait{}, refusal.New("%s follows no trait; put each name before its rating, as in str 4.",
			names.Quote(entry.Text))
	case names.Fold(entry.Name) == "epic" && previous.kind == KindAttribute:
		return trait{KindEpic, previous.name}, nil
	}
	t, err := l.resolve("trait", entry.Name, KindPurview, KindVirtue)
	switch t.kind {
	case KindLegend:
		err = refusal.New("Legend is the GM's to give, with /award; leave it out.")
	case KindWillpower:
		err = refusal.New("Willpower starts at %d and rises with each Virtue dot bought, so leave it out; "+
			"the GM can change it with /adjust.", startingWillpower)
	}
	return t, err
}

// settingsOf reads an entry's rating and its brackets, which may set an Epic Attribute too.
func settingsOf(t trait, entry notation.Entry) ([]setting, error) {
	bare := entry.Rating == notation.Unrated && (len(entry.Asides) == 0 || t.kind == KindPurview)
	switch {
	case bare:
		return nil, refusal.New("%s needs a rating, as in %[1]s 2.", t)
	case entry.Rating == notation.Unreadable:
		return nil, refusal.New("Cannot read %s; type one whole number, and close any bracket, as in %s 2.",
			names.Quote(entry.Text), t)
	case entry.Rating > t.highest():
		return nil, within(t.String(), entry.Rating, 0, t.highest())
	}
	settings := []setting{{trait: t, rating: entry.Rating}}
	for _, aside := range entry.Asides {
		inner := notation.Scan(aside)
		switch {
		case t.kind == KindAbility:
			settings[0].specialties = append(append([]string{}, settings[0].specialties...), names.List(aside)...)
		case t.kind == KindAttribute && len(inner) == 1 && isEpicOf(t, inner[0].Name):
			epic, err := settingsOf(trait{KindEpic, t.name}, inner[0])
			if err != nil {
				return nil, err
			}
			settings = append(settings, epic...)
		case t == trait{KindPurview, "Animal"}:
			// Which animal is the table's business.
		default:
			return nil, refusal.New("Cannot read %s after %s; "+
				"brackets hold an Ability's specialties, or Epic dots as in Stamina 4 (Epic 2).", names.Quote(aside), t)
		}
	}
	return settings, nil
}

func isEpicOf(t trait, typed string) bool {
	folded := names.Fold(typed)
	return folded != "" && strings.HasPrefix(names.Fold(Attribute(t.name).Epic()), folded)
}

func (t trait) highest() int {
	if t.kind == KindEpic {
		return maxEpic
	}
	return maxRating
}

// include adds a setting, or joins it to an earlier one for the same trait.
func include(settings []setting, set setting) ([]setting, error) {
	i := slices.IndexFunc(settings, func(other setting) bool { return other.trait == set.trait })
	if i < 0 {
		return append(settings, set), nil
	}
	earlier := &settings[i]
	if min(earlier.rating, set.rating) != notation.Unrated && earlier.rating != set.rating {
		merges := map[Ability]string{Academics: ", which takes in Science,", Art: ", which takes in Craft,"}
		merge := merges[Ability(set.trait.name)]
		return nil, refusal.New("%s%s is given as both %d and %d; keep one.",
			set.trait, merge, earlier.rating, set.rating)
	}
	earlier.rating = max(earlier.rating, set.rating)
	if set.specialties != nil {
		earlier.specialties = append(append([]string{}, earlier.specialties...), set.specialties...)
	}
	return settings, nil
}
