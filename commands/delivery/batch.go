package delivery

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"scionbot/commands/chat"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/storage"
)

// batch is one campaign's share of a delivery.
type batch struct {
	*Sender
	scope   storage.Scope
	notices []storage.Notice
	began   time.Time
	// leftOver are the notices that an earlier run did not settle, if this is the campaign's first batch.
	leftOver []storage.Notice
	// edits means that some of its notices change a message.
	edits bool

	courier chat.Courier
	// call is the campaign as it stood after the last request, or nil if it has yet to be read again.
	call *runner.Call
	// release gives up the card that the batch holds, if it holds one.
	release func()
	// requests counts those made to the courier, and requestsSaved those whose outcome is on disk.
	requests, requestsSaved int
	// done counts the notices that have been served.
	done int

	// settled and learnt wait for the next save. What was learnt is applied to a fresh copy, under the lock.
	settled []storage.NoticeID
	learnt  []func(*runner.Call)
}

// errLater leaves a notice as it is, for the next delivery.
var errLater = errors.New("the notice must wait")

func (b *batch) run(ctx context.Context, courier chat.Courier) (err error) {
	b.courier = courier
	// The batch is kept until those that began with it have ended, which a rate limit can put off for minutes.
	defer func() { b.call = nil }()
	err = runner.Guard(b.doubtLeftOver)
	for _, n := range b.notices {
		failure := runner.Guard(func() error { return b.serve(ctx, n) })
		switch {
		case failure == nil:
			b.settled = append(b.settled, n.ID)
			b.done++
			continue
		case errors.Is(failure, errLater):
		case ctx.Err() != nil:
			err = errors.Join(err, failure)
		default:
			err = errors.Join(err, failure, runner.Guard(func() error { return b.retry(ctx, n, failure) }))
		}
		if n.Merge == "" || ctx.Err() != nil {
			break // Nothing may overtake a post.
		}
	}
	if err = errors.Join(err, runner.Guard(b.letGo), runner.Guard(b.save)); err != nil {
		return fmt.Errorf("campaign %s: %w", b.scope, err)
	}
	return nil
}

// serve does what a notice asks. It returns an error only if trying again may help.
func (b *batch) serve(ctx context.Context, n storage.Notice) error {
	if outbox.IsSweep(n) {
		return b.sweep(ctx, n)
	}
	return b.mend(ctx, outbox.KeyIn(n), n.Merge == "")
}

// sweep mends the watched cards. A card that fails holds up no other.
func (b *batch) sweep(ctx context.Context, n storage.Notice) (err error) {
	if err := errors.Join(b.letGo(), b.load()); err != nil {
		return err
	}
	before := b.requests
	for _, key := range b.boardsLast(outbox.NamedBy(n, b.call.State.Watched)) {
		if b.requests-before >= fewNotices && err == nil {
			return errLater
		}
		// A card that a reply has taken has a notice of its own.
		if failure := b.mend(ctx, key, false); !errors.Is(failure, errLater) {
			err = errors.Join(err, failure)
		}
		if ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
	}
	return err
}

// boardsLast orders some cards. A board changes with nearly every command, and the campaign must be read
// again after each request, so this lets the other cards share one reading.
func (b *batch) boardsLast(keys []outbox.Key) []outbox.Key {
	var others, boards []outbox.Key
	for _, key := range keys {
		if b.call.IsBoard(key) {
			boards = append(boards, key)
		} else {
			others = append(others, key)
		}
	}
	return slices.Concat(others, boards)
}

// retry puts a notice off, or gives it up after too many tries.
func (b *batch) retry(ctx context.Context, n storage.Notice, failure error) error {
	if err := b.letGo(); err != nil {
		return err
	}
	if n.Tries+1 < maxTries {
		return b.store.Postpone(n.ID, b.runner.Now().Add(waitAfter(n.Tries+1)))
	}
	b.settled = append(b.settled, n.ID)
	err := fmt.Errorf("gave up a notice after %d tries", maxTries)
	if outbox.IsSweep(n) || b.load() != nil {
		return err
	}
	if card := b.call.Outbox.Get(outbox.KeyIn(n)); card != nil {
		err = errors.Join(err, b.giveUp(ctx, card, failure))
	}
	return err
}

// load reads the campaign, unless nothing has been sent since it was last read.
func (b *batch) load() (err error) {
	if b.call == nil {
		b.call, err = b.runner.Open(b.scope)
	}
	return err
}

// learn changes a card now, and again when the batch is next saved.
func (b *batch) learn(card *outbox.Card, change func(*outbox.Card)) {
	change(card)
	b.learnt = append(b.learnt, func(fresh *runner.Call) {
		if stored := fresh.Outbox.Get(card.Key); stored != nil {
			change(stored)
			fresh.Outbox.Put(stored)
		}
	})
}

// save settles the notices that are done, and keeps what was learnt on the way.
func (b *batch) save() error {
	if len(b.settled)+len(b.learnt) == 0 {
		return nil
	}
	settled, learnt := b.settled, b.learnt
	b.settled, b.learnt = nil, nil
	return b.runner.Amend(b.scope, settled, func(fresh *runner.Call) {
		for _, learn := range learnt {
			learn(fresh)
		}
	})
}
