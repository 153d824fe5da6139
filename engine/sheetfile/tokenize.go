package sheetfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"scionbot/engine/names"
)

const (
	fullDots  = "●•⬤⚫◆■★▪∙◉✦♦⬛🔴🔵☒✪▮⦿◼◾⬥⬢⏺█▰⭐🟢🟡🟠🟣*@"
	emptyDots = "○◦◯⚪◇□☆▫✩✧⬜☐▯⦾◻◽⬦⬡♢░▱⭘◌⚬"
	dashes    = "-‐‑–—−"
	// leaders may stand between a label and its value.
	leaders = ":=.-\t>"
)

// noValue writes an empty cell as a dash, and keeps the columns in line.
var noValue = strings.NewReplacer(" n/a", " -  ", " N/A", " -  ")

// tokenize finds the longest known term at each word.
func (v vocabulary) tokenize(text string, line int) phrase {
	text = noValue.Replace(norm.NFKC.String(text))
	hasCells := strings.Contains(text, "\t")
	p := make(phrase, 0, min(len(text)/4+1, mostTokens))
	var column, depth int
	for {
		rest := strings.TrimLeftFunc(text, isSpace)
		if rest == "" || len(p) > mostTokens {
			return joinDamageTypes(p)
		}
		spaces := len(text) - len(rest)
		t, size := v.next(rest, spaces > 0 || len(p) == 0 || p[len(p)-1].is("\t:(/,;="))
		// One dot is a bullet before the first word of a row, or after a label such as Name.
		isLone := t.shape == dotsShape && utf8.RuneCountInString(rest[:size]) == 1
		leadsWord := strings.ContainsFunc(rest[:min(len(rest), size+4)], unicode.IsLetter)
		if isLone && leadsWord && (len(p) == 0 || p.last().field != 0) {
			t = token{term: unknown, shape: markShape, text: "-"}
		}
		if t.is(")") || t.is("\t") {
			depth = max(depth-1, 0)
		}
		t.raw, t.line, t.column = text[:spaces+size], line, column
		t.spaces, t.depth = uint8(min(spaces, 2)), uint8(min(depth, 2))
		if !hasCells {
			t.column, column = column+spaces, column+utf8.RuneCountInString(t.raw)
		} else if t.is("\t") {
			column++
		}
		if t.is("(") {
			depth++
		}
		p = append(p, t)
		text = rest[size:]
	}
}

func isSpace(r rune) bool {
	isInvisible := r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
	return r != '\t' && unicode.IsSpace(r) || isInvisible
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// next reads one token. A dash is a minus only where a number could start.
func (v vocabulary) next(text string, mayBeSigned bool) (t token, size int) {
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	isDash := strings.ContainsRune(dashes, first)
	if run, length := dotsAt(text); length > 0 {
		return run, length
	}
	switch {
	case isDigit(first):
		return numberAt(text)
	case isDigit(second) && (first == '+' || isDash && mayBeSigned):
		number, length := numberAt(text[size:])
		if number.signed = true; isDash {
			number.value = -number.value
		}
		return number, size + length
	case unicode.IsLetter(first):
		return v.wordAt(text)
	}
	t = token{term: unknown, shape: markShape, text: text[:size]}
	if i := strings.IndexRune("[]{}", first); i >= 0 {
		t.text = "()"[i%2 : i%2+1]
	} else if isDash {
		t.text = "-"
	}
	return t, size
}

func numberAt(text string) (token, int) {
	const mostDigits = 6
	size := len(text) - len(strings.TrimLeftFunc(text, isDigit))
	t := token{term: unknown, shape: numberShape}
	t.value, _ = strconv.Atoi(text[:min(size, mostDigits)])
	if rest := text[size:]; len(rest) > 1 && rest[0] == '.' && isDigit(rune(rest[1])) {
		fraction := rest[:len(rest)-len(strings.TrimLeftFunc(rest[1:], isDigit))]
		if size += len(fraction); strings.Trim(fraction, ".0") != "" {
			t.shape = wordShape
		}
	}
	return t, size
}

// dotsAt counts the full dots of a run. They may be in groups, but a change of glyph ends the run.
// Letters are dots too, as in ●●●oo or XXXOO, if no other letter follows them.
func dotsAt(text string) (t token, size int) {
	t = token{term: unknown, shape: dotsShape}
	full, empty := glyphsAt(text)
	if full == "" {
		return t, 0
	}
	emptied := false
	for i, r := range text {
		next, _ := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):])
		switch {
		case r == '\ufe0f', r == ' ' && next != ' ' && strings.ContainsRune(t.text+emptyDots, next):
			continue
		case strings.ContainsRune(empty, r):
			emptied = true
		case !emptied && strings.ContainsRune(full, r) && (t.text == "" || t.text == string(r)):
			t.text = string(r)
			t.value++
		case unicode.IsLetter(r) && full != fullDots:
			return t, 0
		default:
			return t, size
		}
		size = i + utf8.RuneLen(r)
	}
	return t, size
}

// glyphsAt says which glyphs are full dots and which empty, if the text starts with any.
func glyphsAt(text string) (full, empty string) {
	const usualRow, longestRow = 5, 20
	start := text[:min(len(text), longestRow)]
	letters := strings.TrimSuffix(start, strings.TrimLeft(start, "xXoO"))
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case strings.ContainsRune(fullDots+emptyDots, first):
		return fullDots, emptyDots + "oO0"
	case len(letters) < 2:
		return "", ""
	case first == 'x' || first == 'X':
		return "xX", "oO"
	case first == 'O' && (strings.Contains(letters, "o") || len(letters) < usualRow):
		return "O", "o"
	}
	return "x", "oO"
}

// wordLength ends a word where camelCase starts another.
func wordLength(text string) int {
	lower := false
	for i, r := range text {
		if !unicode.IsLetter(r) && !unicode.IsMark(r) || lower && unicode.IsUpper(r) {
			return i
		}
		lower = unicode.IsLower(r)
	}
	return len(text)
}

func (v vocabulary) wordAt(text string) (token, int) {
	size := wordLength(text)
	t := token{term: unknown, shape: wordShape, text: names.Letters(text[:size])}
	for key, end := t.text, size; ; {
		meaning, begins := v[key]
		if meaning != nil {
			t.term, t.text, size = meaning, key, end
		}
		rest := text[end:]
		for _, between := range []string{"'", "’", " ", "-", "/"} {
			rest = strings.TrimPrefix(rest, between)
		}
		if strings.HasPrefix(text[end:], " -") {
			break
		}
		length := wordLength(rest)
		if !begins || length == 0 {
			break
		}
		key, end = key+names.Letters(rest[:length]), len(text)-len(rest)+length
	}
	if t.term == unknown {
		if meant := misspelt(t.text); meant != nil && meant.trait != "" {
			t.term, t.typo = meant, true
		}
	}
	return t, size
}

// typesNumberBefore decides for a type that follows a number, and that may also lead to another. The label stands
// before the first number.
func typesNumberBefore(t, next, label token, leads bool) bool {
	isArticle := t.text == "a" && next.isWord()
	inSoak := label.isValue() || label.isDefence()
	return t.spaces == 0 || !leads && !isArticle || next.isValue() && inSoak
}

func (t token) isDefence() bool { return t.stat >= soakStat && t.stat <= hardnessStat }

// joinDamageTypes makes one token of 5L, "5 lethal" and "Lethal: 5". "Lethal soak 5" becomes "soak" and 5L.
func joinDamageTypes(p phrase) phrase {
	joined := p[:0]
	for i := 0; i < len(p); i++ {
		t, before, next := p[i], joined.last(), p.at(i+1)
		if t.harm == "" {
			joined = append(joined, t)
			continue
		}
		end := i + 1
		if next.stat == soakStat {
			end++
		}
		end = p.skip(end, ":=\t")
		label := joined.at(len(joined) - 2)
		// It labels no number in "B/L/A: 5/3/1", nor in the cell after a weapon's damage.
		isListed := before.is("/") && !label.isValue() || before.is("\t") && label.isRating() && next.is("\t")
		leads := p.at(end).isValue() && !isListed
		switch {
		case before.shape == numberShape && before.damage == "" && typesNumberBefore(t, next, label, leads):
			joined[len(joined)-1].damage, joined[len(joined)-1].raw = t.harm, before.raw+t.raw
		case leads && (t.text != "a" || t.isCapital()):
			t.raw = " " + p[i:end+1].String()
			if next.stat == soakStat {
				joined = append(joined, token{term: next.term, shape: wordShape, line: t.line, column: t.column})
			}
			t.damage = t.harm
			t.term = unknown
			t.shape = numberShape
			t.value = p[end].value
			i = end
			fallthrough
		default:
			joined = append(joined, t)
		}
	}
	return joined
}
