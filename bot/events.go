package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"scionbot/bot/discord"
	"scionbot/bot/fit"
	"scionbot/commands/chat"
)

const brackets = "[["

// receiveChat starts on a message's JSON, and returns at once. One with no brackets is not even decoded.
func (r *responder) receiveChat(ctx context.Context, raw []byte) {
	if !bytes.Contains(raw, []byte(brackets)) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return
	}
	r.working.Go(func() {
		if err := guard(func() error { return r.serveChat(ctx, raw) }); err != nil {
			r.config.Log.Error().Err(err).Msg("A message with brackets went unanswered")
		}
	})
}

func (r *responder) serveChat(ctx context.Context, raw []byte) error {
	var m discord.Chat
	if json.Unmarshal(raw, &m) != nil { // its error can quote the message
		return errors.New("its JSON could not be read")
	}
	if !m.ByPerson() || m.Guild == "" || !strings.Contains(m.Content, brackets) {
		return nil
	}
	id := chat.InteractionID(m.ID)
	backlog, fresh := r.ledger.open(id, m.Channel)
	if !fresh {
		return nil
	}
	defer r.answered()
	defer r.ledger.close(id)
	if backlog >= r.config.tuning.backlog {
		return errors.New("too many requests are waiting")
	}
	// The event does not say whether its channel is a thread.
	channel, err := r.rest.Channel(ctx, m.Channel)
	if err != nil {
		return err
	}
	post := m.Written("")
	request := chat.Request{
		Kind: chat.MessageRequest, ID: id, Issued: post.At, Post: post,
		User: chat.User{ID: post.Author, Name: post.Name}, Place: chat.Place{Guild: m.Guild, Channel: m.Channel},
	}
	if channel.IsThread() {
		request.Place.Parent, request.Place.Private = channel.Parent, channel.Type == discord.PrivateThread
	}
	reply, fault := r.config.Service.Handle(request)
	return errors.Join(fault, r.answerChat(ctx, request, reply))
}

// answerChat refers to no message, since a proxy bot may have deleted it by now.
func (r *responder) answerChat(ctx context.Context, request chat.Request, reply chat.Reply) error {
	var shownAs chat.MessageID
	if reply.Shown != nil {
		defer func() { reply.Shown(shownAs) }()
	}
	if reply.Card != nil {
		return nil
	}
	by := discord.Poster{Place: request.Place}
	for i, part := range fit.Parts(reply.Message) {
		id, err := r.rest.Send(ctx, by, part, string(request.ID)+"."+strconv.Itoa(i))
		if err != nil {
			return err
		}
		shownAs = id
	}
	return nil
}
