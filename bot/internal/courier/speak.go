package courier

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"scionbot/bot/internal/fit"
	"scionbot/bot/internal/rest"
	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

const (
	webhookName = "Scion characters"
	maxUsername = 80
)

// reserved matches the names that Discord is known to refuse.
var reserved = regexp.MustCompile(`(?i)clyde|discord|^(everyone|here|)$`)

// Speak posts under a character's own name and portrait.
func (c *Courier) Speak(ctx context.Context, speech chat.Speech) error {
	_, err := c.SpeakRevisably(ctx, speech)
	return err
}

// SpeakRevisably is Speak, and says which message it made.
func (c *Courier) SpeakRevisably(ctx context.Context, speech chat.Speech) (spoken chat.Spoken, err error) {
	message := wire.Text(speech.Text)
	message.Username, message.AvatarURL = strings.TrimSpace(speech.Name), fit.Address(speech.Portrait)
	if reserved.MatchString(message.Username) || utf8.RuneCountInString(message.Username) > maxUsername {
		return spoken, fmt.Errorf("%w: no webhook may take that name", chat.ErrRejected)
	}
	c.replies.Yield(ctx, speech.Place.Channel)
	post := func(webhook wire.Webhook) (err error) {
		spoken = chat.Spoken{Place: speech.Place, Webhook: chat.WebhookID(webhook.ID)}
		spoken.ID, err = c.rest.Execute(ctx, webhook, speech.Place, message)
		return err
	}
	if err = c.through(ctx, speech.Place, post); stale(err) {
		err = c.through(ctx, speech.Place, post)
	}
	if rest.CodeOf(err) == rest.MissingPermissions { // Manage Webhooks is optional, so this is no news
		return spoken, classify(err)
	}
	return spoken, c.judge(err, speech.Place)
}

// Revise gives a webhook's post new text or, with none, deletes it.
func (c *Courier) Revise(ctx context.Context, m chat.Spoken, text string) error {
	return classify(c.through(ctx, m.Place, func(webhook wire.Webhook) error {
		if chat.WebhookID(webhook.ID) != m.Webhook {
			return fmt.Errorf("%w: the webhook that made that post", chat.ErrGone)
		}
		return c.rest.Revise(ctx, webhook, m.Place, m.ID, text)
	}))
}

// stale reports whether a webhook has been deleted or given a new token.
func stale(err error) bool {
	return rest.CodeOf(err) == rest.UnknownWebhook || rest.CodeOf(err) == rest.TokenExpired
}

// channelWebhook is the bot's webhook in one channel, once it is known. Its token is kept only in memory.
type channelWebhook struct {
	// The lock is held while it is looked up, so that two speakers do not make one each.
	sync.Mutex
	wire.Webhook
}

func (c *Courier) through(ctx context.Context, place chat.Place, use func(wire.Webhook) error) error {
	channel := cmp.Or(place.Parent, place.Channel)
	kept, application := c.webhookOf(channel)
	if application == "" {
		return fmt.Errorf("%w: the bot cannot yet tell its own webhooks", chat.ErrRejected)
	}
	webhook, err := kept.find(ctx, c.rest, channel, application)
	if err != nil {
		return err
	}
	err = use(webhook)
	if stale(err) {
		kept.Lock()
		defer kept.Unlock()
		kept.Webhook = wire.Webhook{}
	}
	return err
}

func (c *Courier) webhookOf(channel chat.ChannelID) (*channelWebhook, wire.ApplicationID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.webhooks[channel] == nil {
		c.webhooks[channel] = &channelWebhook{}
	}
	return c.webhooks[channel], c.application
}

// find looks the webhook up, or makes it.
func (w *channelWebhook) find(
	ctx context.Context,
	client *rest.Client,
	channel chat.ChannelID,
	application wire.ApplicationID,
) (wire.Webhook, error) {
	w.Lock()
	defer w.Unlock()
	if w.ID != "" {
		return w.Webhook, nil
	}
	all, err := client.Webhooks(ctx, channel)
	if err != nil {
		return wire.Webhook{}, err
	}
	if at := slices.IndexFunc(
		all,
		func(hook wire.Webhook) bool { return hook.Application == application && hook.Token != "" },
	); at >= 0 {
		w.Webhook = all[at]
	} else {
		w.Webhook, err = client.CreateWebhook(ctx, channel, webhookName)
	}
	return w.Webhook, err
}
