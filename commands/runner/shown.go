package runner

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"

	"scionbot/commands/cards"
	"scionbot/commands/chat"
	"scionbot/storage"
)

// shown holds which message each new card turned out to be. That is known only once its reply has been sent, and
// is not worth a commit of its own: it goes with the campaign's next change, or the next Flush.
type shown struct {
	mu sync.Mutex
	in map[storage.Scope]map[cards.Key]sighting
}

// sighting is a message, and the checksum of the card that it showed.
type sighting struct {
	message chat.MessageID
	shows   uint32
}

// NoteShown records that a message shows a card, as it was when it had this checksum.
func (d *Runner) NoteShown(scope storage.Scope, key cards.Key, message chat.MessageID, shows uint32) {
	if message == "" || message == chat.Unsure {
		return
	}
	s := &d.shown
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.in == nil {
		s.in = map[storage.Scope]map[cards.Key]sighting{}
	}
	if s.in[scope] == nil {
		s.in[scope] = map[cards.Key]sighting{}
	}
	s.in[scope][key] = sighting{message, shows}
}

func (s *shown) of(scope storage.Scope) map[cards.Key]sighting {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.in[scope])
}

// saved forgets the sightings that are on disk, unless newer ones have taken their place.
func (s *shown) saved(scope storage.Scope, sightings map[cards.Key]sighting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.in[scope], func(key cards.Key, now sighting) bool { return sightings[key] == now })
	if len(s.in[scope]) == 0 {
		delete(s.in, scope)
	}
}

// Cards are the campaign's, with all that is known of their messages.
func (c *Call) Cards() *cards.Set {
	if c.cards != nil {
		return c.cards
	}
	c.cards = cards.Load(c.snapshot.Records)
	for key, seen := range c.sightings {
		if card := c.cards.Get(key); card != nil {
			card.Message, card.Sent = seen.message, seen.shows
			c.cards.Put(key, card)
		}
	}
	return c.cards
}

// Flush saves which messages the newest cards are. A campaign that is in use saves its own.
func (d *Runner) Flush() error {
	d.shown.mu.Lock()
	scopes := slices.Collect(maps.Keys(d.shown.in))
	d.shown.mu.Unlock()
	failures := make([]error, len(scopes))
	for batch := range slices.Chunk(scopes, wakeAtOnce) {
		var flushing sync.WaitGroup
		for i, scope := range batch {
			flushing.Go(func() { failures[i] = cmp.Or(failures[i], Guard(func() error { return d.flush(scope) })) })
		}
		flushing.Wait()
	}
	return errors.Join(failures...)
}

func (d *Runner) flush(scope storage.Scope) error {
	unlock := d.locks.tryLock(scope)
	if unlock == nil {
		return nil
	}
	defer unlock()
	call, err := d.Open(scope)
	if err != nil {
		return err
	}
	// If this fails they are given up, and those cards are posted afresh when they change.
	defer d.shown.saved(scope, call.sightings)
	if err := call.Cards().Write(&call.change); err != nil || len(call.change.Writes) == 0 {
		return err
	}
	return d.store.Commit(call.change)
}
