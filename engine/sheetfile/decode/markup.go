package decode

import (
	"html"
	"regexp"
	"strings"
)

// Forums mix BBCode, HTML, Markdown and wiki marks in one post, and no parser takes them all.
var (
	tag = regexp.MustCompile(`(?i)[\[<](/?)(\*|b|i|u|s|a|em|strong|big|small|center|left|right|align|indent|colou?r|` +
		`size|font|span|div|p|h[1-6]|hr|br|list|ul|ol|li|dl|dt|dd|table|tbody|thead|tr|td|th|quote|code|pre|tt|` +
		`spoiler|sblock|url|img|html|head|meta|link|title|body|section|label|!doctype)([ =][^\[\]<>]{0,300})?/?[\]>]`)
	unseen    = regexp.MustCompile(`(?is)<style\b.*?</style>|<script\b.*?</script>|<!--.*?-->`)
	wikiLink  = regexp.MustCompile(`\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\(http[^()]*\)`)
	wikiMarks = regexp.MustCompile(`~~=[^~]*~~|'{2,5}|(^|[^:])//|\{\{|\}\}|^\s*(?:\{\||\|[-}])|\w+="[^"]*"|^h[1-6]\. `)
	// wikiHeading may stand within a line, where a page has been copied as one.
	wikiHeading = regexp.MustCompile(`={3,} [^=\n]+ ={3,}`)
	// emphasis is stars that touch a word. Stars that stand alone are a rating.
	emphasis = regexp.MustCompile(`\*+([^\s*o|,;)\]][^*]*)\*+|^\s*\*+|([^\s*(\[])\*+`)
	listed   = regexp.MustCompile(`^\s*\d{1,2}[.)] +(\pL)`)

	cellMarks = strings.NewReplacer("||", "\t", "!!", "\t", "|", "\t", "│", "\t", "║", "\t", "^", "\t",
		"_", " ", "`", "", "[x]", "■", "[X]", "■", "[ ]", "□")
)

// marked reads text as it is posted or saved, without its markup.
func marked(text string) (rows []Row) {
	if strings.Contains(text, "<") {
		keepLines := func(hidden string) string { return strings.Repeat("\n", strings.Count(hidden, "\n")) }
		text = unseen.ReplaceAllStringFunc(text, keepLines)
	}
	var tags untagger
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		for part := range strings.SplitSeq(tags.strip(unwiki(line)), "\n") {
			if strings.TrimSpace(part) != "" {
				rows = append(rows, Row{Line: number, Text: unmark(part)})
			}
		}
	}
	if tags.row.Len() > 0 {
		rows = append(rows, Row{Line: number, Text: unmark(tags.row.String())})
	}
	return rows
}

func unwiki(line string) string {
	if !strings.ContainsAny(line, "[~'/{}|=") && !strings.HasPrefix(line, "h") {
		return line
	}
	line = wikiHeading.ReplaceAllString(line, "\n$0\n")
	return wikiMarks.ReplaceAllString(wikiLink.ReplaceAllString(line, "$1$2"), "$1")
}

func unmark(line string) string {
	if strings.Contains(line, "*") {
		line = emphasis.ReplaceAllString(line, "$1$2")
	}
	if strings.HasPrefix(line, "!") {
		line = "|" + line[1:]
	}
	return html.UnescapeString(cellMarks.Replace(listed.ReplaceAllString(line, "$1")))
}

// untagger removes tags. It holds back a row of a table until that ends, since a row may take many lines.
type untagger struct {
	row   strings.Builder
	inRow bool
}

func (u *untagger) strip(line string) string {
	if !u.inRow && !strings.ContainsAny(line, "[<") {
		return line
	}
	var done strings.Builder
	endRow := func() {
		done.WriteString(u.row.String() + "\n")
		u.row.Reset()
	}
	from := 0
	for _, at := range tag.FindAllStringSubmatchIndex(line, -1) {
		u.row.WriteString(line[from:at[0]])
		from = at[1]
		closes := at[3] > at[2]
		switch name := strings.ToLower(line[at[4]:at[5]]); name {
		case "tr", "table":
			u.inRow = name == "tr" && !closes
			endRow()
		case "td", "th":
			if !closes {
				u.row.WriteString("\t")
			}
		case "*", "br", "li", "p", "div", "dt", "title", "h1", "h2", "h3", "h4", "h5", "h6":
			if u.inRow {
				u.row.WriteString("  ")
			} else {
				endRow()
			}
		}
	}
	u.row.WriteString(line[from:] + " ")
	if !u.inRow {
		endRow()
	}
	return done.String()
}
