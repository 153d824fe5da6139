package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func first(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func skipSpaces(text string) string { return strings.TrimLeftFunc(text, isSpace) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isDot(r rune) bool { return r >= utf8.RuneSelf && strings.ContainsRune(fullDots+emptyDots, r) }

func isSeparator(r rune) bool { return strings.ContainsRune(separators, r) }

func isSpace(r rune) bool { return r != '\n' && r != '\r' && unicode.IsSpace(r) }

// isGap includes the bar, since a table keeps a name and its rating in separate cells.
func isGap(r rune) bool { return r == '|' || isSpace(r) }

func isLeader(r rune) bool { return isSpace(r) || strings.ContainsRune(leaders, r) }

func isFiller(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(separators+dashes+"/.&·", r)
}

func endsName(r rune) bool {
	if 'a' <= r && r <= 'z' {
		return false
	}
	return isDigit(r) || r == '(' || r == '[' || isSeparator(r) || isDot(r)
}

// isSigned tells "str -1" and "str +1" from "str - 1" and "str-1".
func isSigned(name string) bool {
	sign, size := utf8.DecodeLastRuneInString(name)
	before, _ := utf8.DecodeLastRuneInString(name[:len(name)-size])
	return sign == '+' || strings.ContainsRune(dashes, sign) && isSpace(before)
}
