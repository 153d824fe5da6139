// Package wheel draws the battle wheel.
//
// The picture is made to be read at half size, on a phone. It has its own dark
// ground, so it is the same in either theme, and shape says all that colour does.
package wheel

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
)

// Side is who a combatant fights for.
type Side string

// The two sides.
const (
	Band Side = "band"
	Foes Side = "foes"
)

// Seat is one combatant.
type Seat struct {
	Number int
	Name   string
	Tick   int
	Side   Side
	Posted bool
	// Wounds is how many of the Boxes are filled. Boxes is 0 if health is secret or untracked.
	Wounds, Boxes int
	Down          bool
}

// Wheel is a battle as its readers may see it.
type Wheel struct {
	Round, Tick int
	// Seats are in wheel order, numbered as in the text. Those who are down come last.
	Seats []Seat
}

// AltText says what the picture shows, for a screen reader.
func (w Wheel) AltText() string {
	sentences := []string{fmt.Sprintf("The battle wheel in round %d, at tick %d.", w.Round, w.Tick)}
	for _, seat := range w.Seats {
		if seat.Down {
			sentences = append(sentences, seat.Name+" is down.")
		} else {
			sentences = append(sentences, fmt.Sprintf("%s is on tick %d.", seat.Name, seat.Tick))
		}
	}
	return strings.Join(sentences, " ")
}

const (
	width  = 720
	margin = 24
)

// Draw returns the wheel as a PNG. It is safe for concurrent use.
func Draw(w Wheel) ([]byte, error) {
	dial := newDial(w)
	roster, aside := rosterOf(w.Seats), dial.aside
	if len(roster) == 0 {
		aside = append(aside, fallen(w.Seats)...)
	}
	strip := newStrip(aside, w.Tick)

	c, err := newCanvas(width, int(dialHeight+strip.height+roster.height()+keyHeight))
	if err != nil {
		return nil, fmt.Errorf("drawing the wheel: %w", err)
	}
	dial.draw(c)
	strip.draw(c, dialHeight)
	roster.draw(c, dialHeight+strip.height)
	drawKey(c, dialHeight+strip.height+roster.height())

	var picture bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&picture, c.picture); err != nil {
		return nil, fmt.Errorf("drawing the wheel: %w", err)
	}
	return picture.Bytes(), nil
}

func fallen(seats []Seat) []Seat {
	var down []Seat
	for _, seat := range seats {
		if seat.Down {
			down = append(down, seat)
		}
	}
	return down
}
