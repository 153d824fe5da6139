package standin

import (
	"net/http"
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

// SwitchContent turns the Message Content switch, as a host might in the developer portal.
func (d *Discord) SwitchContent(on bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.options.Application = map[string]any{"flags": 0}
	if on {
		d.options.Application["flags"] = contentAllowed
	}
}

// SendsContent reports whether a connected session gets the words of messages.
func (d *Discord) SendsContent() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.sessions {
		if s.socket != nil && s.intents&messageContent != 0 {
			return true
		}
	}
	return false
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
	switch {
	case at < 0:
		return nil, unknownMessage
	case c.archived && r.Method != http.MethodGet:
		return nil, threadArchived
	}
	return c.messages[at], nil
}

func (d *Discord) getWebhookPost(r *request) (any, *refusal) {
	m, err := d.webhookPost(r)
	if err != nil {
		return nil, err
	}
	return m.event(), nil
}

func (d *Discord) editWebhookPost(r *request) (any, *refusal) {
	m, err := d.webhookPost(r)
	if err != nil {
		return nil, err
	}
	b, edited, err := r.revise(*m)
	if err != nil {
		return nil, err
	}
	m.become(edited, b)
	return m.json(), nil
}

func (d *Discord) deleteWebhookPost(r *request) (any, *refusal) {
	m, err := d.webhookPost(r)
	if err == nil {
		m.Channel.remove(m.ID)
	}
	return nil, err
}
