package journal

import (
	"strings"
	"unicode"
	"unicode/utf8"

	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

// Mentions reports whether Markdown holds a name as whole words, whatever the case or accents.
func Mentions(text, name string) bool {
	return wordIndex(engine.Fold(text), engine.Fold(md.Text(name))) >= 0
}

// wordIndex is strings.Index for a match that no letter or digit adjoins.
func wordIndex(text, word string) int {
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for from := 0; word != ""; {
		i := strings.Index(text[from:], word)
		if i < 0 {
			break
		}
		i += from
		if !inWord(utf8.DecodeLastRuneInString(text[:i])) && !inWord(utf8.DecodeRuneInString(text[i+len(word):])) {
			return i
		}
		from = i + 1
	}
	return -1
}
