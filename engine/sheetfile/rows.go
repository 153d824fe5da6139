package sheetfile

import (
	"slices"

	"scionbot/engine/refusal"
	"scionbot/engine/sheetfile/decode"
)

// These bound the time and memory that a file can take. The most stat blocks that one may hold stay inside them.
const mostRows, mostTokens = 10_000, 80_000

// row is a line of a file, with any that it wraps onto.
type row struct {
	phrase
	// keys lead to it in a data file.
	keys []string
	// afterBlank means that more blank lines stand above it than between most rows.
	afterBlank bool
	// stacked means that it was written with one cell to a line.
	stacked  bool
	isHeader bool
}

// layOut undoes the layout of a file. It joins what was wrapped or stacked, and labels each value in a table with
// the header of its column, so that every value follows its label in one row.
func layOut(file decode.File, v vocabulary) (rows []row, err error) {
	const longestJoined = 400
	decoded, err := file.Rows()
	if err != nil {
		return nil, err
	}
	tokens := 0
	step := decode.MaxText
	for i := 1; i < len(decoded); i++ {
		step = min(step, max(decoded[i].Line-decoded[i-1].Line, 1))
	}
	for i, d := range decoded {
		r := row{phrase: v.tokenize(d.Text, d.Line), keys: d.Keys}
		if tokens += len(r.phrase); tokens > mostTokens || i == mostRows {
			return nil, refusal.New("That holds more than 10,000 lines, or 80,000 words and marks. Send it in parts.")
		}
		if len(r.content()) == 0 {
			continue
		}
		if d.Keys == nil {
			r.afterBlank, r.isHeader = i > 0 && d.Line-decoded[i-1].Line > step, r.isLabels()
			if last := len(rows) - 1; last >= 0 && len(rows[last].phrase) < longestJoined && rows[last].takeIn(r, v) {
				continue
			}
		}
		r.putRatingsLast()
		rows = append(rows, r)
	}
	var columns header
	for i, r := range rows {
		if r.isHeader || r.isHeading() {
			columns = labelsOf(r)
		} else {
			rows[i].phrase = columns.label(r.phrase)
		}
	}
	return rows, nil
}

// takeIn joins the next row to this one, if that finishes it or the line break has split a term.
func (r *row) takeIn(next row, v vocabulary) bool {
	above, below := r.phrase, next.phrase[next.skip(0, "\t"):]
	last := above.last()
	if kept, mended := v.mend(above, below); mended != nil && !r.isHeader {
		above, below = kept, mended
	} else if r.stacksOn(next.content()) {
		r.stacked = true
	} else if r.isHeader || !r.runsOn(next.content()) {
		return false
	}
	below[0].raw, below[0].spaces = " "+below[0].raw, 1
	depth := last.depth + uint8(btoi(last.is("(")))
	for _, t := range below {
		if t.is(")") && t.depth == 0 && depth > 0 {
			depth--
		}
		t.depth, t.column = t.depth+depth, last.column
		above = append(above, t)
	}
	r.phrase, r.isHeader = above, r.stacked && above.isLabels()
	return true
}

// mend finds a term that a line break has split, and moves the whole of it below. It gives nil if there is none.
func (v vocabulary) mend(above, below phrase) (kept, mended phrase) {
	const mostWords = 4
	end := len(above) - btoi(above.last().is("-") && above.last().spaces == 0)
	start, head := end, 0
	for start > end-mostWords && above.at(start-1).isWord() {
		start--
	}
	for head < mostWords && below.at(head).isWord() {
		head++
	}
	labelsValue := above.last().role == epicLabel && above.at(len(above)-2).isValue()
	if start == end || head == 0 || len(above.content()) == 1 || labelsValue {
		return nil, nil
	}
	both := v.tokenize(above[start:end].String()+" "+below[:head].String(), above.last().line)
	if len(both) >= end-start+head {
		return nil, nil
	}
	return above[:start], append(both, below[head:]...)
}

// stacksOn reports that the next row is the next cell of a table that was copied with one cell to a line.
func (r row) stacksOn(next phrase) bool {
	cells := r.content()
	last := cells.last()
	isLabel := func(t token) bool { return t.isColumn() || t.stat != 0 || t.text == "name" }
	switch {
	case len(next) == 1 && isLabel(next[0]):
		return cells.count(isLabel) == len(cells) && (r.stacked || len(cells) == 1)
	case r.isHeader:
		return false
	case !next.has(isWord) && last.isValue():
		return r.stacked && len(next) == 1 || last.damage != "" && next[0].damage != ""
	case !next.has(isWord):
		return (last.heading == noSection || last.stat != 0 || last.role == epicLabel && len(cells) > 1) && !r.has(isTab)
	case len(cells) > 1:
		return false
	case last.field != 0:
		return next[0].field == 0 && next[0].heading == noSection && !next.has(isColon) && !next[0].isTrait()
	}
	return takesSubject(last.trait) && len(next) == 1 && next[0].isPlain()
}

// runsOn reports a row that was wrapped in the middle of a list, or whose rating has a line of its own.
func (r row) runsOn(next phrase) bool {
	cells := r.content()
	end, last, first := r.last(), cells.last(), next[0]
	switch {
	case first.isValue():
		lacksValue := last.isTrait() || last.stat != 0 || next.at(1).is(",;")
		return end.is(",/") || lacksValue && first.shape == numberShape && len(cells) > 1
	case first.role == ratingLabel:
		return !cells.has(isValue) && next.count(isWord) == 1 && next.has(isValue)
	case first.isTrait() && end.role == epicLabel:
		return len(cells) > 1 && !r.at(len(r.phrase)-2).isValue()
	case first.is("(") && next.at(1).isWord():
		return len(cells) > 1 && (end.isTrait() || end.isRating())
	}
	startsAfresh := next[:min(len(next), 4)].has(isColon) || next.isHeading()
	return !startsAfresh && (end.is(",(") || end.depth > 0 && next.has(func(t token) bool { return t.is(")") }))
}

// putRatingsLast turns "3 Strength, 2 Wits" round.
func (p phrase) putRatingsLast() {
	p = p.content()
	if !p[0].isRating() || !p.at(p.skip(1, "\t")).isTrait() || p.last().isValue() || p.count(isValue) > p.count(isTrait) {
		return
	}
	for i := 0; i < len(p); i++ {
		if next := p.skip(i+1, "\t"); p[i].isRating() && p.at(next).isTrait() {
			p[i].raw, p[next].raw = " "+p[i].raw, " "+p[next].raw
			p[i], p[next], i = p[next], p[i], next
		}
	}
}

// header is the labels of a table's columns.
type header struct {
	labels   phrase
	hasCells bool
}

// labelsValues reports a term that says what the values beneath it are.
func labelsValues(t token) bool {
	return t.isTrait() && !t.typo || t.stat != 0 || t.harm != "" || t.isColumn() && t.role != textLabel
}

func isField(t token) bool { return t.field != 0 && t.heading == noSection }

// isLabels reports a row that is mostly labels, with no values.
func (p phrase) isLabels() bool {
	known := p.count(func(t token) bool {
		return t.depth == 0 && (labelsValues(t) || t.isColumn() || t.field != 0 || t.heading != noSection)
	})
	words, hasCells := p.count(func(t token) bool { return t.isWord() && t.depth == 0 }), p.content().has(isTab)
	// "Name, Kara, God, Thor" is half labels, and no header.
	wanted := (2*words + 2) / 3
	if hasCells && !p.has(isField) && !p.has(isTrait) {
		wanted = (words + 1) / 2
	}
	isList := p.has(func(t token) bool { return t.is(",") || t.is(":") && !hasCells || t.role == joiner })
	return known >= max(wanted, 2) && !isList && !p.has(isValue) &&
		(p.has(labelsValues) || hasCells && p.count(isField) == words)
}

// labelsOf gives no labels for a heading, which ends the table above it.
func labelsOf(r row) header {
	h := header{hasCells: r.content().has(isTab)}
	describesSomeone := r.has(func(t token) bool {
		return t.isTrait() || t.stat == dvStat || t.field > nameField && t.field < idleField
	})
	for i, t := range r.content() {
		namesTable := i == 0 && t.heading == armsSection
		if r.isHeader && t.depth == 0 && !namesTable && (labelsValues(t) || isField(t) && describesSomeone && h.hasCells) {
			h.labels = append(h.labels, t)
		}
	}
	const mostColumns = 200
	h.labels = h.labels[:min(len(h.labels), mostColumns)]
	return h
}

// label puts the label of its column before each value of a row.
func (h *header) label(p phrase) (labelled phrase) {
	first, second := p.content()[0], p.content().at(1)
	hasOwn := (first.isTrait() && !first.typo || first.stat != 0 && first.stat != armorStat) && !second.isWord()
	if len(h.labels) == 0 || hasOwn && h.labels.has(isTrait) || h.hasCells != p.has(isTab) ||
		!h.hasCells && p.has(isColon) {
		return p
	}
	match := h.byOrder
	if h.hasCells {
		match = h.byCell
	}
	labels := match(p)
	for i, t := range p {
		if label, given := labels[i]; given && label.harm != "" {
			t.damage = label.harm
		} else if given && (!hasOwn || label.isColumn()) {
			labelled = append(labelled, token{term: label.term, shape: wordShape, text: label.text, line: t.line})
		}
		labelled = append(labelled, t)
	}
	// A sheet has one name, but a table of stat blocks has one in each row.
	if !h.labels.has(func(t token) bool { return t.stat == dvStat }) {
		h.labels = slices.DeleteFunc(h.labels, isField)
	}
	return labelled
}

// byCell matches labels to the places in a row by their cells.
func (h *header) byCell(p phrase) map[int]token {
	labels := map[int]token{}
	for i, t := range p {
		at, found := slices.BinarySearchFunc(h.labels, t.column, func(l token, cell int) int { return l.column - cell })
		if !found || isTab(t) || i > 0 && !isTab(p[i-1]) {
			continue
		}
		label := h.labels[at]
		if t.isValue() || label.field != 0 || label.role == specialtyLabel || label.stat == damageStat {
			labels[i] = label
		}
	}
	return labels
}

// byOrder matches labels to values where only spaces part them. It counts afresh from each trait, and lines up a
// weapon's numbers by its damage.
func (h *header) byOrder(p phrase) map[int]token {
	labels := map[int]token{}
	ofTraits := h.labels[0].isColumn()
	damage := slices.IndexFunc(h.labels, func(t token) bool { return t.stat == damageStat })
	var places []int
	match := func() {
		shift := 0
		if typed := slices.IndexFunc(places, func(i int) bool { return p[i].damage != "" }); min(damage, typed) >= 0 {
			shift = damage - typed
		} else if !ofTraits && len(places) != len(h.labels) {
			return
		}
		for n, i := range places {
			if label := h.labels.at(n + shift); label.isWord() && p[i].isValue() {
				labels[i] = label
			}
		}
	}
	for i, t := range p {
		if ofTraits && t.isTrait() {
			match()
			places = nil
		} else if t.depth == 0 && (t.isValue() || t.is("-") && t.spaces > 0) && !p.at(i-1).is("/") {
			places = append(places, i)
		}
	}
	match()
	return labels
}
