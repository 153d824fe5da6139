package sheetfile

import (
	"slices"
	"strings"

	"scionbot/engine/character"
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

// binding is a candidate with its place in a span.
type binding struct {
	candidate
	start, end int
	// follows means that it comes hard after the one before, as in a list.
	follows bool
}

// bindAll binds each trait in a phrase to its rating.
func (p phrase) bindAll() (found []binding) {
	const mostBetween = 2
	for i := 0; i < len(p); i++ {
		c, end := p.bind(i)
		if end == 0 {
			continue
		}
		b := binding{candidate: c, start: end - len(c.source), end: end}
		if len(found) > 0 {
			between := p[min(found[len(found)-1].end, b.start):b.start]
			words := between.count(func(t token) bool { return t.isWord() && t.depth == 0 })
			isSentence := between.has(func(t token) bool { return t.role == filler && t.depth == 0 || t.is("+=") })
			b.follows = words <= mostBetween && !isSentence
		}
		found = append(found, b)
		i = end - 1
	}
	return found
}

// readRatings takes each rating in a span that stands as an item or in a run of others, and not in a sentence.
func (s *scanner) readRatings(p span) {
	found := p.bindAll()
	isList := p.section >= traitSection && p.section <= powerSection
	afterStat := false
	for n, b := range found {
		inRun := b.follows || n+1 < len(found) && found[n+1].follows
		ends := p.endsItem(b.end) || inRun || isList || b.source.has(isColon) && p.at(b.end).isCapital()
		if !ends || !p.startsItem(b.start) && !b.follows {
			continue
		}
		// In "Axe: Melee 7", "Join Battle: Wits 3" or "Dodge 5 (Dexterity 3)", the number is part of something else.
		label := p.labelBefore(b.start)
		afterStat = label.stat != 0 && label.heading == noSection || afterStat && b.follows
		isPart := afterStat || label.isPlain() && !inRun || b.source[0].depth > 0
		s.weigh(p, b.candidate, isPart && p.section != traitSection)
	}
}

// labelBefore gives the word whose colon leads to a place, if there is one.
func (p phrase) labelBefore(i int) token {
	if p.at(i - 1).is(":") {
		return p.at(i - 2)
	}
	return p.at(-1)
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
	} else if t.kind == character.KindAttribute && p.at(i+1).role == epicLabel && p.at(i+2).is(":") {
		c, i = c.epic(), i+1
	}
	at, subjects := p.ratingAfter(i)
	if !p.at(at).isRating() || p.runsIntoMore(at) {
		return c, 0
	}
	c.dots, end = p[at].value, at+1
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

// runsIntoMore reports a number that is a measure, as in "2 mi", or part of a sum or a change.
func (p phrase) runsIntoMore(at int) bool {
	next, after := p.at(at+1), p.at(at+2)
	isUnit := next.role == unit && !next.isApart() && !after.is(":") || next.isPlain() && next.spaces == 0
	return isUnit || next.is("%'’\"=>→") || next.is("+") && !after.isValue() || next.is("-") && after.is(">")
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
	const vague = "many any all various varies several choose choice see none etc specialty"
	isVague := func(t token) bool { return t.role == textLabel || t.isAmong(vague) }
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
	// After a subheading the Epics may have ended unmarked, so only an Attribute that has its dots already is one.
	_, hasDots := s.stated[c.trait]
	isEpic := p.section == epicSection && (hasDots || !s.pastSubheading) || p.section == powerSection && hasDots
	if c.kind == character.KindAttribute && isEpic {
		c = c.epic()
	}
	c.trust = doubtful
	if s.isInPlace(p, c, isPart) {
		c.trust = likely
	} else if c.kind == character.KindPurview {
		return
	}
	isAttribute := c.kind == character.KindAttribute
	if isAttribute && p.section != proseSection && !isPart && s.restate(c) || s.companion {
		// These often close a sheet, and so may be the character's even after a companion's traits.
		if c.trust = foreign; c.isSingle() || c.kind == character.KindVirtue {
			c.trust = doubtful
		}
	}
	c.source.claim()
	s.ratings = append(s.ratings, c)
	if isAttribute {
		s.readEpicAfter(c)
	}
}

// isSingle reports Legend or Willpower, which come in no set.
func (c candidate) isSingle() bool {
	return c.kind == character.KindLegend || c.kind == character.KindWillpower
}

// isInPlace reports a candidate that stands where a sheet would rate such a trait.
func (s *scanner) isInPlace(p span, c candidate, isPart bool) bool {
	const shortestTrack = 7
	switch c.kind {
	case character.KindAttribute, character.KindAbility:
		describesRelic := p.heading.heading == birthrightSection && s.relic != nil
		return p.section < combatSection && !describesRelic && !isPart
	case character.KindEpic:
		return p.section <= combatSection
	case character.KindPurview:
		amongPowers := p.section == powerSection || p.section == epicSection
		return p.section < combatSection && (c.trait != "Health" || amongPowers && c.dots < shortestTrack)
	}
	return p.section != proseSection && (s.relic == nil || p.content()[0].isTrait())
}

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
		isOneDot := second.shape == dotsShape && second.value <= 1
		isBullet := isOneDot && slices.Contains([]string{"•", "∙", "*"}, second.text)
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
	s.above = where(found, func(c candidate) bool { return c.kind == character.KindAttribute })
	if len(above) == 0 || len(found) > 0 || r.has(func(t token) bool { return t.isWord() && t.role != epicLabel }) {
		return
	}
	// Where each has its own label, some may be blank.
	eachLabelled := r.count(isWord) == len(above)
	var places []int
	for i, t := range r.phrase {
		if eachLabelled && t.isWord() {
			places = append(places, r.skip(i+1, ":=\t("))
		} else if !eachLabelled && t.isValue() {
			places = append(places, i)
		}
	}
	if len(places) != len(above) {
		return
	}
	isGuess := !r.has(isWord)
	for n, at := range places {
		if c := above[n].epic(); r.at(at).isRating() {
			c.guessed = c.dots * btoi(isGuess)
			c.dots, c.source = r.phrase[at].value, r.phrase[max(at-2, 0):at+1]
			s.ratings = append(s.ratings, c)
		}
	}
}

func where(all []candidate, keep func(candidate) bool) []candidate {
	return slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return !keep(c) })
}
