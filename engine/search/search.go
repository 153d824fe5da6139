// Package search finds words in prose, whatever their case or accents.
package search

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/names"
)

// Query is some words, all of which a text must hold. Each may be part of a longer word.
// It is not safe for concurrent use.
type Query struct {
	words [][]byte
	// folded is reused from one text to the next, and letters remembers how each letter beyond ASCII folds.
	folded  []byte
	letters map[rune]string
}

// For makes a query of typed text. Punctuation only parts its words.
func For(typed string) *Query {
	q := &Query{letters: map[rune]string{}}
	for _, word := range Words(typed) {
		q.words = append(q.words, bytes.Clone(q.fold([]byte(word))))
	}
	return q
}

// Words splits text into the words that a query looks for.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.IsControl(r) ||
			r < utf8.RuneSelf && unicode.IsSymbol(r)
	})
}

// MaxLength is the most characters that are typed for one search.
const MaxLength = 100

// Abridged is as many of a query's words as fit in the id of a button.
func Abridged(typed string) string {
	const room = 32
	return fmt.Sprintf("%.*s", room, strings.Join(Words(typed), " "))
}

// Empty reports a query with no words, which every text matches.
func (q *Query) Empty() bool { return len(q.words) == 0 }

// Matches reports whether some texts, taken together, hold every word.
func (q *Query) Matches(texts ...string) bool {
	return q.MatchesBytes([]byte(strings.Join(texts, " ")))
}

// MatchesBytes is Matches for bytes. JSON leaves letters as they are, so it can test a record that is not decoded.
func (q *Query) MatchesBytes(text []byte) bool {
	folded := q.fold(text)
	for _, word := range q.words {
		if !bytes.Contains(folded, word) {
			return false
		}
	}
	return true
}

// Index gives the byte at which a text first holds any of the words, to the nearest word before, or else 0.
func (q *Query) Index(text string) int {
	at := 0
	for piece := range strings.SplitAfterSeq(text, " ") {
		folded := q.fold([]byte(piece))
		for _, word := range q.words {
			if bytes.Contains(folded, word) {
				return at
			}
		}
		at += len(piece)
	}
	return 0
}

// fold does what names.Fold does to letters. It is written out, since a search folds a whole campaign's writing.
func (q *Query) fold(text []byte) []byte {
	out := q.folded[:0]
	for len(text) > 0 {
		ascii := 0
		for ascii < len(text) && text[ascii] < utf8.RuneSelf {
			ascii++
		}
		out = append(out, text[:ascii]...)
		lower(out[len(out)-ascii:])
		if text = text[ascii:]; len(text) > 0 {
			r, size := utf8.DecodeRune(text)
			out, text = append(out, q.foldLetter(r)...), text[size:]
		}
	}
	q.folded = out
	return out
}

// lower sets the bit that makes an ASCII letter small. Digits have it already, and no other sign becomes a letter.
func lower(ascii []byte) {
	for i := range ascii {
		ascii[i] |= 'a' - 'A'
	}
}

func (q *Query) foldLetter(r rune) string {
	folded, known := q.letters[r]
	if !known {
		if folded = names.Fold(string(r)); unicode.IsSpace(r) {
			folded = " "
		}
		q.letters[r] = folded
	}
	return folded
}
