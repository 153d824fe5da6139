package bot

import (
	"context"
	"time"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// history implements [chat.History].
type history struct {
	rest *discord.Client
	self *identity
}

// Read gives the messages of a channel from a time on.
func (h history) Read(ctx context.Context, place chat.Place, since time.Time, most int) ([]chat.Written, error) {
	messages, err := h.since(ctx, place.Channel, since, most)
	var written []chat.Written
	for _, m := range messages {
		written = append(written, h.self.written(m))
	}
	return written, classify(err)
}

// since reads up to most messages, oldest first. If any page cannot be read, it gives none.
func (h history) since(ctx context.Context, in chat.ChannelID, from time.Time, most int) ([]discord.Chat, error) {
	if h.self.id() == "" {
		return nil, errNotEnrolled
	}
	var messages []discord.Chat
	for after := discord.IDBefore(from); len(messages) < most; {
		page, err := h.rest.History(ctx, in, after)
		if err != nil {
			return nil, err
		}
		messages = append(messages, page...)
		if len(page) < discord.PageSize {
			break
		}
		after = page[len(page)-1].ID
	}
	return messages[:min(len(messages), most)], nil
}
