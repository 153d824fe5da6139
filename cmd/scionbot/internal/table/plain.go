package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const dateLayout = "Mon 2 Jan 2006 15:04 MST"

// markup matches, in one pass so that nothing unescaped is read again: an escape, code, a mention,
// a time, the marks that start a line, a star that stands alone, and those of bold and italics.
var markup = regexp.MustCompile(`(?m)\\[^\pL\pN\s]|` + "`[^`]+`" + `|<[@#][^\s<>]+>|<t:-?\d{1,12}(?::\w)?>|^(?:> |-# )+| \* |\*+`)

// plain turns the Markdown of a message into what a user would read.
func plain(markdown string, zone *time.Location) string {
	return markup.ReplaceAllStringFunc(markdown, func(mark string) string {
		switch {
		case mark[0] == '\\':
			return mark[1:]
		case strings.HasPrefix(mark, "<t:"):
			digits, _, _ := strings.Cut(mark[3:len(mark)-1], ":")
			unix, _ := strconv.ParseInt(digits, 10, 64) // the pattern lets only a number through
			return time.Unix(unix, 0).In(zone).Format(dateLayout)
		case mark[0] == '`', mark[0] == '<':
			return mark[1 : len(mark)-1]
		case mark[0] == ' ':
			return mark
		}
		return ""
	})
}

func joinLines(lines ...string) string {
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

func indent(margin, text string) string {
	if text == "" {
		return ""
	}
	return margin + strings.ReplaceAll(text, "\n", "\n"+margin)
}
