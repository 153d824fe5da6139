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
	digest     uint64 // the sum of all checksums outside the header
	mark       mark
	lastNotice NoticeID
	unscrubbed uint64 // erasures whose bytes may linger in free pages
}

func (h header) seal() []byte {
	b := binary.AppendUvarint(make([]byte, 0, 32), uint64(h.format))
	b = appendFlag(b, h.live)
	b = binary.AppendUvarint(b, h.digest)
	b = binary.AppendUvarint(b, h.mark.folds)
	b = binary.AppendUvarint(b, uint64(h.mark.commits))
	b = binary.AppendUvarint(b, uint64(h.lastNotice))
	return seal(headerKey, binary.AppendUvarint(b, h.unscrubbed))
}

func unsealHeader(sealed []byte) (header, error) {
	value, err := unseal(headerKey, sealed)
	if err != nil {
		return header{}, err
	}
	f := fields(value)
	format := int(f.number())
	if format > currentFormat() {
		return header{}, fmt.Errorf("%w (it has format %d, and this one reads up to %d)", ErrNewer, format, currentFormat())
	}
	return header{
		format:     format,
		live:       f.flag(),
		digest:     f.number(),
		mark:       mark{folds: f.number(), commits: int(f.number())},
		lastNotice: NoticeID(f.number()),
		unscrubbed: f.number(),
	}, nil
}
