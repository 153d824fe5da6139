package outbox

import (
	"slices"
	"time"
)

// Watched lists the cards that any change to the game may put out of date, such as boards, pings and open rolls.
// It is short, and is loaded with the campaign. Any other card is drawn again only when it is touched.
type Watched []Watch

// Watch is one watched card.
type Watch struct {
	Key Key `json:"key"`
	// A card that is held is not posted until HeldUntil, in case it is no longer needed by then.
	HeldSince time.Time `json:"held_since,omitzero"`
	HeldUntil time.Time `json:"held_until,omitzero"`
}

// Has reports whether a card is watched.
func (w Watched) Has(key Key) bool {
	return slices.ContainsFunc(w, func(watch Watch) bool { return watch.Key == key })
}

// Set starts or stops the watch on a card.
func (w *Watched) Set(key Key, watched bool) {
	switch {
	case !watched:
		*w = slices.DeleteFunc(*w, func(watch Watch) bool { return watch.Key == key })
	case !w.Has(key):
		*w = append(*w, Watch{Key: key})
	}
}

// Of lists the watched cards of one kind, oldest first.
func (w Watched) Of(kind Kind) (keys []Key) {
	for _, watch := range w {
		if watch.Key.Kind == kind {
			keys = append(keys, watch.Key)
		}
	}
	return keys
}

// Hold watches a new card, and has Release post it later.
func (b *Box) Hold(key Key, now, until time.Time) {
	*b.Watched = append(*b.Watched, Watch{Key: key, HeldSince: now.UTC(), HeldUntil: until.UTC()})
}

// Release posts the held cards whose time has come, and returns when the next one's does, or zero.
// A hold that begins in the future was made by a clock that ran ahead, and ends at once.
func (b *Box) Release(now time.Time) (next time.Time) {
	for i, watch := range *b.Watched {
		switch {
		case watch.HeldUntil.IsZero():
		case !now.Before(watch.HeldUntil) || now.Before(watch.HeldSince):
			(*b.Watched)[i] = Watch{Key: watch.Key}
			b.Post(watch.Key)
		case next.IsZero() || watch.HeldUntil.Before(next):
			next = watch.HeldUntil
		}
	}
	return next
}
