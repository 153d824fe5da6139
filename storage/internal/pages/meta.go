package pages

import (
	"encoding/binary"
	"hash/fnv"
	"io"
)

// meta is one of the two pages that start a file. Commits write them by turns.
type meta struct {
	Magic, Version, PageSize, Flags uint32
	Root, Sequence                  uint64
	Freelist, Pages, Commit         uint64
	Checksum                        uint64
}

// newestMeta wants both to be sound. bbolt would fall back on the other one and
// silently lose the last commit, to allow for a torn write. But a meta lies within
// one disk sector, which is written whole or not at all, so a bad one is damage.
func newestMeta(file io.ReaderAt) (meta, error) {
	var newest meta
	for id := range int64(2) {
		var m meta
		raw := make([]byte, binary.Size(m))
		if _, err := file.ReadAt(raw, id*Size+headerSize); err != nil {
			return meta{}, err
		}
		if _, err := binary.Decode(raw, order, &m); err != nil {
			return meta{}, err
		}
		sum := fnv.New64a()
		_, _ = sum.Write(raw[:len(raw)-sum.Size()])
		if m.Checksum != sum.Sum64() || m.PageSize != Size {
			return meta{}, Fault("one of its two first pages is unreadable")
		}
		if m.Commit >= newest.Commit {
			newest = m
		}
	}
	return newest, nil
}
