package wheel

import (
	"cmp"
	"fmt"
)

const (
	// maxNamed keeps the picture from growing so tall that a phone shrinks it. The text has every name.
	maxNamed  = 16
	rowHeight = 54
	keyHeight = 56
)

// roster names the seats, in two columns.
type roster []Seat

func rosterOf(seats []Seat) roster {
	if len(seats) > maxNamed {
		return nil
	}
	return seats
}

func (r roster) rows() int { return (len(r) + 1) / 2 }

func (r roster) height() float64 { return float64(r.rows() * rowHeight) }

func (r roster) draw(c *canvas, top float64) {
	const gutter = 8
	const across = (width - 2*margin - gutter) / 2
	for i, seat := range r {
		left := point{float64(margin + i/r.rows()*(across+gutter)), top + float64(i%r.rows()*rowHeight+rowHeight/2)}
		c.fill(slate, box(left.plus(across/2, 0), across, rowHeight-6, 8))
		smallToken.draw(c, left.plus(27, 0), seat)

		colour, state := chalk, ""
		switch {
		case seat.Down:
			colour, state = ash, "down"
		case seat.Boxes > 0:
			state = fmt.Sprintf("%d/%d", max(seat.Boxes-seat.Wounds, 0), seat.Boxes)
		}
		start := across - 12 - c.measure(state, small)
		health := leaf
		if seat.Down {
			health = ash
		}
		c.write(health, left.plus(start, 0), small, state)
		name := cmp.Or(c.spell(seat.Name), fmt.Sprint("No. ", seat.Number))
		size, room := normal, start-56-8
		if c.measure(name, size) > room {
			size = small
		}
		c.write(colour, left.plus(56, 0), size, c.shorten(name, size, room))
	}
}

// drawKey explains the shapes.
func drawKey(c *canvas, top float64) {
	at, sample := point{margin + 60, top + keyHeight/2}, token{across: 22}
	explain := func(across float64, meaning string) {
		c.write(ash, at.plus(across+7, 0), small, meaning)
		at.x += across + 7 + c.measure(meaning, small) + 20
	}
	for _, entry := range []struct {
		meaning string
		seats   []Seat
	}{
		{"band", []Seat{{Side: Band}}},
		{"foes", []Seat{{Side: Foes}}},
		{"have posted", []Seat{{Side: Band, Posted: true}, {Side: Foes, Posted: true}}},
	} {
		across := 0.0
		for _, seat := range entry.seats {
			sample.draw(c, at.plus(across+sample.across/2, 0), seat)
			across += sample.across + 3
		}
		explain(across-3, entry.meaning)
	}
	const bar = 44
	drawHealth(c, at.plus(bar/2, 0), bar, Seat{Wounds: 1, Boxes: 3})
	explain(bar, "health left")
}
