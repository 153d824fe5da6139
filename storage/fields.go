package storage

import (
	"encoding/binary"
	"time"
)

// fields reads back, in order, what the append functions wrote. Its bytes have
// passed their CRC, so it trusts them.
type fields []byte

func (f *fields) take(n int) []byte {
	taken := (*f)[:n:n]
	*f = (*f)[n:]
	return taken
}

func (f *fields) number() uint64 {
	n, size := binary.Uvarint(*f)
	f.take(size)
	return n
}

func appendField[T ~string | ~[]byte](b []byte, field T) []byte {
	return append(binary.AppendUvarint(b, uint64(len(field))), field...)
}

func (f *fields) field() []byte { return f.take(int(f.number())) }

func appendFlag(b []byte, set bool) []byte {
	if set {
		return append(b, 1)
	}
	return append(b, 0)
}

func (f *fields) flag() bool { return f.take(1)[0] == 1 }

// appendOptional tells nil from empty.
func appendOptional(b, field []byte) []byte {
	return appendField(appendFlag(b, field != nil), field)
}

func (f *fields) optional() []byte {
	if present, field := f.flag(), f.field(); present {
		return field
	}
	return nil
}

// signBit is flipped in a stored time, so that byte order is time order.
const signBit = 1 << 63

func appendTime(b []byte, t time.Time) []byte {
	b = binary.BigEndian.AppendUint64(b, uint64(t.Unix())^signBit)
	return binary.BigEndian.AppendUint32(b, uint32(t.Nanosecond()))
}

func (f *fields) time() time.Time {
	seconds := binary.BigEndian.Uint64(f.take(8)) ^ signBit
	return time.Unix(int64(seconds), int64(binary.BigEndian.Uint32(f.take(4)))).UTC()
}
