package wheel

import (
	"image"
	"math"
	"slices"
)

type point struct{ x, y float64 }

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

func (p point) distance(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// toward moves in a direction given in turns, clockwise from straight up.
func (p point) toward(turn, length float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return p.plus(length*sin, -length*cos)
}

// outline is a closed shape.
type outline []point

func (o outline) bounds() (area image.Rectangle) {
	for _, p := range o {
		x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	return area
}

func (o outline) reversed() outline {
	o = slices.Clone(o)
	slices.Reverse(o)
	return o
}

func arc(centre point, radius, from, to float64) outline {
	steps := int(math.Abs(to-from)*(24+radius/2)) + 1
	points := make(outline, steps+1)
	for i := range points {
		points[i] = centre.toward(from+(to-from)*float64(i)/float64(steps), radius)
	}
	return points
}

func circle(centre point, radius float64) outline { return arc(centre, radius, 0, 1) }

// sector is part of a ring, drawn back from its straight edges by inset.
func sector(centre point, inner, outer, from, to, inset float64) outline {
	in, out := inset/(2*math.Pi*inner), inset/(2*math.Pi*outer)
	return append(arc(centre, outer, from+out, to-out), arc(centre, inner, to-in, from+in)...)
}

// box is a rectangle with rounded corners.
func box(centre point, width, height, corner float64) outline {
	x, y := width/2-corner, height/2-corner
	return slices.Concat(
		arc(centre.plus(x, -y), corner, 0, 0.25), arc(centre.plus(x, y), corner, 0.25, 0.5),
		arc(centre.plus(-x, y), corner, 0.5, 0.75), arc(centre.plus(-x, -y), corner, 0.75, 1),
	)
}

// stroke is a straight line with round ends.
func stroke(from, to point, thickness float64) outline {
	turn := math.Atan2(to.x-from.x, from.y-to.y) / (2 * math.Pi)
	return append(arc(to, thickness/2, turn-0.25, turn+0.25), arc(from, thickness/2, turn+0.25, turn+0.75)...)
}
