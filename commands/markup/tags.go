package markup

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// address matches as much of a web address as can hold no mark that pairs with another.
const address = "https?://[^\\s<>\\[\\]\\\\|*~`]+"

// tag matches one of Discord's own tags: a mention, a channel, a custom emoji, a time, a command, or an address
// without its preview. A mention pings nobody, since the front end allows only the pings that the bot asks for.
const tag = `<(?:@[!&]?\w+|#\w+|a?:\w+:\d+|t:-?\d+(?::[a-zA-Z])?|/[\w -]+:\d+|` + address + `)>`

// escapeOrTag finds tags, and passes over the characters that are escaped.
var escapeOrTag = regexp.MustCompile(`\\.|` + tag)

// Namer gives the name that is stored for a user, or "".
type Namer func(user string) string

// Named writes out each mention of a user whose name is known. In an embed, a mention shows as a number
// to anyone whose app has not met that user.
func Named(markdown string, nameOf Namer) string {
	if !strings.Contains(markdown, "<@") {
		return markdown
	}
	return escapeOrTag.ReplaceAllStringFunc(markdown, func(found string) string {
		if name := mentioned(found, nameOf); name != "" {
			return Text("@" + name)
		}
		return found
	})
}

func mentioned(tag string, nameOf Namer) string {
	id, isMention := strings.CutPrefix(tag, "<@")
	if !isMention || id[0] == '&' {
		return ""
	}
	return nameOf(strings.Trim(id, "!>"))
}

// Portable is Markdown for a reader other than Discord. Tags are written out in words, and nothing can open an HTML
// tag: a backslash would not do for that, since an address just before it takes the backslash as its own.
func Portable(markdown string, nameOf Namer) string {
	if !strings.Contains(markdown, "<") {
		return markdown
	}
	return escapeOrTag.ReplaceAllStringFunc(markdown, func(found string) string {
		switch {
		case found == `\<`:
			return "&lt;"
		case found[0] == '\\':
			return found
		}
		return strings.ReplaceAll(tagInWords(found, nameOf), `\<`, "&lt;")
	})
}

func tagInWords(tag string, nameOf Namer) string {
	inside := strings.Trim(tag, "<>")
	parts := strings.Split(inside, ":")
	switch {
	case strings.HasPrefix(inside, "@&"):
		return "a role"
	case inside[0] == '@':
		return Text(cmp.Or(mentioned(tag, nameOf), "a member"))
	case inside[0] == '#':
		return "a channel"
	case inside[0] == '/':
		return parts[0]
	case parts[0] == "t":
		unix, _ := strconv.ParseInt(parts[1], 10, 64)
		return time.Unix(unix, 0).UTC().Format("2 January 2006, 15:04 UTC")
	case parts[0] == "" || parts[0] == "a":
		return ":" + Text(parts[1]) + ":"
	}
	return inside
}

// escapedTag matches a tag, other than an address, as Text escapes it.
var escapedTag = regexp.MustCompile(`\\\\|\\<(?:\\@[!&]?\w+|#\w+|a?:(?:\w|\\_)+:\d+|t:-?\d+(?::[a-zA-Z])?)>`)

// textWithTags is Text for a user's own words, in which Discord's tags show as they were typed.
func textWithTags(plain string) string {
	return escapedTag.ReplaceAllStringFunc(Text(plain), func(found string) string {
		return Either(found == `\\`, found, Unescape(found))
	})
}
