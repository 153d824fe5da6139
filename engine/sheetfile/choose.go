package sheetfile

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/lists"
)

// choose gives one candidate for each trait, in the order of the text. No rating passes the limit.
func (s *scanner) choose(limit int) (chosen []candidate) {
	const fewestOutOfPlace = 3
	counts := map[character.TraitKind]map[trust]int{}
	s.dropUnlikelyEpics()
	s.ratings = slices.DeleteFunc(s.ratings, func(c candidate) bool { return c.dots > limit || !c.isLegal() })
	for _, c := range s.ratings {
		if counts[c.kind] == nil {
			counts[c.kind] = map[trust]int{}
		}
		counts[c.kind][c.trust]++
	}
	places := map[string]int{}
	for _, c := range s.ratings {
		isBest := counts[c.kind][likely] == 0 && (c.isSingle() || counts[c.kind][doubtful] >= fewestOutOfPlace)
		i, again := places[c.trait]
		switch {
		case c.trust == foreign && again && c.kind == character.KindAttribute && chosen[i].dots != c.dots:
			s.noteConflict(c, chosen[i])
		case c.trust == foreign, c.trust == doubtful && !isBest:
		case !again:
			places[c.trait] = len(chosen)
			chosen = append(chosen, c)
		default:
			s.reconcile(&chosen[i], c)
		}
	}
	return chosen
}

// isLegal turns down a Legend that is really its points, as in "Legend 9/9".
func (c candidate) isLegal() bool {
	switch c.kind {
	case character.KindLegend:
		isPoints := c.rest.at(0).is("/") && c.rest.at(1).value != c.dots*c.dots
		return c.dots >= 1 && c.dots <= character.MaxLegend && !isPoints
	case character.KindAttribute:
		return c.dots >= 1
	}
	return true
}

// dropUnlikelyEpics drops second numbers that are above their Attribute. If half are, all are a scale, as in "3/5".
func (s *scanner) dropUnlikelyEpics() {
	guessed := where(s.ratings, func(c candidate) bool { return c.guessed > 0 })
	above := where(guessed, func(c candidate) bool { return c.dots > c.guessed })
	isScale := 2*len(above) >= len(guessed) && len(above) > 1
	for _, c := range above {
		if !isScale {
			s.note("Line %d: is %s really %d? That is more than the Attribute, so it was left out.",
				c.source[0].line, c.trait, c.dots)
		}
	}
	s.ratings = slices.DeleteFunc(s.ratings, func(c candidate) bool {
		return c.guessed > 0 && (isScale || c.dots > c.guessed)
	})
}

// reconcile keeps the first rating of a trait, or the highest of a Purview or of Abilities that are one here.
func (s *scanner) reconcile(kept *candidate, c candidate) {
	isMerged := takesSubject(c.trait)
	if c.dots != kept.dots && !isMerged && c.kind != character.KindPurview {
		s.noteConflict(c, *kept)
		return
	}
	if isMerged && c.dots != kept.dots && min(c.dots, kept.dots) > 0 {
		s.note("%s is one Ability here, so it has the higher of %d and %d.", c.trait, kept.dots, c.dots)
	}
	c.use()
	if kept.dots = max(kept.dots, c.dots); c.dots > 0 && len(kept.specialties) < 10 {
		kept.specialties = lists.Distinct(append(kept.specialties, c.specialties...))
	}
}

func (s *scanner) noteConflict(c, kept candidate) {
	if c.kind != character.KindAttribute || len(s.restated) == 1 {
		s.note("Line %d gives %s as %d, but the earlier %d was kept.", c.source[0].line, c.trait, c.dots, kept.dots)
	}
}
