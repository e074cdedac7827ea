package screenshot

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// recolour changes the level of each of red, green and blue in every pixel.
func (s shot) recolour(change func(channel int, level float64) float64) shot {
	s = s.pad(s.Rect, night) // a copy
	for i, level := range s.Pix {
		if i%4 < 3 {
			s.Pix[i] = uint8(math.Round(change(i%4, float64(level))))
		}
	}
	return s
}

func (s shot) scaleColours(red, green, blue float64) shot {
	return s.recolour(func(c int, level float64) float64 { return level * [...]float64{red, green, blue}[c] })
}

// tint does what a night light does, or an app that lays amber over the screen.
func (d die) tint(s shot) shot {
	if d.IntN(4) == 0 {
		alpha := d.between(0.1, 0.35)
		return s.recolour(func(c int, level float64) float64 { return level + alpha*([...]float64{255, 140, 20}[c]-level) })
	}
	warmth := d.between(0.1, 0.65)
	return s.scaleColours(1, 1-warmth*d.between(0.2, 0.5), 1-warmth)
}

// dim darkens the shot, and may warm it too.
func (d die) dim(s shot) shot {
	gain, warmth := d.between(0.35, 0.9), max(d.between(-0.3, 0.3), 0)
	return s.scaleColours(gain, gain*(1-warmth/3), gain*(1-warmth))
}

// quantise leaves so many colours, chosen by median cut, and may dither.
func (d die) quantise(s shot, colours int) shot {
	boxes := [][][3]uint8{nil}
	for range 2000 {
		c := s.RGBAAt(s.Rect.Min.X+d.IntN(s.Rect.Dx()), s.Rect.Min.Y+d.IntN(s.Rect.Dy()))
		boxes[0] = append(boxes[0], [3]uint8{c.R, c.G, c.B})
	}
	weight := d.between(0, 1) // some programs split the fullest box, and some the widest
	for len(boxes) < colours {
		chosen, channel, most := 0, 0, 0.0
		for i, box := range boxes {
			for c := range 3 {
				spread := slices.MaxFunc(box, byChannel(c))[c] - slices.MinFunc(box, byChannel(c))[c]
				if score := float64(spread) * math.Pow(float64(len(box)), weight); score > most {
					chosen, channel, most = i, c, score
				}
			}
		}
		box := boxes[chosen]
		slices.SortFunc(box, byChannel(channel))
		level := max(box[len(box)/2][channel], box[0][channel]+1) // one colour is never split
		half := slices.IndexFunc(box, func(c [3]uint8) bool { return c[channel] >= level })
		if half < 0 {
			break
		}
		boxes[chosen] = box[:half]
		boxes = append(boxes, box[half:])
	}
	var palette color.Palette
	for _, box := range boxes {
		var r, g, b int
		for _, c := range box {
			r, g, b = r+int(c[0]), g+int(c[1]), b+int(c[2])
		}
		palette = append(palette, color.RGBA{uint8(r / len(box)), uint8(g / len(box)), uint8(b / len(box)), 0xff})
	}
	few := image.NewPaletted(s.Rect, palette)
	[]draw.Drawer{draw.Src, draw.Src, draw.FloydSteinberg}[d.IntN(3)].Draw(few, s.Rect, s.RGBA, s.Rect.Min)
	return s.showing(few)
}

func byChannel(c int) func(p, q [3]uint8) int {
	return func(p, q [3]uint8) int { return cmp.Compare(p[c], q[c]) }
}

// showing returns the shot with another picture of its board.
func (s shot) showing(img image.Image) shot {
	s.RGBA = image.NewRGBA(img.Bounds())
	draw.Draw(s.RGBA, s.Rect, img, s.Rect.Min, draw.Src)
	return s
}

// bar lays a dark bar over the highest or the lowest tiles, as a phone's
// toolbars and notifications do. It may reach some way into the next row.
func (d die) bar(s shot) shot {
	grey := uint8(d.IntN(50))
	ink := []color.RGBA{{0x1c, 0x1c, 0x1e, 0xff}, {0, 0, 0, 0xff}, {0x20, 0x21, 0x24, 0xff}, {0x0f, 0x17, 0x2a, 0xff}, {grey, grey, grey, 0xff}}[d.IntN(5)]
	into, beyond := d.between(-0.08, 0.4), d.between(0, 1.5)
	if d.IntN(2) == 0 {
		s.fill(s.cells(-9, 8-into, 16, 9+beyond), ink)
	} else {
		top := float64(slices.IndexFunc(s.board.Lines(), func(row string) bool { return row != "......." }))
		s.fill(s.cells(-9, top-beyond, 16, top+1+into), ink)
	}
	return s
}

// stored returns the pixels that a file with an EXIF orientation from 2 to 8 holds.
func (s shot) stored(orientation int) shot {
	return s.showing([]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, imaging.Rotate180, imaging.FlipV, imaging.Transpose, imaging.Rotate90, imaging.Transverse, imaging.Rotate270,
	}[orientation](s.RGBA))
}

// tagged returns a JPEG file with an EXIF orientation added.
func tagged(file []byte, orientation int) []byte {
	const segment = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	return slices.Concat(file[:2], []byte(segment), []byte{byte(orientation), 0, 0, 0, 0, 0, 0}, file[2:])
}

func (s shot) tilt(degrees float64) shot {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	x, y := s.x+3*s.dx, s.y+4*s.dy
	tilted := s.pad(s.Rect.Inset(-int(s.dx)), night)
	tilted.fill(tilted.Rect, night)
	draw.ApproxBiLinear.Transform(tilted.RGBA, f64.Aff3{cos, -sin, x - cos*x + sin*y, sin, cos, y - sin*x - cos*y}, s.RGBA, s.Rect, draw.Src, nil)
	return tilted
}
