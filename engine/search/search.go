// Package search finds words in prose, whatever their case or accents.
package search

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/names"
)

// Query is some words, all of which a text must hold. Each may be part of a longer word.
// It is not safe for concurrent use.
type Query struct {
	words [][]byte
	// These are reused from one text to the next.
	missing        [][]byte
	copied, folded []byte
	// letters remembers how the letters beyond ASCII that were seen last fold.
	letters [1024]letter
}

type letter struct {
	is     rune
	folded string
}

// For makes a query of typed text. Punctuation only parts its words.
func For(typed string) *Query {
	q := &Query{}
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
	q.missing = append(q.missing[:0], q.words...)
	for _, text := range texts {
		q.copied = append(q.copied[:0], text...)
		q.look(q.copied)
	}
	return len(q.missing) == 0
}

// MatchesBytes is Matches for bytes. JSON leaves letters as they are, so it can test a record that is not decoded.
func (q *Query) MatchesBytes(texts ...[]byte) bool {
	q.missing = append(q.missing[:0], q.words...)
	for _, text := range texts {
		q.look(text)
	}
	return len(q.missing) == 0
}

// look strikes out the missing words that a text holds. It folds a stretch at a time, and stops once none is missing.
func (q *Query) look(text []byte) {
	const stretch = 512
	for len(text) > 0 && len(q.missing) > 0 {
		end := len(text)
		if space := bytes.IndexByte(text[min(stretch, end):], ' '); space >= 0 {
			end = stretch + space
		}
		folded := q.fold(text[:end])
		q.missing = slices.DeleteFunc(q.missing, func(word []byte) bool { return bytes.Contains(folded, word) })
		text = text[end:]
	}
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

// Setting one bit makes an ASCII letter small. Digits have it already, and no other sign becomes a letter.
const (
	smallBit   = 'a' - 'A'
	everyByte  = 0x0101010101010101
	smallBits  = smallBit * everyByte
	beyondBits = utf8.RuneSelf * everyByte
)

// fold does what names.Fold does to letters. A search folds a whole campaign's writing, so this takes ASCII eight
// bytes at a time.
func (q *Query) fold(text []byte) []byte {
	out := q.folded[:0]
	for len(text) > 0 {
		for len(text) >= 8 && binary.LittleEndian.Uint64(text)&beyondBits == 0 {
			out, text = binary.LittleEndian.AppendUint64(out, binary.LittleEndian.Uint64(text)|smallBits), text[8:]
		}
		for len(text) > 0 && text[0] < utf8.RuneSelf {
			out = append(out, text[0]|smallBit)
			text = text[1:]
		}
		if r, size := utf8.DecodeRune(text); size > 0 {
			out = append(out, q.foldLetter(r)...)
			text = text[size:]
		}
	}
	q.folded = out
	return out
}

func (q *Query) foldLetter(r rune) string {
	known := &q.letters[int(r)%len(q.letters)]
	if known.is != r {
		*known = letter{r, names.Fold(string(r))}
		if unicode.IsSpace(r) {
			known.folded = " "
		}
	}
	return known.folded
}
