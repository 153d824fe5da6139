package rest

import (
	"context"
	"net/http"

	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

func get[T any](ctx context.Context, c *Client, name, path string) (result T, err error) {
	err = c.do(ctx, call{route: route{name: name}, method: http.MethodGet, path: path, result: &result})
	return result, err
}

// Self gives the id of the bot's own user.
func (c *Client) Self(ctx context.Context) (wire.HolderID, error) {
	user, err := get[struct{ ID wire.HolderID }](ctx, c, "get self", "/users/@me")
	return user.ID, err
}

// Registered lists the commands that Discord has for the application.
func (c *Client) Registered(ctx context.Context, application wire.ApplicationID) ([]wire.Command, error) {
	return get[[]wire.Command](ctx, c, "list commands", path("applications", string(application), "commands"))
}

// Roles lists a server's roles.
func (c *Client) Roles(ctx context.Context, guild chat.GuildID) ([]wire.Role, error) {
	return get[[]wire.Role](ctx, c, "list roles", path("guilds", string(guild), "roles"))
}

// Member looks one member of a server up.
func (c *Client) Member(ctx context.Context, guild chat.GuildID, user wire.HolderID) (wire.Member, error) {
	return get[wire.Member](ctx, c, "get member", path("guilds", string(guild), "members", string(user)))
}
