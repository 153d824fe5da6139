package storage

import (
	"encoding/binary"
	"fmt"
)

// The header's bucket sorts first, so a check meets the format before anything
// that depends on it. It is small enough to live in bbolt's root page, which
// every commit writes anyway.
var (
	fileBucket = []byte("file")
	gameBucket = []byte("game")
	headerKey  = []byte("header")
)

// header describes the whole file. Every format must keep it in the same place,
// sealed the same way, with its format first.
type header struct {
	format     int
	live       bool
	digest     uint64  // the sum of all checksums outside the header
	journal    journal // empty since format 3
	lastNotice NoticeID
	unscrubbed uint64 // erasures whose bytes may linger in free pages
	// origin tells this file and its backups from those of another with its name.
	// It is 0 if the file began in format 1.
	origin uint64
	// serial, in a backup, is one more than that of any that lay beside it when it was taken.
	serial uint64
	// seen is when the bot was last known to be answering, in Unix seconds, or 0.
	seen uint64
}

// inherit takes on all that an older file's header says about more than its own bytes.
func (h *header) inherit(old header) {
	h.live = old.live
	h.lastNotice = old.lastNotice
	h.origin = old.origin
	h.serial = old.serial
	h.seen = old.seen
	h.unscrubbed = 1 // the upgrade may leave words in free pages
}

func (h header) seal() []byte {
	b := binary.AppendUvarint(make([]byte, 0, 64), uint64(h.format))
	b = appendFlag(b, h.live)
	b = binary.AppendUvarint(b, h.digest)
	b = binary.AppendUvarint(b, h.journal.folds)
	b = binary.AppendUvarint(b, uint64(h.journal.commits))
	b = binary.AppendUvarint(b, uint64(h.lastNotice))
	b = binary.AppendUvarint(b, h.unscrubbed)
	b = binary.AppendUvarint(b, h.origin)
	b = binary.AppendUvarint(b, h.seen)
	return seal(headerKey, binary.AppendUvarint(b, h.serial))
}

func unsealHeader(sealed []byte) (header, error) {
	value, err := unseal(headerKey, sealed)
	if err != nil {
		return header{}, err
	}
	f := fields(value)
	format := int(f.number())
	if format > Format {
		return header{}, fmt.Errorf("%w (it has format %d, and this one reads up to %d)", ErrNewer, format, Format)
	}
	return header{
		format:     format,
		live:       f.flag(),
		digest:     f.number(),
		journal:    journal{folds: f.number(), commits: int(f.number())},
		lastNotice: NoticeID(f.number()),
		unscrubbed: f.number(),
		// Format 1 ends here, and what is missing reads as 0.
		origin: f.number(),
		seen:   f.number(),
		serial: f.number(),
	}, nil
}
