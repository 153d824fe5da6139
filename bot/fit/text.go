package fit

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// longestTag is the length of the longest mention of a command, which is longer than any other tag.
const longestTag = 90

// length counts as Discord does.
func length(text string) int { return utf8.RuneCountInString(text) }

// head returns the first n characters of text.
func head(text string, n int) string {
	for i := range text {
		if n == 0 {
			return text[:i]
		}
		n--
	}
	return text
}

// clip shortens plain text to a limit, and shows that it did.
func clip(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	return head(text, limit-1) + "…"
}

// split divides Markdown into pieces of at most limit characters. No words are dropped.
func split(text string, limit int) []string {
	var pieces []string
	for text = strings.TrimSpace(text); text != ""; {
		var piece string
		piece, text = cut(text, limit)
		pieces = append(pieces, piece)
	}
	return pieces
}

// cut takes one piece off the front of trimmed text. A spoiler or a block of code that it cuts through is closed
// on the piece and opened again on the rest, so that nothing hidden comes out in the open.
func cut(text string, limit int) (piece, rest string) {
	piece, rest = cutAtBreak(text, limit)
	if openPair(piece, rest) != "" {
		piece, rest = cutAtBreak(text, limit-len(codeFence+"\n"))
	}
	switch openPair(piece, rest) {
	case codeFence:
		return piece + "\n" + codeFence, codeFence + "\n" + rest
	case spoilerBars:
		style := lineStyle(rest[:len(rest)-len(strings.TrimLeft(rest, ">-# "))])
		return piece + spoilerBars, style + spoilerBars + strings.TrimPrefix(rest, style)
	}
	return piece, rest
}

const codeFence, spoilerBars = "```", "||"

// pairMark matches an escaped character or inline code, in which marks do not count, or else a mark.
var pairMark = regexp.MustCompile("\\\\.|```|`[^`\\n]+`|\\|\\|")

// openPair returns the mark that is open at the end of a piece and closed in the rest, or "".
func openPair(piece, rest string) (open string) {
	for _, mark := range pairMark.FindAllString(piece, -1) {
		if mark == open {
			open = ""
		} else if open == "" && (mark == codeFence || mark == spoilerBars) {
			open = mark
		}
	}
	if !strings.Contains(rest, open) {
		return ""
	}
	return open
}

func cutAtBreak(text string, limit int) (piece, rest string) {
	window := head(text, limit)
	if len(window) == len(text) {
		return text, ""
	}
	at := breakIn(window)
	piece, rest = strings.TrimSpace(text[:at]), strings.TrimSpace(text[at:])
	if gap := text[len(piece) : len(text)-len(rest)]; !strings.Contains(gap, "\n") {
		rest = lineStyle(piece) + rest
	}
	return piece, rest
}

// breakIn finds the last paragraph, line or word that ends in the window,
// passing over any that would leave the piece nearly empty.
func breakIn(window string) int {
	for _, gap := range []string{"\n\n", "\n", " "} {
		if at := strings.LastIndex(window, gap); at > 0 && length(window[:at]) > length(window)/4 {
			return at
		}
	}
	at := len(window)
	if tag := strings.LastIndexAny(window, "<>"); tag > 0 && window[tag] == '<' && at-tag < longestTag {
		at = tag
	}
	backslashes := at - len(strings.TrimRight(window[:at], `\`))
	return at - backslashes%2
}

// lineStyle returns the mark that makes the last line a quote or small print,
// which the remainder of a line needs too.
func lineStyle(piece string) string {
	line := piece[strings.LastIndexByte(piece, '\n')+1:]
	for _, mark := range []string{"> ", "-# "} {
		if strings.HasPrefix(line, mark) {
			return mark
		}
	}
	return ""
}
