package bot

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"scionbot/bot/discord"
	"scionbot/bot/fit"
	"scionbot/commands/chat"
)

const (
	// clockSlack allows for a host's clock that is ahead of Discord's.
	clockSlack = time.Minute
	// searched bounds how many messages are read for one post.
	searched = 300
)

// Find reads a channel's history for the messages that a post became.
// History does not keep nonces, so a post is known by its text.
func (c *courier) Find(ctx context.Context, sought chat.Sought) (chat.Sent, error) {
	post, from := c.self.tappablePost(sought.Post), sought.Since.Add(-clockSlack)
	messages, err := history{c.rest, c.self}.since(ctx, post.Place.Channel, from, searched)
	if err != nil {
		return chat.Sent{}, classify(err)
	}
	messages = slices.DeleteFunc(messages, func(m discord.Chat) bool {
		taken := sought.Taken != nil && sought.Taken(m.ID)
		return taken || !m.IsPost() || !m.By(c.self.id()) || m.Answers.ID != sought.Answering
	})
	if sought.Answering != "" && len(messages) > 0 {
		return chat.Sent{Place: post.Place, ID: messages[len(messages)-1].ID}, nil
	}
	sent, err := c.findAmong(ctx, messages, post)
	return sent, classify(err)
}

// findAmong looks for a post's parts in order. If only the first few are there, it takes them down,
// so that the post can be sent again whole.
func (c *courier) findAmong(ctx context.Context, messages []discord.Chat, post chat.Post) (chat.Sent, error) {
	var ids []chat.MessageID
	var webhook chat.WebhookID
	for _, m := range messages {
		parts := fit.Post(post)
		if m.Webhook != "" && post.Voice != nil {
			parts = fit.Voiced(post)
		}
		if len(ids) > 0 && m.Webhook != webhook {
			continue
		}
		same, err := c.shows(ctx, post.Place, m, parts[len(ids)])
		if err != nil {
			return chat.Sent{}, err
		}
		if same {
			ids = append(ids, m.ID)
			webhook = m.Webhook
		}
		if len(ids) == len(parts) {
			return sentAs(post.Place, webhook, ids), nil
		}
	}
	if len(ids) == 0 {
		return chat.Sent{}, nil
	}
	return chat.Sent{}, c.Delete(ctx, sentAs(post.Place, webhook, ids))
}

// shows reports whether a message from history is one part of a post.
func (c *courier) shows(ctx context.Context, place chat.Place, m discord.Chat, part discord.Message) (bool, error) {
	if m.Webhook != "" && m.Author.Username != part.Username {
		return false, nil
	}
	if m.Webhook != "" && m.Content == "" && len(m.Embeds) == 0 {
		// Without Message Content, only the webhook itself can read its posts.
		err := c.asPosterOf(ctx, chat.Sent{Place: place, Webhook: m.Webhook}, func(by discord.Poster) (err error) {
			m, err = c.rest.Message(ctx, by, m.ID)
			return err
		})
		if err != nil && lasting(err) {
			return !gone(err), nil // It bears the name, and no other post claims it.
		} else if err != nil {
			return false, err
		}
	}
	return slices.Equal(wordsOf(m.Content, m.Embeds), wordsOf(part.Content, part.Embeds)), nil
}

// commandMention differs between two tries of a post if the commands were not yet registered at one of them.
var commandMention = regexp.MustCompile(`</([^:<>]+):\d+>`)

func wordsOf(content string, embeds []discord.Embed) []string {
	for _, e := range embeds {
		content += " " + e.Title + " " + e.Description + " " + e.Footer.Text
	}
	return strings.Fields(commandMention.ReplaceAllString(content, "`/$1`"))
}
