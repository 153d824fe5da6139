package markup

import (
	"regexp"
	"strings"
)

// A view marks each name of a character and each piece of a user's writing as it draws it. The log turns
// the marks into facts, and they are taken off before anything is sent. Text drops control characters,
// so no user can write one.
const (
	whoMark    = "\x02"
	listedMark = "\x04"
	proseMark  = "\x05"
	authorEnd  = "\x1f"
	endMark    = "\x03"
	allMarks   = whoMark + listedMark + proseMark + endMark
)

// MarkKind is what a marked stretch of text is.
type MarkKind string

// The kinds of mark.
const (
	// TookPart is the name of someone who took part.
	TookPart MarkKind = "who"
	// OnlyListed is a name in a list of everyone, such as the wheel.
	OnlyListed MarkKind = "listed"
	// Written is a user's own words.
	Written MarkKind = "prose"
)

// Who escapes the name of a character who takes part. It is empty for no name.
func Who(name string) string { return If(name != "", whoMark+Text(name)+endMark) }

// Listed escapes the name of a character who is only listed.
func Listed(name string) string { return If(name != "", listedMark+Text(name)+endMark) }

// By marks Markdown as what a user wrote. It is empty for no text.
func By[ID ~string](author ID, markdown string) string {
	return If(markdown != "", proseMark+string(author)+authorEnd+markdown+endMark)
}

// Mark is a marked stretch of a text from which the marks have been taken, in bytes.
type Mark struct {
	Kind     MarkKind
	From, To int
	// Subject is the name in plain text, or the author's id.
	Subject string
}

var escape = regexp.MustCompile(`\\(.)`)

// Unescape turns what Text wrote back into plain text.
func Unescape(markdown string) string {
	return escape.ReplaceAllString(markdown, "$1")
}

// ReadMarks takes the marks off a text, and says where they were.
func ReadMarks(marked string) (text string, marks []Mark) {
	var out strings.Builder
	var open Mark
	for {
		at := strings.IndexAny(marked, allMarks)
		if at < 0 {
			return out.String() + marked, marks
		}
		out.WriteString(marked[:at])
		sign := marked[at : at+1]
		marked = marked[at+1:]
		switch sign {
		case whoMark:
			open = Mark{Kind: TookPart, From: out.Len()}
		case listedMark:
			open = Mark{Kind: OnlyListed, From: out.Len()}
		case proseMark:
			open = Mark{Kind: Written, From: out.Len()}
			open.Subject, marked, _ = strings.Cut(marked, authorEnd)
		case endMark:
			open.To = out.Len()
			if open.Kind != Written {
				open.Subject = Unescape(out.String()[open.From:])
			}
			if open.Kind != "" { // else a page break has cut its start off
				marks = append(marks, open)
			}
			open = Mark{}
		}
	}
}

// Unmarked is a text as it is sent.
func Unmarked(marked string) string {
	text, _ := ReadMarks(marked)
	return text
}
