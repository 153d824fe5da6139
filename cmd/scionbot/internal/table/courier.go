package table

import (
	"context"
	"slices"
	"strings"

	"scionbot/commands"
)

type noticeKind string

const (
	posted   noticeKind = "post"
	edited   noticeKind = "edit"
	pinned   noticeKind = "pin"
	unpinned noticeKind = "unpin"
	spoken   noticeKind = "speech"
	deleted  noticeKind = "delete"
)

// notice is something that the bot did unasked.
type notice struct {
	Kind    noticeKind         `json:"kind"`
	Channel commands.ChannelID `json:"channel"`
	Pings   []commands.UserID  `json:"pings"`
	content
}

func (c *chat) notify(kind noticeKind, place commands.Place, shown content, pings ...commands.UserID) {
	c.notices = append(c.notices, notice{kind, place.Channel, append([]commands.UserID{}, pings...), shown})
}

func (c *chat) takeNotices() []notice {
	c.mu.Lock()
	defer c.mu.Unlock()
	notices := append([]notice{}, c.notices...)
	c.notices = nil
	return notices
}

func (c *chat) Post(_ context.Context, post commands.Post) (commands.MessageID, error) {
	id := commands.MessageID(c.newID())
	c.mu.Lock()
	defer c.mu.Unlock()
	shown, err := c.read(post.Message)
	if err != nil {
		return "", err
	}
	var lead strings.Builder
	for _, user := range post.Pings {
		lead.WriteString("@" + string(user) + " ")
	}
	shown.Text = joinLines(strings.TrimSpace(lead.String()+plain(post.Lead, c.now())), shown.Text)
	c.messages = append(c.messages, &message{id: id, place: post.Place})
	c.find(post.Place, id).offer(post.Message)
	c.notify(posted, post.Place, shown, post.Pings...)
	return id, nil
}

func (c *chat) Edit(_ context.Context, place commands.Place, id commands.MessageID, m commands.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.find(place, id).offer(m)
	shown, err := c.read(m)
	if err == nil {
		c.notify(edited, place, shown)
	}
	return err
}

func (c *chat) Pin(_ context.Context, place commands.Place, _ commands.MessageID, pin bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if pin {
		c.notify(pinned, place, textContent("Pinned"))
	} else {
		c.notify(unpinned, place, textContent("Unpinned"))
	}
	return nil
}

func (c *chat) Speak(_ context.Context, speech commands.Speech) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.notify(spoken, speech.Place, textContent(speech.Name+": "+plain(speech.Text, c.now())))
	return nil
}

// find gives the message with an id. One from an earlier sitting is older than all the rest.
func (c *chat) find(place commands.Place, id commands.MessageID) *message {
	for _, m := range slices.Backward(c.messages) {
		if m.id == id {
			return m
		}
	}
	c.messages = slices.Insert(c.messages, 0, &message{id: id, place: place})
	return c.messages[0]
}

// AwaitReplies has nothing to wait for: a step's reply is shown before its notices.
func (c *chat) AwaitReplies(context.Context, commands.Place) {}

func (c *chat) SetButtons(_ context.Context, place commands.Place, id commands.MessageID, from commands.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.find(place, id).offer(from)
	return nil
}

func (c *chat) Delete(_ context.Context, place commands.Place, id commands.MessageID) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.messages = slices.DeleteFunc(c.messages, func(m *message) bool { return m.id == id })
	c.notify(deleted, place, textContent("Deleted"))
	return nil
}
