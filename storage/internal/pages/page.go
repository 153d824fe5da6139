package pages

import "encoding/binary"

// Size is the page size of every file, whatever machine made it.
const Size = 4096

const (
	headerSize       = 16
	elementSize      = 16
	bucketHeaderSize = 16

	branchPage = 1
	leafPage   = 2

	plainValue  = 0
	bucketValue = 1
)

var order = binary.NativeEndian

// A page is a header, a table of elements, and then their keys and values. It is
// never shorter than its header.
type page []byte

func (p page) id() uint64       { return order.Uint64(p) }
func (p page) kind() uint16     { return order.Uint16(p[8:]) }
func (p page) count() uint64    { return uint64(order.Uint16(p[10:])) }
func (p page) overflow() uint64 { return uint64(order.Uint32(p[12:])) }

// An element has a key and either a child (in a branch) or a value (in a leaf).
type element struct {
	key   []byte
	child uint64
	value []byte
	flags uint32
}

// elements reports false unless the page is exactly as bbolt would write it: packed
// without gaps, and no longer than it needs to be.
func (p page) elements() ([]element, bool) {
	size, end := uint64(len(p)), headerSize+p.count()*elementSize
	if end > size || p.kind() != branchPage && p.kind() != leafPage {
		return nil, false
	}
	elements := make([]element, p.count())
	for i := range elements {
		e, at := &elements[i], headerSize+uint64(i)*elementSize
		word := func(n uint64) uint64 { return uint64(order.Uint32(p[at+4*n:])) }

		var offset, keySize, valueSize uint64
		if p.kind() == branchPage {
			offset, keySize, e.child = word(0), word(1), order.Uint64(p[at+8:])
		} else {
			e.flags = uint32(word(0))
			offset = word(1)
			keySize = word(2)
			valueSize = word(3)
		}
		if at+offset != end || keySize == 0 || end+keySize+valueSize > size {
			return nil, false
		}
		e.key, e.value = p[end:][:keySize], p[end+keySize:][:valueSize]
		end += keySize + valueSize
	}
	return elements, (end-1)/Size == p.overflow()
}
