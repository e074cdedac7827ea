package screenshot

import (
	"image"
	"math"
	"slices"

	"former/board"
)

var (
	gameGround = pixel{0x18, 0x05, 0x2e}
	gameInks   = [...]pixel{
		board.Orange: {0xff, 0x9c, 0x54}, board.Pink: {0xf9, 0x58, 0xab}, board.Green: {0x5d, 0xc4, 0x79}, board.Blue: {0x35, 0xb1, 0xe7},
	}
)

// A light is what a night light, a dimmer or a filter did to red, green and
// blue: each became gain times its true value, plus lift.
type light struct{ gain, lift [3]float64 }

func greyLight(gain float64) light { return light{gain: [3]float64{gain, gain, gain}} }

// A view shows a picture with a light undone.
type view struct {
	img    image.RGBA64Image
	levels *[3][256]uint8
}

func (l light) undo(img image.RGBA64Image) view {
	v := view{img, new([3][256]uint8)}
	for c := range v.levels {
		for level := range v.levels[c] {
			v.levels[c][level] = uint8(min(max(math.Round((float64(level)-l.lift[c])/l.gain[c]), 0), 255))
		}
	}
	return v
}

func (v view) pixel(r, g, b uint8) pixel {
	return pixel{int(v.levels[0][r]), int(v.levels[1][g]), int(v.levels[2][b])}
}

func (v view) at(x, y float64) pixel {
	at := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
	if !at.In(v.img.Bounds()) {
		return nowhere
	}
	c := v.img.RGBA64At(at.X, at.Y)
	return v.pixel(uint8(c.R>>8), uint8(c.G>>8), uint8(c.B>>8))
}

// findLight finds tiles by their shapes alone, at ever darker thresholds, and compares
// their colours with the game's. It also reports whether it saw a board's shapes.
func findLight(img image.RGBA64Image, m mask) (found light, sawBoard bool) {
	found = greyLight(1)
	mostInk := 0.0
	for _, gain := range []float64{1, 0.55, 0.3} {
		tiles := findTiles(greyLight(gain).undo(img), m, pixel.bright)
		// The page round the game may be a square too, but is too wide to be one of seven columns.
		tiles = slices.DeleteFunc(tiles, func(t tile) bool { return !t.sharp || t.size > float64(img.Bounds().Dx())/board.Columns })
		for _, l := range findLattices(tiles) {
			sawBoard = sawBoard || l.many() && slices.ContainsFunc(l.tiles, func(t tile) bool { return t.shape == board.Green })
			if seen, ok := l.light(greyLight(1).undo(img)); ok && (l.many() || l.ink() > mostInk) {
				found, mostInk = seen, l.ink()
				if l.many() {
					return found, sawBoard
				}
			}
		}
	}
	return found, sawBoard
}

// light returns the light that gives the lattice's shapes their colours, and whether a
// screen could have made that light.
func (l lattice) light(v view) (light, bool) {
	var (
		inks    [len(gameInks)][]pixel
		grounds []pixel
	)
	for _, t := range l.tiles {
		inks[t.shape] = append(inks[t.shape], v.inkAt(t.x, t.y, t.size))
		grounds = append(grounds, groundAround(v, t))
	}
	seen := light{gain: fitGain(inks, pixel{}, pixel{})}
	if slices.Min(seen.gain[:]) > 0.87 && slices.Max(seen.gain[:]) < 1.2 {
		return greyLight(1), true
	}
	// A filter laid over the screen also lifts the ground. With four tiles or fewer,
	// the ground's own colour is needed to tell the game from its logo.
	if ground := medianPixel(grounds); len(l.tiles) > 4 && ground.luma() > gameGround.luma()+10 {
		seen.gain = fitGain(inks, ground, gameGround)
		for c, level := range ground.channels() {
			seen.lift[c] = level - seen.gain[c]*gameGround.channels()[c]
		}
	}
	// A tint runs from warm to cold, and so green lies between red and blue.
	red, green, blue := seen.gain[0], seen.gain[1], seen.gain[2]
	return seen, min(red, blue) > 0.1 && max(red, blue) < 1.2 && green > 0.8*min(red, blue) && green < 1.2*max(red, blue)
}

// fitGain finds by least squares the gain from the game's colours, less gameBlack, to each
// shape's median colour, less black. A channel that the shapes have little of, such as the
// red of squares, is pulled towards the gain of all channels.
func fitGain(inks [len(gameInks)][]pixel, black, gameBlack pixel) (gain [3]float64) {
	var products, squares [3]float64
	for shape, pixels := range inks {
		seen, wanted := medianPixel(pixels).minus(black).channels(), gameInks[shape].minus(gameBlack).channels()
		for c := range gain {
			products[c] += float64(len(pixels)) * seen[c] * wanted[c]
			squares[c] += float64(len(pixels)) * wanted[c] * wanted[c]
		}
	}
	const lean = 0.03
	allProducts, allSquares := products[0]+products[1]+products[2], squares[0]+squares[1]+squares[2]
	for c := range gain {
		gain[c] = (products[c] + lean*allProducts) / (squares[c] + lean*allSquares)
	}
	return gain
}
