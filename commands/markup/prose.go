package markup

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/posts"
)

// proseToken matches one of Discord's tags, an address, what the author has escaped, a run of one emphasis mark,
// or one character that must be escaped.
var proseToken = regexp.MustCompile("^(?:" + tag + "|" + address + "|\\\\[*_~|]|\\*+|_+|~+|\\|+|[\\\\`\\[\\]<@])")

// proseTokens finds where each proseToken starts and ends. Trying the pattern only where one can start is several
// times faster than searching with it.
func proseTokens(text string) (found [][2]int) {
	const marks = "\\*_~|`[]<@"
	for at := 0; at < len(text); at++ {
		if strings.IndexByte(marks, text[at]) < 0 && !strings.HasPrefix(text[at:], "http") {
			continue
		}
		if token := proseToken.FindString(text[at:]); token != "" {
			found = append(found, [2]int{at, at + len(token)})
			at += len(token) - 1
		}
	}
	return found
}

// lineStart matches what would make a line a heading, small print, a list or a quote of all that follows.
var lineStart = regexp.MustCompile(`^((?:> )?)([#>+-]|\d+\.)`)

// Prose keeps an author's bold, italics, spoilers, quotes, tags and paragraphs, and escapes all else. No mark is
// left open at the end of a paragraph, so none can pair with one of the bot's.
func Prose(written string) string { return prose(written, true) }

// Shown is a post as Markdown, in the style of its kind. It is empty for nil, or for a post that is deleted.
func Shown(p *posts.Post) string {
	switch {
	case p == nil:
		return ""
	case p.Kind == posts.Pose:
		return Pose(p.Text)
	case p.Kind == posts.Note, p.Kind == posts.Question:
		return Quote(p.Text)
	}
	return Prose(p.Text)
}

// Pose is Prose set off as a quote. It is empty for no text.
func Pose(written string) string {
	text := prose(written, false)
	return If(text != "", QuoteMark+strings.ReplaceAll(text, "\n", "\n"+QuoteMark))
}

func prose(written string, quotes bool) string {
	var paragraphs, lines []string
	for line := range strings.SplitSeq(written+"\n", "\n") {
		if line = strings.Join(strings.Fields(strings.Map(visible, line)), " "); line != "" {
			lines = append(lines, line)
		} else if len(lines) > 0 {
			paragraphs = append(paragraphs, paragraph(lines, quotes))
			lines = nil
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

func paragraph(lines []string, quotes bool) string {
	lines = strings.Split(balanced(strings.Join(lines, "\n")), "\n")
	for i, line := range lines {
		quote := ""
		if rest, quoted := strings.CutPrefix(line, QuoteMark); quoted && quotes {
			quote, line = QuoteMark, rest
		}
		if mark := lineStart.FindString(line); mark != "" {
			cut := len(mark) - 1
			if line[0] == '>' {
				cut = 0
			}
			line = line[:cut] + `\` + line[cut:]
		}
		lines[i] = quote + line
	}
	return strings.Join(lines, "\n")
}

// balanced escapes every mark of a paragraph but those that open and close in pairs.
func balanced(text string) string {
	var pieces []string
	var open []int
	marks, from := map[int]string{}, 0
	for _, at := range proseTokens(text) {
		token := text[at[0]:at[1]]
		before, _ := utf8.DecodeLastRuneInString(" " + text[max(at[0]-utf8.UTFMax, 0):at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:min(at[1]+utf8.UTFMax, len(text))] + " ")
		pieces = append(pieces, text[from:at[0]], escaped(token))
		from = at[1]
		here := len(pieces) - 1
		if !isEmphasis(token, before, after) {
			continue
		}
		spoiler := token[0] == '|'
		opener := slices.IndexFunc(open, func(o int) bool { return marks[o] == token })
		switch {
		case opener >= 0 && (spoiler || !unicode.IsSpace(before)):
			pieces[open[opener]], pieces[here] = token, token
			open = open[:opener]
		case opener < 0 && (spoiler || !unicode.IsSpace(after)):
			open = append(open, here)
			marks[here] = token
		}
	}
	return strings.Join(pieces, "") + text[from:]
}

func escaped(token string) string {
	if len(token) > 1 && strings.ContainsAny(token[:1], `h<\`) {
		return token
	}
	return strings.Repeat(`\`+token[:1], len(token))
}

func isEmphasis(token string, before, after rune) bool {
	inWord := unicode.IsLetter(before) && unicode.IsLetter(after)
	return slices.Contains([]string{"*", "**", "***", "~~", "||"}, token) || (token == "_" || token == "__") && !inWord
}

// Link names an address. The name is the bot's own.
func Link(name, address string) string { return "[" + name + "](" + address + ")" }

// Jump links to a message or, with no message, to its channel.
func Jump[G, C, M ~string](name string, guild G, channel C, message M) string {
	return Link(name, Join("/", "https://discord.com/channels", string(guild), string(channel), string(message)))
}
