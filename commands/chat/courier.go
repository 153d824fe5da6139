package chat

import (
	"context"
	"errors"
)

// Post is a message that the bot sends unasked: a ping, a reminder or a board.
type Post struct {
	Place Place `json:"place"`
	// Pings are mentioned at the start of the post. Nobody else is ever pinged.
	Pings []UserID `json:"pings,omitempty"`
	// Lead is one line of Markdown after the pings, which a phone's notification shows.
	Lead string `json:"lead,omitempty"`
	// Link, if set, is a message in the same channel for the lead to point to.
	Link MessageID `json:"link,omitempty"`
	// Message may be empty, or hold only buttons, when there is a Lead.
	Message Message `json:"message,omitzero"`
	// Nonce, of at most 20 characters, is the same on every try of one post.
	Nonce string `json:"-"`
}

// Speech is an in-character post.
type Speech struct {
	Place Place `json:"place"`
	// Name is plain text.
	Name     string `json:"name"`
	Portrait string `json:"portrait,omitempty"`
	// Text is Markdown of at most 2,000 characters.
	Text string `json:"text"`
}

// Courier carries notices to a front end. Its errors wrap one of the three below
// when trying again would not help. It must be safe for concurrent use.
type Courier interface {
	// Post sends a post, split if it must be, and returns its first message.
	Post(ctx context.Context, post Post) (MessageID, error)
	// Edit replaces a message whole, cut to fit one message.
	Edit(ctx context.Context, place Place, id MessageID, message Message) error
	// Pin pins a message, or unpins it.
	Pin(ctx context.Context, place Place, id MessageID, pinned bool) error
	// Speak posts under a character's own name and portrait.
	Speak(ctx context.Context, speech Speech) error
}

// Tidier is a Courier that can take away what has been dealt with. Without one, that stays in the channel.
type Tidier interface {
	// AwaitReplies waits briefly for the replies now being sent in a place.
	AwaitReplies(ctx context.Context, place Place)
	// SetButtons gives a message the buttons of another, and leaves the rest of it alone.
	SetButtons(ctx context.Context, place Place, id MessageID, from Message) error
	Delete(ctx context.Context, place Place, id MessageID) error
}

// Whisperer is a Courier that can add a private message to a Reply with MayWhisper, for as long as
// its front end allows.
type Whisperer interface {
	Whisper(ctx context.Context, place Place, to InteractionID, message Message) error
}

// What a Courier may wrap as well, to give the cause.
var (
	// ErrNoAccess goes with ErrForbidden: the bot cannot see the channel, or is not in the private thread.
	ErrNoAccess = errors.New("it has no access there")
	// ErrThreadLocked goes with ErrForbidden.
	ErrThreadLocked = errors.New("the thread is locked")
	// ErrTextBlocked goes with ErrRejected: a filter caught the text.
	ErrTextBlocked = errors.New("the text was blocked")
	// ErrEditsCapped is worth another try: edits of old messages are being rationed.
	ErrEditsCapped = errors.New("edits of old messages are capped")
)

// What a Courier reports when trying again would not help.
var (
	// ErrGone means that the message or channel was deleted.
	ErrGone = errors.New("it has been deleted")
	// ErrForbidden means that a permission is missing or the thread is locked.
	ErrForbidden = errors.New("the bot is not allowed to")
	// ErrRejected means that this was turned down where a plain new post may not be: an edit
	// in an archived thread, a full pin list, a name no webhook may take.
	ErrRejected = errors.New("it was turned down")
)

// Spoken is a message that holds a Speech.
type Spoken struct {
	Place Place     `json:"place"`
	ID    MessageID `json:"id,omitempty"`
	// Webhook made it, and alone can change it. It is empty for a post of the bot's own.
	Webhook WebhookID `json:"webhook,omitempty"`
}

// WebhookID names what posts under a character's name.
type WebhookID string

// Reviser is a Courier that can change a Speech once it is out. Without one, only the log follows an edit.
type Reviser interface {
	// SpeakRevisably is Speak, and says which message it made.
	SpeakRevisably(ctx context.Context, speech Speech) (Spoken, error)
	// Revise gives a message new text or, with none, deletes it.
	Revise(ctx context.Context, message Spoken, text string) error
}
