package discord

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"scionbot/commands/chat"
)

// PageSize is the most messages that one reading of history gives.
const PageSize = 100

func get[T any](ctx context.Context, c *Client, name, path string) (T, error) {
	return getIn[T](ctx, c, name, "", path)
}

// getIn reads something whose rate limit and permissions are those of a channel.
func getIn[T any](ctx context.Context, c *Client, name string, in chat.ChannelID, path string) (result T, err error) {
	err = c.do(ctx, call{name: name, channel: in, method: http.MethodGet, path: path, result: &result})
	return result, err
}

// Application describes the application that the token belongs to.
func (c *Client) Application(ctx context.Context) (Application, error) {
	return get[Application](ctx, c, "get application", "/applications/@me")
}

// Gateway asks how many shards to run, and how many more sessions may start today.
func (c *Client) Gateway(ctx context.Context) (GatewayAdvice, error) {
	return get[GatewayAdvice](ctx, c, "get gateway", "/gateway/bot")
}

// Channel looks a channel up.
func (c *Client) Channel(ctx context.Context, id chat.ChannelID) (Channel, error) {
	return getIn[Channel](ctx, c, "get channel", id, path("channels", string(id)))
}

// Webhooks lists a channel's webhooks.
func (c *Client) Webhooks(ctx context.Context, channel chat.ChannelID) ([]Webhook, error) {
	return getIn[[]Webhook](ctx, c, "list webhooks", channel, path("channels", string(channel), "webhooks"))
}

// History reads the page of messages that follows one, oldest first.
// Without the Read Message History permission, Discord gives an empty page and no error.
func (c *Client) History(ctx context.Context, channel chat.ChannelID, after chat.MessageID) ([]Chat, error) {
	query := url.Values{"after": {string(after)}, "limit": {strconv.Itoa(PageSize)}}
	address := path("channels", string(channel), "messages") + "?" + query.Encode()
	page, err := getIn[[]Chat](ctx, c, "read history", channel, address)
	slices.Reverse(page)
	return page, err
}

// Self gives the id of the bot's own user.
func (c *Client) Self(ctx context.Context) (HolderID, error) {
	user, err := get[struct{ ID HolderID }](ctx, c, "get self", "/users/@me")
	return user.ID, err
}

// Registered lists the commands that Discord has for the application.
func (c *Client) Registered(ctx context.Context, application ApplicationID) ([]Command, error) {
	return get[[]Command](ctx, c, "list commands", path("applications", string(application), "commands"))
}

// Roles lists a server's roles.
func (c *Client) Roles(ctx context.Context, guild chat.GuildID) ([]Role, error) {
	return get[[]Role](ctx, c, "list roles", path("guilds", string(guild), "roles"))
}

// Member looks one member of a server up.
func (c *Client) Member(ctx context.Context, guild chat.GuildID, user HolderID) (Member, error) {
	return get[Member](ctx, c, "get member", path("guilds", string(guild), "members", string(user)))
}
