package wheel

import "strconv"

const (
	wedges     = 8
	dialHeight = width

	hubRadius   = 72
	fieldRadius = 304
	rimRadius   = 344
)

var hub = point{width / 2, dialHeight / 2}

// dial is the wheel itself. A tick always has the same wedge, so that only the mark of the present moves.
type dial struct {
	round, now int
	wedges     [wedges]wedge
	token      token
	// aside are the standing seats that it has no place for: a turn or more ahead, or in too great a crowd.
	aside []Seat
}

func newDial(w Wheel) dial {
	d := dial{round: w.Round, now: w.Tick}
	first := w.Tick
	for _, seat := range w.Seats {
		if !seat.Down && seat.Tick > w.Tick-wedges {
			first = min(first, seat.Tick)
		}
	}
	for i := range d.wedges {
		d.wedges[i].tick = first + i
	}
	onDial := func(seat Seat) bool { return seat.Tick >= first && seat.Tick < first+wedges }
	for _, seat := range w.Seats {
		if !seat.Down && onDial(seat) {
			at := &d.wedges[seat.Tick-first]
			at.seats = append(at.seats, seat)
		}
	}
	for _, d.token = range []token{largeToken, middleToken, smallToken} {
		fits := true
		for i := range d.wedges {
			fits = d.wedges[i].arrange(d.token) && fits
		}
		if fits {
			break
		}
	}
	for _, seat := range w.Seats {
		if !seat.Down && (!onDial(seat) || d.wedges[seat.Tick-first].places == nil) {
			d.aside = append(d.aside, seat)
		}
	}
	return d
}

func (d dial) draw(c *canvas) {
	for _, w := range d.wedges {
		w.draw(c, d.token, w.tick == d.now)
	}
	c.fill(bronze, circle(hub, rimRadius+7), circle(hub, rimRadius+4).reversed())
	for i := range wedges {
		spoke := float64(i)/wedges + halfWedge
		c.fill(bronze, stroke(hub.toward(spoke, hubRadius-6), hub.toward(spoke, rimRadius+4), 2))
		c.fill(gold, circle(hub.toward(spoke, rimRadius+5), 6))
	}
	c.fill(bronze, circle(hub, hubRadius-5), circle(hub, hubRadius-8).reversed())
	c.centre(ash, hub.plus(0, -27), small, "TICK")
	size := giant
	if d.now > 999 {
		size = large
	}
	c.centre(gold, hub.plus(0, 14), size, strconv.Itoa(d.now))

	c.write(ash, point{margin, 34}, small, "ROUND")
	c.write(chalk, point{margin, 74}, giant, strconv.Itoa(d.round))
}
