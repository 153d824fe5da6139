package rest

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

// Application describes the application that the token belongs to.
func (c *Client) Application(ctx context.Context) (wire.Application, error) {
	var application wire.Application
	err := c.do(
		ctx,
		call{
			route:  route{name: "get application"},
			method: http.MethodGet,
			path:   "/applications/@me",
			result: &application,
		},
	)
	return application, err
}

// Register replaces the application's commands.
func (c *Client) Register(ctx context.Context, application wire.ApplicationID, list []wire.Command) error {
	return c.do(ctx, call{
		route: route{name: "register commands"}, method: http.MethodPut,
		path: path("applications", string(application), "commands"), body: list,
	})
}

// Gateway asks how many shards to run, and how many more sessions may start today.
func (c *Client) Gateway(ctx context.Context) (wire.GatewayAdvice, error) {
	var advice wire.GatewayAdvice
	err := c.do(
		ctx,
		call{route: route{name: "get gateway"}, method: http.MethodGet, path: "/gateway/bot", result: &advice},
	)
	return advice, err
}

// Callback gives an interaction its one callback. If that is a public message, it returns which.
func (c *Client) Callback(ctx context.Context, to *wire.Interaction, callback wire.Callback) (chat.MessageID, error) {
	message, _ := callback.Data.(wire.Message)
	answer := call{
		route: route{
			name: "answer",
		},
		method:      http.MethodPost,
		path:        path("interactions", string(to.ID), to.Token, "callback"),
		body:        callback,
		files:       message.Files,
		ownToken:    true,
		interaction: true,
	}
	var answered wire.Answered
	if callback.Type == wire.SendMessage && message.Flags&wire.Ephemeral == 0 {
		answer.path, answer.result = answer.path+"?with_response=true", &answered
	}
	err := c.do(ctx, answer)
	return answered.Interaction.Message, err
}

// FillIn replaces a deferral with a message.
func (c *Client) FillIn(ctx context.Context, to *wire.Interaction, message wire.Message) (chat.MessageID, error) {
	message.Flags = 0 // The deferral has fixed who sees it.
	var sent wire.Sent
	err := c.do(ctx, call{
		route: route{
			name: "fill in",
		},
		method:      http.MethodPatch,
		path:        path("webhooks", string(to.Application), to.Token, "messages", "@original"),
		body:        message,
		files:       message.Files,
		ownToken:    true,
		interaction: true,
		result:      &sent,
	})
	return sent.ID, err
}

// FollowUp adds a message to an answered interaction. It takes no nonce, and is
// retried all the same: a result shown twice is better than one never shown.
func (c *Client) FollowUp(ctx context.Context, to *wire.Interaction, message wire.Message) (chat.MessageID, error) {
	var sent wire.Sent
	err := c.do(ctx, call{
		route: route{
			name: "follow up",
		},
		method:      http.MethodPost,
		path:        path("webhooks", string(to.Application), to.Token),
		body:        message,
		files:       message.Files,
		ownToken:    true,
		interaction: true,
		result:      &sent,
	})
	return sent.ID, err
}

// Channel looks a channel up.
func (c *Client) Channel(ctx context.Context, id chat.ChannelID) (wire.Channel, error) {
	var channel wire.Channel
	err := c.do(
		ctx,
		call{
			route:  route{"get channel", id},
			method: http.MethodGet,
			path:   path("channels", string(id)),
			result: &channel,
		},
	)
	return channel, err
}

// Send posts a message. Sending it again with the same nonce, of at most 25 characters, is harmless.
func (c *Client) Send(
	ctx context.Context,
	channel chat.ChannelID,
	message wire.Message,
	nonce string,
) (chat.MessageID, error) {
	message.Nonce, message.EnforceNonce = nonce, true
	var sent wire.Sent
	err := c.do(ctx, call{
		route: route{
			"send message",
			channel,
		},
		method: http.MethodPost,
		path:   path("channels", string(channel), "messages"),
		body:   message,
		files:  message.Files,
		result: &sent,
	})
	return sent.ID, err
}

// Edit replaces a message.
func (c *Client) Edit(ctx context.Context, channel chat.ChannelID, id chat.MessageID, message wire.Message) error {
	return c.do(ctx, call{
		route: route{
			"edit message",
			channel,
		},
		method: http.MethodPatch,
		path:   path("channels", string(channel), "messages", string(id)),
		body:   message,
		files:  message.Files,
	})
}

// EditRows replaces a message's controls, and keeps the rest.
func (c *Client) EditRows(ctx context.Context, channel chat.ChannelID, id chat.MessageID, rows []wire.Row) error {
	return c.do(ctx, call{
		route: route{
			"edit message",
			channel,
		},
		method: http.MethodPatch,
		path:   path("channels", string(channel), "messages", string(id)),
		body:   wire.Rows{Components: rows, AllowedMentions: wire.AllowedMentions{Parse: []string{}}},
	})
}

// Delete deletes one of the bot's own messages.
func (c *Client) Delete(ctx context.Context, channel chat.ChannelID, id chat.MessageID) error {
	return c.do(
		ctx,
		call{
			route:  route{"delete message", channel},
			method: http.MethodDelete,
			path:   path("channels", string(channel), "messages", string(id)),
		},
	)
}

// Reopen takes a thread out of the archive.
func (c *Client) Reopen(ctx context.Context, thread chat.ChannelID) error {
	return c.do(ctx, call{
		route: route{"reopen thread", thread}, method: http.MethodPatch, path: path("channels", string(thread)),
		body: map[string]bool{"archived": false},
	})
}

// Pin pins a message, or unpins it.
func (c *Client) Pin(ctx context.Context, channel chat.ChannelID, id chat.MessageID, pinned bool) error {
	method := http.MethodDelete
	if pinned {
		method = http.MethodPut
	}
	return c.do(
		ctx,
		call{
			route:  route{"pin message", channel},
			method: method,
			path:   path("channels", string(channel), "messages", "pins", string(id)),
		},
	)
}

// Webhooks lists a channel's webhooks.
func (c *Client) Webhooks(ctx context.Context, channel chat.ChannelID) ([]wire.Webhook, error) {
	var webhooks []wire.Webhook
	err := c.do(
		ctx,
		call{
			route:  route{"list webhooks", channel},
			method: http.MethodGet,
			path:   path("channels", string(channel), "webhooks"),
			result: &webhooks,
		},
	)
	return webhooks, err
}

// CreateWebhook adds a webhook to a channel.
func (c *Client) CreateWebhook(ctx context.Context, channel chat.ChannelID, name string) (wire.Webhook, error) {
	var webhook wire.Webhook
	err := c.do(ctx, call{
		route: route{
			"create webhook",
			channel,
		},
		method: http.MethodPost,
		path:   path("channels", string(channel), "webhooks"),
		body:   map[string]string{"name": name},
		result: &webhook,
		once:   true,
	})
	return webhook, err
}

// Execute posts through a webhook.
func (c *Client) Execute(
	ctx context.Context,
	webhook wire.Webhook,
	place chat.Place,
	message wire.Message,
) (chat.MessageID, error) {
	query := inThread(place)
	query.Set("wait", "true") // without it, Discord reports success before it has tried
	var sent wire.Sent
	err := c.do(ctx, call{
		route: route{
			"execute webhook",
			place.Channel,
		},
		method:   http.MethodPost,
		path:     path("webhooks", webhook.ID, webhook.Token) + "?" + query.Encode(),
		body:     message,
		ownToken: true,
		once:     true,
		result:   &sent,
	})
	return sent.ID, err
}

// Revise gives a webhook's post new text or, with none, deletes it.
func (c *Client) Revise(
	ctx context.Context,
	webhook wire.Webhook,
	place chat.Place,
	id chat.MessageID,
	text string,
) error {
	revision := call{
		route: route{"revise webhook post", place.Channel}, method: http.MethodDelete, ownToken: true,
		path: path("webhooks", webhook.ID, webhook.Token, "messages", string(id)) + "?" + inThread(place).Encode(),
	}
	if text != "" {
		revision.method, revision.body = http.MethodPatch, wire.Text(text)
	}
	return c.do(ctx, revision)
}

func inThread(place chat.Place) url.Values {
	if place.Parent == "" {
		return url.Values{}
	}
	return url.Values{"thread_id": {string(place.Channel)}}
}

// path escapes each segment, since an id may have come from an imported campaign.
func path(segments ...string) string {
	var joined strings.Builder
	for _, segment := range segments {
		joined.WriteString("/" + url.PathEscape(segment))
	}
	return joined.String()
}
