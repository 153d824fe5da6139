package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/rs/zerolog"

	"scionbot/bot/discord"
	"scionbot/bot/fit"
	"scionbot/commands/chat"
)

// nonceLength leaves room in Discord's 25 characters for the number of a part.
const nonceLength = 20

// courier implements [chat.Courier].
type courier struct {
	rest    *discord.Client
	self    *identity
	places  *directory
	replies *responder
	log     zerolog.Logger

	mu       sync.Mutex
	webhooks map[chat.ChannelID]*channelWebhook
}

// Whisper adds a private message to a reply, while Discord allows.
func (c *courier) Whisper(ctx context.Context, place chat.Place, to chat.InteractionID, message chat.Message) error {
	c.replies.yield(ctx, place.Channel)
	return c.replies.whisper(ctx, to, message)
}

// Post sends a post: under its voice if it has one that Discord takes, and otherwise under the bot's name.
func (c *courier) Post(ctx context.Context, post chat.Post) (chat.Sent, error) {
	c.replies.yield(ctx, post.Place.Channel)
	sent, err := c.post(ctx, c.self.tappablePost(post))
	return sent, c.judge(ctx, err, post.Place)
}

func (c *courier) post(ctx context.Context, post chat.Post) (sent chat.Sent, err error) {
	if post.Nonce == "" {
		post.Nonce = rand.Text()[:nonceLength]
	}
	if post.Voice != nil || len(post.Pings) > 0 {
		if post.Place, err = c.places.locate(ctx, post.Place); err != nil {
			return sent, err
		}
	}
	mayVoice := c.self.id() != "" && c.places.mayVoice(post.Place.Channel)
	if post.Voice != nil && mayVoice && fit.Speakable(post.Voice.Name) {
		err = c.asWebhook(ctx, post.Place, func(by discord.Poster) (err error) {
			sent, err = c.send(ctx, by, post.Nonce, fit.Voiced(post))
			return err
		})
		// What a filter has caught is not to be slipped past it under another name.
		if !lasting(err) || discord.Blocked(err) {
			return sent, err
		}
	}
	return c.send(ctx, discord.Poster{Place: post.Place}, post.Nonce, fit.Post(post))
}

// send posts the parts of a post. If Discord refuses one for good, it takes back those that went before.
func (c *courier) send(
	ctx context.Context, by discord.Poster, nonce string, parts []discord.Message,
) (chat.Sent, error) {
	if err := c.pingOnlyMembers(ctx, by.Place, parts); err != nil {
		return chat.Sent{}, err
	}
	var ids []chat.MessageID
	for i, part := range parts {
		id, err := c.rest.Send(ctx, by, part, nonce+"."+strconv.Itoa(i))
		if lasting(err) {
			_ = c.remove(ctx, by, ids) // The refusal is what the caller needs to hear of.
		}
		if err != nil {
			return chat.Sent{}, err
		}
		ids = append(ids, id)
	}
	return sentAs(by.Place, by.Webhook.ID, ids), nil
}

func sentAs(place chat.Place, webhook chat.WebhookID, ids []chat.MessageID) chat.Sent {
	sent := chat.Sent{Place: place, ID: ids[0], Webhook: webhook}
	for _, id := range ids[1:] {
		sent.More = strings.TrimSpace(sent.More + " " + string(id))
	}
	return sent
}

func messagesOf(sent chat.Sent) []chat.MessageID {
	ids := []chat.MessageID{sent.ID}
	for id := range strings.FieldsSeq(sent.More) {
		ids = append(ids, chat.MessageID(id))
	}
	return ids
}

// Edit replaces a post whole.
func (c *courier) Edit(ctx context.Context, sent chat.Sent, post chat.Post) error {
	post = c.self.tappablePost(post)
	post.Place = sent.Place
	if sent.Webhook != "" {
		post.Voice = nil // The message bears the name already.
	}
	ids := messagesOf(sent)
	parts := fit.Within(post, len(ids))
	return c.change(ctx, sent, func(by discord.Poster) error {
		for i, id := range ids {
			if err := c.rest.Edit(ctx, by, id, parts[i]); err != nil && (i == 0 || !gone(err)) {
				return err
			}
		}
		return nil
	})
}

// SetButtons gives a post the controls of a message. That is not worth reopening a thread for.
func (c *courier) SetButtons(ctx context.Context, sent chat.Sent, from chat.Message) error {
	ids := messagesOf(sent)
	return classify(c.asPosterOf(ctx, sent, func(by discord.Poster) error {
		return c.rest.EditRows(ctx, by, ids[len(ids)-1], fit.Rows(from))
	}))
}

// Delete deletes a post, once any press of its buttons has been answered.
func (c *courier) Delete(ctx context.Context, sent chat.Sent) error {
	c.replies.yield(ctx, sent.Place.Channel)
	return c.change(ctx, sent, func(by discord.Poster) error { return c.remove(ctx, by, messagesOf(sent)) })
}

// remove deletes messages, and passes over any that has gone already.
func (c *courier) remove(ctx context.Context, by discord.Poster, ids []chat.MessageID) error {
	for _, id := range ids {
		if err := c.rest.Delete(ctx, by, id); err != nil && !gone(err) {
			return err
		}
	}
	return nil
}

// change changes a post. If its thread is archived, it reopens that and tries once more.
func (c *courier) change(ctx context.Context, sent chat.Sent, change func(discord.Poster) error) error {
	err := c.asPosterOf(ctx, sent, change)
	if discord.CodeOf(err) == discord.ThreadArchived {
		if err = c.rest.Reopen(ctx, sent.Place.Channel); err == nil {
			err = c.asPosterOf(ctx, sent, change)
		}
	}
	return c.judge(ctx, err, sent.Place)
}

// Pin pins a post, or unpins it. In a voice chat, which has no pins, it does nothing.
func (c *courier) Pin(ctx context.Context, sent chat.Sent, pinned bool) error {
	channel, err := c.places.channel(ctx, sent.Place.Channel)
	if err == nil && channel.HasPins() {
		err = c.rest.Pin(ctx, sent.Place.Channel, sent.ID, pinned)
	}
	return c.judge(ctx, err, sent.Place)
}

// judge classifies an error, and logs a lasting refusal with Discord's code and none of the text.
func (c *courier) judge(ctx context.Context, err error, place chat.Place) error {
	if lasting(err) {
		c.log.Warn().Err(err).Int("code", int(discord.CodeOf(err))).Str("channel", string(place.Channel)).
			Msg("Discord refused a notice")
	}
	if discord.CodeOf(err) == discord.MissingAccess && c.places.outOf(ctx, place.Guild) {
		return fmt.Errorf("%w: %w: %w", chat.ErrForbidden, chat.ErrNotInServer, err)
	}
	return classify(err)
}

// lasting reports an error that trying again would not mend. A rejected bot token is
// not one: the post can go once the host has replaced it.
func lasting(err error) bool {
	return discord.Final(err) && !discord.Unauthorized(err) || stale(err) || errors.Is(err, chat.ErrWebhookGone)
}

func gone(err error) bool { return discord.CodeOf(err) == discord.UnknownMessage }

// classify wraps an error in those of [chat.Courier] that describe it.
func classify(err error) error {
	switch code := discord.CodeOf(err); {
	case code == discord.UnknownChannel, code == discord.UnknownGuild, gone(err):
		return fmt.Errorf("%w: %w", chat.ErrGone, err)
	case code == discord.TooManyOldEdits:
		return fmt.Errorf("%w: %w", chat.ErrEditsCapped, err)
	case code == discord.MissingAccess:
		return fmt.Errorf("%w: %w: %w", chat.ErrForbidden, chat.ErrNoAccess, err)
	case code == discord.ThreadLocked:
		return fmt.Errorf("%w: %w: %w", chat.ErrForbidden, chat.ErrThreadLocked, err)
	case discord.Blocked(err):
		return fmt.Errorf("%w: %w: %w", chat.ErrRejected, chat.ErrTextBlocked, err)
	case discord.Forbidden(err):
		return fmt.Errorf("%w: %w", chat.ErrForbidden, err)
	case lasting(err):
		return fmt.Errorf("%w: %w", chat.ErrRejected, err)
	}
	return err
}
