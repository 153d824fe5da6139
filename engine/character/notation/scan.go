// Package notation splits ratings as people write them, such as "Dexterity ●●●○○ (Epic 2)",
// into their parts. It does not know which names are traits.
package notation

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The values of Entry.Rating that are not ratings.
const (
	// Unrated is a name with no number.
	Unrated = -1
	// Unreadable is a number such as 9/9, 5L, -1 or part of a sum, or a bracket left open.
	Unreadable = -2
)

const (
	fullDots   = "●•⬤⚫◆■★"
	emptyDots  = "○◦◯⚪◇□☆"
	separators = ",;|\n\r，；"
	dashes     = "-‐‑–—−"
	// leaders may stand between a name and its rating.
	leaders = ":=._…" + dashes
)

// Entry is a name with the rating and the bracketed asides that follow it.
type Entry struct {
	// Text is the whole entry as it was typed.
	Text string
	// Name is empty where a rating stands alone.
	Name   string
	Rating int
	Asides []string
}

// Scan reads every entry in the text, in one pass.
func Scan(text string) []Entry {
	var entries []Entry
	for text = skipFiller(text); text != ""; text = skipFiller(text) {
		var entry Entry
		entry, text = scanEntry(text)
		entries = append(entries, entry)
	}
	return entries
}

// skipFiller passes what stands between entries. One dot alone is a bullet.
func skipFiller(text string) string {
	for {
		text = strings.TrimLeftFunc(text, isFiller)
		if len(text) > len("and ") && strings.EqualFold(text[:len("and ")], "and ") {
			text = text[len("and "):]
			continue
		}
		r, size := utf8.DecodeRuneInString(text)
		if !isDot(r) || isDot(first(skipSpaces(text[size:]))) {
			return text
		}
		text = text[size:]
	}
}

func scanEntry(text string) (Entry, string) {
	end := strings.IndexFunc(text, endsName)
	if end < 0 {
		end = len(text)
	}
	name, rest := text[:end], text[end:]
	entry := Entry{Name: strings.TrimRightFunc(name, isLeader), Rating: Unrated}
	for {
		after, ok := entry.take(strings.TrimLeftFunc(rest, isGap))
		if !ok {
			break
		}
		rest = after
	}
	if entry.Rating >= 0 && (isSigned(name) && isDigit(first(text[end:])) || first(skipSpaces(rest)) == '+') {
		entry.Rating = Unreadable
	}
	entry.Text = strings.TrimSpace(text[:len(text)-len(rest)])
	return entry, rest
}

// take adds the aside or the rating that starts the text. A rating may be repeated, as in "●●● 3".
func (e *Entry) take(text string) (rest string, ok bool) {
	if r := first(text); r == '(' || r == '[' {
		inside, rest, closed := cutBrackets(text)
		if !closed {
			e.Rating = Unreadable
		} else if n, left := scanRating(inside); left != "" || n < 0 || !e.rate(n) {
			e.Asides = append(e.Asides, inside)
		}
		return rest, true
	}
	if e.Rating == Unrated {
		text = strings.TrimLeftFunc(text, isLeader)
	}
	n, rest := scanRating(text)
	return rest, n != Unrated && e.rate(n)
}

func (e *Entry) rate(n int) bool {
	if e.Rating == Unrated {
		e.Rating = n
	}
	return e.Rating == n
}

// Rating reads a text that is nothing but a number or a row of dots.
func Rating(text string) (int, bool) {
	n, rest := scanRating(strings.TrimSpace(text))
	return n, n >= 0 && rest == ""
}

func scanRating(text string) (int, string) {
	if isDot(first(text)) {
		return scanDots(text)
	}
	rest := strings.TrimLeftFunc(text, isDigit)
	if rest == text {
		return Unrated, text
	}
	n, err := strconv.Atoi(text[:len(text)-len(rest)])
	if err != nil || continuesNumber(rest) {
		return Unreadable, strings.TrimLeftFunc(rest, func(r rune) bool { return !isGap(r) && !isSeparator(r) })
	}
	return n, rest
}

func continuesNumber(rest string) bool {
	r, size := utf8.DecodeRuneInString(rest)
	return unicode.IsLetter(r) || (r == '/' || r == '.') && isDigit(first(rest[size:])) ||
		strings.HasPrefix(rest, " / ") && isDigit(first(rest[len(" / "):]))
}

// scanDots counts the full ones. They may be spaced, but a full one after an empty one starts something else.
func scanDots(text string) (int, string) {
	n, emptied := 0, false
	for {
		r, size := utf8.DecodeRuneInString(skipSpaces(text))
		switch {
		case strings.ContainsRune(emptyDots, r):
			emptied = true
		case strings.ContainsRune(fullDots, r) && !emptied &&
			(r != '•' || n == 0 || first(text) == r || isSpacedRow(text)):
			n++
		default:
			return n, text
		}
		text = strings.TrimPrefix(skipSpaces(text)[size:], "\ufe0f")
	}
}

// isSpacedRow tells the next dot of "• • •" from a bullet that leads to another name.
func isSpacedRow(text string) bool {
	return !unicode.IsLetter(first(skipSpaces(strings.TrimPrefix(skipSpaces(text), "•"))))
}

// cutBrackets takes what the opening bracket encloses. One left open runs to the end of its line.
func cutBrackets(text string) (inside, rest string, closed bool) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
			if depth == 0 {
				return strings.TrimSpace(text[1:i]), text[i+1:], true
			}
		case '\n':
			return "", text[i:], false
		}
	}
	return "", "", false
}
