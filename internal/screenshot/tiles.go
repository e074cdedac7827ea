package screenshot

import (
	"cmp"
	"image"
	"image/draw"
	"iter"
	"math"
	"slices"

	"former/board"
)

const (
	leastTile = 8   // pixels high
	maxTiles  = 600 // bounds the work of grouping them
)

// A tile is a blob that has the colour and the shape of one of the game's.
type tile struct {
	x, y   float64 // its middle
	size   float64 // its height
	ground pixel   // what it stands on
	points int     // for a chevron, above 0 if it points left and below if right
}

// inShape reports whether a colour's shape covers a point, given in tile
// heights from the middle.
func inShape(colour board.Colour, x, y float64) bool {
	switch colour {
	case board.Orange:
		return math.Abs(y) <= 0.5 && math.Abs(x-0.23*y) <= 0.435
	case board.Green:
		return math.Abs(y) <= 0.5 && math.Abs(x+0.15-0.6*math.Abs(y)) <= 0.41
	case board.Pink:
		return x*x+y*y <= 0.25
	default:
		return math.Abs(y) <= 0.5 && math.Abs(x) <= 0.5
	}
}

// samples yields n by n points spread over a square that reaches so far from the origin.
func samples(n int, reach float64) iter.Seq2[float64, float64] {
	return func(yield func(x, y float64) bool) {
		at := func(i int) float64 { return reach * (float64(2*i+1)/float64(n) - 1) }
		for i := range n * n {
			if !yield(at(i%n), at(i/n)) {
				return
			}
		}
	}
}

// findTiles returns the tiles in a picture, largest first.
func findTiles(img image.RGBA64Image) []tile {
	var tiles []tile
	for box := range newMask(img).blobs() {
		if t, ok := tileIn(img, box); ok {
			tiles = append(tiles, t)
		}
	}
	slices.SortStableFunc(tiles, func(a, b tile) int { return cmp.Compare(b.size, a.size) })
	return tiles[:min(len(tiles), maxTiles)]
}

// tileIn judges a blob by its bounds. It forgives what a mouse pointer covers.
func tileIn(img image.RGBA64Image, box image.Rectangle) (tile, bool) {
	width, height := float64(box.Dx()), float64(box.Dy())
	if height < leastTile || width < 0.8*height || width > 1.3*height {
		return tile{}, false
	}
	t := tile{x: float64(box.Min.X) + width/2, y: float64(box.Min.Y) + height/2, size: height}
	var agree, own [board.Blue + 1]int
	const n = 10
	mirrored := 0
	for x, y := range samples(n, 0.5) {
		p := pixelAt(img, t.x+x*t.size, t.y+y*t.size)
		own[p.colour()]++
		if inShape(board.Green, -x, y) == p.vivid() {
			mirrored++
		}
		for colour := board.Orange; colour <= board.Blue; colour++ {
			if inShape(colour, x, y) == p.vivid() {
				agree[colour]++
			}
		}
	}
	for colour := board.Orange; colour <= board.Blue; colour++ {
		if own[colour] < 0.4*n*n {
			continue
		}
		if colour == board.Green {
			t.points, agree[colour] = agree[colour]-mirrored, max(agree[colour], mirrored)
		}
		if agree[colour] >= 0.7*n*n {
			t.ground = groundAround(img, t)
			return t, true
		}
	}
	return tile{}, false
}

// groundAround returns the colour of the darker half of a ring round a tile,
// which leaves out its neighbours and what bleeds from them.
func groundAround(img image.RGBA64Image, t tile) pixel {
	var ring []pixel
	for x, y := range samples(8, 0.68) {
		if p := pixelAt(img, t.x+x*t.size, t.y+y*t.size); max(math.Abs(x), math.Abs(y)) > 0.5 && p != nowhere {
			ring = append(ring, p)
		}
	}
	slices.SortFunc(ring, func(p, q pixel) int { return p.luma() - q.luma() })
	return medianPixel(ring[:(len(ring)+1)/2])
}

// A mask tells which pixels are vivid, row by row. Each row ends in one that is
// not, and a blank row lies above and below, so that a fill needs no bounds checks.
type mask struct {
	vivid  []bool
	stride int
	origin image.Point
}

func newMask(img image.RGBA64Image) mask {
	bounds := img.Bounds()
	m := mask{stride: bounds.Dx() + 1, origin: bounds.Min.Sub(image.Pt(0, 1))}
	m.vivid = make([]bool, m.stride*(bounds.Dy()+2))
	line := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	for y := range bounds.Dy() {
		draw.Draw(line, line.Rect, img, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		row := m.vivid[(y+1)*m.stride:][:bounds.Dx()]
		for x := range row {
			rgb := line.Pix[4*x:][:3]
			row[x] = pixel{int(rgb[0]), int(rgb[1]), int(rgb[2])}.vivid()
		}
	}
	return m
}

// blobs yields the bounds of each connected part of the mask, and erases it.
func (m mask) blobs() iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for i, vivid := range m.vivid {
			if vivid && !yield(m.erase(i).Add(m.origin)) {
				return
			}
		}
	}
}

// erase clears the blob around a pixel, a run at a time, and returns its bounds.
func (m mask) erase(start int) (box image.Rectangle) {
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		left, right := queue[0], queue[0]
		if !m.vivid[left] {
			continue
		}
		for m.vivid[left-1] {
			left--
		}
		for m.vivid[right] {
			right++
		}
		clear(m.vivid[left:right])
		x, y := left%m.stride, left/m.stride
		box = box.Union(image.Rect(x, y, x+right-left, y+1))
		for _, step := range [...]int{-m.stride, m.stride} {
			for i := left + step; i < right+step; i++ {
				if m.vivid[i] && (i == left+step || !m.vivid[i-1]) {
					queue = append(queue, i)
				}
			}
		}
	}
	return box
}
