package character

import (
	"slices"
	"strings"
	"unicode"

	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// A Purview or Virtue that the catalogue lacks is typed after its kind, as in "purview Dreams",
// so that a slip of the finger never invents one.

// vocabulary is the catalogue's traits and those that this sheet brought.
func (s *Sheet) vocabulary() lexicon {
	return slices.Concat(stockWords, spell(KindPurview, s.PurviewNames()...), spell(KindVirtue, s.VirtueNames()...))
}

// resolve is pick, but it also takes a new trait of any of the open kinds.
func (l lexicon) resolve(what, typed string, open ...TraitKind) (trait, error) {
	words := strings.Fields(typed)
	for _, kind := range open {
		if len(words) > 1 && strings.EqualFold(strings.TrimSuffix(words[0], ":"), string(kind)) {
			return l.invent(kind, strings.Join(words[1:], " "))
		}
	}
	t, err := l.pick(what, typed)
	if err == nil || len(open) == 0 || len(l.matches(names.Fold(typed))) > 0 {
		return t, err
	}
	if _, near := names.Nearest(typed, l.printed()); near {
		return t, err
	}
	return t, refusal.New("No %s %s; check the spelling. "+
		"If it is a %s that the catalogue lacks, put the word %s before it.",
		what, names.Quote(typed), names.Or(printed(open)), strings.ToLower(names.Or(printed(open))))
}

func (l lexicon) invent(kind TraitKind, typed string) (trait, error) {
	if t, ok := slices.Concat(l, stockWords).exact(names.Fold(typed)); ok {
		if t.kind != kind {
			return trait{}, refusal.New("%s is already a trait; give the %s another name.", t, kind)
		}
		return t, nil
	}
	words := strings.Fields(strings.ToLower(typed))
	for i, word := range words {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		words[i] = string(letters)
	}
	t := trait{kind, strings.Join(words, " ")}
	return t, t.checkName()
}

// checkName holds a Purview's or a Virtue's name to what a list of ratings can spell.
func (t trait) checkName() error {
	if err := checkName(string(t.kind), t.name); err != nil {
		return err
	}
	isOdd := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) && !strings.ContainsRune(" -'’", r) }
	if strings.ContainsFunc(t.name, isOdd) || strings.Trim(t.name, "- ") != t.name {
		return refusal.New("The %s %s needs a name made of letters.", t.kind, names.Quote(t.name))
	}
	if stock, ok := stockTraits[names.Fold(t.name)]; ok && stock != t {
		return refusal.New("%s is already a trait; give the %s another name.", stock, t.kind)
	}
	return nil
}

// typed is how to write the trait so that any sheet would read it.
func (t trait) typed() string {
	if _, ok := stockTraits[names.Fold(t.String())]; ok {
		return t.String()
	}
	return strings.ToLower(string(t.kind)) + " " + t.name
}

// Typed is how to write the Purview so that any sheet would read it.
func (p Purview) Typed() string { return trait{KindPurview, string(p)}.typed() }

// Typed is how to write the Virtue so that any sheet would read it.
func (v Virtue) Typed() string { return trait{KindVirtue, string(v)}.typed() }
