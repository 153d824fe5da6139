// Package delivery sends the notices that were committed with each change: pings, speech, cards and boards.
// Each campaign's go in order and at least once, and none waits for another campaign's.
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

	// A busy server's boards would use up the rate limit and keep pings waiting, so few are redrawn at a time.
	boardsAtOnce = 16
	// A campaign's next pings wait for no more than editsAtOnce of its edits.
	editsAtOnce = 12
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
}

// New returns a Sender.
func New(d *runner.Runner, store *storage.Store) *Sender {
	return &Sender{
		runner:   d,
		store:    store,
		painters: make(chan struct{}, runtime.GOMAXPROCS(0)),
		underWay: map[storage.Scope]*batch{},
	}
}

// Deliver sends the notices that are due, leaving out the campaigns that another call is serving.
// Its error reports those that will be tried again, or that have been given up after many tries.
func (s *Sender) Deliver(ctx context.Context, courier chat.Courier) error {
	for {
		batches, more, err := s.claim()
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
		moved := slices.ContainsFunc(batches, func(b *batch) bool { return b.requests+b.done > 0 })
		more = more || slices.ContainsFunc(batches, func(b *batch) bool { return b.again })
		if err = errors.Join(err, errors.Join(failures...)); err != nil || !more || !moved {
			return err
		}
	}
}

// claim sorts the notices that are due by campaign, posts before boards.
// More means that posts were left for want of room.
func (s *Sender) claim() (batches []*batch, more bool, err error) {
	// The lock is held over the reading, so that a batch which ends meanwhile is not sent again.
	s.mu.Lock()
	defer s.mu.Unlock()
	pending, err := s.store.Notices()
	if err != nil {
		return nil, false, err
	}
	now := s.runner.Now()
	postRoom, boardRoom := s.room()
	claimed, held := map[storage.Scope]*batch{}, map[storage.Scope]bool{}
	add := func(n storage.Notice) *batch {
		if claimed[n.Scope] == nil {
			claimed[n.Scope] = &batch{Sender: s, scope: n.Scope, began: time.Now()}
			batches = append(batches, claimed[n.Scope])
		}
		claimed[n.Scope].notices = append(claimed[n.Scope].notices, n)
		return claimed[n.Scope]
	}
	var boards []storage.Notice
	for _, n := range pending {
		switch {
		case s.underWay[n.Scope] != nil:
		case n.Merge != "":
			if due(n, now) {
				boards = append(boards, n)
			}
		case held[n.Scope] || !due(n, now):
			held[n.Scope] = true // a post that must wait holds back those after it
		case claimed[n.Scope] == nil && len(batches) >= postRoom:
			more = true
		default:
			add(n)
		}
	}
	boards = slices.DeleteFunc(
		boards,
		func(n storage.Notice) bool { return held[n.Scope] && n.Merge == outbox.SweepNotice },
	)
	for _, n := range boards {
		switch b := claimed[n.Scope]; {
		case b != nil && b.edits >= editsAtOnce:
			more = true
		case b != nil && b.edits > 0:
			add(n).edits++
		case boardRoom > 0:
			boardRoom--
			add(n).edits++
		}
	}
	for _, b := range batches {
		s.underWay[b.scope] = b
	}
	return batches, more, nil
}

func (s *Sender) room() (posts, boards int) {
	posts, boards = postsAtOnce, boardsAtOnce
	for _, b := range s.underWay {
		if time.Since(b.began) < stalledAfter {
			posts--
		}
		if time.Since(b.began) < 4*stalledAfter && b.edits > 0 {
			boards--
		}
	}
	return posts, max(boards, 0)
}

// due takes a wait that is longer than any it could have been given for the work of a clock that ran ahead.
func due(n storage.Notice, now time.Time) bool {
	return !n.NotBefore.After(now) || n.NotBefore.Sub(now) > waitAfter(n.Tries)
}

func waitAfter(tries int) time.Duration { return firstWait << min(max(tries-1, 0), maxTries) }
