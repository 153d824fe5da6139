package storage

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
)

const crcSize = 4

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// checksum covers the key too, so a value found in the wrong place is damage.
func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(len(key)), castagnoli, key), castagnoli, value)
}

// seal returns a copy of value with its checksum in front.
func seal(key, value []byte) []byte {
	sealed := make([]byte, 0, crcSize+len(value))
	return append(binary.BigEndian.AppendUint32(sealed, checksum(key, value)), value...)
}

func unseal(key, sealed []byte) ([]byte, error) {
	if len(sealed) < crcSize || binary.BigEndian.Uint32(sealed) != checksum(key, sealed[crcSize:]) {
		return nil, fmt.Errorf("%w (a record fails its checksum)", ErrDamaged)
	}
	return sealed[crcSize:], nil
}

// weight is what a sealed value adds to the file's digest.
func weight(sealed []byte) uint64 {
	return uint64(binary.BigEndian.Uint32(sealed))
}
