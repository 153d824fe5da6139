package records

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// Outlines reads a few fields of each record in a table. That is several times quicker than decoding it
// whole, so a command can look over every record and pay only for those that it needs.
type Outlines[ID ~int, T, O any] struct {
	table *Table[ID, T]
	of    func(*T) O
	read  map[ID]*O
}

// Outline gives a table outlines. They come from a record's JSON or, once it is decoded, from the function.
// Both ways must agree.
func Outline[ID ~int, T, O any](table *Table[ID, T], of func(*T) O) *Outlines[ID, T, O] {
	return &Outlines[ID, T, O]{table: table, of: of, read: map[ID]*O{}}
}

// Get outlines a record as it now stands. The record must exist.
func (o *Outlines[ID, T, O]) Get(id ID) O {
	r := o.table.rows[id]
	if r.value != nil {
		return o.of(r.value)
	}
	outline := o.read[id]
	if outline == nil {
		var err error
		if outline, err = decode[O](r.stored); err != nil {
			panic(&Fault{o.table.key(id), err}) // as in Table.Get, this is a bug
		}
		o.read[id] = outline
	}
	return *outline
}

// Newest returns the last outline that keep accepts, if there is one.
func (o *Outlines[ID, T, O]) Newest(keep func(O) bool) (outline O, found bool) {
	for _, id := range slices.Backward(o.table.IDs()) {
		if outline := o.Get(id); keep(outline) {
			return outline, true
		}
	}
	return outline, false
}

// Where lists the outlines that keep accepts, oldest first.
func (o *Outlines[ID, T, O]) Where(keep func(O) bool) []O {
	found := make([]O, 0, len(o.table.IDs()))
	for _, id := range o.table.IDs() {
		if outline := o.Get(id); keep(outline) {
			found = append(found, outline)
		}
	}
	return found
}

// Records returns the whole of each record whose outline keep accepts, oldest first.
func (o *Outlines[ID, T, O]) Records(keep func(O) bool) (found []*T) {
	for _, id := range o.table.IDs() {
		if keep(o.Get(id)) {
			found = append(found, o.table.Get(id))
		}
	}
	return found
}

// Present is a field of an outline that says only whether the record has a value there.
type Present bool

// UnmarshalJSONFrom passes over the value.
func (p *Present) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	*p = value.Kind() != 'n'
	return err
}
