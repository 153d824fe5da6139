package standin

import "slices"

// Write sends an ordinary message, with any pictures.
func (u *User) Write(in *Channel, text string, pictures ...File) Message {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	m := &Message{Channel: in, Author: u.Name, Content: text, Files: pictures, writer: u}
	in.members[u.ID] = true
	u.d.publish(m, &allowedMentions{Parse: []string{"users"}})
	return *m
}

// Repost posts text under a name, as a proxy bot does. The test deletes the original, before or after.
func (c *Channel) Repost(name, text string) Message {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	m := &Message{Channel: c, Author: name, Content: text, webhook: proxyWebhook}
	c.d.publish(m, &allowedMentions{})
	return *m
}

// Rewrite edits a message, as its author might.
func (c *Channel) Rewrite(id, text string) {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	for _, m := range c.messages {
		if m.ID == id {
			m.Content, m.Edits = text, m.Edits+1
			c.d.announce("MESSAGE_UPDATE", *m)
		}
	}
}

// DeleteMessage deletes a message, as its author or a moderator might.
func (c *Channel) DeleteMessage(id string) { c.d.locked(func() { c.remove(id) }) }

// Purge deletes several messages at once, as a moderation bot might.
func (c *Channel) Purge(ids ...string) {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	c.messages = slices.DeleteFunc(c.messages, func(m *Message) bool { return slices.Contains(ids, m.ID) })
	for _, s := range c.listeners() {
		s.dispatch("MESSAGE_DELETE_BULK", object{"ids": ids, "channel_id": c.ID, "guild_id": c.guild.ID})
	}
}

func (c *Channel) remove(id string) {
	c.messages = slices.DeleteFunc(c.messages, func(m *Message) bool { return m.ID == id })
	for _, s := range c.listeners() {
		s.dispatch("MESSAGE_DELETE", object{"id": id, "channel_id": c.ID, "guild_id": c.guild.ID})
	}
}

// Redeliver sends a message's event again.
func (d *Discord) Redeliver(m Message) { d.locked(func() { d.announce("MESSAGE_CREATE", m) }) }

func (d *Discord) announce(name string, m Message) {
	for _, s := range m.Channel.listeners() {
		event := m.readable(s.intents&messageContent != 0)
		if !d.options.BareChannels {
			event["channel_type"] = m.Channel.kind
		}
		s.dispatch(name, event)
	}
}

// listeners are the sessions that hear of a channel's messages.
func (c *Channel) listeners() (sessions []*session) {
	for _, s := range c.d.sessions {
		if c.guild != nil && c.visible() && s.intents&guildMessages != 0 && c.guild.ticks%s.count == s.shard {
			sessions = append(sessions, s)
		}
	}
	return sessions
}

// The proxy bot's webhook and application.
const proxyWebhook, proxyApplication = "1100000000000000003", "1100000000000000004"

// event is a message as an event or a menu gives it.
func (m Message) event() object {
	event := m.json()
	embeds, attachments := []object{}, []object{}
	for _, e := range m.Embeds {
		footer := object{"text": e.Footer.Text}
		embeds = append(embeds, object{"title": e.Title, "description": e.Description, "footer": footer})
	}
	for _, f := range m.Files {
		attachments = append(attachments, object{"filename": f.Name, "description": f.Description})
	}
	event["type"], event["guild_id"] = m.kind, m.Channel.guild.ID
	event["embeds"], event["attachments"] = embeds, attachments
	event["author"] = object{"id": ApplicationID, "username": "scionbot", "bot": true}
	switch {
	case m.writer != nil:
		event["author"], event["member"] = object{"id": m.writer.ID, "username": m.writer.Name}, object{}
	case m.answers != "":
		event["interaction_metadata"] = object{"id": m.answers}
		event["webhook_id"], event["application_id"] = ApplicationID, ApplicationID
	case m.webhook != "":
		event["author"] = object{"id": m.webhook, "username": m.Author, "bot": true}
		event["webhook_id"], event["application_id"] = m.webhook, ApplicationID
		if m.webhook == proxyWebhook {
			event["application_id"] = proxyApplication
		}
	}
	return event
}
