// Package pages reads a bbolt file without trusting it. bbolt follows whatever its
// mapped pages say, so on a damaged file it can fault, loop or panic on a goroutine
// where nothing can recover. A file that Walk accepts is safe to hand to it.
package pages

import (
	"bytes"
	"fmt"
	"os"
)

// Fault is a flaw in a file's structure, as opposed to a failure to read it.
type Fault string

func (f Fault) Error() string { return string(f) }

const errCutShort Fault = "it is cut short"

func badPage(id uint64) error { return Fault(fmt.Sprintf("page %d is unreadable", id)) }

// Visitor is called with a nil key as each bucket starts, and then for each of its
// keys in order. An error ends the walk.
type Visitor func(bucket, key, value []byte) error

// Walk checks every page in use, in a file whose buckets are not nested.
func Walk(file *os.File, visit Visitor) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	held := uint64(info.Size()) / Size
	if held < 2 {
		return errCutShort
	}
	m, err := newestMeta(file)
	if err != nil {
		return err
	}
	if held < m.Pages {
		return errCutShort
	}
	r := &reader{file: file, seen: make([]bool, m.Pages)}
	buckets := tree{reader: r, flags: bucketValue, visit: func(name, value []byte) error {
		return r.bucket(name, value, visit)
	}}
	return buckets.descend(m.Root, nil)
}

// A reader hands out each page once, which rules out loops.
type reader struct {
	file *os.File
	seen []bool
}

func (r *reader) claim(id uint64) bool {
	if id < 2 || id >= uint64(len(r.seen)) || r.seen[id] {
		return false
	}
	r.seen[id] = true
	return true
}

func (r *reader) read(id uint64) (page, error) {
	if !r.claim(id) {
		return nil, badPage(id)
	}
	p := make(page, Size)
	if _, err := r.file.ReadAt(p, int64(id)*Size); err != nil {
		return nil, err
	}
	if p.id() != id {
		return nil, badPage(id)
	}
	for n := range p.overflow() {
		if !r.claim(id + 1 + n) {
			return nil, badPage(id)
		}
	}
	p = append(p, make(page, p.overflow()*Size)...)
	_, err := r.file.ReadAt(p[Size:], int64(id+1)*Size)
	return p, err
}

func (r *reader) bucket(name, value []byte, visit Visitor) error {
	const badBucket Fault = "its table of contents is unreadable"
	if len(value) < bucketHeaderSize {
		return badBucket
	}
	if err := visit(name, nil, nil); err != nil {
		return err
	}
	keys := tree{reader: r, flags: plainValue, visit: func(key, value []byte) error {
		return visit(name, key, value)
	}}
	if root := order.Uint64(value); root != 0 {
		return keys.descend(root, nil)
	}
	// A small bucket carries its only page with it.
	inline := page(value[bucketHeaderSize:])
	if len(inline) < headerSize || inline.id() != 0 || inline.kind() != leafPage {
		return badBucket
	}
	return keys.walk(inline, nil)
}

// A tree is the walk of one bucket.
type tree struct {
	*reader
	flags uint32 // what every value must be
	visit func(key, value []byte) error
	last  []byte
}

func (t *tree) descend(id uint64, first []byte) error {
	p, err := t.read(id)
	if err != nil {
		return err
	}
	return t.walk(p, first)
}

// walk checks that a search would find every key: each page starts with the key
// that its parent gives it, and keys rise from leaf to leaf. A root has no first key.
func (t *tree) walk(p page, first []byte) error {
	elements, ok := p.elements()
	if len(elements) == 0 {
		ok = ok && first == nil && p.kind() == leafPage
	} else if first != nil {
		ok = bytes.Equal(elements[0].key, first) && ok
	}
	if !ok {
		return badPage(p.id())
	}
	for _, e := range elements {
		var err error
		switch {
		case p.kind() == branchPage:
			err = t.descend(e.child, e.key)
		case e.flags != t.flags || bytes.Compare(e.key, t.last) <= 0:
			err = badPage(p.id())
		default:
			t.last = e.key
			err = t.visit(e.key, e.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
