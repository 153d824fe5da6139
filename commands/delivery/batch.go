package delivery

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/commands/wheel"
	"scionbot/engine/battles"
	"scionbot/engine/result"
	"scionbot/storage"
)

// batch is one campaign's share of a delivery.
type batch struct {
	*Sender
	scope   storage.Scope
	notices []storage.Notice
	began   time.Time

	// edits counts its notices that change a message.
	edits int

	courier chat.Courier
	call    *runner.Call
	settled []storage.NoticeID
	// learnt are changes to the channels' state, made again on a fresh copy once the lock is held.
	learnt   []func(*channels.State)
	troubles []channels.Trouble
	closings []channels.Notice
	// postedBoards must be closed if the campaign turns out to have been deleted meanwhile.
	postedBoards []chat.MessageID
	// postedPings, by nonce, must be deleted if they turn out to have been answered meanwhile.
	postedPings map[string]channels.Tidy
}

func (b *batch) run(ctx context.Context, courier chat.Courier) (err error) {
	b.courier = courier
	for _, n := range b.notices {
		failure := runner.Guard(func() error { return b.send(ctx, n) })
		if failure == nil {
			b.settled = append(b.settled, n.ID)
			continue
		}
		err = errors.Join(err, failure)
		if ctx.Err() == nil {
			err = errors.Join(err, runner.Guard(func() error { return b.retry(ctx, n, failure) }))
		}
		if n.Merge == "" || ctx.Err() != nil {
			break
		}
	}
	if err = errors.Join(err, runner.Guard(b.record)); err != nil {
		return fmt.Errorf("campaign %s: %w", b.scope, err)
	}
	return nil
}

// retry puts a notice off, or gives it up after too many tries.
func (b *batch) retry(ctx context.Context, stored storage.Notice, failure error) error {
	if stored.Tries+1 < maxTries {
		return b.store.Postpone(stored.ID, b.runner.Now().Add(waitAfter(stored.Tries+1)))
	}
	b.settled = append(b.settled, stored.ID)
	gaveUp := fmt.Errorf("gave up a notice after %d tries", maxTries)
	var n channels.Notice
	switch {
	case json.Unmarshal(stored.Value, &n) != nil || b.call == nil:
	case n.Speech != nil:
		return errors.Join(gaveUp, b.giveBack(ctx, n, failure))
	case n.Post != nil:
		b.troubles = append(b.troubles, channels.Trouble{Channel: n.Post.Place.Channel, Cause: channels.Unreachable})
	}
	return gaveUp
}

// send returns an error only if trying again may help.
func (b *batch) send(ctx context.Context, stored storage.Notice) (err error) {
	var n channels.Notice
	if err := json.Unmarshal(stored.Value, &n); err != nil {
		return err
	}
	if b.call == nil {
		if b.call, err = b.runner.Open(b.scope); err != nil {
			return err
		}
	}
	n.Nonce = cmp.Or(n.Nonce, fmt.Sprintf("%s-%x", b.call.State.Epoch, stored.ID))
	switch {
	case n.Closing != nil:
		return b.close(ctx, *n.Closing)
	case !b.runner.Serves(b.call.State.Guild):
		return nil
	case n.Speech != nil:
		return b.speak(ctx, n)
	case n.Revision != nil:
		return b.revise(ctx, *n.Revision)
	case n.Redraw != nil:
		return b.redrawCard(ctx, n, stored.Tries)
	case n.Tidy != nil:
		return b.tidy(ctx, *n.Tidy)
	case n.Post == nil:
		return b.redraw(ctx)
	}
	return b.sendPost(ctx, n)
}

func (b *batch) sendPost(ctx context.Context, n channels.Notice) (err error) {
	if n.Awaited && b.call.State.Ping(n.Nonce) == nil {
		return nil
	}
	if n.Post.Message.Picture, err = b.picture(n.Wheel); err != nil {
		return err
	}
	n.Post.Nonce = n.Nonce
	if card := b.card(ctx, n.About); card != nil && card.Place.Channel == n.Post.Place.Channel {
		n.Post.Link = card.Message
	}
	id, err := b.post(ctx, *n.Post)
	switch {
	case id == "":
	case n.Awaited:
		b.notePing(n.Nonce, channels.Tidy{Place: n.Post.Place, Message: id})
	case n.Is != cards.Key{}:
		b.noteCard(n.Is, id, 0)
	}
	return err
}

func (b *batch) picture(w *wheel.Wheel) (*chat.File, error) {
	if w == nil {
		return nil, nil
	}
	b.painters <- struct{}{}
	defer func() { <-b.painters }()
	return view.Picture(w)
}

func hopeless(err error) bool {
	return errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrRejected)
}

// post sends a post. If that is hopeless, it notes the trouble and returns no message and no error.
func (b *batch) post(ctx context.Context, post chat.Post) (chat.MessageID, error) {
	sent, err := b.courier.Post(ctx, post)
	return sent.ID, b.judge(err, channels.Trouble{Channel: post.Place.Channel, Cause: b.causeOf(err, post.Place)})
}

func (b *batch) causeOf(err error, place chat.Place) channels.Cause {
	if err == nil {
		return ""
	}
	private := place.Private || slices.ContainsFunc(battles.Boards(b.call.Campaign), func(battle result.Battle) bool {
		return battle.Private && chat.ChannelID(battle.Channel) == place.Channel
	})
	return channels.CauseOf(err, private)
}

// judge notes that a trouble stands or has been mended, and passes on any error that is worth a retry.
func (b *batch) judge(err error, t channels.Trouble) error {
	switch {
	case hopeless(err):
		b.troubles = append(b.troubles, t)
		return nil
	case err == nil && b.call.State.Troubled(t):
		b.learnt = append(b.learnt, func(s *channels.State) { s.Mended(t) })
	}
	return err
}

// record settles what was sent, and keeps what was learnt on the way.
func (b *batch) record() error {
	if len(b.learnt)+len(b.troubles)+len(b.closings)+len(b.postedPings) == 0 {
		if len(b.settled) == 0 {
			return nil
		}
		return b.store.Commit(storage.Change{Scope: b.scope, Settled: b.settled})
	}
	return b.runner.Update(b.scope, func(fresh *runner.Call) (runner.Response, error) {
		response := runner.Response{Unlogged: true, Settles: b.settled, Notices: b.closings}
		if fresh.State.Epoch != b.call.State.Epoch { // the campaign was deleted meanwhile
			for _, board := range b.call.State.Boards {
				if slices.Contains(b.postedBoards, board.Message) {
					response.Notices = append(response.Notices, b.call.State.Closing(board, false))
				}
			}
			return response, nil
		}
		for _, learn := range b.learnt {
			learn(&fresh.State)
		}
		for nonce, sent := range b.postedPings {
			if ping := fresh.State.Ping(nonce); ping != nil {
				ping.Message = sent.Message
			} else {
				response.Notices = append(response.Notices, channels.Notice{Tidy: &sent})
			}
		}
		response.Posts = warn(fresh, b.troubles)
		return response, nil
	})
}

// warn pings the GM about each new trouble, in the campaign's first channel if the bot can post there.
// Otherwise the trouble waits for the next command that a GM types.
func warn(c *runner.Call, troubles []channels.Trouble) (posts []chat.Post) {
	first := c.State.First()
	for _, t := range troubles {
		t.Told = first != "" && (t.Pinning || t.Channel != first) && !c.State.Troubled(channels.Trouble{Channel: first})
		if !c.State.Note(t) || !t.Told {
			continue
		}
		for _, post := range view.Ping(c.Campaign.GMsOnCall(), "", t.String()) {
			post.Place.Channel = first
			posts = append(posts, post)
		}
	}
	return posts
}
