package answer

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"scionbot/bot/internal/fit"
	"scionbot/bot/internal/guard"
	"scionbot/bot/internal/rest"
	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

const brackets = "[["

// ReceiveChat starts on a message's JSON, and returns at once. One with no brackets is not even decoded.
func (d *Responder) ReceiveChat(ctx context.Context, raw []byte) {
	if !bytes.Contains(raw, []byte(brackets)) {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return
	}
	d.working.Go(func() {
		if err := guard.Run(func() error { return d.serveChat(ctx, raw) }); err != nil {
			d.config.Log.Error().Err(err).Msg("A message with brackets went unanswered")
		}
	})
}

func (d *Responder) serveChat(ctx context.Context, raw []byte) error {
	var m wire.Chat
	if json.Unmarshal(raw, &m) != nil { // its error can quote the message
		return errors.New("its JSON could not be read")
	}
	if !m.ByPerson() || m.Guild == "" || !strings.Contains(m.Content, brackets) {
		return nil
	}
	id := chat.InteractionID(m.ID)
	backlog, fresh := d.ledger.open(id, m.Channel)
	if !fresh {
		return nil
	}
	defer d.config.Answered()
	defer d.ledger.close(id)
	if backlog >= d.config.MaxBacklog {
		return errors.New("too many requests are waiting")
	}
	// The event does not say whether its channel is a thread.
	channel, err := d.config.REST.Channel(ctx, m.Channel)
	if err != nil {
		return err
	}
	post := m.Written("")
	request := chat.Request{
		Kind: chat.MessageRequest, ID: id, Issued: post.At, Post: post,
		User: chat.User{ID: post.Author, Name: post.Name}, Place: chat.Place{Guild: m.Guild, Channel: m.Channel},
	}
	if channel.IsThread() {
		request.Place.Parent, request.Place.Private = channel.Parent, channel.Type == wire.PrivateThread
	}
	reply, fault := d.config.Handler.Handle(request)
	return errors.Join(fault, d.answerChat(ctx, request, reply))
}

// answerChat refers to no message, since a proxy bot may have deleted it by now.
func (d *Responder) answerChat(ctx context.Context, request chat.Request, reply chat.Reply) error {
	var shownAs chat.MessageID
	if reply.Shown != nil {
		defer func() { reply.Shown(shownAs) }()
	}
	if reply.Card != nil {
		return nil
	}
	by := rest.Poster{Place: request.Place}
	for i, part := range fit.Parts(reply.Message) {
		id, err := d.config.REST.Send(ctx, by, part, string(request.ID)+"."+strconv.Itoa(i))
		if err != nil {
			return err
		}
		shownAs = id
	}
	return nil
}
