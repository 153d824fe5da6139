package bot

import (
	"slices"
	"strings"
	"sync"
	"time"

	"scionbot/commands/chat"
	"scionbot/engine/lists"
)

// repostDelay is the longest that a proxy bot is taken to need for a repost.
const repostDelay = 10 * time.Second

// originals holds people's messages of the last few seconds, in memory alone. Nothing in a proxy bot's repost
// names its writer, so that is found by matching it with the message that it replaces.
type originals struct {
	mu     sync.Mutex
	recent []*original
}

type original struct {
	chat.Written
	channel           chat.ChannelID
	deleted, replaced bool
}

func (o *originals) add(channel chat.ChannelID, post chat.Written) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.recent) > 0 && post.At.Sub(o.recent[0].At) > repostDelay {
		o.recent[0], o.recent = nil, o.recent[1:]
	}
	o.recent = append(o.recent, &original{Written: post, channel: channel})
}

func (o *originals) noteDeleted(ids []chat.MessageID) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, m := range o.recent {
		m.deleted = m.deleted || slices.Contains(ids, m.ID)
	}
}

// attribute gives a repost its writer and the message that it replaces, unless it could be either of two people's.
func (o *originals) attribute(channel chat.ChannelID, repost chat.Written) chat.Written {
	o.mu.Lock()
	defer o.mu.Unlock()
	var likely []*original
	for _, m := range o.recent {
		if m.channel == channel && repost.At.Sub(m.At).Abs() <= repostDelay && m.couldBecome(repost) {
			likely = append(likely, m)
		}
	}
	likely = lists.Narrow(likely,
		func(m *original) bool { return !m.replaced },
		func(m *original) bool { return m.deleted })
	if len(likely) == 0 || slices.ContainsFunc(likely, func(m *original) bool { return m.Author != likely[0].Author }) {
		return repost
	}
	source := likely[len(likely)-1]
	source.replaced, repost.Author, repost.Replaces = true, source.Author, source.ID
	return repost
}

// couldBecome compares only a repost's last line, since a proxy bot may put a quotation above a reply.
func (m *original) couldBecome(repost chat.Written) bool {
	if repost.Unread {
		return !m.replaced
	}
	text := strings.TrimSpace(repost.Text)
	if text == "" {
		return len(m.Pictures) > 0 && len(repost.Pictures) > 0
	}
	return strings.Contains(m.Text, text[strings.LastIndexByte(text, '\n')+1:])
}
