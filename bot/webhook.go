package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

const webhookName = "Scion characters"

var errNotEnrolled = errors.New("the bot cannot yet tell its own messages and webhooks")

// asPosterOf changes a post as the bot or the webhook that made it.
func (c *courier) asPosterOf(ctx context.Context, sent chat.Sent, change func(discord.Poster) error) error {
	if sent.Webhook == "" {
		return change(discord.Poster{Place: sent.Place})
	}
	place, err := c.places.locate(ctx, sent.Place)
	if err != nil {
		return err
	}
	return c.asWebhook(ctx, place, func(by discord.Poster) error {
		if by.Webhook.ID != sent.Webhook {
			return chat.ErrWebhookGone
		}
		return change(by)
	})
}

// asWebhook acts as the bot's webhook in a place. If that has been deleted, it makes another and tries once more.
func (c *courier) asWebhook(ctx context.Context, place chat.Place, act func(discord.Poster) error) error {
	err := c.through(ctx, place, act)
	if stale(err) {
		err = c.through(ctx, place, act)
	}
	return err
}

// stale reports whether a webhook has been deleted or given a new token.
func stale(err error) bool {
	return discord.CodeOf(err) == discord.UnknownWebhook || discord.CodeOf(err) == discord.TokenExpired
}

// channelWebhook is the bot's webhook in one channel, once it is known. Its token is kept only in memory.
type channelWebhook struct {
	// The lock is held while it is looked up, so that two speakers do not make one each.
	sync.Mutex
	discord.Webhook
}

func (c *courier) through(ctx context.Context, place chat.Place, act func(discord.Poster) error) error {
	channel := cmp.Or(place.Parent, place.Channel)
	kept, application := c.webhookOf(channel), c.self.id()
	if application == "" {
		return errNotEnrolled
	}
	webhook, err := kept.find(ctx, c.rest, channel, application)
	if discord.CodeOf(err) == discord.MissingPermissions {
		c.places.learnVoiceless(place.Channel)
	}
	if err != nil {
		return err
	}
	err = act(discord.Poster{Place: place, Webhook: webhook})
	if stale(err) {
		kept.Lock()
		defer kept.Unlock()
		kept.Webhook = discord.Webhook{}
	}
	return err
}

func (c *courier) webhookOf(channel chat.ChannelID) *channelWebhook {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.webhooks[channel] == nil {
		c.webhooks[channel] = &channelWebhook{}
	}
	return c.webhooks[channel]
}

// find looks the webhook up, or makes it.
func (w *channelWebhook) find(
	ctx context.Context, client *discord.Client, channel chat.ChannelID, application discord.ApplicationID,
) (discord.Webhook, error) {
	w.Lock()
	defer w.Unlock()
	if w.ID != "" {
		return w.Webhook, nil
	}
	all, err := client.Webhooks(ctx, channel)
	if err != nil {
		return discord.Webhook{}, err
	}
	ours := func(hook discord.Webhook) bool { return hook.Application == application && hook.Token != "" }
	if at := slices.IndexFunc(all, ours); at >= 0 {
		w.Webhook = all[at]
	} else {
		w.Webhook, err = client.CreateWebhook(ctx, channel, webhookName)
	}
	return w.Webhook, err
}
