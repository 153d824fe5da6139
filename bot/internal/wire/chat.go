package wire

import (
	"cmp"

	"scionbot/commands/chat"
)

// MessageMenu is the type of a command that is offered on a message.
const MessageMenu CommandType = 3

// CommandType is left out for a slash command.
type CommandType int

// Chat is a message as an event or a menu gives it.
type Chat struct {
	ID          chat.MessageID `json:"id"`
	Type        int            `json:"type"`
	Guild       chat.GuildID   `json:"guild_id"`
	Channel     chat.ChannelID `json:"channel_id"`
	Content     string         `json:"content"`
	Webhook     chat.WebhookID `json:"webhook_id"`
	Application ApplicationID  `json:"application_id"`
	Author      struct {
		ID         chat.UserID `json:"id"`
		Username   string      `json:"username"`
		GlobalName string      `json:"global_name"`
		Bot        bool        `json:"bot"`
	} `json:"author"`
	Member struct {
		Nick string `json:"nick"`
	} `json:"member"`
}

// ByPerson reports a plain message or a reply that no bot or webhook wrote.
func (c Chat) ByPerson() bool {
	const plain, reply = 0, 19
	return (c.Type == plain || c.Type == reply) && c.Webhook == "" && !c.Author.Bot
}

// Written is the message as the commands of one application see it.
func (c Chat) Written(own ApplicationID) chat.Written {
	w := chat.Written{
		ID:   c.ID,
		At:   Minted(c.ID),
		Text: c.Content,
		Name: cmp.Or(c.Member.Nick, c.Author.GlobalName, c.Author.Username),
		Ours: own != "" && (c.Application == own || string(c.Author.ID) == string(own)),
	}
	if c.ByPerson() {
		w.Author = c.Author.ID
	}
	return w
}

// ReadsChat reports whether the host has switched Message Content on.
func (a Application) ReadsChat() bool {
	const approved, limited = 1 << 18, 1 << 19
	return a.Flags&(approved|limited) != 0
}
