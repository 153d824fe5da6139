package chat

import (
	"context"
	"errors"
	"time"
)

// Voice is the character under whose name a post appears.
type Voice struct {
	// Name is plain text.
	Name string `json:"name"`
	// Portrait is the https address of a picture.
	Portrait string `json:"portrait,omitempty"`
}

// Post is a message that the bot sends by itself, and not as a reply: a card, a board, a ping or a speech.
type Post struct {
	Place Place `json:"place"`
	// Voice, if set, is whose post it is. A speech is a Plain Body with a Voice.
	Voice *Voice `json:"voice,omitempty"`
	// Pings are mentioned at the start of the post. Nobody else is ever pinged.
	// In a private thread only its members are mentioned, since a mention would let anyone else in.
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

// WebhookID names what posts under a character's name.
type WebhookID string

// Sent is what a Post became. Keep all of it: a Courier needs every field to change the post later.
type Sent struct {
	Place Place `json:"place"`
	// ID is the post's first message, and usually its only one.
	ID MessageID `json:"id,omitempty"`
	// More lists the further messages of a post that had to be split, with spaces between them.
	More string `json:"more,omitempty"`
	// Webhook made it, and alone can change it. It is empty for a post under the bot's name.
	Webhook WebhookID `json:"webhook,omitempty"`
}

// Sought describes a post that may or may not have reached its channel.
type Sought struct {
	// Post is as it was tried.
	Post Post
	// Answering, if set, is the request whose public reply is sought. Of the Post, only the Place is then used.
	Answering InteractionID
	// Since is when it was first tried.
	Since time.Time
	// Taken, if set, reports a message that is known to be another post.
	Taken func(MessageID) bool
}

// Courier carries posts to a front end. It must be safe for concurrent use.
//
// An error wraps ErrGone, ErrForbidden or ErrRejected if trying again would not help. Any other error leaves it
// unknown whether the change was made, and the Courier does not send a post again by itself.
type Courier interface {
	// Post sends a post, split at paragraphs if it must be. If its Voice cannot be used, it goes under the bot's
	// name with the character's name shown, unless a filter has blocked its text.
	Post(ctx context.Context, post Post) (Sent, error)
	// Edit replaces a post whole, cut to fit the messages that it has. It pings nobody.
	Edit(ctx context.Context, sent Sent, post Post) error
	// SetButtons gives a post the controls of a message, and leaves the rest of it alone.
	SetButtons(ctx context.Context, sent Sent, from Message) error
	// Delete deletes a post.
	Delete(ctx context.Context, sent Sent) error
	// Pin pins a post, or unpins it.
	Pin(ctx context.Context, sent Sent, pinned bool) error
	// Find reads the channel's history for a post, and returns the zero Sent if it is not there.
	// If only some of its messages are there, it takes those down, so that the post can be sent again.
	Find(ctx context.Context, sought Sought) (Sent, error)
	// Whisper adds a private message to a Reply with MayWhisper, for as long as the front end allows.
	Whisper(ctx context.Context, place Place, to InteractionID, message Message) error
}

// What a Courier reports when trying again would not help.
var (
	// ErrGone means that the message or its channel was deleted.
	ErrGone = errors.New("it has been deleted")
	// ErrForbidden means that a permission is missing or the thread is locked.
	ErrForbidden = errors.New("the bot is not allowed to")
	// ErrRejected means that this was turned down for another lasting reason, such as a full list of pins.
	ErrRejected = errors.New("it was turned down")
)

// What a Courier may wrap as well, to give the cause.
var (
	// ErrNoAccess goes with ErrForbidden: the bot cannot see the channel, or is not in the private thread.
	ErrNoAccess = errors.New("it has no access there")
	// ErrNotInServer goes with ErrForbidden: the app was added without its bot, or the bot has been removed.
	ErrNotInServer = errors.New("it is no member of that server")
	// ErrThreadLocked goes with ErrForbidden.
	ErrThreadLocked = errors.New("the thread is locked")
	// ErrTextBlocked goes with ErrRejected: a filter caught the text.
	ErrTextBlocked = errors.New("the text was blocked")
	// ErrWebhookGone goes with ErrRejected: the post is still there, but what alone could change it was deleted.
	ErrWebhookGone = errors.New("its webhook has been deleted")
	// ErrEditsCapped is worth another try: edits of old messages are being rationed.
	ErrEditsCapped = errors.New("edits of old messages are capped")
)
