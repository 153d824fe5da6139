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
	c.messages = append(c.messages, &message{id: id, place: post.Place, buttons: post.Message.Buttons})
	c.notify(posted, post.Place, shown, post.Pings...)
	return id, nil
}

func (c *chat) Edit(_ context.Context, place commands.Place, id commands.MessageID, m commands.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.messages, func(old *message) bool { return old.id == id }); i >= 0 {
		c.messages[i].buttons = m.Buttons
	} else {
		// It was posted at an earlier sitting, so it is older than all the rest.
		c.messages = slices.Insert(c.messages, 0, &message{id: id, place: place, buttons: m.Buttons})
	}
	// A board is redrawn after nearly every step, which would fill the folder with pictures.
	m.Picture = nil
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
