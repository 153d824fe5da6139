package sheetfile

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/engine/character"
)

// scanner collects what the rows of one sheet or stat block may be saying. It decides nothing for good: what it
// finds is chosen from afterwards, and whatever is not chosen is listed as unused.
type scanner struct {
	words  vocabulary
	fields map[field]phrase
	// stats holds the first of each, from its label to the end of its row.
	stats       map[stat]phrase
	ratings     []candidate
	powers      []foundPower
	birthrights []*foundBirthright
	attacks     []*attack
	defences    defences
	// bareGear is what is listed among weapons and armour with no numbers.
	bareGear []phrase
	notes    []string

	// columns are the headings in force, from left to right.
	columns []column
	seen    map[*term]bool
	// pastSubheading means that the heading in force may have been left behind unmarked.
	pastSubheading bool
	// relic is the Birthright that the rows now describe, and title is the last row if that was only a name.
	relic *foundBirthright
	title phrase
	// stated holds each Attribute's first rating. Three that are stated again, and differ, start a companion's traits.
	stated    map[string]int
	restated  map[string]bool
	companion bool
	// above is the Attributes of the row above, whose Epics may stand beneath them.
	above []candidate
}

// column is a heading that holds from one column of the page to the next heading's.
type column struct {
	from int
	*term
}

// span is the part of a row that is in one section.
type span struct {
	phrase
	// section is that of a label in the row, if there is one, and otherwise that of the heading.
	section section
	heading *term
}

func scan(rows []row, words vocabulary) *scanner {
	s := &scanner{
		words: words, fields: map[field]phrase{}, stats: map[stat]phrase{},
		seen: map[*term]bool{}, stated: map[string]int{}, restated: map[string]bool{},
	}
	for i, r := range rows {
		if r.keys != nil {
			s.followKeys(r.keys)
		} else if s.readHeading(r) {
			continue
		} else if s.leavesSection(r, i > 0 && rows[i-1].isHeading()) {
			s.columns, s.relic = nil, nil
		}
		before := len(s.ratings)
		for _, part := range s.spans(r) {
			s.readSpan(part)
		}
		s.readEpicsBeneath(r, s.ratings[before:])
		if s.title = nil; len(s.ratings) == before && !r.has(isValue) {
			s.title = nameIn(r.phrase)
		}
	}
	return s
}

func (s *scanner) readSpan(p span) {
	if p.section == logSection {
		return
	}
	s.readFields(p)
	relic := s.readBirthrights(p)
	s.readRatings(p)
	if !s.companion {
		s.readPowers(p)
		s.readDefences(p)
		s.readStats(p)
		s.readAttacks(p, relic)
	}
	if p.section == armsSection && !p.has(isValue) && len(s.bareGear) < mostFound {
		list := p.phrase[btoi(p.at(0).used):].items()
		s.bareGear = append(s.bareGear, list[:min(len(list), mostFound)]...)
	}
}

func (s *scanner) note(format string, args ...any) {
	const mostNotes = 20
	if note := fmt.Sprintf(format, args...); len(s.notes) < mostNotes && !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}

// isHeading reports a row of nothing but headings, such as "Knacks and Boons" or "Abilities (30 dots)".
func (p phrase) isHeading() bool {
	p = p.content()
	first := p.at(0)
	// "Birthrights - 5 points" gives a budget, where "Relic 2" or "Armor 2" would give a rating.
	hasBudget := !p.has(func(t token) bool { return t.gift != "" }) &&
		(first.heading == traitSection || first.heading == birthrightSection)
	isOther := func(t token) bool {
		known := t.heading != noSection || t.role == joiner || t.isColumn() || t.field == nameField
		return t.depth == 0 && t.shape != markShape && !known && !(hasBudget && (t.isValue() || t.text == "points"))
	}
	return p.has(func(t token) bool { return t.heading != noSection && t.depth == 0 }) && !p.has(isOther) &&
		(first.gift == "" && first.stat == 0 || !p.has(isValue))
}

// readHeading takes up the headings of a row that has nothing else, or of a table's header.
func (s *scanner) readHeading(r row) bool {
	if !r.isHeader && !r.isHeading() {
		return false
	}
	isArms := r.has(func(t token) bool { return t.stat == damageStat || t.harm != "" }) && !r.has(isTrait)
	// Where spaces make the columns, a heading may be centred over its own.
	const slack = 8
	var found []column
	for i, t := range r.phrase {
		if t.depth > 0 || t.heading == noSection || r.isHeader && t.text == "epic" {
			continue
		}
		s.pastSubheading = s.pastSubheading || t.heading == subheading
		// Most labels of a table's columns belong to its first, and do not start a section beside it.
		lead := i
		for r.at(lead-1).shape == markShape && !r.at(lead).isApart() && !isTab(r.at(lead-1)) {
			lead--
		}
		beside := r.at(lead).isApart() || isTab(r.at(lead-1))
		if r.isHeader && (isArms || t.heading == powerSection || t.heading == logSection) {
			beside = isTab(r.at(i-1)) && isTab(r.at(i-2))
		}
		if t.heading != subheading && (len(found) == 0 || beside) {
			found = append(found, column{t.column - slack*btoi(!r.has(isTab)), t.term})
		}
	}
	if isArms && !slices.ContainsFunc(found, func(c column) bool { return c.heading == armsSection }) {
		found = []column{{term: s.words["weapons"]}}
	}
	if len(found) > 1 && !r.has(isTab) || len(found) == 1 && len(s.columns) <= 1 && !r.isHeader {
		found[0].from = 0
	}
	if len(found) > 0 {
		s.columns = slices.DeleteFunc(s.columns, func(c column) bool { return c.from >= found[0].from })
	}
	for _, c := range found {
		s.enter(c)
	}
	for i, t := range r.phrase {
		if t.depth == 0 && len(found) > 0 || !t.isPlain() && t.role != filler {
			r.phrase[i : i+1].use()
		}
	}
	s.title = nil
	return true
}

// enter starts a section. One that the sheet has not had before ends a companion's traits.
func (s *scanner) enter(c column) {
	const mostColumns = 12
	s.columns = slices.DeleteFunc(s.columns, func(old column) bool { return old.from == c.from })
	if len(s.columns) < mostColumns {
		s.columns = append(s.columns, c)
	}
	slices.SortFunc(s.columns, func(x, y column) int { return x.from - y.from })
	if !s.seen[c.term] || c.heading == birthrightSection {
		s.leaveCompanion()
	}
	s.seen[c.term], s.relic, s.pastSubheading = true, nil, c.term == s.words["epic"]
}

func (s *scanner) leaveCompanion() {
	s.companion = false
	clear(s.restated)
}

// followKeys finds the section of a value in a data file. Nothing within a Birthright or a note is the character's.
func (s *scanner) followKeys(keys []string) {
	heading := unknown
	for _, key := range keys {
		t := s.words.tokenize(strings.ReplaceAll(key, "_", " "), 0).at(0)
		holds := heading.heading >= proseSection || heading.heading == birthrightSection && t.heading < powerSection
		if t.heading > subheading && !holds {
			heading = t.term
		}
	}
	if len(s.columns) == 0 || s.columns[0].term != heading {
		s.enter(column{term: heading})
	}
}

// leavesSection reports a row that cannot belong under the heading above it, though no new heading says so.
func (s *scanner) leavesSection(r row, isFirst bool) bool {
	if len(s.columns) != 1 {
		return false
	}
	first := r.content()[0]
	switch s.columns[0].heading {
	case logSection:
		return r.afterBlank && !isFirst
	case proseSection:
		isOther := func(t token) bool { return t.isWord() && !t.isTrait() && t.heading == noSection && !t.isColumn() }
		return r.has(isTrait) && r.has(isValue) && !r.has(isOther)
	case birthrightSection, gearSection, armsSection:
		isDerived := first.stat >= dvStat && first.kind != character.KindPurview || first.stat == soakStat && s.relic == nil
		return !s.companion && r.has(isValue) && (isDerived || first.kind == character.KindWillpower) &&
			s.columns[0].heading == birthrightSection
	}
	return false
}

func (s *scanner) headingAt(t token) *term {
	heading := unknown
	for _, c := range s.columns {
		if c.from <= t.column {
			heading = c.term
		}
	}
	return heading
}

// spans parts a row wherever a label, or the heading of a column, starts another section.
func (s *scanner) spans(r row) (spans []span) {
	p := r.phrase
	current, start := span{heading: s.headingAt(p[0])}, 0
	current.section = current.heading.heading
	begin := func(i int, next span) {
		current.phrase = p[start:i]
		spans, current, start = append(spans, current), next, i
	}
	for i, t := range p {
		if !t.isWord() || t.raw == "" || t.depth > 0 {
			continue
		}
		fillsCell := p.at(i-1).isApart() && p.at(i+1).isApart() && p.has(isTab)
		switch heading := s.headingAt(t); {
		case p.labelsSection(i, current.section, fillsCell && len(s.columns) > 1):
			if fillsCell && t.heading < proseSection && t.text != "epic" && (i == 0 || t.heading != traitSection || p.at(i-2).isApart()) {
				s.enter(column{t.column, t.term})
				heading = t.term
			} else if r.afterBlank && !s.seen[t.term] {
				s.leaveCompanion()
			}
			begin(i, span{section: t.heading, heading: heading})
			s.seen[t.term], p[i].used, p[i].claimed = true, t.heading < proseSection, t.gift == ""
		case t.heading == subheading && !p.at(p.skip(i+1, leaders)).isValue():
			p[i : i+1].use()
		case !t.isApart() && !p.at(i-1).isApart():
		case heading != current.heading, current.section >= proseSection && i > start+2:
			begin(i, span{section: heading.heading, heading: heading})
		}
	}
	begin(len(p), span{})
	return spans
}

// labelsSection reports a heading that starts a section within a row, as in "Knacks: Holy Bound".
func (p phrase) labelsSection(i int, within section, headsColumn bool) bool {
	t, next := p[i], p.at(i+1)
	isFirst := p.skip(0, "\t#=->") == i
	value := p.at(p.skip(i+1, leaders))
	switch {
	case t.heading <= subheading, t.gift != "" && within == birthrightSection:
		return false
	case t.role == epicLabel:
		return !value.isValue() && (next.is(":") && !p[max(i-8, 0):i].has(isTrait) || headsColumn ||
			isFirst && (isTab(next) || t.text != "epic"))
	case t.stat != 0 && value.isValue():
		return false
	}
	return next.is(":") || headsColumn || isFirst && (next.is("\t-") || t.gift != "" || next.isTrait() || next.power != "")
}

// startsItem and endsItem report that no sentence runs into a place, or on from it.
func (p phrase) startsItem(i int) bool {
	before := p.at(i - 1)
	if before.shape == markShape {
		return !before.is("+'’") && !(before.is("=") && p.at(i-2).isValue())
	}
	return p[i].isApart() || !before.isWord() || before.claimed || before.role == joiner || before.isTrait() ||
		before.power != "" || before.heading != noSection
}

func (p phrase) endsItem(i int) bool {
	t := p.at(i)
	return t.isApart() || !t.isWord() || t.isTrait() || t.role == joiner || t.isColumn() || t.stat != 0 ||
		t.heading != noSection || t.field != 0
}

// readStats notes where each number of a stat block is.
func (s *scanner) readStats(p span) {
	for i, t := range p.phrase {
		at := i
		if t.stat >= dvStat || t.stat == parryStat {
			at = p.statValue(i)
		}
		if at == i || t.claimed || !p.at(at).isValue() || !p.startsItem(i) && !p.at(i+1).is(":") {
			continue
		}
		// A parry may yet turn out to be a weapon's.
		if t.stat != parryStat {
			p.phrase[i : at+1].claim()
		}
		if t.stat == parryStat && p.phrase[:i][max(i-12, 0):].has(func(t token) bool { return t.stat == damageStat }) {
			continue
		}
		if s.stats[t.stat] == nil {
			s.stats[t.stat] = p.phrase[i:]
		}
	}
}

// statValue gives the place of the value after a label. In "Dodge DV 1: 7", the 1 only numbers the line.
func (p phrase) statValue(label int) int {
	i := p.skip(max(p.closing(label+1), label+1), leaders)
	if p.at(i).isValue() && p.at(i+1).is(":") && p.at(i+2).isValue() {
		return i + 2
	}
	return i
}

// unused lists the parts of each row that nothing was read from.
func unused(rows []row) (lines []Line) {
	for _, r := range rows {
		var parts []string
		rated := r.has(func(t token) bool { return t.used && t.isValue() })
		// A trait that was left blank says nothing, and nor does a bullet or a label.
		matters := func(t token) bool {
			return t.shape == numberShape && t.value != 0 || t.shape == dotsShape && t.value > 1 ||
				t.isWord() && t.raw != "" && t.role != joiner && len(t.text) > 1 && !(rated && (t.isTrait() || t.isColumn()))
		}
		for start, i := 0, 0; i <= len(r.phrase); i++ {
			if i < len(r.phrase) && !r.phrase[i].used {
				continue
			}
			if part := r.phrase[start:i]; part.has(matters) {
				parts = append(parts, strings.Trim(part.String(), " |,;:-#=>"))
			}
			start = i + 1
		}
		if parts != nil {
			lines = append(lines, Line{r.phrase[0].line, strings.Join(parts, ", ")})
		}
	}
	return lines
}
