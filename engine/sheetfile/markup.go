package sheetfile

import (
	"strings"
	"unicode"
)

// markupTags maps the BBCode and HTML tags of forums to what they leave behind.
var markupTags = func() map[string]string {
	tags := map[string]string{"td": "|", "th": "|", "tr": "|", "br": "|", "li": "|", "*": "|", "x": " ", " ": " "}
	for tag := range strings.FieldsSeq(`b i u em strong big small center left right align indent color colour size font
		span div p h1 h2 h3 h4 hr list ul ol table tbody thead quote code pre tt spoiler sblock url`) {
		tags[tag] = ""
	}
	return tags
}()

// maxTag is the longest that a tag can be, attributes and all.
const maxTag = 120

// plain strips a line of BBCode, HTML and Markdown, and of the marks that start a heading or a list.
func plain(line string) string {
	if strings.ContainsAny(line, "[<*_`") {
		line = stripMarkup(line)
	}
	line = strings.TrimFunc(line, isOrnament)
	if rest := strings.TrimLeft(
		line,
		"0123456789",
	); rest != line &&
		(strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) {
		return strings.TrimSpace(rest[1:])
	}
	return line
}

func isOrnament(r rune) bool {
	const firstBoxDrawing, lastBoxDrawing = '─', '╿'
	return unicode.IsSpace(r) || strings.ContainsRune("#>=|-–—\u200b\ufeff", r) ||
		r >= firstBoxDrawing && r <= lastBoxDrawing
}

func stripMarkup(line string) string {
	var out strings.Builder
	out.Grow(len(line))
	for i := 0; i < len(line); i++ {
		switch c := line[i]; c {
		case '*', '`':
		case '_':
			out.WriteByte(' ')
		case '[', '<':
			if left, length := tagAt(line[i:]); length > 0 {
				out.WriteString(left)
				i += length - 1
				continue
			}
			fallthrough
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}

// tagAt gives what replaces the tag that starts the text, and its length, which is 0 if it is no tag.
func tagAt(text string) (string, int) {
	end := strings.IndexAny(text[1:min(len(text), maxTag)], "[]<>") + 1
	if end == 0 || text[end] == '[' || text[end] == '<' {
		return "", 0
	}
	name := strings.Trim(text[1:end], "/")
	if at := strings.IndexAny(name, "= "); at > 0 {
		name = name[:at]
	}
	left, ok := markupTags[strings.ToLower(name)]
	if !ok {
		return "", 0
	}
	return left, end + 1
}
