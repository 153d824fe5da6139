package sheetfile

import (
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/lists"
	"scionbot/engine/names"
)

// trust is how likely a candidate is to be the character's own rating.
type trust int

const (
	// foreign is a companion's, or a number in a sentence.
	foreign trust = iota
	// doubtful is out of place. It counts only if the sheet has nothing better.
	doubtful
	likely
)

// candidate is a trait with a number that may be its rating.
type candidate struct {
	trait string
	kind  character.TraitKind
	dots  int
	trust trust
	// source starts with the trait's name, and rest is what follows its rating.
	source, rest phrase
	specialties  []string
	// guessed marks an Epic that is only a second number, as in "Strength 4/2". Its Attribute has so many dots.
	guessed int
}

// use leaves listed any words in brackets that were not taken as specialties.
func (c candidate) use() {
	if c.source.useKnown(); len(c.specialties) > 0 {
		c.source.use()
	}
}

// takesSubject reports an Ability that the base game splits by subject, as in "Craft: Welding".
func takesSubject(trait string) bool {
	return trait == "Academics" || trait == "Art" || trait == "Control"
}

// readRatings binds each trait in a span to its rating, and judges it by its neighbours and its section.
func (s *scanner) readRatings(p span) {
	var found []candidate
	var places [][2]int
	for i := 0; i < len(p.phrase); i++ {
		if c, end := p.bind(i); end > i {
			found, places = append(found, c), append(places, [2]int{i - btoi(c.source[0].role == epicLabel), end})
			i = end - 1
		}
	}
	follows := func(n int) bool {
		if n <= 0 || n >= len(found) {
			return false
		}
		between := p.phrase[min(places[n-1][1], places[n][0]):places[n][0]]
		return between.count(func(t token) bool { return t.isWord() && t.depth == 0 }) <= 2 &&
			!between.has(func(t token) bool { return t.role == filler && t.depth == 0 || t.is("+=") })
	}
	afterStat := false
	for n, c := range found {
		start, end := places[n][0], places[n][1]
		dense, listed := follows(n) || follows(n+1), p.section >= traitSection && p.section <= powerSection
		ends := p.endsItem(end) || dense || listed || c.source.has(isColon) && p.at(end).isCapital()
		if !ends || !p.startsItem(start) && !follows(n) {
			continue
		}
		// In "Axe: Melee 7" or "Dodge 5 (Dexterity 3)", the number is part of something else.
		label := p.at(start - 2)
		isLabelled := p.at(start - 1).is(":")
		afterStat = isLabelled && label.stat != 0 && label.heading == noSection || afterStat && follows(n)
		isPart := afterStat || isLabelled && label.isPlain() && !dense
		s.weigh(p, c, (isPart || p.phrase[start].depth > 0) && p.section != traitSection)
	}
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// bind reads the trait at i with its rating, and gives the place after them. That is 0 if there is no such thing.
func (p phrase) bind(i int) (c candidate, end int) {
	t, start := p[i], i
	if !t.isTrait() || t.claimed {
		return c, 0
	}
	c = candidate{trait: t.trait, kind: t.kind}
	if before := p.at(i - 1); before.role == epicLabel && !before.claimed && before.raw != "" {
		if t.kind != character.KindAttribute {
			return c, 0
		}
		c, start = c.epic(), i-1
	}
	at, subjects := p.ratingAfter(i)
	value, next := p.at(at), p.at(at+1)
	isMeasure := next.role == unit && !next.isApart() && !p.at(at+2).is(":") || next.is("%'’\"") ||
		next.isPlain() && next.spaces == 0
	isSum := next.is("+") && !p.at(at+2).isValue() || next.is("=>→") || next.is("-") && p.at(at+2).is(">")
	if !value.isRating() || isMeasure || isSum {
		return c, 0
	}
	c.dots, end = value.value, at+1
	if after := p.skip(end, "\t"); t.kind == character.KindAbility {
		if closed := p.closing(after); closed > after && !p[after:closed].has(isValue) {
			subjects, end = p[after:closed], closed
		} else if label := slices.IndexFunc(p[end:min(end+4, len(p))], isSpecialtyLabel); label >= 0 {
			subjects = p[end+label+1:].content().before("\t")
			end += label + 1 + len(subjects)
		}
		c.specialties = specialtiesIn(subjects)
	}
	c.source, c.rest = p[start:end], p[at+1:]
	return c, end
}

func isSpecialtyLabel(t token) bool { return t.role == specialtyLabel }

func (c candidate) epic() candidate {
	c.trait, c.kind = character.Attribute(c.trait).Epic(), character.KindEpic
	return c
}

// ratingAfter gives the place of a trait's rating. It passes punctuation, the other columns of a table, and a subject.
func (p phrase) ratingAfter(trait int) (at int, subject phrase) {
	const furthest = 16
	for at = trait + 1; at < min(len(p), trait+furthest); at++ {
		t, closed := p[at], p.closing(at)
		switch {
		case closed > at && !p[at:closed].has(isValue):
			subject, at = p[at:closed], closed-1
		case t.role == otherLabel && p.at(p.skip(at+1, leaders)).isValue():
			at = p.skip(at+1, leaders)
		case t.is(leaders+"(†✓✔☑") || t.role == ratingLabel || t.role == specialtyLabel || t.role == textLabel:
		case t.shape == dotsShape && t.value <= 1 && p.at(p.skip(at+1, "\t:")).shape == numberShape:
			// A star or a tick box before the number marks a favoured Ability.
		case t.isWord() && !t.isTrait() && t.stat == 0 && t.raw != "" && p.allowsSubject(trait, at):
			subject = p[trait+1 : at+1]
		default:
			return at, subject
		}
	}
	return at, subject
}

func (p phrase) allowsSubject(trait, at int) bool {
	const mostWords = 3
	between := p[trait+1 : at]
	hasSubject := takesSubject(p[trait].trait) || p[trait].kind == character.KindAbility && p[trait+1].is("-")
	return between.has(isSpecialtyLabel) ||
		hasSubject && between.count(isWord) < mostWords && !p[at].isApart() && p[at].role == 0
}

// specialtiesIn leaves out what stands in an Ability's brackets and is no specialty, such as "Many".
func specialtiesIn(subjects phrase) (specialties []string) {
	const vague = " many any all various varies several choose choice see none etc specialty "
	isVague := func(t token) bool {
		return t.role == textLabel || t.isWord() && strings.Contains(vague, " "+t.text+" ")
	}
	subjects = subjects.content()
	if subjects.at(0).role == specialtyLabel {
		subjects = subjects[1:]
	}
	if subjects.has(isVague) {
		return nil
	}
	for _, item := range names.List(strings.Trim(subjects.String(), "()[]:| ")) {
		if len(item) > 2 && strings.Count(item, " ") < 4 && !strings.ContainsAny(item, "()[]|") {
			specialties = append(specialties, item)
		}
	}
	return specialties
}

// weigh gives a candidate the trust that its place deserves, and records it.
func (s *scanner) weigh(p span, c candidate, isPart bool) {
	_, hasBase := s.stated[c.trait]
	// A subheading may have ended the Epics unmarked, and "Epic" alone may be the header of a column.
	inEpics := p.section == epicSection && !s.pastSubheading
	isEpic := inEpics || hasBase && (p.section == epicSection || p.section == powerSection)
	if c.kind == character.KindAttribute && isEpic {
		c = c.epic()
	}
	inPlace := p.section < combatSection && (p.heading.heading != birthrightSection || s.relic == nil || isEpic)
	switch c.kind {
	case character.KindAttribute, character.KindAbility:
		inPlace = inPlace && !isPart
	case character.KindEpic:
		inPlace = p.section <= combatSection
	case character.KindPurview:
		const shortestTrack = 7
		amongPowers := p.section == powerSection || p.section == epicSection
		inPlace = p.section < combatSection && (c.trait != "Health" || amongPowers && c.dots < shortestTrack)
		if !inPlace {
			return
		}
	default:
		inPlace = p.section != proseSection && s.relic == nil || p.section != proseSection && p.startsRow(c)
	}
	c.trust = trust(1 + btoi(inPlace))
	isRestated := c.kind == character.KindAttribute && p.section != proseSection && !isPart && s.restate(c)
	if s.companion || isRestated {
		c.trust = trust(btoi(c.kind == character.KindLegend || c.kind == character.KindWillpower ||
			c.kind == character.KindVirtue))
	}
	c.source.claim()
	s.ratings = append(s.ratings, c)
	if c.kind == character.KindAttribute {
		s.readEpicAfter(c)
	}
}

func (p phrase) startsRow(c candidate) bool { return &p.content()[0] == &c.source[0] }

// restate reports an Attribute that has had another rating already.
func (s *scanner) restate(c candidate) bool {
	const secondSet = 3
	first, stated := s.stated[c.trait]
	if !stated && c.trust == likely {
		s.stated[c.trait] = c.dots
	}
	if !stated || first == c.dots {
		return false
	}
	s.restated[c.trait] = true
	s.companion = s.companion || len(s.restated) >= secondSet
	return true
}

// readEpicAfter reads Epic dots after an Attribute's own: labelled, in another glyph, or as its only other number.
func (s *scanner) readEpicAfter(base candidate) {
	const furthest = 14
	p := base.rest[:min(len(base.rest), furthest)]
	if end := slices.IndexFunc(p, func(t token) bool { return t.isWord() && !t.isColumn() }); end >= 0 {
		p = p[:end-btoi(p.at(end-1).role == epicLabel && p.at(end).isTrait() && p.at(end-1).raw != "")]
	}
	c, rating := base.epic(), base.source[len(base.source)-1]
	at := p.skip(0, "\t/;(+")
	if label := slices.IndexFunc(p, func(t token) bool { return t.role == epicLabel }); label >= 0 {
		if at = p.skip(label+1, leaders+"("); !p.at(at).isValue() && p.at(label-2).is("(+/,") {
			at = label - 1
		}
		p[label : label+1].use()
	} else {
		c.guessed = base.dots
		second := p.at(at)
		isBullet := second.shape == dotsShape && second.value <= 1 && strings.Contains("•∙*", second.text)
		isRepeat := second.shape != rating.shape && second.value == rating.value
		if isBullet || isRepeat || p.count(isValue) > 1 && second.shape == numberShape {
			return
		}
	}
	if p.at(at).isRating() {
		c.dots, c.source = p[at].value, p[:max(p.skip(at+1, ")"), at+1)]
		c.source.claim()
		s.ratings = append(s.ratings, c)
	}
}

// readEpicsBeneath reads a row that has an Epic for each Attribute of the row above it.
func (s *scanner) readEpicsBeneath(r row, found []candidate) {
	above := s.above
	s.above = slices.DeleteFunc(slices.Clone(found), func(c candidate) bool { return c.kind != character.KindAttribute })
	if len(above) == 0 || len(found) > 0 || r.has(func(t token) bool { return t.isWord() && t.role != epicLabel }) {
		return
	}
	var places []int
	for i, t := range r.phrase {
		if r.count(isWord) == len(above) && t.isWord() {
			places = append(places, r.skip(i+1, ":=\t("))
		} else if r.count(isWord) != len(above) && t.isValue() {
			places = append(places, i)
		}
		if len(places) > len(above) || i > 100 {
			return
		}
	}
	for n, at := range places {
		if c := above[n].epic(); len(places) == len(above) && r.at(at).isRating() {
			c.guessed = c.dots * btoi(!r.has(isWord))
			c.dots, c.source = r.phrase[at].value, r.phrase[max(at-2, 0):at+1]
			s.ratings = append(s.ratings, c)
		}
	}
}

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
		isAlone := c.kind == character.KindLegend || c.kind == character.KindWillpower
		isBest := counts[c.kind][likely] == 0 && (isAlone || counts[c.kind][doubtful] >= fewestOutOfPlace)
		i, again := places[c.trait]
		switch {
		case c.trust == foreign && again && c.kind == character.KindAttribute && chosen[i].dots != c.dots:
			s.noteConflict(c, chosen[i])
		case c.trust == foreign, c.trust == doubtful && !isBest:
		case !again:
			places[c.trait], chosen = len(chosen), append(chosen, c)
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
	guessed := slices.DeleteFunc(slices.Clone(s.ratings), func(c candidate) bool { return c.guessed == 0 })
	above := slices.DeleteFunc(slices.Clone(guessed), func(c candidate) bool { return c.dots <= c.guessed })
	isScale := 2*len(above) >= len(guessed) && len(above) > 1
	for _, c := range above[:len(above)*btoi(!isScale)] {
		s.note("Line %d: is %s really %d? That is more than the Attribute, so it was left out.",
			c.source[0].line, c.trait, c.dots)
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
