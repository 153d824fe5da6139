package courier

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"scionbot/bot/internal/fit"
	"scionbot/bot/internal/rest"
	"scionbot/bot/internal/wire"
	"scionbot/commands"
)

const (
	webhookName = "Scion characters"
	maxUsername = 80
)

// reserved matches the names that Discord is known to refuse.
var reserved = regexp.MustCompile(`(?i)clyde|discord|^(everyone|here|)$`)

// Speak posts under a character's own name and portrait.
func (c *Courier) Speak(ctx context.Context, speech commands.Speech) error {
	message := wire.Text(speech.Text)
	message.Username, message.AvatarURL = strings.TrimSpace(speech.Name), fit.Address(speech.Portrait)
	if reserved.MatchString(message.Username) || utf8.RuneCountInString(message.Username) > maxUsername {
		return fmt.Errorf("%w: no webhook may take that name", commands.ErrRejected)
	}
	c.yield(ctx, speech.Place.Channel)
	err := c.execute(ctx, speech.Place, message)
	if stale(err) {
		err = c.execute(ctx, speech.Place, message)
	}
	return classify(err)
}

// stale reports whether a webhook has been deleted or given a new token.
func stale(err error) bool {
	return rest.CodeOf(err) == rest.UnknownWebhook || rest.CodeOf(err) == rest.TokenExpired
}

func (c *Courier) execute(ctx context.Context, place commands.Place, message wire.Message) error {
	channel := cmp.Or(place.Parent, place.Channel)
	webhook, err := c.webhook(ctx, channel)
	if err != nil {
		return err
	}
	err = c.rest.Execute(ctx, webhook, place, message)
	if stale(err) {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.webhooks, channel)
	}
	return err
}

// webhook finds the bot's webhook in a channel, or makes it. Its token is kept only in memory.
func (c *Courier) webhook(ctx context.Context, channel commands.ChannelID) (wire.Webhook, error) {
	// The lock is held throughout so that two speakers do not make one each.
	c.mu.Lock()
	defer c.mu.Unlock()
	if webhook, ok := c.webhooks[channel]; ok {
		return webhook, nil
	}
	all, err := c.rest.Webhooks(ctx, channel)
	if err != nil {
		return wire.Webhook{}, err
	}
	var webhook wire.Webhook
	if at := slices.IndexFunc(all, c.owns); at >= 0 {
		webhook = all[at]
	} else if webhook, err = c.rest.CreateWebhook(ctx, channel, webhookName); err != nil {
		return wire.Webhook{}, err
	}
	c.webhooks[channel] = webhook
	return webhook, nil
}

func (c *Courier) owns(webhook wire.Webhook) bool {
	return webhook.Application == c.application && webhook.Token != ""
}
