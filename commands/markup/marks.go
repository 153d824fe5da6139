package markup

import (
	"regexp"
	"strconv"
	"strings"

	"scionbot/engine/posts"
)

// A view marks each name of a character as it draws it, and puts a mark in the place of each post. The log turns the
// marks into facts. Before anything is sent, the posts are filled in and the marks are taken off. Text drops control
// characters, so no user can write a mark.
const (
	whoMark    = "\x02"
	listedMark = "\x04"
	postMark   = "\x05"
	endMark    = "\x03"
	allMarks   = whoMark + listedMark + postMark + endMark
)

// MarkKind is what a marked stretch of text is.
type MarkKind string

// The kinds of mark.
const (
	// TookPart is the name of someone who took part.
	TookPart MarkKind = "who"
	// OnlyListed is a name in a list of everyone, such as the wheel.
	OnlyListed MarkKind = "listed"
	// Written is the place of a post.
	Written MarkKind = "prose"
)

// Who escapes the name of a character who takes part. It is empty for no name.
func Who(name string) string { return If(name != "", whoMark+Text(name)+endMark) }

// Listed escapes the name of a character who is only listed.
func Listed(name string) string { return If(name != "", listedMark+Text(name)+endMark) }

// Post stands for a post's words, which are filled in whenever the text is read. It is empty for no post.
func Post(id posts.ID) string { return If(id != 0, postMark+strconv.Itoa(int(id))+endMark) }

// Words is Post for the words in a result. It is empty if they have been deleted.
func Words(w posts.Words) string { return If(w.Text != "", Post(w.ID)) }

// leadingFlag starts the number in the mark of a post that leads its message.
const leadingFlag = "^"

// Leading makes the posts of a text the main words of their message: at full size, and not set off as a quote.
func Leading(marked string) string { return strings.ReplaceAll(marked, postMark, postMark+leadingFlag) }

var leadingPost = regexp.MustCompile(postMark + regexp.QuoteMeta(leadingFlag) + `\d+` + endMark + `\n*`)

// WithoutLeading leaves out of a text the posts that lead it.
func WithoutLeading(marked string) string { return leadingPost.ReplaceAllString(marked, "") }

// Mark is a marked stretch of a text from which the marks have been taken, in bytes.
type Mark struct {
	Kind     MarkKind
	From, To int
	// Name is in plain text.
	Name string
	// Post is set on a Written mark, which is empty.
	Post posts.ID
	// Leading is set on one that Leading has made so.
	Leading bool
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
		case postMark:
			var number string
			number, marked, _ = strings.Cut(marked, endMark)
			number, leading := strings.CutPrefix(number, leadingFlag)
			id, _ := strconv.Atoi(number)
			at := out.Len()
			marks = append(marks, Mark{Kind: Written, From: at, To: at, Post: posts.ID(id), Leading: leading})
		case endMark:
			open.To, open.Name = out.Len(), Unescape(out.String()[open.From:])
			if open.Kind != "" { // A page break may have cut its start off.
				marks = append(marks, open)
			}
			open = Mark{}
		}
	}
}

// Unmarked takes every mark off a text, and so leaves its posts out.
func Unmarked(marked string) string {
	text, _ := ReadMarks(marked)
	return text
}

// PostsIn lists the posts that a text has marks for.
func PostsIn(marked string) (ids []posts.ID) {
	_, marks := ReadMarks(marked)
	for _, mark := range marks {
		if mark.Kind == Written {
			ids = append(ids, mark.Post)
		}
	}
	return ids
}

// Filled is a text as it is sent. Find gives a post as it now stands, or nil.
func Filled(marked string, find func(posts.ID) *posts.Post) string {
	text, marks := ReadMarks(marked)
	var filled strings.Builder
	copied := 0
	for _, mark := range marks {
		if mark.Kind != Written {
			continue
		}
		post := find(mark.Post)
		words := Shown(post)
		if mark.Leading && post != nil {
			words = prose(post.Text, false)
		}
		filled.WriteString(text[min(copied, mark.From):mark.From])
		filled.WriteString(words)
		copied = max(copied, mark.From)
		startsLine := mark.From == 0 || text[mark.From-1] == '\n'
		if words == "" && startsLine && strings.HasPrefix(text[copied:], "\n") {
			copied++ // A deleted post takes its line with it.
		}
	}
	filled.WriteString(text[copied:])
	return filled.String()
}
