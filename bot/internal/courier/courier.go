// Package courier carries notices to Discord: pings, boards and in-character posts.
package courier

import (
	"context"
	"crypto/rand"
	"fmt"
	"strconv"
	"sync"

	"scionbot/bot/internal/fit"
	"scionbot/bot/internal/rest"
	"scionbot/bot/internal/wire"
	"scionbot/commands"
)

// nonceLength leaves room in Discord's 25 characters for the number of a part.
const nonceLength = 20

// Courier implements [commands.Courier].
type Courier struct {
	rest        *rest.Client
	application wire.ApplicationID
	yield       func(context.Context, commands.ChannelID)

	mu       sync.Mutex
	webhooks map[commands.ChannelID]wire.Webhook
}

// New returns a Courier. It calls yield before each new post, to let replies in that channel go first.
func New(client *rest.Client, application wire.ApplicationID, yield func(context.Context, commands.ChannelID)) *Courier {
	return &Courier{rest: client, application: application, yield: yield, webhooks: map[commands.ChannelID]wire.Webhook{}}
}

// Post sends a post, and returns its first message.
func (c *Courier) Post(ctx context.Context, post commands.Post) (commands.MessageID, error) {
	c.yield(ctx, post.Place.Channel)
	if post.Nonce == "" {
		post.Nonce = rand.Text()[:nonceLength]
	}
	var first commands.MessageID
	for i, part := range fit.Post(post) {
		id, err := c.rest.Send(ctx, post.Place.Channel, part, post.Nonce+"."+strconv.Itoa(i))
		if err != nil {
			return "", classify(err)
		}
		if i == 0 {
			first = id
		}
	}
	return first, nil
}

// Edit replaces a message whole.
func (c *Courier) Edit(ctx context.Context, place commands.Place, id commands.MessageID, message commands.Message) error {
	return classify(c.rest.Edit(ctx, place.Channel, id, fit.One(message)))
}

// Pin pins a message, or unpins it.
func (c *Courier) Pin(ctx context.Context, place commands.Place, id commands.MessageID, pinned bool) error {
	return classify(c.rest.Pin(ctx, place.Channel, id, pinned))
}

// classify marks the errors that trying again would not mend. A rejected token is
// not one: the notice can go once the operator has replaced it.
func classify(err error) error {
	switch code := rest.CodeOf(err); {
	case code == rest.UnknownChannel, code == rest.UnknownGuild, code == rest.UnknownMessage:
		return fmt.Errorf("%w: %w", commands.ErrGone, err)
	case rest.Forbidden(err):
		return fmt.Errorf("%w: %w", commands.ErrForbidden, err)
	case rest.Final(err) && !rest.Unauthorized(err):
		return fmt.Errorf("%w: %w", commands.ErrRejected, err)
	}
	return err
}
