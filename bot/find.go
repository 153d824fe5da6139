package bot

import (
	"context"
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
func (c *courier) Find(ctx context.Context, sought chat.Sought) (chat.Sent, error) {
	post := c.self.tappablePost(sought.Post)
	unclaimed, err := c.unclaimed(ctx, sought)
	if err != nil {
		return chat.Sent{}, classify(err)
	}
	var best chat.Sent
	bestLikeness := unlike
	for i, m := range unclaimed {
		if m.Answers.ID != "" {
			if m.Answers.ID == sought.Answering {
				return chat.Sent{Place: post.Place, ID: m.ID}, nil
			}
			continue
		}
		parts := fit.Post(post)
		if m.Webhook != "" {
			if post.Voice == nil || m.Author.Username != strings.TrimSpace(post.Voice.Name) {
				continue
			}
			parts = fit.Voiced(post)
		}
		if l := likenessOf(m, parts[0]); l > bestLikeness {
			best, bestLikeness = sentAs(post.Place, m.Webhook, partsFrom(unclaimed[i:], len(parts))), l
		}
	}
	return best, nil
}

// unclaimed lists the bot's messages since a post was tried that are not known to be other posts, oldest first.
func (c *courier) unclaimed(ctx context.Context, sought chat.Sought) ([]discord.Chat, error) {
	from := sought.Since.Add(-clockSlack)
	messages, err := history{c.rest, c.self}.since(ctx, sought.Post.Place.Channel, from, searched)
	return slices.DeleteFunc(messages, func(m discord.Chat) bool {
		return !m.IsPost() || !m.By(c.self.id()) || sought.Taken != nil && sought.Taken(m.ID)
	}), err
}

// partsFrom takes a post's first message, and those that the same poster sent next.
func partsFrom(messages []discord.Chat, most int) (ids []chat.MessageID) {
	for _, m := range messages {
		if len(ids) < most && m.Author == messages[0].Author && m.Answers.ID == "" {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// likeness is how sure it is that a message is a given post. History does not keep nonces, and the post may have
// changed since it was tried, so a message that only begins alike will do if there is none better.
type likeness int

const (
	unlike likeness = iota
	sameVoice
	sameStart
	sameText
)

func likenessOf(m discord.Chat, part discord.Message) likeness {
	shown, wanted := discord.Lines(m.Content, m.Embeds), discord.Lines(part.Content, part.Embeds)
	switch {
	case slices.Equal(shown, wanted):
		return sameText
	case len(shown) > 0 && len(wanted) > 0 && shown[0] == wanted[0]:
		return sameStart
	case m.Webhook != "": // Without Message Content, a webhook's posts are blank in history.
		return sameVoice
	}
	return unlike
}
