package wheel

import (
	"math"
	"strconv"
)

// token is the size of the piece that stands for a combatant.
type token struct {
	across float64
	digits style
}

var (
	largeToken  = token{60, large}
	middleToken = token{48, normal}
	smallToken  = token{38, small}
)

const barHeight = 9

// room is what a token takes up, with its health under it and a little air.
func (t token) room() (width, height float64) { return t.across + 6, t.across + barHeight + 8 }

// drawWithHealth draws a seat in the room around a point.
func (t token) drawWithHealth(c *canvas, at point, seat Seat) {
	t.draw(c, at.plus(0, -barHeight/2-1), seat)
	if seat.Boxes > 0 && !seat.Down {
		drawHealth(c, at.plus(0, t.across/2+2), t.across, seat)
	}
}

// draw makes the band round and its foes square, solid once they have posted and hollow until then.
func (t token) draw(c *canvas, at point, seat Seat) {
	at = point{math.Round(at.x), math.Round(at.y)}
	colour, shape := sky, func(inset float64) outline { return circle(at, t.across/2-inset) }
	if seat.Side == Foes {
		colour = flame
		shape = func(inset float64) outline { return box(at, t.across-2-2*inset, t.across-2-2*inset, 5-inset) }
	}
	digits := night
	if seat.Down {
		colour = dusk
	}
	c.fill(colour, shape(0))
	switch {
	case seat.Down:
		digits = ash
	case !seat.Posted:
		digits = chalk
		c.fill(night, shape(3))
	}
	if seat.Number > 0 {
		c.centre(digits, at, t.digits, strconv.Itoa(seat.Number))
	}
}

// drawHealth draws a bar of the health that is left. The least wound shows, and so does the last box.
func drawHealth(c *canvas, at point, length float64, seat Seat) {
	at = point{math.Round(at.x), math.Floor(at.y) + 0.5}
	c.fill(ash, box(at, length, barHeight, 2))
	c.fill(night, box(at, length-2, barHeight-2, 1))
	left := max(seat.Boxes-seat.Wounds, 0)
	if left == 0 {
		return
	}
	filled := length
	if left < seat.Boxes {
		filled = min(max(length*float64(left)/float64(seat.Boxes), 4), length-4)
	}
	c.fill(leaf, box(at.plus((filled-length)/2, 0), filled, barHeight, 2))
}
