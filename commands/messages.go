package commands

import (
	"context"

	"scionbot/commands/chat"
)

// Follows reports, from memory, whether a channel's ordinary messages may be story.
// Of any other channel's, a front end need pass on only new ones with [[brackets]].
func (s *Service) Follows(chat.ChannelID) bool { return false }

// Reread catches up with the messages that were sent, edited and deleted while the bot could not hear of them.
func (s *Service) Reread(context.Context, chat.History) error { return nil }
