package screenshot

import (
	"cmp"
	"image"
	"math"
	"slices"

	"former/board"
)

// A scene is a lattice in its picture, with the ground that it stands on.
type scene struct {
	img image.Image
	lattice
	ground                   pixel
	left, right, top, bottom edge
}

// An edge is where the ground ends on one side of the tiles.
type edge struct {
	at float64
	// clear says that the ground reaches to where one more tile would show, so
	// none is cut off on this side.
	clear  bool
	beyond pixel
}

func newScene(img image.Image, l lattice) scene {
	s := scene{img: img, lattice: l}
	s.ground = s.findGround()
	floor := l.rows.at(float64(l.rows.last))
	highest := slices.MinFunc(l.tiles, func(a, b tile) int { return cmp.Compare(a.y, b.y) })
	lowest := slices.MaxFunc(l.tiles, func(a, b tile) int { return cmp.Compare(a.y, b.y) })
	s.left = s.findEdge(l.columns.at(0), floor, -1, 0)
	s.right = s.findEdge(l.columns.at(float64(l.columns.last)), floor, 1, 0)
	s.top = s.findEdge(highest.x, l.rows.at(0), 0, -1)
	s.bottom = s.findEdge(lowest.x, floor, 0, 1)
	return s
}

// findGround returns the median colour at the corners of the tiles' cells.
func (s scene) findGround() pixel {
	var r, g, b []int
	for _, t := range s.tiles {
		for x, y := range samples(2, 1) {
			if p := pixelAt(s.img, t.x+x*s.columns.pitch, t.y+y*s.rows.pitch); p != nowhere {
				r, g, b = append(r, p.r), append(g, p.g), append(b, p.b)
			}
		}
	}
	if len(r) == 0 {
		return nowhere
	}
	return pixel{median(r), median(g), median(b)}
}

func median(values []int) int {
	slices.Sort(values)
	return values[len(values)/2]
}

// findEdge looks outwards from the middle of an outermost cell. It takes the
// shortest of three lines, because one may run into a chevron's notch.
func (s scene) findEdge(x, y, dx, dy float64) edge {
	reach := math.Inf(1)
	for _, aside := range []float64{-0.35 * s.size, 0, 0.35 * s.size} {
		reach = min(reach, s.reach(x+aside*dy, y+aside*dx, dx, dy, s.ground))
	}
	reach = max(reach, s.size/2)
	e := edge{at: y + reach*dy, clear: reach > s.rows.pitch-0.48*s.size+0.5}
	if dx != 0 {
		e = edge{at: x + reach*dx, clear: reach > s.columns.pitch-0.4*s.size}
	}
	reach += 1 + 0.05*s.size
	e.beyond = pixelAt(s.img, x+reach*dx, y+reach*dy)
	return e
}

// reach returns how far a colour goes on from a point. It steps over anything
// no larger than a cell, such as a tile or a pointer.
func (s scene) reach(x, y, dx, dy float64, colour pixel) float64 {
	reach := 0.0
	for d := 0.0; d < reach+1.1*s.columns.pitch; d++ {
		if p := pixelAt(s.img, x+d*dx, y+d*dy); p != nowhere && p.like(colour) {
			reach = d + 0.5
		}
	}
	return reach
}

// showsEveryRow reports whether the lowest tiles are the board's bottom row and
// no column goes on above the picture.
func (s scene) showsEveryRow() bool {
	if s.rows.last == board.Rows-1 {
		return true
	}
	// A crop may end right under the tiles, if it is as tall as the board and
	// ends alike at the top.
	cropped := s.top.beyond.like(s.bottom.beyond) && math.Abs((s.bottom.at-s.top.at)/s.rows.pitch-board.Rows) < 0.4
	return s.top.clear && (s.bottom.clear || cropped)
}

// firstColumn returns the lattice's number for column A. With an outer column
// empty the tiles cannot tell, and their surroundings must.
func (s scene) firstColumn() (int, error) {
	var fits []int
	for first := s.columns.last - (board.Columns - 1); first <= 0; first++ {
		if s.columns.at(float64(first)-0.35) > s.left.at && s.columns.at(float64(first+board.Columns-1)+0.35) < s.right.at {
			fits = append(fits, first)
		}
	}
	// centred accepts the board whose middle column is within slack pitches of x.
	centred := func(x, slack float64) (int, error) {
		middle, off := s.columns.nearest(x)
		if first := middle - board.Columns/2; off < slack && slices.Contains(fits, first) {
			return first, nil
		}
		return 0, ErrColumns
	}

	if s.columns.last == board.Columns-1 {
		return 0, nil
	}
	if x, ok := s.headerMiddle(); ok {
		return centred(x, 0.3)
	}
	clear := s.left.clear && s.right.clear
	switch {
	case clear && len(fits) == 1:
		return fits[0], nil
	case clear || len(fits) == 1 && s.left.beyond.like(s.right.beyond):
		return centred((s.left.at+s.right.at)/2, 0.12)
	default:
		return 0, ErrHidden
	}
}

// headerMiddle returns the board's middle as the game's header gives it: the
// counters and the restart button span six columns, a little left of centre.
func (s scene) headerMiddle() (x float64, ok bool) {
	x, y := s.columns.at(float64(s.columns.last)/2), s.top.at-0.12*s.rows.pitch
	band := pixelAt(s.img, x, y)
	if band.chroma() < 30 || band.hue() < 245 || band.hue() > 290 {
		return 0, false
	}
	from, to := x-s.reach(x, y, -1, 0, band), x+s.reach(x, y, 1, 0, band)
	left, right := to, from
	for x := from + 0.1*s.size; x < to-0.1*s.size; x++ {
		if pixelAt(s.img, x, s.top.at-0.55*s.rows.pitch).luma() > band.luma()+15 {
			left, right = min(left, x), x
		}
	}
	return (left+right)/2 + 0.14*s.columns.pitch, math.Abs((right-left)/s.columns.pitch-6.08) < 0.3
}
