package wheel

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/vector"
)

// ink is a colour, as an index into a picture's palette.
type ink uint8

const (
	night ink = iota
	slate
	dusk
	ember
	bronze
	gold
	chalk
	ash
	sky
	flame
	leaf
)

var inks = [...]color.RGBA{
	night:  {0x15, 0x18, 0x21, 0xff},
	slate:  {0x22, 0x28, 0x37, 0xff},
	dusk:   {0x2f, 0x37, 0x4b, 0xff},
	ember:  {0x45, 0x3a, 0x1f, 0xff},
	bronze: {0x94, 0x78, 0x42, 0xff},
	gold:   {0xf2, 0xc6, 0x5c, 0xff},
	chalk:  {0xf4, 0xf1, 0xe8, 0xff},
	ash:    {0xa4, 0xac, 0xbf, 0xff},
	sky:    {0x74, 0xc3, 0xff, 0xff},
	flame:  {0xff, 0x8d, 0x66, 0xff},
	leaf:   {0x9f, 0xe3, 0xa6, 0xff},
}

// shades is how finely an edge is smoothed.
const shades = 8

// canvas paints straight into a palette, which encodes several times faster and smaller than full colour.
type canvas struct {
	picture *image.Paletted
	// blends holds 1 + the index for a shade of an ink over another index, or 0 until that is needed.
	blends [len(inks)][shades][256]uint16
	raster vector.Rasterizer
	faces  map[style]font.Face
}

func newCanvas(width, height int) (*canvas, error) {
	palette := make(color.Palette, 0, 256)
	for _, colour := range inks {
		palette = append(palette, colour)
	}
	faces, err := newFaces()
	return &canvas{picture: image.NewPaletted(image.Rect(0, 0, width, height), palette), faces: faces}, err
}

// fill paints outlines. One that runs against another cuts a hole in it.
func (c *canvas) fill(with ink, outlines ...outline) {
	var area image.Rectangle
	for _, o := range outlines {
		area = area.Union(o.bounds())
	}
	c.raster.Reset(area.Dx(), area.Dy())
	c.raster.DrawOp = draw.Src
	for _, o := range outlines {
		for i, p := range o {
			x, y := float32(p.x-float64(area.Min.X)), float32(p.y-float64(area.Min.Y))
			if i == 0 {
				c.raster.MoveTo(x, y)
			} else {
				c.raster.LineTo(x, y)
			}
		}
		c.raster.ClosePath()
	}
	mask := image.NewAlpha(c.raster.Bounds())
	c.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	c.stamp(with, area, mask)
}

// stamp paints through a mask that is the size of area.
func (c *canvas) stamp(with ink, area image.Rectangle, mask *image.Alpha) {
	seen := area.Intersect(c.picture.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		row := c.picture.Pix[c.picture.PixOffset(seen.Min.X, y):][:seen.Dx()]
		cover := mask.Pix[mask.PixOffset(seen.Min.X-area.Min.X, y-area.Min.Y):][:len(row)]
		for x, alpha := range cover {
			switch shade := (int(alpha)*shades + 128) >> 8; shade {
			case 0:
			case shades:
				row[x] = uint8(with)
			default:
				row[x] = c.blend(with, shade, row[x])
			}
		}
	}
}

func (c *canvas) blend(with ink, shade int, under uint8) uint8 {
	known := &c.blends[with][shade][under]
	if *known == 0 {
		top, bottom := inks[with], c.picture.Palette[under].(color.RGBA)
		mix := func(a, b uint8) uint8 { return uint8((int(a)*shade + int(b)*(shades-shade)) / shades) }
		*known = 1 + uint16(c.index(color.RGBA{mix(top.R, bottom.R), mix(top.G, bottom.G), mix(top.B, bottom.B), 0xff}))
	}
	return uint8(*known - 1)
}

// index adds a colour to the palette, unless that is full or has one that the eye cannot tell from it.
func (c *canvas) index(colour color.RGBA) int {
	palette := c.picture.Palette
	nearest := palette.Index(colour)
	near := palette[nearest].(color.RGBA)
	gap := func(a, b uint8) float64 { return math.Abs(float64(a) - float64(b)) }
	if len(palette) == cap(palette) || max(gap(near.R, colour.R), gap(near.G, colour.G), gap(near.B, colour.B)) < 5 {
		return nearest
	}
	c.picture.Palette = append(c.picture.Palette, colour)
	return len(palette)
}
