package markup

import "strings"

// Split cuts Markdown into pieces of at most limit characters: at paragraphs
// where it can, else at lines, else at words, and never inside an escape.
func Split(text string, limit int) (pieces []string) {
	for runes := []rune(text); len(runes) > 0; {
		cut := len(runes)
		if cut > limit {
			cut = breakIn(string(runes[:limit]))
		}
		if piece := strings.TrimSpace(string(runes[:cut])); piece != "" {
			pieces = append(pieces, piece)
		}
		runes = runes[cut:]
	}
	return pieces
}

func breakIn(head string) (runes int) {
	for _, gap := range []string{"\n\n", "\n", " "} {
		if i := strings.LastIndex(head, gap); i > len(head)/4 {
			return len([]rune(head[:i]))
		}
	}
	dangling := (len(head) - len(strings.TrimRight(head, `\`))) % 2
	return len([]rune(head)) - dangling
}

// Abridged is as much of a line of Markdown as fits a limit. Spoiler bars that the cut leaves open are closed.
func Abridged(line string, limit int) string {
	pieces := Split(line, limit)
	if len(pieces) < 2 {
		return line
	}
	bars := strings.Count(escape.ReplaceAllString(pieces[0], ""), spoilerBars)
	return pieces[0] + "…" + If(bars%2 == 1, spoilerBars)
}

const spoilerBars = "||"

// Spoiler hides each line of the bot's own text until it is tapped. A post has its own bars, so it is left alone.
func Spoiler(marked string) string {
	lines := strings.Split(marked, "\n")
	for i, line := range lines {
		line, quote := strings.CutPrefix(line, QuoteMark)
		text, small := strings.CutPrefix(line, SmallMark)
		if Unmarked(text) != "" && !strings.HasPrefix(text, spoilerBars) {
			lines[i] = If(quote, QuoteMark) + If(small, SmallMark) + spoilerBars + text + spoilerBars
		}
	}
	return strings.Join(lines, "\n")
}
