package standin

import (
	"slices"
)

const (
	messageMenu = 3
	// The intents that chat needs, and the application's flags that allow the second.
	guildMessages, messageContent = 1 << 9, 1 << 15
	contentAllowed                = 1<<18 | 1<<19
)

// allowedIntents are the privileged ones that the application's flags allow.
func (d *Discord) allowedIntents() int {
	if flags, _ := d.options.Application["flags"].(int); flags&contentAllowed != 0 && !d.options.RefusesContent {
		return messageContent
	}
	return 0
}

// Write sends an ordinary message. A name posts it through a proxy bot's webhook.
func (u *User) Write(in *Channel, text, proxied string) Message {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	m := &Message{ID: u.d.snowflake(), Channel: in, Sent: u.d.now(), Author: u.Name, Content: text, writer: u}
	if proxied != "" {
		m.Author, m.writer, m.webhook = proxied, nil, "1"
	}
	in.messages = append(in.messages, m)
	u.d.announce(*m)
	return *m
}

// Redeliver sends a message's event again.
func (d *Discord) Redeliver(m Message) { d.locked(func() { d.announce(m) }) }

func (d *Discord) announce(m Message) {
	for _, s := range d.sessions {
		if s.intents&guildMessages != 0 && s.intents&messageContent != 0 {
			s.dispatch("MESSAGE_CREATE", m.event())
		}
	}
}

func (m Message) event() object {
	event := m.json()
	event["type"], event["guild_id"] = 0, m.Channel.guild.ID
	embeds := []object{}
	for _, e := range m.Embeds {
		embeds = append(embeds, object{"title": e.Title, "description": e.Description})
	}
	event["embeds"] = embeds
	if m.answers != "" {
		event["interaction_metadata"] = object{"id": m.answers}
		event["webhook_id"], event["application_id"] = ApplicationID, ApplicationID
	}
	switch {
	case m.writer != nil:
		event["author"], event["member"] = object{"id": m.writer.ID, "username": m.writer.Name}, object{}
	case m.webhook != "":
		event["author"], event["webhook_id"] = object{"id": m.webhook, "username": m.Author, "bot": true}, m.webhook
		if m.Channel.d.webhooks[m.webhook] != nil {
			event["application_id"] = ApplicationID
		}
	default:
		event["author"] = object{"id": ApplicationID, "username": "scionbot", "bot": true}
	}
	return event
}

// Menu uses a registered menu on a message.
func (u *User) Menu(name string, on Message) *Exchange {
	u.d.t.Helper()
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	if !slices.Contains(u.d.menus, name) {
		u.d.t.Fatalf("there is no menu %q among %q", name, u.d.menus)
	}
	data := object{
		"type":      messageMenu,
		"name":      name,
		"target_id": on.ID,
		"resolved":  object{"messages": object{on.ID: on.event()}},
	}
	return u.interact(commandTyped, on.Channel, data, nil)
}

// webhookPost finds a message that a webhook made. In a thread that takes thread_id.
func (d *Discord) webhookPost(r *request) (*Message, *refusal) {
	w := d.webhooks[r.PathValue("webhook_id")]
	if w == nil || w.token != r.PathValue("webhook_token") {
		return nil, unknownWebhook
	}
	c := w.channel
	if thread := d.channels[r.URL.Query().Get("thread_id")]; thread != nil {
		c = thread
	}
	at := slices.IndexFunc(c.messages,
		func(m *Message) bool { return m.ID == r.PathValue("message_id") && m.webhook == w.id })
	if at < 0 {
		return nil, unknownMessage
	}
	return c.messages[at], nil
}

func (d *Discord) editWebhookPost(r *request) (any, *refusal) {
	m, err := d.webhookPost(r)
	if err != nil {
		return nil, err
	}
	_, edited, err := r.revise(*m)
	if err != nil {
		return nil, err
	}
	edited.Edits++
	*m = edited
	return m.json(), nil
}

func (d *Discord) deleteWebhookPost(r *request) (any, *refusal) {
	m, err := d.webhookPost(r)
	if err == nil {
		m.Channel.messages = slices.DeleteFunc(m.Channel.messages, func(other *Message) bool { return other == m })
	}
	return nil, err
}
