package wheel

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// halfWedge is in turns.
const halfWedge = 0.5 / wedges

// wedge is one tick of the dial.
type wedge struct {
	tick  int
	seats []Seat
	// places has a point for each seat, or is nil if they do not all fit.
	places []point
}

func (w *wedge) turn() float64 { return float64(w.tick%wedges) / wedges }

func (w *wedge) heart() point { return hub.toward(w.turn(), 212) }

// arrange seats everyone in rows, in reading order, and reports whether there was room.
// It slides a grid over the wedge to find where the seats sit closest to its heart.
func (w *wedge) arrange(t token) bool {
	const slides = 8
	w.places = nil
	if len(w.seats) == 0 {
		return true
	}
	heart, least := w.heart(), math.Inf(1)
	for slide := range slides * slides {
		cells := w.cells(t, float64(slide%slides)/slides, float64(slide/slides)/slides)
		if len(cells) < len(w.seats) {
			continue
		}
		slices.SortFunc(cells, func(a, b point) int { return cmp.Compare(a.distance(heart), b.distance(heart)) })
		cells, spread := cells[:len(w.seats)], 0.0
		for _, cell := range cells {
			spread += cell.distance(heart) * cell.distance(heart)
		}
		if spread < least {
			w.places, least = cells, spread
		}
	}
	slices.SortFunc(w.places, func(a, b point) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x)) })
	return w.places != nil
}

// cells lists the cells that lie within the wedge, of a grid slid by fractions of a cell.
func (w *wedge) cells(t token, right, down float64) []point {
	const reach = 3
	width, height := t.room()
	heart, axis := w.heart(), point{}.toward(w.turn(), 1)
	cosine := math.Cos(2 * math.Pi * halfWedge)
	holds := func(p point) bool {
		x, y := p.x-hub.x, p.y-hub.y
		radius := math.Sqrt(x*x + y*y)
		return radius > hubRadius && radius < fieldRadius && x*axis.x+y*axis.y >= radius*cosine
	}
	var cells []point
	x, y := width/2-1, height/2-1
	for row := -reach; row < reach; row++ {
		for column := -reach; column < reach; column++ {
			p := heart.plus((float64(column)+right)*width, (float64(row)+down)*height)
			if holds(p.plus(-x, -y)) && holds(p.plus(x, -y)) && holds(p.plus(-x, y)) && holds(p.plus(x, y)) {
				cells = append(cells, p)
			}
		}
	}
	return cells
}

func (w *wedge) draw(c *canvas, t token, now bool) {
	from, to := w.turn()-halfWedge, w.turn()+halfWedge
	field, rim, label := slate, dusk, ash
	switch {
	case now:
		field, rim, label = ember, gold, night
	case len(w.seats) > 0:
		label = chalk
	}
	c.fill(field, sector(hub, hubRadius, fieldRadius, from, to, 4))
	c.fill(rim, sector(hub, fieldRadius, rimRadius, from, to, 4))
	if now {
		// Chevrons show the way that time goes round.
		middle := float64(fieldRadius+rimRadius) / 2
		for _, turn := range []float64{to - 0.026, to - 0.018} {
			tip := hub.toward(turn+0.005, middle)
			c.fill(night, stroke(hub.toward(turn, middle-9), tip, 4), stroke(hub.toward(turn, middle+9), tip, 4))
		}
	}
	size := normal
	if w.tick > 99 {
		size = small
	}
	c.centre(label, hub.toward(w.turn(), (fieldRadius+rimRadius)/2), size, strconv.Itoa(w.tick))

	for i, at := range w.places {
		t.drawWithHealth(c, at, w.seats[i])
	}
	if len(w.places) < len(w.seats) {
		c.centre(chalk, w.heart().plus(0, -14), giant, "×"+strconv.Itoa(len(w.seats)))
		c.centre(ash, w.heart().plus(0, 28), small, "see below")
	}
}
