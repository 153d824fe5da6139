package standin

import (
	"net/http"
	"slices"
	"time"
)

const (
	nonceLife = 5 * time.Minute
	maxPins   = 250
	// maxOldEdits is an hour's edits of old messages in one channel. Discord does not publish its figure.
	maxOldEdits = 30
)

// reach returns a request's channel, if the bot can see it.
func (d *Discord) reach(r *request) (*Channel, *refusal) {
	switch c := d.channels[r.PathValue("channel_id")]; {
	case c == nil:
		return nil, unknownChannel
	case !c.visible():
		return nil, missingAccess
	default:
		return c, nil
	}
}

// reachMessage returns a request's message, if it can be changed.
func (d *Discord) reachMessage(r *request) (*Message, *refusal) {
	c, err := d.reach(r)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(c.messages,
		func(m *Message) bool { return m.ID == r.PathValue("message_id") && !m.Private() })
	switch {
	case at < 0:
		return nil, unknownMessage
	case c.archived:
		return nil, threadArchived
	}
	return c.messages[at], nil
}

func (d *Discord) getChannel(r *request) (any, *refusal) {
	c, err := d.reach(r)
	if err != nil {
		return nil, err
	}
	channel := c.json(false)
	if c.parent == nil {
		channel["permission_overwrites"] = c.overwrites()
	}
	return channel, nil
}

func (d *Discord) createMessage(r *request) (any, *refusal) {
	c, err := d.reach(r)
	if err != nil {
		return nil, err
	}
	b, m, err := r.revise(Message{Channel: c, posted: true})
	send := SendMessages
	if c.parent != nil {
		send = SendInThreads
	}
	switch {
	case err != nil:
		return nil, err
	case c.kind == forumChannel:
		return nil, wrongChannelType
	case c.locked:
		return nil, threadLocked
	case !c.allows(send | m.needs()):
		return nil, missingPermissions
	case b.Flags&ephemeral != 0:
		return nil, badBody("only an interaction's message can be private")
	}
	for _, old := range slices.Backward(c.messages) {
		if b.EnforceNonce && b.Nonce != "" && old.nonce == b.Nonce && d.now().Sub(old.Sent) < nonceLife {
			return old.json(), nil
		}
	}
	m.nonce = b.Nonce
	d.publish(&m, b.AllowedMentions)
	return m.json(), nil
}

// revise reads a request's draft, and applies it to a copy of a message.
func (r *request) revise(m Message) (draft, Message, *refusal) {
	var b draft
	if err := r.decode(&b); err != nil {
		return b, m, err
	}
	m, err := b.applyTo(m, r.files)
	return b, m, err
}

func (m Message) needs() Permission {
	var needs Permission
	if len(m.Embeds) > 0 {
		needs |= EmbedLinks
	}
	if len(m.Files) > 0 {
		needs |= AttachFiles
	}
	return needs
}

func (d *Discord) editMessage(r *request) (any, *refusal) {
	m, err := d.reachMessage(r)
	if err != nil {
		return nil, err
	}
	c := m.Channel
	b, edited, err := r.revise(*m)
	switch {
	case err != nil:
		return nil, err
	case m.Author != "":
		return nil, notTheAuthor
	case m.posted && !c.allows(edited.needs()):
		return nil, missingPermissions
	case d.now().Sub(m.Sent) > time.Hour:
		c.oldEdits = slices.DeleteFunc(c.oldEdits, func(at time.Time) bool { return d.now().Sub(at) > time.Hour })
		if len(c.oldEdits) == maxOldEdits {
			return nil, tooManyOldEdits
		}
		c.oldEdits = append(c.oldEdits, d.now())
	}
	m.become(edited, b)
	return m.json(), nil
}

func (d *Discord) pin(r *request) (any, *refusal) {
	m, err := d.reachMessage(r)
	if err != nil {
		return nil, err
	}
	pinning, pins := r.Method == http.MethodPut, 0
	for _, other := range m.Channel.messages {
		if other.Pinned && other != m {
			pins++
		}
	}
	switch {
	case m.Channel.kind == voiceChannel:
		return nil, wrongChannelType
	case !m.Channel.allows(PinMessages):
		return nil, missingPermissions
	case pinning && pins >= maxPins:
		return nil, tooManyPins
	}
	if pinning && !m.Pinned {
		d.publish(&Message{Channel: m.Channel, kind: pinLine}, &allowedMentions{})
	}
	m.Pinned = pinning
	return nil, nil
}

func (d *Discord) deleteMessage(r *request) (any, *refusal) {
	m, err := d.reachMessage(r)
	if err != nil {
		return nil, err
	}
	if m.Author != "" {
		return nil, missingPermissions // only Manage Messages deletes what another posted
	}
	m.Channel.remove(m.ID)
	return nil, nil
}

// editChannel only reopens a thread.
func (d *Discord) editChannel(r *request) (any, *refusal) {
	c, err := d.reach(r)
	if err != nil {
		return nil, err
	}
	var body struct{ Archived *bool }
	switch err := r.decode(&body); {
	case err != nil:
		return nil, err
	case c.locked:
		return nil, threadLocked
	case c.parent == nil || body.Archived == nil || *body.Archived || !c.allows(SendInThreads):
		return nil, missingPermissions
	}
	c.archived = false
	return c.json(false), nil
}
