package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
)

// shades is the number of steps between a clear and a solid pixel on an edge.
const shades = 8

// A canvas is a paletted image that can still have smooth edges: it adds each
// blend of two colours to its palette the first time it is needed. One byte a
// pixel is what a GIF needs, and it makes a PNG several times quicker to encode.
type canvas struct {
	*image.Paletted
	// blends[ink][under][shade] is the palette index of a shade of ink laid over the index
	// under, plus one, so that zero means not yet mixed.
	blends map[color.RGBA]*[256][shades + 1]uint8
}

func newCanvas(size image.Point, backdrop color.RGBA) *canvas {
	return &canvas{
		Paletted: image.NewPaletted(image.Rectangle{Max: size}, color.Palette{backdrop}),
		blends:   map[color.RGBA]*[256][shades + 1]uint8{},
	}
}

// index returns a colour's place in the palette, or the nearest colour's place once the
// palette is full. One place stays free for a GIF's transparency.
func (c *canvas) index(ink color.RGBA) uint8 {
	i := c.Palette.Index(ink)
	if c.Palette[i] != ink && len(c.Palette) < 255 {
		i, c.Palette = len(c.Palette), append(c.Palette, ink)
	}
	return uint8(i)
}

func (c *canvas) fill(r image.Rectangle, ink color.RGBA) {
	r = r.Intersect(c.Rect)
	row := bytes.Repeat([]byte{c.index(ink)}, r.Dx())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(c.Pix[c.PixOffset(r.Min.X, y):], row)
	}
}

// stamp lays ink through a mask whose origin is put at the given point.
func (c *canvas) stamp(mask *image.Alpha, at image.Point, ink color.RGBA) {
	blends := c.blends[ink]
	if blends == nil {
		blends = new([256][shades + 1]uint8)
		c.blends[ink] = blends
	}
	r := mask.Rect.Add(at).Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.Pix[c.PixOffset(r.Min.X, y):][:r.Dx()]
		cover := mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):][:r.Dx()]
		for x, under := range row {
			shade := (int(cover[x])*shades + 128) >> 8
			if shade == 0 {
				continue
			}
			if blends[under][shade] == 0 {
				blends[under][shade] = 1 + c.index(mix(c.Palette[under].(color.RGBA), ink, float64(shade)/shades))
			}
			row[x] = blends[under][shade] - 1
		}
	}
}

// fillRounded fills r, with its corners rounded to those of a disc.
func (c *canvas) fillRounded(r image.Rectangle, disc *image.Alpha, ink color.RGBA) {
	core := r.Inset(disc.Rect.Max.X)
	c.fill(image.Rect(r.Min.X, core.Min.Y, r.Max.X, core.Max.Y), ink)
	c.fill(image.Rect(core.Min.X, r.Min.Y, core.Max.X, r.Max.Y), ink)
	for _, corner := range []image.Point{core.Min, {core.Max.X, core.Min.Y}, {core.Min.X, core.Max.Y}, core.Max} {
		c.stamp(disc, corner, ink)
	}
}

func (c *canvas) png() ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, c.Paletted)
	return file.Bytes(), err
}

// mix returns the colour that lies a part of the way from a to b.
func mix(a, b color.RGBA, part float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a)*(1-part) + float64(b)*part + 0.5) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 0xff}
}
