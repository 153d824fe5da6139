package fit

import (
	"slices"
	"strings"

	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

// Post returns the messages of a post. Its pings and lead go in the content,
// since a mention in an embed pings nobody.
func Post(post chat.Post) []wire.Message {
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

	parts := Parts(post.Message)
	contents := split(lead.String(), maxContent)
	if len(parts) == 0 {
		parts = append(parts, wire.Text("…"))
	}
	for i, content := range contents {
		if i < len(contents)-1 {
			parts = slices.Insert(parts, i, wire.Text(""))
		}
		parts[i].Content = content
		for len(pings) > 0 && strings.Contains(content, mention(pings[0])) {
			parts[i].AllowedMentions.Users = append(parts[i].AllowedMentions.Users, pings[0])
			pings = pings[1:]
		}
	}
	return parts
}

func mention(user chat.UserID) string { return "<@" + string(user) + ">" }

// Link is the address that jumps to a message.
func Link(place chat.Place, id chat.MessageID) string {
	return "https://discord.com/channels/" + string(place.Guild) + "/" + string(place.Channel) + "/" + string(id)
}
