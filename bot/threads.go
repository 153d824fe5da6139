package bot

import (
	"context"
	"errors"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// pingOnlyMembers keeps a private thread's messages from pinging outsiders, which would add them to the thread.
// It asks each time, since someone may have been removed.
func (c *courier) pingOnlyMembers(ctx context.Context, place chat.Place, parts []discord.Message) error {
	if !place.Private {
		return nil
	}
	for i, part := range parts {
		parts[i].AllowedMentions.Users = nil
		for _, user := range part.AllowedMentions.Users {
			member, err := c.rest.InThread(ctx, place.Channel, user)
			if err != nil {
				return err
			}
			if member {
				parts[i].AllowedMentions.Users = append(parts[i].AllowedMentions.Users, user)
			}
		}
	}
	return nil
}

// invite adds people to the private thread in which a request was made. If it cannot, it tells the user whom to add.
func (x *exchange) invite(ctx context.Context, users []chat.UserID) {
	if !x.request.Place.Private {
		return
	}
	var leftOut string
	var failures error
	for _, user := range users {
		if err := x.rest.AddToThread(ctx, x.request.Place.Channel, user); err != nil {
			leftOut, failures = leftOut+" <@"+string(user)+">", errors.Join(failures, err)
		}
	}
	if failures != nil {
		x.config.Log.Warn().Err(failures).Msg("Players could not be added to a private thread")
		_, _ = x.add(ctx, privately(apology(notInvited + leftOut).Message)[0]) // There is no other way to tell them.
	}
}
