package sheetfile

import (
	"slices"
	"strings"

	"scionbot/engine/character"
)

// isHeading reports a row of nothing but headings, such as "Knacks and Boons" or "Abilities (30 dots)".
func (p phrase) isHeading() bool {
	p = p.content()
	first := p.at(0)
	if first.field == nameField && p.at(1).is(":") {
		return false
	}
	// "Birthrights - 5 points" gives a budget, where "Relic 2" or "Armor 2" would give a rating.
	hasBudget := !p.has(func(t token) bool { return t.gift != "" }) &&
		(first.heading == traitSection || first.heading == birthrightSection)
	isOther := func(t token) bool {
		known := t.heading != noSection || t.role == joiner || t.isColumn() || t.field == nameField
		inBudget := hasBudget && (t.isValue() || t.text == "points")
		return t.depth == 0 && t.shape != markShape && !known && !inBudget
	}
	return p.has(func(t token) bool { return t.heading != noSection && t.depth == 0 }) && !p.has(isOther) &&
		(first.gift == "" && first.stat == 0 || !p.has(isValue))
}

// readHeading takes up the headings of a row that has nothing else, or of a table's header.
func (s *scanner) readHeading(r row) bool {
	if !r.isHeader && !r.isHeading() {
		return false
	}
	s.pastSubheading = s.pastSubheading || r.has(func(t token) bool { return t.heading == subheading })
	found := r.headings()
	if r.headsArms() && !slices.ContainsFunc(found, func(c column) bool { return c.heading == armsSection }) {
		found = []column{{term: s.words["weapons"]}}
	}
	if len(found) > 0 {
		// The first heading of a page's columns, or a lone one, holds from the margin even if it is centred.
		if len(found) > 1 && !r.has(isTab) || len(found) == 1 && len(s.columns) <= 1 && !r.isHeader {
			found[0].from = 0
		}
		s.columns = slices.DeleteFunc(s.columns, func(c column) bool { return c.from >= found[0].from })
	}
	for _, c := range found {
		s.enter(c)
	}
	for i, t := range r.phrase {
		if t.depth == 0 && (len(found) > 0 || !t.isPlain()) || t.isValue() || t.heading != noSection || t.isColumn() {
			r.phrase[i : i+1].use()
		}
	}
	s.title = nil
	return true
}

// headsArms reports the header of a table of weapons or armour.
func (r row) headsArms() bool {
	return r.has(func(t token) bool { return t.stat == damageStat || t.harm != "" && t.depth == 0 }) && !r.has(isTrait)
}

// headings lists the sections that a row starts side by side.
func (r row) headings() (found []column) {
	// Where spaces make the columns, a heading may be centred over its own.
	const slack = 8
	hasCells, isArms := r.has(isTab), r.headsArms()
	for i, t := range r.phrase {
		if t.depth > 0 || t.heading <= subheading || r.isHeader && t.text == "epic" {
			continue
		}
		lead := i
		for r.at(lead-1).shape == markShape && !r.at(lead).isApart() && !isTab(r.at(lead-1)) {
			lead--
		}
		beside := r.at(lead).isApart() || isTab(r.at(lead-1))
		// Such a label is only a column of the table on its left, unless an empty cell parts them.
		if r.isHeader && (isArms || t.heading == powerSection || t.heading == logSection) {
			beside = isTab(r.at(i-1)) && isTab(r.at(i-2))
		}
		if len(found) == 0 || beside {
			found = append(found, column{t.column - slack*btoi(!hasCells), t.term})
		} else if t.heading == logSection && !r.isHeader {
			found[len(found)-1].term = t.term // A "Knack wish list" is no list of knacks.
		}
	}
	return found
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
	case birthrightSection:
		isDerived := first.stat >= dvStat && !first.isTrait() || first.stat == soakStat && s.relic == nil
		return !s.companion && r.has(isValue) && (isDerived || first.kind == character.KindWillpower)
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
	p, hasCells := r.phrase, r.has(isTab)
	current, start := span{heading: s.headingAt(p[0])}, 0
	current.section = current.heading.heading
	begin := func(i int, next span) {
		current.phrase = p[start:i]
		spans = append(spans, current)
		current = next
		start = i
	}
	for i, t := range p {
		if !t.isWord() || t.raw == "" || t.depth > 0 {
			continue
		}
		fillsCell := p.at(i-1).isApart() && p.at(i+1).isApart() && hasCells
		switch heading := s.headingAt(t); {
		case p.labelsSection(i, current.section, fillsCell && len(s.columns) > 1):
			if fillsCell && p.headsCellsBeneath(i) {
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

// headsCellsBeneath reports a heading in a cell that holds for the rows below, and not only for the rest of its own.
func (p phrase) headsCellsBeneath(i int) bool {
	t := p[i]
	return t.heading < proseSection && t.text != "epic" && (t.heading != traitSection || p.at(i-2).isApart())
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
	leadsList := next.is("\t-") || t.gift != "" || next.isTrait() || next.power != ""
	return next.is(":") || headsColumn || isFirst && leadsList
}
