package fit

import (
	"regexp"
	"slices"
	"strings"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

const maxUsername = 80

// reserved matches the names that Discord is known to refuse for a webhook.
var reserved = regexp.MustCompile("(?i)clyde|discord|```|^(everyone|here|)$")

// Speakable reports whether a webhook may post under a name, so far as that is known without asking.
func Speakable(name string) bool {
	name = strings.TrimSpace(name)
	return !reserved.MatchString(name) && length(name) <= maxUsername
}

// Voiced returns the messages of a post that a webhook sends under its voice.
func Voiced(post chat.Post) []discord.Message {
	voice := post.Voice
	post.Voice = nil
	parts := Post(post)
	for i := range parts {
		parts[i].Username, parts[i].AvatarURL = strings.TrimSpace(voice.Name), Address(voice.Portrait)
	}
	return parts
}

// Post returns the messages of a post under the bot's name. Its pings and lead go in the content,
// since a mention in an embed pings nobody.
func Post(post chat.Post) []discord.Message {
	var pings []chat.UserID
	var lead strings.Builder
	for _, user := range post.Pings {
		if !slices.Contains(pings, user) {
			pings = append(pings, user)
			lead.WriteString(mention(user) + " ")
		}
	}
	lead.WriteString(post.Lead)
	if post.Link != "" {
		lead.WriteString(" " + Link(post.Place, post.Link))
	}
	var speaker string
	if post.Voice != nil {
		// Users' text cannot hold a heading, so nobody can make their words run on under another's name.
		speaker = "### " + escape(clip(strings.TrimSpace(post.Voice.Name), maxUsername)) + "\n"
	}

	parts := layOut(speaker, strings.TrimSpace(lead.String()), post.Message)
	if len(parts) == 0 {
		parts = append(parts, discord.Text(ellipsis))
	}
	for i := range parts {
		for len(pings) > 0 && strings.Contains(parts[i].Content, mention(pings[0])) {
			parts[i].AllowedMentions.Users = append(parts[i].AllowedMentions.Users, pings[0])
			pings = pings[1:]
		}
	}
	return parts
}

// Within returns a post as exactly count messages, with its controls on the last. It is for an edit, which can add
// no message. Text that has outgrown them runs on in an embed, as far as that holds it.
func Within(post chat.Post, count int) []discord.Message {
	if !post.Message.Plain && count == 1 {
		post.Message = shortened(post.Message)
	}
	parts := Post(post)
	if len(parts) > count {
		var overflow chat.Message
		for _, part := range parts[count:] {
			overflow.Body += part.Content + "\n\n"
		}
		if last := &parts[count-1]; len(last.Embeds) == 0 && strings.TrimSpace(overflow.Body) != "" {
			last.Embeds = One(overflow).Embeds
		}
		parts = parts[:count]
	}
	for len(parts) < count {
		parts[len(parts)-1].Components = []discord.Row{}
		parts = append(parts, discord.Text("-# "+ellipsis))
	}
	parts[count-1].Components = Rows(post.Message)
	return parts
}

func mention(user chat.UserID) string { return "<@" + string(user) + ">" }

// Link is the address that jumps to a message.
func Link(place chat.Place, id chat.MessageID) string {
	return "https://discord.com/channels/" + string(place.Guild) + "/" + string(place.Channel) + "/" + string(id)
}
