package screenshot

import (
	"iter"
	"math"

	"former/board"
)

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

// samples yields n by n points spread evenly over the square from -reach to reach.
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

// inkAt returns the colour of the part of a tile that all four shapes cover.
func (v view) inkAt(x, y, size float64) pixel {
	var pixels []pixel
	for dx, dy := range samples(5, 0.3) {
		pixels = append(pixels, v.at(x+0.7*dx*size, y+dy*size))
	}
	return medianPixel(pixels)
}

// tileAt returns the colour and brightness of the tile that is centred on a point. The
// colour is Empty unless exactly one colour fits both the outline and the ink.
func (s scene) tileAt(x, y float64) (found board.Colour, luma int) {
	for colour := board.Orange; colour <= board.Blue; colour++ {
		if inkLuma, ok := s.hasInk(x, y, colour); ok && s.hasOutline(x, y, colour, inkLuma) {
			if found != board.Empty {
				return board.Empty, 0
			}
			found, luma = colour, inkLuma
		}
	}
	return found, luma
}

// hasInk reports whether most of a colour's shape could be of that colour.
func (s scene) hasInk(x, y float64, colour board.Colour) (luma int, ok bool) {
	var lumas []int
	inside := 0
	for dx, dy := range samples(cellSamples, 0.5) {
		if inShape(colour, dx, dy) {
			inside++
			if p := s.at(x+dx*core*s.size, y+dy*core*s.size); p.couldBe(colour) {
				lumas = append(lumas, p.luma())
			}
		}
	}
	if 100*len(lumas) < 55*inside {
		return 0, false
	}
	return median(lumas), true
}

// hasOutline reports whether no other shape fits clearly better than a colour's own shape,
// at the points where the two shapes differ. It goes by brightness alone.
func (s scene) hasOutline(x, y float64, colour board.Colour, inkLuma int) bool {
	var differ, support [len(gameInks)]float64
	for dx, dy := range samples(16, 0.54) {
		dy *= core
		p := s.at(x+dx*s.size, y+dy*s.size)
		if p == nowhere || p.luma() > inkLuma+40 { // a mouse pointer is brighter than a tile
			continue
		}
		agrees := min(max(float64(p.luma()-s.ground.luma())/float64(max(inkLuma-s.ground.luma(), 1)), 0), 1)
		inside := inShape(colour, dx, dy)
		if !inside {
			agrees = 1 - agrees
		}
		for other := board.Orange; other <= board.Blue; other++ {
			if inShape(other, dx, dy) != inside {
				differ[other]++
				support[other] += agrees
			}
		}
	}
	for other := range differ {
		if support[other] < 0.4*differ[other] {
			return false
		}
	}
	return true
}
