package bot

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"scionbot/bot/discord"
	"scionbot/bot/fit"
	"scionbot/commands/chat"
	"scionbot/commands/runner"
)

const brackets = "[["

// locateTries is how often a thread that is not known yet is looked up for one message: for about a minute.
const locateTries = 9

// event is something that happened to ordinary messages.
type event struct {
	kind chat.RequestKind
	discord.Chat
}

// receiveChat queues an event's JSON if it matters to the bot, and returns at once.
func (r *responder) receiveChat(ctx context.Context, kind chat.RequestKind, raw []byte) {
	e := event{kind: kind}
	if json.Unmarshal(raw, &e.Chat) != nil { // The decoder's error can quote the message, so it is not logged.
		r.config.Log.Error().Msg("A message could not be read")
		return
	}
	if !r.matters(e) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return
	}
	if r.queued >= r.config.tuning.backlog {
		r.missed()
		return
	}
	waiting, served := r.queues[e.Channel]
	r.queues[e.Channel] = append(waiting, e)
	r.queued++
	if !served {
		r.working.Go(func() { r.serveQueue(ctx, e.Channel) })
	}
}

func (r *responder) matters(e event) bool {
	own, isNew := r.self.id(), e.kind == chat.MessageRequest
	switch {
	case e.Guild == "":
		return false
	case isNew && e.IsPinLine():
		return e.By(own)
	case isNew && e.ByPerson() && strings.Contains(e.Content, brackets):
		return true
	}
	return (e.kind == chat.DeleteRequest || e.ByPerson() || e.IsRepost(own)) && r.config.Service.Follows(e.Channel)
}

// serveQueue serves a channel's events in order, so that an edit never overtakes its message.
func (r *responder) serveQueue(ctx context.Context, channel chat.ChannelID) {
	for {
		r.mu.Lock()
		waiting := r.queues[channel]
		if len(waiting) == 0 {
			delete(r.queues, channel)
			r.mu.Unlock()
			return
		}
		r.queues[channel] = waiting[1:]
		r.queued--
		r.mu.Unlock()
		if err := runner.Guard(func() error { return r.serveEvent(ctx, waiting[0]) }); err != nil {
			r.config.Log.Error().Err(err).Str("channel", string(channel)).Msg("A message could not be dealt with")
		}
	}
}

func (r *responder) serveEvent(ctx context.Context, e event) error {
	place := chat.Place{Guild: e.Guild, Channel: e.Channel}
	if e.IsPinLine() {
		_ = r.rest.Delete(ctx, discord.Poster{Place: place}, e.ID) // If the line cannot go, it does no harm.
		return nil
	}
	if e.ChannelType != nil {
		r.places.learn(discord.Channel{ID: e.Channel, Type: *e.ChannelType})
	}
	place, err := r.locatePatiently(ctx, place)
	if err != nil {
		r.missed()
		return err
	}
	defer r.answered()
	if e.kind == chat.MessageRequest {
		if _, fresh := r.ledger.open(chat.InteractionID(e.ID), e.Channel); !fresh {
			return nil
		}
		defer r.ledger.close(chat.InteractionID(e.ID))
	}
	request := r.requestFor(e, place)
	reply, fault := r.config.Service.Handle(request)
	return errors.Join(fault, r.answerChat(ctx, request, r.self.tappableReply(reply)))
}

// locatePatiently waits out a short outage, since nobody can be asked to send a message again.
func (r *responder) locatePatiently(ctx context.Context, place chat.Place) (chat.Place, error) {
	for try := 1; ; try++ {
		located, err := r.places.locate(ctx, place)
		wait := discord.Backoff(r.config.tuning.backoff).After(try)
		if err == nil || discord.Final(err) || try == locateTries || discord.Pause(ctx, wait) != nil {
			return located, err
		}
	}
}

func (r *responder) requestFor(e event, place chat.Place) chat.Request {
	request := chat.Request{Kind: e.kind, Place: place, Named: e.Named()}
	if e.kind == chat.DeleteRequest {
		request.Deleted = e.Deleted()
		r.originals.noteDeleted(request.Deleted)
		return request
	}
	post := r.self.written(e.Chat)
	if e.kind == chat.MessageRequest {
		request.ID, request.Issued = chat.InteractionID(e.ID), post.At
		if post.Repost {
			post = r.originals.attribute(e.Channel, post)
		} else {
			r.originals.add(e.Channel, post)
		}
	}
	request.Post, request.User.ID = post, post.Author
	if !post.Repost {
		request.User.Name = post.Name
	}
	return request
}

// answerChat leaves a card to the outbox. It refers to no message, since a proxy bot may have deleted that by now.
func (r *responder) answerChat(ctx context.Context, request chat.Request, reply chat.Reply) error {
	if reply.Shown != nil {
		reply.Shown("")
	}
	if reply.Shown != nil || reply.Card != nil {
		return nil
	}
	by := discord.Poster{Place: request.Place}
	for i, part := range fit.Parts(reply.Message) {
		if _, err := r.rest.Send(ctx, by, part, string(request.ID)+"."+strconv.Itoa(i)); err != nil {
			return err
		}
	}
	return nil
}
