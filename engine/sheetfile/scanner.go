package sheetfile

import (
	"fmt"
	"slices"
	"strings"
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
		switch {
		case r.keys != nil:
			s.followKeys(r.keys)
		case s.readHeading(r):
			continue
		case s.leavesSection(r, i > 0 && rows[i-1].isHeading()):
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
	if !s.companion && p.section != proseSection {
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

// startsItem and endsItem report that no sentence runs into a place, or on from it.
func (p phrase) startsItem(i int) bool {
	before := p.at(i - 1)
	if before.shape == markShape {
		endsSum := before.is("=") && p.at(i-2).isValue()
		return !before.is("+'’") && !endsSum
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
			if !t.isWord() {
				return t.shape == numberShape && t.value != 0 || t.shape == dotsShape && t.value > 1
			}
			isBlank := rated && (t.isTrait() || t.isColumn())
			return t.raw != "" && t.role != joiner && len(t.text) > 1 && !isBlank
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
