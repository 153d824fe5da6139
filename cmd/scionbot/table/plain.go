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
var markup = regexp.MustCompile(`(?m)\\[^\pL\pN\s]|` + "`[^`]+`" + `|\[jump\]\(\S+\)|<[@#][^\s<>]+>|` +
	`<t:-?\d{1,12}(?::\w)?>|^(?:> |-# )+| \* |\*+`)

// plain turns the Markdown of a message into what a user would read.
func plain(markdown string, now time.Time) string {
	return markup.ReplaceAllStringFunc(markdown, func(mark string) string {
		switch {
		case mark[0] == '\\':
			return mark[1:]
		case strings.HasPrefix(mark, "<t:"):
			digits, style, _ := strings.Cut(mark[3:len(mark)-1], ":")
			unix, _ := strconv.ParseInt(digits, 10, 64) // the pattern lets only a number through
			if style == "R" {
				return relative(time.Unix(unix, 0).Sub(now))
			}
			return time.Unix(unix, 0).In(now.Location()).Format(dateLayout)
		case mark[0] == '`', mark[0] == '<':
			return mark[1 : len(mark)-1]
		case mark[0] == '[':
			return "(link)"
		case mark[0] == ' ':
			return mark
		}
		return ""
	})
}

// relative words a time as Discord does, such as "in 2 days".
func relative(ahead time.Duration) string {
	unit, name := time.Minute, "minute"
	switch span := ahead.Abs(); {
	case span < time.Minute:
		return "just now"
	case span >= 36*time.Hour:
		unit, name = 24*time.Hour, "day"
	case span >= 90*time.Minute:
		unit, name = time.Hour, "hour"
	}
	count := int(ahead.Abs().Round(unit) / unit)
	name = strconv.Itoa(count) + " " + name
	if count > 1 {
		name += "s"
	}
	if ahead < 0 {
		return name + " ago"
	}
	return "in " + name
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
