package outbox

import (
	"maps"
	"sync"
	"time"

	"scionbot/commands/chat"
	"scionbot/storage"
)

// replyPatience is how long a reply may take over a card before the outbox takes the card back.
const replyPatience = time.Minute

// Traffic lets one request at a time change each message, whether that is a reply or a delivery.
// Otherwise an older edit that Discord had put off could land on top of a newer one. It is safe for concurrent use.
type Traffic struct {
	mu    sync.Mutex
	busy  map[lane]*turn
	shown map[storage.Scope]Sightings
}

type lane struct {
	scope storage.Scope
	key   Key
}

// turn is one holder's use of a card. A reply's turn has a time at which it began, and a delivery's has none.
type turn struct{ began time.Time }

// Sightings say what replies did with the cards that they were given. They are saved with the campaign's next change.
type Sightings map[Key]*Sighting

// Sighting is the message in which a reply showed a drawing, or empty if it showed it nowhere.
type Sighting struct {
	message chat.MessageID
	shows   Checksum
}

func (s *Sighting) apply(card *Card) {
	switch s.message {
	case "":
		card.Doubt = nil
	case card.Sent.ID:
		card.NoteSent(card.Sent, s.shows)
	default:
		card.NoteSent(chat.Sent{Place: card.Place, ID: s.message}, s.shows)
	}
}

// take gives a card to a holder, unless another has it. The caller holds the lock.
func (t *Traffic) take(l lane, now time.Time, holder *turn) bool {
	other := t.busy[l]
	if other != nil && (other.began.IsZero() || now.Sub(other.began).Abs() < replyPatience) {
		return false
	}
	if t.busy == nil {
		t.busy, t.shown = map[lane]*turn{}, map[storage.Scope]Sightings{}
	}
	t.busy[l] = holder
	return true
}

// Claim gives a card to a delivery until release is called. It returns nil if a reply has the card.
func (t *Traffic) Claim(scope storage.Scope, key Key, now time.Time) (release func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l := lane{scope, key}
	if !t.take(l, now, &turn{}) {
		return nil
	}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.busy, l)
	}
}

// Reserve gives a card to a reply that is to show a drawing, until the front end calls shown with the outcome.
// It returns nil if another request has the card.
func (t *Traffic) Reserve(scope storage.Scope, key Key, shows Checksum, now time.Time) (shown func(chat.MessageID)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l, mine := lane{scope, key}, &turn{began: now}
	if !t.take(l, now, mine) {
		return nil
	}
	return func(message chat.MessageID) {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.busy[l] != mine {
			return
		}
		delete(t.busy, l)
		if message == chat.Unsure {
			return
		}
		if t.shown[scope] == nil {
			t.shown[scope] = Sightings{}
		}
		t.shown[scope][key] = &Sighting{message, shows}
	}
}

// Sightings gives a campaign's that are not on disk yet.
func (t *Traffic) Sightings(scope storage.Scope) Sightings {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.shown[scope])
}

// Saved forgets the sightings that are now on disk, unless newer ones have taken their place.
func (t *Traffic) Saved(scope storage.Scope, saved Sightings) {
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.shown[scope], func(key Key, seen *Sighting) bool { return saved[key] == seen })
	if len(t.shown[scope]) == 0 {
		delete(t.shown, scope)
	}
}
