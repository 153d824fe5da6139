package wheel

import "strconv"

// strip shows, tick by tick, the seats that the dial has no place for.
type strip struct {
	labels []label
	pieces []piece
	height float64
}

type label struct {
	at      point
	text    string
	present bool
}

type piece struct {
	at   point
	seat Seat
}

// newStrip flows groups like words, breaking a line before a group that would not fit on it.
func newStrip(seats []Seat, now int) strip {
	const labelWidth, gap = 104, 18
	var s strip
	across, down := smallToken.room()
	across, down = across+3, down+6
	x := float64(width)
	newLine := func(start float64) { x, s.height = start, s.height+down }
	for len(seats) > 0 {
		first, count := seats[0], 1
		for count < len(seats) && seats[count].Down == first.Down && (first.Down || seats[count].Tick == first.Tick) {
			count++
		}
		if x+labelWidth+float64(count)*across > width-margin {
			newLine(margin)
		}
		heading := label{point{x + labelWidth - 8, s.height - down/2 - 5}, "Down", false}
		if !first.Down {
			heading.text, heading.present = "Tick "+strconv.Itoa(first.Tick), first.Tick == now
		}
		s.labels = append(s.labels, heading)
		x += labelWidth
		for _, seat := range seats[:count] {
			if x+across > width-margin {
				newLine(margin + labelWidth)
			}
			s.pieces = append(s.pieces, piece{point{x + across/2, s.height - down/2}, seat})
			x += across
		}
		x, seats = x+gap, seats[count:]
	}
	if s.height > 0 {
		s.height += 8
	}
	return s
}

func (s strip) draw(c *canvas, top float64) {
	for _, l := range s.labels {
		colour := ash
		if l.present {
			colour = gold
		}
		c.write(colour, l.at.plus(-c.measure(l.text, small), top), small, l.text)
	}
	for _, p := range s.pieces {
		smallToken.drawWithHealth(c, p.at.plus(0, top), p.seat)
	}
}
