package screenshot

import (
	"slices"

	"former/board"
)

type pixel struct{ r, g, b int }

// nowhere is the pixel beyond a picture's edge. It resembles no real pixel.
var nowhere = pixel{-1000, -1000, -1000}

func (p pixel) channels() [3]float64 { return [3]float64{float64(p.r), float64(p.g), float64(p.b)} }
func (p pixel) minus(q pixel) pixel  { return pixel{p.r - q.r, p.g - q.g, p.b - q.b} }
func (p pixel) luma() int            { return (77*p.r + 150*p.g + 29*p.b) >> 8 }
func (p pixel) chroma() int          { return max(p.r, p.g, p.b) - min(p.r, p.g, p.b) }

// bright reports whether p is brighter than halfway between the game's ground and its tiles. At that
// threshold, blur does not change a tile's size. JPEG and WebP keep brightness sharper than colour.
func (p pixel) bright() bool { return p.luma() >= 85 }

// vivid reports whether p could be part of a tile.
func (p pixel) vivid() bool { return p.bright() && p.chroma() >= 30 }

// couldBe reports whether a tile of some colour could have the pixel p. It tests hue, which survives colour
// profiles. The ranges overlap, since a picture with a small palette may use one colour for both pink and
// orange, or green and blue. The minimum saturation shuts out a tile that flashes pale before it bursts.
func (p pixel) couldBe(colour board.Colour) bool {
	if !p.vivid() {
		return false
	}
	hue, saturation := p.hue(), 100*p.chroma()/max(p.r, p.g, p.b)
	switch colour {
	case board.Orange: // the game's: 25°, 67%
		return (hue >= 340 || hue <= 50) && saturation >= 40
	case board.Pink: // 329°, 65%
		return (hue >= 305 || hue <= 15) && saturation >= 38
	case board.Green: // 136°, 53%
		return hue >= 90 && hue <= 188 && saturation >= 25
	default: // 198°, 77%
		return hue >= 155 && hue <= 222 && saturation >= 42
	}
}

// isInk reports whether any tile could have the pixel p.
func (p pixel) isInk() bool {
	return p.couldBe(board.Orange) || p.couldBe(board.Pink) || p.couldBe(board.Green) || p.couldBe(board.Blue)
}

// hue is in degrees. It must not be called on a grey.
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

// distance measures how two colours differ, where 1 is the most that compression changes a pixel.
func (p pixel) distance(q pixel) float64 {
	d := p.minus(q)
	return max(float64(abs(p.luma()-q.luma()))/14, float64(max(abs(d.r-d.g), abs(d.b-d.g)))/24)
}

func (p pixel) like(q pixel) bool { return p.distance(q) <= 1 }

// isGameGround reports whether p is the dark purple that the game is played on.
func (p pixel) isGameGround() bool { return p.b <= 70 && p.b >= p.g+12 && p.b >= p.r }

// isHeader reports whether p is the brighter purple of the game's header.
func (p pixel) isHeader() bool { return p.chroma() >= 30 && p.hue() >= 245 && p.hue() <= 290 }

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

func median[T int | float64](values []T) T {
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

func abs(n int) int { return max(n, -n) }
