package chat

import (
	"context"
	"time"
)

// Written is a message in a channel.
type Written struct {
	ID MessageID
	At time.Time
	// Text is as it was typed.
	Text     string
	Pictures []Picture
	// Unread means that the bot may not read this message, so its Text and Pictures are empty whatever it holds.
	Unread bool

	// Author is the person who wrote it, and is empty for a bot's. For a repost, it is whoever wrote the message
	// that it Replaces, and is empty if that is not known.
	Author UserID
	// Name is the one that it was posted under.
	Name string
	// Ours means that this bot posted it.
	Ours bool
	// Repost means that a proxy bot posted it under a character's name. Its dice are never rolled unasked.
	Repost bool
	// Replaces is the message that a repost has taken the place of. It is known only as the repost is sent.
	// The deletion of that message may be told before or after it.
	Replaces MessageID
}

// Picture is a file attached to a message.
type Picture struct {
	Name string
	// Description is its alt text, if it has any.
	Description string
}

// History reads what has been posted in a channel.
type History interface {
	// Read gives up to most messages from a time on, that moment included, oldest first and whoever posted them.
	// An empty answer proves nothing: it is also what a bot gets that may not read history.
	Read(ctx context.Context, place Place, since time.Time, most int) ([]Written, error)
}
