package sheetfile

import (
	"regexp"
	"strings"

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
	fillLetterDots(decoded)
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
		r.phrase = r.spreadRating()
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
	case !next.has(isWord):
		return r.awaits(next)
	case len(cells) > 1:
		return false
	case last.field != 0:
		return next[0].field == 0 && next[0].heading == noSection && !next.has(isColon) && !next[0].isTrait()
	}
	return takesSubject(last.trait) && len(next) == 1 && next[0].isPlain()
}

// awaits reports that some values on a line of their own belong to this row.
func (r row) awaits(values phrase) bool {
	last := r.content().last()
	if last.isValue() {
		return r.stacked && len(values) == 1 || last.damage != "" && values[0].damage != ""
	}
	isLabel := last.heading == noSection || last.stat != 0 || last.role == epicLabel && len(r.content()) > 1
	return isLabel && !r.has(isTab)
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

// spreadRating gives each trait its own rating in a row such as "3 dots: Melee, Stealth".
func (p phrase) spreadRating() (spread phrase) {
	cells := p.content()
	colon := 1 + btoi(cells.at(1).role == ratingLabel)
	list := cells[min(colon+1, len(cells)):]
	isOther := func(t token) bool { return t.isValue() || t.isWord() && !t.isTrait() && t.role != joiner }
	// One bare number before one trait may only number the line.
	isSure := colon > 1 || cells[0].shape == dotsShape && cells[0].value > 1 || list.count(isTrait) > 1
	if !cells[0].isRating() || !cells.at(colon).is(":-=") || !list.has(isTrait) || list.has(isOther) || !isSure {
		return p
	}
	rating := cells[0]
	rating.raw, rating.spaces = " "+strings.TrimSpace(rating.raw), 1
	for _, t := range list {
		if spread = append(spread, t); t.isTrait() {
			spread = append(spread, rating)
		}
	}
	return spread
}

// putRatingsLast turns "3 Strength, 2 Wits" round.
func (p phrase) putRatingsLast() {
	p = p.content()
	leads := p[0].isRating() && p.at(p.skip(1, "\t")).isTrait()
	if !leads || p.last().isValue() || p.count(isValue) > p.count(isTrait) {
		return
	}
	for i := 0; i < len(p); i++ {
		if next := p.skip(i+1, "\t"); p[i].isRating() && p.at(next).isTrait() {
			p[i].raw, p[next].raw = " "+p[i].raw, " "+p[next].raw
			p[i], p[next], i = p[next], p[i], next
		}
	}
}

var (
	runOfOs = regexp.MustCompile(`\bO+(?:[ \t:)\]]|$)`)
	// A short run cannot be a row of empty dots, so it shows that the file counts in Os.
	shortRunOfOs = regexp.MustCompile(`[a-z]:?[ \t]+O{2,4}(?:[ \t]|$)`)
)

// fillLetterDots writes each O as a full dot, in a file that rates things so. Elsewhere OOOOO is five empty ones.
func fillLetterDots(rows []decode.Row) {
	const enough = 5
	short := 0
	for _, r := range rows {
		short += len(shortRunOfOs.FindAllStringIndex(r.Text, enough))
	}
	for i := 0; short >= enough && i < len(rows); i++ {
		rows[i].Text = runOfOs.ReplaceAllStringFunc(rows[i].Text, func(run string) string {
			return strings.ReplaceAll(run, "O", "●")
		})
	}
}
