// Package names matches what people type against the names that exist.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to the form in which it is compared: lower case, without
// accents, with plain quotes and dashes, and with single spaces between words.
func Fold(s string) string {
	if isTidyASCII(s) {
		return strings.ToLower(s)
	}
	// Punctuation goes first, since decomposing would turn ´ into a space and an accent.
	decomposed := norm.NFKD.String(strings.Map(plainPunctuation, s))
	bare := strings.ToLower(strings.Map(dropAccent, decomposed))
	return strings.Join(strings.Fields(plainLetters.Replace(bare)), " ")
}

// plainLetters spells out the letters that do not decompose.
var plainLetters = strings.NewReplacer(
	"ø", "o", "æ", "ae", "œ", "oe", "ð", "d", "đ", "d", "þ", "th", "ß", "ss", "ł", "l", "ı", "i", "ς", "σ",
)

func isTidyASCII(s string) bool {
	for i := range len(s) {
		c := s[i]
		if c < ' ' || c >= utf8.RuneSelf || c == '`' {
			return false
		}
		if c == ' ' && (i == 0 || i == len(s)-1 || s[i-1] == ' ') {
			return false
		}
	}
	return true
}

func plainPunctuation(r rune) rune {
	switch {
	case strings.ContainsRune("‘’‚‛′ʼʻ´`", r):
		return '\''
	case strings.ContainsRune("“”„‟″«»", r):
		return '"'
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	}
	return r
}

// dropAccent spares the marks of scripts in which a mark makes another letter.
func dropAccent(r rune) rune {
	if r >= '\u0300' && r <= '\u036f' || unicode.Is(unicode.Variation_Selector, r) {
		return -1
	}
	return r
}
