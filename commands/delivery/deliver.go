// Package delivery makes each of the bot's messages right. A notice names a card that may be out of date. The card is
// drawn from the records as they are now, and the difference is sent. Each campaign's posts go in order and once, and
// none waits for another campaign's.
package delivery

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"scionbot/commands/chat"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/storage"
)

const (
	// maxTries, with a wait that doubles from firstWait, spans about eleven hours.
	maxTries  = 14
	firstWait = 5 * time.Second

	// A busy server's edits would use up the rate limit and keep pings waiting, so few campaigns make them at a time.
	editorsAtOnce = 16
	// A batch has up to fewNotices posts and as many edits, so that a campaign's next ping never waits long.
	fewNotices = 12
	// Of all campaigns, postsAtOnce are served at a time. After stalledAfter one no longer counts towards either limit.
	postsAtOnce  = 64
	stalledAfter = 500 * time.Millisecond
)

// Sender delivers one store's notices. It is safe for concurrent use.
type Sender struct {
	runner *runner.Runner
	store  *storage.Store
	// painters bounds the pictures being drawn.
	painters chan struct{}

	mu       sync.Mutex
	underWay map[storage.Scope]*batch
	leftOver map[storage.Scope][]storage.Notice
}

// New returns a Sender.
func New(r *runner.Runner, store *storage.Store) *Sender {
	return &Sender{
		runner:   r,
		store:    store,
		painters: make(chan struct{}, runtime.GOMAXPROCS(0)),
		underWay: map[storage.Scope]*batch{},
		leftOver: leftOver(store),
	}
}

// Deliver sends the notices that are due, leaving out the campaigns that another call is serving.
// Its error reports those that will be tried again, or that have been given up after many tries.
func (s *Sender) Deliver(ctx context.Context, courier chat.Courier) error {
	for {
		batches, err := s.claim()
		failures := make([]error, len(batches))
		var running sync.WaitGroup
		for i, b := range batches {
			running.Go(func() {
				failures[i] = b.run(ctx, courier)
				s.mu.Lock()
				defer s.mu.Unlock()
				delete(s.underWay, b.scope)
			})
		}
		running.Wait()
		err = errors.Join(err, errors.Join(failures...))
		if err != nil || !slices.ContainsFunc(batches, func(b *batch) bool { return b.requests+b.done > 0 }) {
			return err
		}
	}
}

// claim takes the front of each campaign's notices, as far as there is room, with posts before edits.
func (s *Sender) claim() (batches []*batch, err error) {
	// The lock is held over the reading, so that a batch which ends meanwhile is not sent again.
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.runner.Now()
	pending, err := s.store.NextNotices(now, fewNotices)
	if err != nil {
		return nil, err
	}
	pending = slices.DeleteFunc(pending, func(n storage.Notice) bool { return s.underWay[n.Scope] != nil })
	postRoom, editRoom := s.room()
	claim := func(n storage.Notice) *batch {
		if s.underWay[n.Scope] == nil {
			s.underWay[n.Scope] = &batch{Sender: s, scope: n.Scope, began: time.Now(), leftOver: s.leftOver[n.Scope]}
			delete(s.leftOver, n.Scope)
			batches = append(batches, s.underWay[n.Scope])
		}
		b := s.underWay[n.Scope]
		b.notices = append(b.notices, n)
		return b
	}

	// A post that must wait holds back those after it.
	held := map[storage.Scope]bool{}
	for _, n := range pending {
		if n.Merge != "" {
			continue
		}
		hasRoom := s.underWay[n.Scope] != nil || len(batches) < postRoom
		if held[n.Scope] = held[n.Scope] || !due(n, now) || !hasRoom; !held[n.Scope] {
			claim(n)
		}
	}
	for _, n := range pending {
		// A sweep may post a board, so it waits with the posts.
		if n.Merge == "" || outbox.IsSweep(n) && held[n.Scope] {
			continue
		}
		if b := s.underWay[n.Scope]; b != nil && b.edits {
			claim(n)
		} else if editRoom > 0 {
			editRoom--
			claim(n).edits = true
		}
	}
	return batches, nil
}

func (s *Sender) room() (posts, edits int) {
	posts, edits = postsAtOnce, editorsAtOnce
	for _, b := range s.underWay {
		if time.Since(b.began) < stalledAfter {
			posts--
		}
		if time.Since(b.began) < 4*stalledAfter && b.edits {
			edits--
		}
	}
	return posts, edits
}

// due takes a wait that is longer than any it could have been given for the work of a clock that ran ahead.
func due(n storage.Notice, now time.Time) bool {
	return !n.NotBefore.After(now) || n.NotBefore.Sub(now) > waitAfter(n.Tries)
}

func waitAfter(tries int) time.Duration { return firstWait << min(max(tries-1, 0), maxTries) }
