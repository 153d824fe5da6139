package sheetfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/character"
)

type shape uint8

const (
	// noShape is what lies beyond either end of a phrase.
	noShape shape = iota
	wordShape
	numberShape
	dotsShape
	markShape
)

// token is a word or a known phrase, a number, a run of dots, or a mark such as a comma or the tab between cells.
type token struct {
	*term
	// raw is the token as it was written, with the spaces before it. A label that a header lends has none.
	raw string
	// text is a word's folded letters, a mark, or the glyph of a run of dots.
	text  string
	line  int
	value int
	// damage is the type of a number such as 5L.
	damage character.DamageType
	// column is the token's cell or, in a row that has none, how far along it starts.
	column        int
	depth, spaces uint8
	shape         shape
	signed, typo  bool
	// claimed means that no other reading may take it, and used that it need not be listed as left over.
	claimed, used bool
}

var unknown = &term{}

func (t token) isValue() bool { return t.shape == numberShape || t.shape == dotsShape }

func (t token) isWord() bool { return t.shape == wordShape }

func (t token) isTrait() bool { return t.trait != "" }

func (t token) isColumn() bool { return t.role >= ratingLabel && t.role <= specialtyLabel }

var isWord, isValue, isTrait = token.isWord, token.isValue, token.isTrait

func isTab(t token) bool { return t.is("\t") }

func isColon(t token) bool { return t.is(":") }

// isRating reports a value that is neither a bonus nor a number of wounds.
func (t token) isRating() bool { return t.isValue() && !t.signed && t.damage == "" }

func (t token) is(marks string) bool { return t.shape == markShape && strings.Contains(marks, t.text) }

// isAmong reports a word that is one of a list parted by spaces.
func (t token) isAmong(words string) bool {
	return t.isWord() && slices.Contains(strings.Fields(words), t.text)
}

// isPlain reports a word that means nothing to the reader.
func (t token) isPlain() bool { return t.shape == wordShape && (t.term == unknown || t.typo) }

func (t token) isCapital() bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(t.raw))
	return !unicode.IsLower(first)
}

// isApart reports a token that a wide gap or an edge sets apart from the one before.
func (t token) isApart() bool { return t.spaces > 1 || t.shape == noShape || t.is("\t") }

// phrase is a row, or a part of one.
type phrase []token

func (p phrase) at(i int) token {
	if i < 0 || i >= len(p) {
		return token{term: unknown}
	}
	return p[i]
}

func (p phrase) last() token { return p.at(len(p) - 1) }

// skip gives the first place from i on that holds none of some marks.
func (p phrase) skip(i int, marks string) int {
	for p.at(i).is(marks) {
		i++
	}
	return i
}

// closing gives the place after the brackets that open at i, or i if none do.
func (p phrase) closing(i int) int {
	const longest = 40
	for end := i + 1; p.at(i).is("(") && end < min(len(p), i+longest); end++ {
		if p[end].is(")") && p[end].depth == p[i].depth {
			return end + 1
		}
	}
	return i
}

func (p phrase) has(test func(token) bool) bool { return slices.ContainsFunc(p, test) }

func (p phrase) count(test func(token) bool) (n int) {
	for _, t := range p {
		if test(t) {
			n++
		}
	}
	return n
}

// until is the phrase up to the first token that passes a test.
func (p phrase) until(test func(token) bool) phrase {
	if i := slices.IndexFunc(p, test); i >= 0 {
		return p[:i]
	}
	return p
}

// before is the phrase up to the first of some marks. A hyphen within a word is none of them.
func (p phrase) before(marks string) phrase {
	return p.until(func(t token) bool { return t.is(marks) && t.raw != "-" })
}

// content is the phrase without the marks at either end.
func (p phrase) content() phrase {
	for len(p) > 0 && p[0].shape == markShape && !p[0].is("(") {
		p = p[1:]
	}
	for len(p) > 0 && p[len(p)-1].shape == markShape && !p[len(p)-1].is(")") {
		p = p[:len(p)-1]
	}
	return p
}

func (p phrase) String() string {
	var text strings.Builder
	for _, t := range p {
		text.WriteString(cmp.Or(t.raw, " "+t.text+" "))
	}
	cells := strings.FieldsFunc(text.String(), func(r rune) bool { return r == '\t' })
	return strings.Join(strings.Fields(strings.Join(cells, " | ")), " ")
}

func (p phrase) claim() {
	for i := range p {
		p[i].claimed = true
	}
}

func (p phrase) use() {
	for i := range p {
		p[i].claimed, p[i].used = true, true
	}
}

// useKnown leaves listed any remark in a phrase that was read.
func (p phrase) useKnown() {
	for i, t := range p {
		if t.term != unknown && t.role != filler || !t.isWord() || weaponTags[t.text] != "" || len(t.text) == 1 {
			p[i : i+1].use()
		}
	}
}
