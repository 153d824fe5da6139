package outbox

import (
	"slices"
	"strings"

	"scionbot/storage"
)

// A notice only names a card that may be out of date, so it holds nobody's words and can never be stale.
// One that posts a card has no merge key, which keeps a campaign's new messages in order.

const sweepPrefix = "sweep"

// SweepNotice says that any watched card may be out of date, apart from those of one kind if it names one.
func SweepNotice(spared Kind) storage.Notice {
	return storage.Notice{Merge: sweepPrefix + string(spared)}
}

// IsSweep reports a SweepNotice.
func IsSweep(notice storage.Notice) bool { return strings.HasPrefix(notice.Merge, sweepPrefix) }

// PostNotice asks for a card to be posted.
func PostNotice(key Key) storage.Notice { return storage.Notice{Value: []byte(key.String())} }

// TouchNotice asks for a card to be drawn again.
func TouchNotice(key Key) storage.Notice {
	return storage.Notice{Value: []byte(key.String()), Merge: key.String()}
}

// KeyIn is the card that a notice names.
func KeyIn(notice storage.Notice) Key { return ReadKey(string(notice.Value)) }

// NamedBy lists the cards that a notice may bear on: its own, or for a sweep those that are watched and not spared.
func NamedBy(notice storage.Notice, watched Watched) (keys []Key) {
	spared, sweeps := strings.CutPrefix(notice.Merge, sweepPrefix)
	if !sweeps {
		return []Key{KeyIn(notice)}
	}
	for _, watch := range watched {
		if watch.Key.Kind != Kind(spared) {
			keys = append(keys, watch.Key)
		}
	}
	return keys
}

func (b *Box) notices() (notices []storage.Notice) {
	for _, key := range b.opened {
		notices = append(notices, PostNotice(key))
	}
	for _, key := range b.touched {
		if !slices.Contains(b.opened, key) {
			notices = append(notices, TouchNotice(key))
		}
	}
	if b.sweeps && len(*b.Watched) > 0 {
		notices = append(notices, SweepNotice(b.spared))
	}
	return notices
}
