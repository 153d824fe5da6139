package discord

import "scionbot/commands/chat"

// Chat is a message as an event or a menu gives it.
type Chat struct {
	ID          chat.MessageID `json:"id"`
	Type        int            `json:"type"`
	Guild       chat.GuildID   `json:"guild_id"`
	Channel     chat.ChannelID `json:"channel_id"`
	Content     string         `json:"content"`
	Webhook     chat.WebhookID `json:"webhook_id"`
	Application ApplicationID  `json:"application_id"`
	// ChannelType is not always given.
	ChannelType *ChannelType `json:"channel_type"`
	// IDs takes the place of ID when several messages are deleted at once.
	IDs         []chat.MessageID `json:"ids"`
	Attachments []Attachment     `json:"attachments"`
	Embeds      []Embed          `json:"embeds"`
	Mentions    []Person         `json:"mentions"`
	// Answers is the interaction to which it is a reply.
	Answers struct {
		ID chat.InteractionID `json:"id"`
	} `json:"interaction_metadata"`
	Author User `json:"author"`
	Member struct {
		Nick string `json:"nick"`
	} `json:"member"`
}

// ByPerson reports a plain message or a reply that no bot or webhook wrote.
func (c Chat) ByPerson() bool {
	const plain, reply = 0, 19
	return (c.Type == plain || c.Type == reply) && c.Author.ID != "" && c.Webhook == "" && !c.Author.Bot
}

// IsRepost reports a message that another application's webhook posted unasked, as a proxy bot's does.
// The replies to other bots' commands come from webhooks too, but each answers an interaction.
func (c Chat) IsRepost(own ApplicationID) bool {
	return own != "" && c.IsPost() && c.Webhook != "" && c.Answers.ID == "" && !c.By(own)
}

// Named gives the names of those whom the message mentions.
func (c Chat) Named() map[chat.UserID]string {
	named := map[chat.UserID]string{}
	for _, person := range c.Mentions {
		named[person.ID] = person.Name()
	}
	return named
}

// IsPinLine reports the line that Discord adds to a channel when a message is pinned.
func (c Chat) IsPinLine() bool {
	const pinned = 6
	return c.Type == pinned
}

// Deleted lists the messages that an event says were deleted.
func (c Chat) Deleted() []chat.MessageID {
	if c.ID != "" {
		return []chat.MessageID{c.ID}
	}
	return c.IDs
}

// IsPost reports a message that someone sent, and not a line that Discord adds, as it does for a pin.
func (c Chat) IsPost() bool {
	const plain, reply, commandReply, menuReply = 0, 19, 20, 23
	return c.Type == plain || c.Type == reply || c.Type == commandReply || c.Type == menuReply
}

// By reports whether an application's bot or one of its webhooks sent the message.
func (c Chat) By(application ApplicationID) bool {
	return application != "" && (c.Application == application || string(c.Author.ID) == string(application))
}

// Written is the message as the commands of one application see it.
func (c Chat) Written(own ApplicationID) chat.Written {
	w := chat.Written{
		ID:     c.ID,
		At:     Minted(c.ID),
		Text:   c.Content,
		Name:   c.Author.Called(c.Member.Nick),
		Ours:   c.By(own),
		Repost: c.IsRepost(own),
	}
	for _, file := range c.Attachments {
		w.Pictures = append(w.Pictures, chat.Picture{Name: file.Filename, Description: file.Description})
	}
	if c.ByPerson() {
		w.Author = c.Author.ID
	}
	return w
}
