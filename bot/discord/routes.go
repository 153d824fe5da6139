package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"scionbot/commands/chat"
)

// Register replaces the application's commands, and returns them with their ids.
func (c *Client) Register(ctx context.Context, application ApplicationID, list []Command) ([]Command, error) {
	var registered []Command
	err := c.do(ctx, call{
		name: "register commands", method: http.MethodPut, path: path("applications", string(application), "commands"),
		body: list, result: &registered,
	})
	return registered, err
}

// Callback gives an interaction its one callback. If that is a public message, it returns which.
func (c *Client) Callback(ctx context.Context, to *Interaction, callback Callback) (chat.MessageID, error) {
	message, _ := callback.Data.(Message)
	answer := call{
		name: "answer", method: http.MethodPost, path: path("interactions", string(to.ID), to.Token, "callback"),
		body: callback, files: message.Files, ownToken: true, interaction: true,
	}
	var answered Answered
	if callback.Type == SendMessage && message.Flags&Ephemeral == 0 {
		answer.path, answer.result = answer.path+"?with_response=true", &answered
	}
	err := c.do(ctx, answer)
	return answered.Interaction.Message, err
}

// FillIn replaces a deferral with a message.
func (c *Client) FillIn(ctx context.Context, to *Interaction, message Message) (chat.MessageID, error) {
	message.Flags = 0 // The deferral has fixed who sees it.
	return c.write(ctx, message, call{
		name: "fill in", method: http.MethodPatch, ownToken: true, interaction: true,
		path: path("webhooks", string(to.Application), to.Token, "messages", "@original"),
	})
}

// Withdraw deletes a deferral.
func (c *Client) Withdraw(ctx context.Context, to *Interaction) error {
	return c.do(ctx, call{
		name: "withdraw", method: http.MethodDelete, ownToken: true, interaction: true,
		path: path("webhooks", string(to.Application), to.Token, "messages", "@original"),
	})
}

// FollowUp adds a message to an answered interaction. It takes no nonce, so only a private one is tried again.
func (c *Client) FollowUp(ctx context.Context, to *Interaction, message Message) (chat.MessageID, error) {
	return c.write(ctx, message, call{
		name: "follow up", method: http.MethodPost, path: path("webhooks", string(to.Application), to.Token),
		ownToken: true, interaction: true, once: message.Flags&Ephemeral == 0,
	})
}

// Poster is who posts in a place: a webhook or, if that is zero, the bot itself. Only a message's poster can change it.
type Poster struct {
	Place   chat.Place
	Webhook Webhook
}

// Send posts a message. For a few minutes, Discord ignores a repeat of the bot's own that has the same nonce.
func (c *Client) Send(ctx context.Context, by Poster, message Message, nonce string) (chat.MessageID, error) {
	send := call{name: "send message", channel: by.Place.Channel, method: http.MethodPost, once: true}
	if by.Webhook.ID == "" {
		message.Nonce, message.EnforceNonce = nonce, true
		send.path = path("channels", string(by.Place.Channel), "messages")
		return c.write(ctx, message, send)
	}
	query := by.query()
	query.Set("wait", "true") // Without it, Discord reports success before it has tried.
	query.Set("with_components", "true")
	send.name, send.ownToken = "execute webhook", true
	send.path = path("webhooks", string(by.Webhook.ID), by.Webhook.Token) + "?" + query.Encode()
	return c.write(ctx, message, send)
}

// Edit replaces a message. Its name and portrait cannot change, and it pings nobody.
func (c *Client) Edit(ctx context.Context, by Poster, id chat.MessageID, message Message) error {
	message.Username, message.AvatarURL, message.AllowedMentions.Users = "", "", nil
	_, err := c.write(ctx, message, by.call("edit", http.MethodPatch, id))
	return err
}

// EditRows replaces a message's controls, and keeps the rest.
func (c *Client) EditRows(ctx context.Context, by Poster, id chat.MessageID, rows []Row) error {
	edit := by.call("edit", http.MethodPatch, id)
	edit.body = Rows{Components: rows, AllowedMentions: AllowedMentions{Parse: []string{}}}
	return c.do(ctx, edit)
}

// Delete deletes a message.
func (c *Client) Delete(ctx context.Context, by Poster, id chat.MessageID) error {
	return c.do(ctx, by.call("delete", http.MethodDelete, id))
}

// Message reads a message. A webhook can read its own without the Message Content intent.
func (c *Client) Message(ctx context.Context, by Poster, id chat.MessageID) (message Chat, err error) {
	read := by.call("get", http.MethodGet, id)
	read.result = &message
	err = c.do(ctx, read)
	return message, err
}

// call addresses one of the poster's messages.
func (p Poster) call(verb, method string, id chat.MessageID) call {
	c := call{name: verb + " message", channel: p.Place.Channel, method: method}
	if p.Webhook.ID == "" {
		c.path = path("channels", string(p.Place.Channel), "messages", string(id))
		return c
	}
	query := p.query()
	if method == http.MethodPatch {
		query.Set("with_components", "true")
	}
	c.name, c.ownToken = verb+" webhook post", true
	c.path = path("webhooks", string(p.Webhook.ID), p.Webhook.Token, "messages", string(id)) + "?" + query.Encode()
	return c
}

func (p Poster) query() url.Values {
	if p.Place.Parent == "" {
		return url.Values{}
	}
	return url.Values{"thread_id": {string(p.Place.Channel)}}
}

// write makes a call whose body is a message, and returns the message's id.
func (c *Client) write(ctx context.Context, message Message, call call) (chat.MessageID, error) {
	var sent Sent
	call.body, call.files, call.result = message, message.Files, &sent
	err := c.do(ctx, call)
	return sent.ID, err
}

// Reopen takes a thread out of the archive.
func (c *Client) Reopen(ctx context.Context, thread chat.ChannelID) error {
	return c.do(ctx, call{
		name: "reopen thread", channel: thread, method: http.MethodPatch, path: path("channels", string(thread)),
		body: map[string]bool{"archived": false},
	})
}

// InThread reports whether someone is a member of a thread.
func (c *Client) InThread(ctx context.Context, thread chat.ChannelID, user chat.UserID) (bool, error) {
	err := c.do(ctx, call{
		name: "get thread member", channel: thread, method: http.MethodGet,
		path: path("channels", string(thread), "thread-members", string(user)),
	})
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.Status == http.StatusNotFound {
		return false, nil
	}
	return err == nil, err
}

// AddToThread makes someone a member of a thread.
func (c *Client) AddToThread(ctx context.Context, thread chat.ChannelID, user chat.UserID) error {
	return c.do(ctx, call{
		name: "add thread member", channel: thread, method: http.MethodPut,
		path: path("channels", string(thread), "thread-members", string(user)),
	})
}

// Pin pins a message, or unpins it.
func (c *Client) Pin(ctx context.Context, channel chat.ChannelID, id chat.MessageID, pinned bool) error {
	method := http.MethodDelete
	if pinned {
		method = http.MethodPut
	}
	return c.do(ctx, call{
		name: "pin message", channel: channel, method: method,
		path: path("channels", string(channel), "messages", "pins", string(id)),
	})
}

// CreateWebhook adds a webhook to a channel.
func (c *Client) CreateWebhook(ctx context.Context, channel chat.ChannelID, name string) (Webhook, error) {
	var webhook Webhook
	err := c.do(ctx, call{
		name: "create webhook", channel: channel, method: http.MethodPost,
		path: path("channels", string(channel), "webhooks"),
		body: map[string]string{"name": name}, result: &webhook, once: true,
	})
	return webhook, err
}

// path escapes each segment, since an id may have come from an imported campaign.
func path(segments ...string) string {
	var joined strings.Builder
	for _, segment := range segments {
		joined.WriteString("/" + url.PathEscape(segment))
	}
	return joined.String()
}
