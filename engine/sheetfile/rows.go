package sheetfile

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/sheetfile/decode"
)

// row is a line of a file, with any that it wraps onto.
type row struct {
	phrase
	// keys lead to it in a data file.
	keys []string
	// afterBlank means that more blank lines stand above it than between most rows.
	afterBlank bool
	isHeader   bool
}

// layOut undoes the layout of a file. It joins what was wrapped or stacked, and labels each value in a table with
// the header of its column, so that every value follows its label in one row.
func layOut(decoded []decode.Row, v vocabulary) []row {
	const longestJoined = 400
	step := decode.MaxText
	for i := 1; i < len(decoded); i++ {
		step = min(step, max(decoded[i].Line-decoded[i-1].Line, 1))
	}
	var rows []row
	var columns header
	for i, d := range decoded {
		r := row{phrase: v.tokenize(d.Text, d.Line), keys: d.Keys}
		if len(r.content()) == 0 {
			continue
		}
		r.afterBlank = d.Keys == nil && i > 0 && d.Line-decoded[i-1].Line > step
		if d.Keys == nil && !r.readsAsHeader(&columns) {
			r.phrase = columns.label(r.phrase)
			if last := len(rows) - 1; last >= 0 && len(rows[last].phrase) < longestJoined && rows[last].takeIn(r, v) {
				continue
			}
		}
		r.putRatingsLast()
		rows = append(rows, r)
	}
	return rows
}

func (t token) isTrait() bool { return t.trait != "" }

func (t token) isWord() bool { return t.shape == wordShape }

// runsOn reports that the next row only finishes this one.
func (r row) runsOn(next row) bool {
	content, more := r.content(), next.content()
	last, end, first := content.at(len(content)-1), r.at(len(r.phrase)-1), more[0]
	isLabel := last.isTrait() || last.stat != 0
	switch {
	case r.isHeader || first.raw == "" && first.role != ratingLabel:
		return false
	case !more.has(token.isWord):
		return !last.isValue() && (last.heading == noSection || isLabel) || last.damage != "" && first.damage != "" ||
			end.is("/")
	case first.isValue():
		return end.is(",/") || (isLabel || more.at(1).is(",;")) && first.shape == numberShape && len(content) > 1
	case first.role == ratingLabel:
		return !content.has(token.isValue) && more.count(token.isWord) == 1 && more.has(token.isValue)
	case len(content) == 1 && last.field != 0:
		return first.field == 0 && first.heading == noSection && !more.has(isColon) && !first.isTrait()
	}
	return r.endsMidway(more)
}

// endsMidway reports a row that was wrapped in the middle of a list.
func (r row) endsMidway(next phrase) bool {
	end, first := r.at(len(r.phrase)-1), next[0]
	isCut := end.role == epicLabel && first.isTrait() || first.is("(") && next.at(1).isWord() && (end.isTrait() || end.isRating())
	startsAfresh := next[:min(len(next), 4)].has(isColon) || next.isHeading()
	return len(r.content()) > 1 && isCut || !startsAfresh && (end.is(",(") || end.depth > 0 && next.has(isClosing))
}

func isColon(t token) bool { return t.is(":") }

func isClosing(t token) bool { return t.is(")") }

// takeIn joins the next row to this one, if that finishes it or the line break has split a term.
func (r *row) takeIn(next row, v vocabulary) bool {
	const longestTerm = 4
	above, below := r.phrase, next.phrase[next.skip(0, "\t"):]
	last := above[len(above)-1]
	tail, head := 0, 0
	hyphen := btoi(last.is("-") && last.spaces == 0)
	for tail < longestTerm && above.at(len(above)-1-hyphen-tail).isWord() {
		tail++
	}
	for head < longestTerm && below.at(head).isWord() && tail > 0 {
		head++
	}
	start := len(above) - hyphen - tail
	both := v.tokenize(" "+above[start:start+tail].String()+" "+below[:head].String(), last.line)
	if head > 0 && len(both) < tail+head && len(above.content()) > 1 && !r.isHeader && below[0].raw != "" {
		above, below = above[:start], append(both, below[head:]...)
	} else if !r.runsOn(next) {
		return false
	}
	below[0].raw, below[0].spaces = " "+below[0].raw, 1
	depth := last.depth
	if last.is("(") {
		depth++
	}
	for _, t := range below {
		if t.is(")") && t.depth == 0 && depth > 0 {
			depth--
		}
		t.depth, t.column = t.depth+depth, last.column
		above = append(above, t)
	}
	r.phrase = above
	return true
}

// putRatingsLast turns "3 Strength, 2 Wits" round.
func (p phrase) putRatingsLast() {
	p = p.content()
	isBullet := p[0].shape == dotsShape && len([]rune(p[0].raw)) <= int(p[0].spaces)+1
	if !p[0].isRating() || isBullet || !p.at(p.skip(1, "\t")).isTrait() || p.count(token.isValue) > p.count(token.isTrait) ||
		p[len(p)-1].isValue() {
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

func (t token) isColumn() bool { return t.role >= ratingLabel && t.role <= specialtyLabel }

// labelsValues reports a term that says what the values beneath it are.
func (t token) labelsValues() bool {
	return t.isTrait() && !t.typo || t.stat != 0 || t.harm != "" || t.isColumn() && t.role != textLabel
}

func isTab(t token) bool { return t.is("\t") }

// readsAsHeader makes a row of labels the header of the rows beneath it. A heading ends the table above it.
func (r *row) readsAsHeader(h *header) bool {
	isKnown := func(t token) bool {
		return t.labelsValues() || t.isColumn() || t.field != 0 || t.heading != noSection
	}
	isField := func(t token) bool { return t.field != 0 && t.heading == noSection }
	known, words := r.count(isKnown), r.count(func(t token) bool { return t.isWord() && t.depth == 0 })
	hasCells := r.content().has(isTab)
	wanted := (words + 1) / 2
	if r.has(isField) || r.has(token.isTrait) || !hasCells {
		wanted = (2*words + 2) / 3
	}
	isList := r.has(func(t token) bool { return t.is(",") || t.is(":") && !hasCells || t.role == joiner })
	r.isHeader = known >= max(wanted, 2) && !isList && !r.has(token.isValue) &&
		(r.has(token.labelsValues) || hasCells && r.count(isField) == words)
	if r.isHeader {
		*h = header{hasCells: hasCells}
		describesSomeone := r.has(func(t token) bool {
			return t.isTrait() || t.stat == dvStat || t.field > nameField && t.field < idleField
		})
		for i, t := range r.phrase {
			opensTable := t.heading == armsSection && r.skip(0, "\t") == i
			if t.depth == 0 && !opensTable && (t.labelsValues() || isField(t) && describesSomeone && hasCells) {
				h.labels = append(h.labels, t)
			}
		}
	} else if r.isHeading() {
		*h = header{}
	}
	return r.isHeader
}

// label puts the label of its column before each value of a row.
func (h *header) label(p phrase) phrase {
	first := p.content()[0]
	ownLabels := first.isTrait() && !first.typo || first.stat != 0 && first.stat != armorStat
	if len(h.labels) == 0 || ownLabels && h.labels.has(token.isTrait) || p.has(isColon) && !h.hasCells {
		return p
	}
	labels := h.byOrder(p)
	if h.hasCells && p.has(isTab) {
		labels = h.byCell(p)
	}
	var labelled phrase
	for i, t := range p {
		switch label, given := labels[i]; {
		case !given:
		case label.harm != "":
			t.damage = label.harm
		case !ownLabels || label.isColumn():
			labelled = append(labelled, token{term: label.term, shape: wordShape, text: label.text, line: t.line})
		}
		labelled = append(labelled, t)
	}
	if !h.labels.has(func(t token) bool { return t.stat == dvStat }) {
		h.labels = slices.DeleteFunc(h.labels, func(t token) bool { return t.field != 0 })
	}
	return labelled
}

// byCell matches labels to the places in a row by their cells.
func (h *header) byCell(p phrase) map[int]token {
	labels := map[int]token{}
	for i, t := range p {
		at, found := slices.BinarySearchFunc(h.labels, t.column, func(l token, column int) int { return l.column - column })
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

// byOrder matches labels to values where only spaces part them. It counts afresh from each trait, and a weapon's
// numbers are lined up by its damage.
func (h *header) byOrder(p phrase) map[int]token {
	var places []int
	labels := map[int]token{}
	match := func() {
		shift := 0
		damage := slices.IndexFunc(h.labels[:min(len(h.labels), 20)], func(t token) bool { return t.stat == damageStat })
		if typed := slices.IndexFunc(places, func(i int) bool { return p[i].damage != "" }); min(damage, typed) >= 0 {
			shift = damage - typed
		} else if !p.at(0).isTrait() && !h.labels[0].isColumn() && len(places) != len(h.labels) {
			return
		}
		for n, i := range places {
			if label := h.labels.at(n + shift); label.isWord() && p[i].isValue() {
				labels[i] = label
			}
		}
	}
	for i, t := range p {
		switch {
		case t.isTrait() && t.kind != character.KindPurview && h.labels[0].isColumn():
			match()
			places = nil
		case t.depth == 0 && (t.isValue() || t.is("-") && t.spaces > 0) && !p.at(i-1).is("/"):
			places = append(places, i)
		}
	}
	match()
	return labels
}
