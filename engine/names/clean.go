package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/refusal"
)

// MaxLength is the most characters that a name may have.
const MaxLength = 50

// Clean checks a name that a user gives to something, such as a "weapon", and tidies its spaces.
func Clean(what, typed string) (string, error) {
	name := strings.TrimSpace(typed)
	if strings.ContainsFunc(name, isLineBreak) {
		return "", refusal.New("The %s's name must fit on one line.", what)
	}
	name = strings.Join(strings.Fields(name), " ")
	if n := utf8.RuneCountInString(name); n > MaxLength {
		return "", refusal.New("The %s's name has %d characters; shorten it to %d.", what, n, MaxLength)
	}
	for _, r := range name {
		if isInvisible(r) {
			return "", refusal.New(
				"The %s's name holds an invisible or broken character (%U); type it afresh.",
				what,
				r,
			)
		}
	}
	if Fold(name) == "" {
		return "", refusal.New("The %s needs a name.", what)
	}
	return name, nil
}

func isLineBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

func isInvisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == utf8.RuneError || r == blankBraille ||
		unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}

// List splits on commas, semicolons and lines, and leaves out empty items.
func List(typed string) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(typed, isListBreak) {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func isListBreak(r rune) bool {
	return strings.ContainsRune(",;，；、", r) || isLineBreak(r)
}

// Quote shows what a user typed inside a refusal: on one line, and no longer than a name.
func Quote(typed string) string {
	shown := []rune(strings.Join(strings.Fields(typed), " "))
	if len(shown) > MaxLength {
		shown = append(shown[:MaxLength], '…')
	}
	return "'" + string(shown) + "'"
}
