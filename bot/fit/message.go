// Package fit shapes messages, forms and commands to Discord's limits.
package fit

import (
	"net/url"
	"regexp"
	"strings"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// Discord's limits on a message, in characters.
const (
	maxContent     = 2000
	maxTitle       = 256
	maxDescription = 4096
	maxFooter      = 2048
	maxEmbedded    = 6000
	maxAddress     = 2048
)

const (
	ellipsis = "…"
	cutShort = "\n-# … cut short to fit one message"
)

var colours = map[chat.Tone]int{
	"":           0x5865F2,
	chat.Good:    0x2E9E5B,
	chat.Bad:     0xD83C3E,
	chat.Warning: 0xE8A317,
}

var (
	// tag matches what Discord shows raw in a title.
	tag = regexp.MustCompile(`<(@|#|t:)\d`)
	// markup matches what might not stay plain in Markdown.
	markup = regexp.MustCompile("[\\\\*_~`|<>#\\[\\]-]")
)

// Parts returns the messages that together hold all of m, in order. An empty m has none.
func Parts(m chat.Message) []discord.Message { return layOut("", "", m) }

// layOut returns the messages that hold a lead and then m. The content of each starts with the speaker.
func layOut(speaker, lead string, m chat.Message) (parts []discord.Message) {
	text := lead
	if m.Plain {
		text += "\n" + plainText(m)
	}
	for _, content := range split(text, maxContent-length(speaker)) {
		parts = append(parts, discord.Text(speaker+content))
	}
	if !m.Plain {
		m = moveOverflow(m)
		for i, embeds := range pages(m, split(m.Body, room(m))) {
			if i > 0 || len(parts) == 0 {
				parts = append(parts, discord.Text(strings.TrimSpace(speaker)))
			}
			parts[len(parts)-1].Embeds = embeds
		}
	}
	switch {
	case m.Picture != nil && m.Plain:
		parts = spread(parts, []chat.File{*m.Picture})
	case m.Picture != nil:
		showPicture(&parts[len(parts)-1], *m.Picture)
	}
	parts = spread(parts, m.Files)
	if len(m.Buttons)+len(m.Selects) > 0 {
		if len(parts) == 0 {
			parts = append(parts, discord.Text(""))
		}
		parts[len(parts)-1].Components = Rows(m)
	}
	return parts
}

// plainText is a message as ordinary text: its title as a heading, and its footer as small print.
func plainText(m chat.Message) string {
	text := strings.TrimSpace(m.Body)
	if title := strings.TrimSpace(m.Title); title != "" {
		text = "### " + title + "\n" + text
	}
	for line := range strings.Lines(strings.TrimSpace(m.Footer)) {
		text = strings.TrimSpace(text) + "\n-# " + escape(line)
	}
	return strings.TrimSpace(text)
}

// escape turns plain text into Markdown that reads the same.
func escape(text string) string { return markup.ReplaceAllString(text, `\$0`) }

// One returns as much of m as one message holds, with its footer, picture and buttons.
func One(m chat.Message) discord.Message { return Within(chat.Post{Message: m}, 1)[0] }

// shortened cuts a message's body to what one message's embeds hold.
func shortened(m chat.Message) chat.Message {
	m = moveOverflow(m)
	if length(m.Body) > room(m) {
		m.Body, _ = cut(m.Body, room(m)-length(cutShort))
		m.Body += cutShort
	}
	return m
}

// Address returns a picture's address if Discord would take it, and otherwise
// nothing: a bad one would cost the whole message.
func Address(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "https" || !strings.Contains(parsed.Host, ".") ||
		strings.Contains(address, " ") || length(address) > maxAddress {
		return ""
	}
	return address
}

// moveOverflow moves into the body a title or footer that its own place cannot show.
func moveOverflow(m chat.Message) chat.Message {
	m.Title, m.Footer = strings.TrimSpace(m.Title), strings.TrimSpace(m.Footer)
	if length(m.Title) > maxTitle || tag.MatchString(m.Title) {
		m.Title, m.Body = "", m.Title+"\n\n"+m.Body
	}
	if length(m.Footer) > maxFooter {
		m.Footer, m.Body = "", m.Body+"\n\n"+escape(m.Footer)
	}
	m.Body = strings.TrimSpace(m.Body)
	return m
}

// room is how much of the body one message holds. It leaves a little for the
// marks that a quote or small print repeats when it runs on into a second embed.
func room(m chat.Message) int {
	const repeatedMarks = 16
	return maxEmbedded - length(m.Title) - length(m.Footer) - repeatedMarks
}

// pages returns each message's embeds, with the title on the first and the footer on the last.
func pages(m chat.Message, bodies []string) [][]discord.Embed {
	colour := colours[m.Tone]
	var pages [][]discord.Embed
	for _, body := range bodies {
		var page []discord.Embed
		for _, description := range split(body, maxDescription) {
			page = append(page, discord.Embed{Description: description, Color: colour})
		}
		pages = append(pages, page)
	}
	thumbnail := Address(m.Thumbnail)
	if len(pages) == 0 {
		if m.Title == "" && m.Footer == "" && thumbnail == "" && m.Picture == nil {
			return nil
		}
		pages = [][]discord.Embed{{{Color: colour}}}
	}
	first, last := pages[0], pages[len(pages)-1]
	first[0].Title, first[0].Thumbnail.URL = m.Title, thumbnail
	last[len(last)-1].Footer.Text = m.Footer
	return pages
}
