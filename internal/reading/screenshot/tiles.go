package screenshot

import (
	"cmp"
	"image"
	"math"
	"slices"

	"former/board"
)

const (
	leastTile = 8   // pixels high
	maxTiles  = 600 // bounds the work of grouping tiles into lattices
)

// A tile is a blob that has roughly one of the game's four shapes.
type tile struct {
	x, y   float64      // its middle
	size   float64      // its height
	ground pixel        // the colour around the tile
	shape  board.Colour // the colour whose shape fits best
	sharp  bool         // that shape fits closely
	inked  bool         // the blob has the colour of some shape that roughly fits
}

// findTiles returns the tiles among the lit pixels of a picture, largest first.
func findTiles(v view, m mask, lit func(pixel) bool) []tile {
	var tiles []tile
	for box := range m.blobs(v, lit) {
		if t, ok := tileIn(v, box, lit); ok {
			tiles = append(tiles, t)
		}
	}
	slices.SortStableFunc(tiles, func(a, b tile) int { return cmp.Compare(b.size, a.size) })
	return tiles[:min(len(tiles), maxTiles)]
}

// tileIn reports whether the blob in box is a tile, allowing for a part that a mouse pointer covers.
func tileIn(v view, box image.Rectangle, lit func(pixel) bool) (tile, bool) {
	width, height := float64(box.Dx()), float64(box.Dy())
	if height < leastTile || width < 0.8*height || width > 1.3*height {
		return tile{}, false
	}
	t := tile{x: float64(box.Min.X) + width/2, y: float64(box.Min.Y) + height/2, size: height}
	var agree, own [len(gameInks)]int // of 100 points
	for x, y := range samples(10, 0.5) {
		p := v.at(t.x+x*t.size, t.y+y*t.size)
		isLit := lit(p)
		for colour := board.Orange; colour <= board.Blue; colour++ {
			if inShape(colour, x, y) == isLit {
				agree[colour]++
			}
			if p.couldBe(colour) {
				own[colour]++
			}
		}
	}
	for colour := board.Orange; colour <= board.Blue; colour++ {
		t.inked = t.inked || own[colour] >= 40 && agree[colour] >= 60
	}
	best := slices.Max(agree[:])
	t.shape, t.sharp = board.Colour(slices.Index(agree[:], best)), best >= 90
	if best < 70 {
		return tile{}, false
	}
	t.ground = groundAround(v, t)
	return t, true
}

// groundAround returns the colour of the darker half of a ring round a tile, which leaves
// out the neighbouring tiles and the colour that bleeds from them.
func groundAround(v view, t tile) pixel {
	var ring []pixel
	for x, y := range samples(8, 0.68) {
		if p := v.at(t.x+x*t.size, t.y+y*t.size); max(math.Abs(x), math.Abs(y)) > 0.5 && p != nowhere {
			ring = append(ring, p)
		}
	}
	slices.SortFunc(ring, func(p, q pixel) int { return p.luma() - q.luma() })
	return medianPixel(ring[:(len(ring)+1)/2])
}
