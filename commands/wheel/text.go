package wheel

import (
	"image"
	"math"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// style is a size of type, in pixels. None comes to less than 11 on a phone.
type style float64

const (
	small  style = 22
	normal style = 26
	large  style = 32
	giant  style = 52
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// newFaces is called for each picture, since a face is not safe for concurrent use.
func newFaces() (map[style]font.Face, error) {
	parsed, err := typeface()
	if err != nil {
		return nil, err
	}
	faces := map[style]font.Face{}
	for _, size := range []style{small, normal, large, giant} {
		options := &opentype.FaceOptions{Size: float64(size), DPI: 72}
		if faces[size], err = opentype.NewFace(parsed, options); err != nil {
			return nil, err
		}
	}
	return faces, nil
}

func (c *canvas) measure(text string, size style) float64 {
	return float64(font.MeasureString(c.faces[size], text)) / 64
}

// write starts text at a point that is level with the middle of its capitals.
func (c *canvas) write(with ink, at point, size style, text string) {
	dot := fixed.Point26_6{X: fixed.Int26_6(at.x * 64), Y: fixed.I(int(math.Round(at.y + float64(size)*0.36)))}
	for _, r := range text {
		area, mask, _, advance, _ := c.faces[size].Glyph(dot, r)
		if alpha, ok := mask.(*image.Alpha); ok {
			c.stamp(with, area, alpha)
		}
		dot.X += advance
	}
}

func (c *canvas) centre(with ink, at point, size style, text string) {
	c.write(with, at.plus(-c.measure(text, size)/2, 0), size, text)
}

// spell returns a name less the accents and symbols that the typeface lacks,
// or "" if it lacks a letter: half a name could be mistaken for another's.
func (c *canvas) spell(name string) string {
	has := func(r rune) bool {
		_, ok := c.faces[small].GlyphAdvance(r)
		return ok && unicode.IsGraphic(r)
	}
	var spelt []rune
	for _, r := range norm.NFC.String(name) {
		bare := []rune(norm.NFKD.String(string(r)))[0]
		switch {
		case has(r):
			spelt = append(spelt, r)
		case unicode.IsSpace(r):
			spelt = append(spelt, ' ')
		case unicode.IsLetter(r) && has(bare):
			spelt = append(spelt, bare)
		case unicode.IsLetter(r):
			return ""
		}
	}
	if !strings.ContainsFunc(string(spelt), unicode.IsLetter) {
		return ""
	}
	return strings.Join(strings.Fields(string(spelt)), " ")
}

var memberNumber = regexp.MustCompile(` \d{1,3}$`)

// shorten fits a name into room, keeping the number that tells the members of a group apart.
func (c *canvas) shorten(name string, size style, room float64) string {
	if c.measure(name, size) <= room {
		return name
	}
	number := memberNumber.FindString(name)
	head, tail := strings.TrimSuffix(name, number), "…"+number
	room -= c.measure(tail, size)
	for i, r := range head {
		room -= c.measure(string(r), size)
		if room < 0 {
			head = head[:i]
			break
		}
	}
	return strings.TrimRight(head, " ,") + tail
}
