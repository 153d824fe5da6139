// Package courier carries notices to Discord: pings, boards and in-character posts.
package courier

import (
	"context"
	"crypto/rand"
	"fmt"
	"strconv"
	"sync"

	"github.com/rs/zerolog"

	"scionbot/bot/internal/fit"
	"scionbot/bot/internal/rest"
	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

// nonceLength leaves room in Discord's 25 characters for the number of a part.
const nonceLength = 20

// Replies is what answers interactions.
type Replies interface {
	// Yield waits briefly for the replies under way in a channel, so that a notice follows its cause.
	Yield(context.Context, chat.ChannelID)
	Whisper(context.Context, chat.InteractionID, chat.Message) error
}

// Courier implements [commands.Courier].
type Courier struct {
	rest    *rest.Client
	replies Replies
	log     zerolog.Logger

	mu          sync.Mutex
	application wire.ApplicationID
	webhooks    map[chat.ChannelID]*channelWebhook
}

// New returns a Courier.
func New(client *rest.Client, replies Replies, log zerolog.Logger) *Courier {
	return &Courier{rest: client, replies: replies, log: log, webhooks: map[chat.ChannelID]*channelWebhook{}}
}

// SetApplication says whose webhooks are the bot's own. Until then it speaks through none.
func (c *Courier) SetApplication(id wire.ApplicationID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.application = id
}

// Whisper adds a private message to a reply, while Discord allows.
func (c *Courier) Whisper(ctx context.Context, place chat.Place, to chat.InteractionID, message chat.Message) error {
	c.replies.Yield(ctx, place.Channel)
	return c.replies.Whisper(ctx, to, message)
}

// Post sends a post, and returns its first message.
func (c *Courier) Post(ctx context.Context, post chat.Post) (chat.MessageID, error) {
	c.replies.Yield(ctx, post.Place.Channel)
	if post.Nonce == "" {
		post.Nonce = rand.Text()[:nonceLength]
	}
	var first chat.MessageID
	for i, part := range fit.Post(post) {
		id, err := c.rest.Send(ctx, post.Place.Channel, part, post.Nonce+"."+strconv.Itoa(i))
		if err != nil {
			return "", c.judge(err, post.Place)
		}
		if i == 0 {
			first = id
		}
	}
	return first, nil
}

// Edit replaces a message whole.
func (c *Courier) Edit(ctx context.Context, place chat.Place, id chat.MessageID, message chat.Message) error {
	return c.judge(
		c.inOpenThread(ctx, place, func() error { return c.rest.Edit(ctx, place.Channel, id, fit.One(message)) }),
		place,
	)
}

// inOpenThread makes a change again, having reopened the thread, if its being archived was all that stood in the way.
func (c *Courier) inOpenThread(ctx context.Context, place chat.Place, change func() error) error {
	err := change()
	if rest.CodeOf(err) == rest.ThreadArchived && c.rest.Reopen(ctx, place.Channel) == nil {
		return change()
	}
	return err
}

// AwaitReplies waits briefly for the replies now being sent in a place.
func (c *Courier) AwaitReplies(ctx context.Context, place chat.Place) {
	c.replies.Yield(ctx, place.Channel)
}

// SetButtons gives a message the buttons of another. That is not worth reopening a thread for.
func (c *Courier) SetButtons(ctx context.Context, place chat.Place, id chat.MessageID, from chat.Message) error {
	return classify(c.rest.EditRows(ctx, place.Channel, id, fit.Rows(from)))
}

// Delete deletes a message, once any press of its buttons has been answered.
func (c *Courier) Delete(ctx context.Context, place chat.Place, id chat.MessageID) error {
	c.replies.Yield(ctx, place.Channel)
	return classify(c.rest.Delete(ctx, place.Channel, id))
}

// Pin pins a message, or unpins it.
func (c *Courier) Pin(ctx context.Context, place chat.Place, id chat.MessageID, pinned bool) error {
	return c.judge(c.rest.Pin(ctx, place.Channel, id, pinned), place)
}

// judge logs a refusal that is for good, with Discord's code and none of the text.
func (c *Courier) judge(err error, place chat.Place) error {
	if rest.Final(err) && !rest.Unauthorized(err) {
		c.log.Warn().Err(
			err,
		).Int(
			"code",
			int(rest.CodeOf(err)),
		).Str(
			"channel",
			string(place.Channel),
		).Msg(
			"Discord refused a notice",
		)
	}
	return classify(err)
}

// classify marks the errors that trying again would not mend. A rejected token is
// not one: the notice can go once the operator has replaced it.
func classify(err error) error {
	switch code := rest.CodeOf(err); {
	case code == rest.UnknownChannel, code == rest.UnknownGuild, code == rest.UnknownMessage:
		return fmt.Errorf("%w: %w", chat.ErrGone, err)
	case code == rest.TooManyOldEdits:
		return fmt.Errorf("%w: %w", chat.ErrEditsCapped, err)
	case code == rest.MissingAccess:
		return fmt.Errorf("%w: %w: %w", chat.ErrForbidden, chat.ErrNoAccess, err)
	case code == rest.ThreadLocked:
		return fmt.Errorf("%w: %w: %w", chat.ErrForbidden, chat.ErrThreadLocked, err)
	case rest.Blocked(err):
		return fmt.Errorf("%w: %w: %w", chat.ErrRejected, chat.ErrTextBlocked, err)
	case rest.Forbidden(err):
		return fmt.Errorf("%w: %w", chat.ErrForbidden, err)
	case rest.Final(err) && !rest.Unauthorized(err):
		return fmt.Errorf("%w: %w", chat.ErrRejected, err)
	}
	return err
}
