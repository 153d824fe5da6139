// Package markup writes Discord Markdown in which users' text stays text.
package markup

import (
	"fmt"
	"strings"
	"time"
	"unicode"
)

// Text escapes plain text and puts it on one line.
func Text(plain string) string {
	var out strings.Builder
	out.Grow(len(plain))
	var last rune
	digitsOnly := true // so far: a number and a full stop would start a list
	for i, r := range strings.Join(strings.Fields(strings.Map(visible, plain)), " ") {
		// A slash inside a word may be part of an address, which Discord would make a link.
		if strings.ContainsRune("\\*_~`|[]<@", r) || last == 0 && strings.ContainsRune("#->+", r) ||
			r == '/' && last != 0 && last != ' ' || r == '.' && digitsOnly && i > 0 {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		last, digitsOnly = r, digitsOnly && unicode.IsDigit(r)
	}
	return out.String()
}

// visible drops the characters that could hide the start of a line, or turn the text after them round.
func visible(r rune) rune {
	if unicode.IsControl(r) && !unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}

// Lines escapes plain text and keeps its line breaks.
func Lines(plain string) string {
	lines := strings.Split(plain, "\n")
	for i, line := range lines {
		lines[i] = Text(line)
	}
	return strings.Join(lines, "\n")
}

// QuoteMark starts each line of something that a user wrote.
const QuoteMark = "> "

// SmallMark starts a line of small print.
const SmallMark = "-# "

// Quote sets off something that a user wrote. It is empty for no text.
func Quote(plain string) string {
	var quoted []string
	for line := range strings.Lines(plain) {
		line = textWithTags(line)
		if line != "" {
			quoted = append(quoted, QuoteMark+line)
		}
	}
	return strings.Join(quoted, "\n")
}

// Small makes one line of Markdown small print. It is empty for no text.
func Small(line string) string {
	if line == "" {
		return ""
	}
	return SmallMark + line
}

// Bold makes Markdown bold.
func Bold(text string) string { return "**" + text + "**" }

// Name escapes plain text and makes it bold.
func Name(plain string) string { return Bold(Text(plain)) }

// Code shows the bot's own text as something to type. It is never given a user's.
func Code(text string) string { return "`" + text + "`" }

// List escapes names and joins them with commas.
func List(plain []string) string { return Text(strings.Join(plain, ", ")) }

// User shows a member's name. Inside a message it pings nobody.
func User[ID ~string](id ID) string { return "<@" + string(id) + ">" }

// Channel links to a channel.
func Channel[ID ~string](id ID) string { return "<#" + string(id) + ">" }

// Ago shows a time as "2 days ago" or "in 3 hours", kept current by each reader's app.
func Ago(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// When shows a date and time in each reader's own time zone.
func When(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// Stack puts the parts that are not empty on lines of their own.
func Stack(parts ...string) string { return Join("\n", parts...) }

// Spaced puts a blank line between the parts that are not empty.
func Spaced(parts ...string) string { return Join("\n\n", parts...) }

// Dotted puts the parts that are not empty on one line.
func Dotted(parts ...string) string { return Join(" · ", parts...) }

// If is the text when the condition holds, and otherwise empty.
func If(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Either is one text if a condition holds, and otherwise the other.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Count writes a number with its noun: "1 die", "2 dice".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
