package commands

import (
	"context"
	"errors"
	"strings"

	"scionbot/commands/chat"
	"scionbot/commands/inline"
	"scionbot/commands/runner"
)

// Follows reports, from memory, whether a channel's ordinary messages may be story.
// Of any other channel's, a front end need pass on only new ones with [[brackets]].
func (s *Service) Follows(channel chat.ChannelID) bool {
	_, ever := s.runner.Listens(channel)
	return ever
}

// Reread catches up with the messages that were sent, edited and deleted while the bot could not hear of them.
func (s *Service) Reread(ctx context.Context, history chat.History) error {
	return s.runner.Reread(ctx, history)
}

// hear handles an ordinary message, its edit or its deletion. One that matters to no campaign costs no disk access.
func (s *Service) hear(request chat.Request) (reply chat.Reply, err error) {
	isNew := request.Kind == chat.MessageRequest
	if isNew && !request.Post.Repost && strings.Contains(request.Post.Text, inline.Opening) {
		reply, err = s.answer(request)
	}
	if now, ever := s.runner.Listens(request.Place.Channel); now || ever && !isNew {
		err = errors.Join(err, s.runner.Hear(request))
	}
	return reply, err
}

// saysNothing reports the answer to an ordinary message that is not to be shown: there is nowhere private to put it.
func saysNothing(request chat.Request, answer runner.Response, err error) bool {
	return errors.Is(err, runner.ErrNothingToSay) || request.Kind == chat.MessageRequest && err == nil && answer.Private
}
