package screenshot

import (
	"image"
	"math"
	"slices"

	"former/board"
)

type pixel struct{ r, g, b int }

// nowhere is the pixel beyond a picture's edge. It resembles no other.
var nowhere = pixel{-1000, -1000, -1000}

func pixelAt(img image.RGBA64Image, x, y float64) pixel {
	at := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
	if !at.In(img.Bounds()) {
		return nowhere
	}
	c := img.RGBA64At(at.X, at.Y)
	return pixel{int(c.R >> 8), int(c.G >> 8), int(c.B >> 8)}
}

func (p pixel) luma() int   { return (77*p.r + 150*p.g + 29*p.b) >> 8 }
func (p pixel) chroma() int { return max(p.r, p.g, p.b) - min(p.r, p.g, p.b) }

// vivid reports whether p could be part of a tile. It leans on brightness,
// which JPEG and WebP keep sharper than colour, and draws the line halfway
// between the game's ground and its tiles, so that blur leaves sizes alone.
func (p pixel) vivid() bool { return p.luma() >= 85 && p.chroma() >= 30 }

// colour returns the tile colour that p has, or Empty. Going by hue survives
// colour profiles, and the least saturation shuts out a tile that flashes pale
// before it bursts.
func (p pixel) colour() board.Colour {
	if !p.vivid() {
		return board.Empty
	}
	hue, saturation := p.hue(), 100*p.chroma()/max(p.r, p.g, p.b)
	switch {
	case hue >= 5 && hue <= 50 && saturation >= 40: // the game's: 25°, 67%
		return board.Orange
	case hue >= 90 && hue <= 168 && saturation >= 25: // 136°, 53%
		return board.Green
	case hue >= 178 && hue <= 222 && saturation >= 42: // 198°, 77%
		return board.Blue
	case hue >= 305 && hue <= 352 && saturation >= 38: // 329°, 65%
		return board.Pink
	}
	return board.Empty
}

// hue is in degrees. A grey has none.
func (p pixel) hue() int {
	switch max(p.r, p.g, p.b) {
	case p.r:
		return (360 + 60*(p.g-p.b)/p.chroma()) % 360
	case p.g:
		return 120 + 60*(p.b-p.r)/p.chroma()
	default:
		return 240 + 60*(p.r-p.g)/p.chroma()
	}
}

// like reports whether two pixels differ by no more than compression explains.
func (p pixel) like(q pixel) bool {
	return abs(p.luma()-q.luma()) <= 14 && abs(p.r-p.g-(q.r-q.g)) <= 24 && abs(p.b-p.g-(q.b-q.g)) <= 24
}

// isNight reports whether p is the dark purple that the game is played on.
func (p pixel) isNight() bool { return p.b <= 70 && p.b >= p.g+12 && p.b >= p.r }

func medianPixel(pixels []pixel) pixel {
	if len(pixels) == 0 {
		return nowhere
	}
	var r, g, b []int
	for _, p := range pixels {
		r, g, b = append(r, p.r), append(g, p.g), append(b, p.b)
	}
	return pixel{median(r), median(g), median(b)}
}

func median(values []int) int {
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

func abs(n int) int { return max(n, -n) }
