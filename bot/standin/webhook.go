package standin

import (
	"maps"
	"regexp"
)

const maxWebhooks = 15

// WebhookTokenPrefix starts every webhook's token, so that a test can look for one in a log.
const WebhookTokenPrefix = "webhook-token-"

var reservedName = regexp.MustCompile(`(?i)clyde|discord|^(everyone|here)$`)

type webhook struct {
	id, name, token string
	channel         *Channel
}

func (w *webhook) json() object {
	return object{
		"id":             w.id,
		"type":           1,
		"name":           w.name,
		"token":          w.token,
		"channel_id":     w.channel.ID,
		"application_id": ApplicationID,
	}
}

// DeleteWebhooks deletes the channel's webhooks, as a moderator might.
func (c *Channel) DeleteWebhooks() {
	c.d.locked(func() { maps.DeleteFunc(c.d.webhooks, func(_ string, w *webhook) bool { return w.channel == c }) })
}

// webhooksOf returns a request's channel and its webhooks, if the bot may manage them.
func (d *Discord) webhooksOf(r *request) (*Channel, []object, *refusal) {
	c, err := d.reach(r)
	switch {
	case err != nil:
		return nil, nil, err
	case c.parent != nil:
		return nil, nil, wrongChannelType
	case !c.allows(ManageWebhooks):
		return nil, nil, missingPermissions
	}
	list := []object{}
	for _, w := range d.webhooks {
		if w.channel == c {
			list = append(list, w.json())
		}
	}
	return c, list, nil
}

func (d *Discord) listWebhooks(r *request) (any, *refusal) {
	_, list, err := d.webhooksOf(r)
	return list, err
}

func (d *Discord) createWebhook(r *request) (any, *refusal) {
	c, list, err := d.webhooksOf(r)
	if err != nil {
		return nil, err
	}
	if len(list) == maxWebhooks {
		return nil, tooManyWebhooks
	}
	var body struct{ Name string }
	if err := r.decode(&body); err != nil {
		return nil, err
	}
	if err := checkName(body.Name); err != nil {
		return nil, err
	}
	w := &webhook{id: d.snowflake(), name: body.Name, token: WebhookTokenPrefix + d.snowflake(), channel: c}
	d.webhooks[w.id] = w
	return w.json(), nil
}

func checkName(name string) *refusal {
	var a audit
	a.length("webhook name", name, 1, 80)
	a.require(!reservedName.MatchString(name), "the webhook name is reserved")
	return a.verdict()
}

// execute posts through a webhook. An interaction's follow-ups share the route.
func (d *Discord) execute(r *request) (any, *refusal) {
	if r.PathValue("webhook_id") == ApplicationID {
		return d.followUp(r)
	}
	w := d.webhooks[r.PathValue("webhook_id")]
	if w == nil || d.channels[w.channel.ID] == nil {
		return nil, unknownWebhook
	}
	c := w.channel
	if thread := r.URL.Query().Get("thread_id"); thread != "" {
		c = d.channels[thread]
	}
	switch {
	case w.token != r.PathValue("webhook_token"):
		return nil, tokenExpired
	case c == nil || c.root() != w.channel:
		return nil, unknownChannel
	case c.kind == forumChannel:
		return nil, wrongChannelType
	case c.locked:
		return nil, threadLocked
	}
	b, m, err := r.revise(Message{Channel: c, Author: w.name, webhook: w.id})
	if err == nil && b.Username != nil {
		m.Author, err = *b.Username, checkName(*b.Username)
	}
	if err != nil {
		return nil, err
	}
	m.Avatar = b.AvatarURL
	d.publish(&m, b.AllowedMentions)
	return m.json(), nil
}
