package screenshot

import (
	"cmp"
	"math"
	"slices"

	"former/board"
)

// A scene is a lattice in its picture, with the edges of the ground around the lattice.
type scene struct {
	view
	lattice
	floor                    float64 // the middle of the lowest row
	faint                    float64 // the most that the ground differs from place to place
	left, right, top, bottom edge
}

// An edge is where the ground ends on one side of the tiles.
type edge struct {
	at     float64
	beyond pixel
}

func newScene(v view, l lattice) scene {
	s := scene{view: v, lattice: l, floor: l.rows.at(float64(l.rows.last))}
	s.ground, s.faint = s.plainGround()
	s.left = s.findEdge(l.columns.at(0), s.floor, -1, 0)
	s.right = s.findEdge(l.columns.at(float64(l.columns.last)), s.floor, 1, 0)
	lowest := slices.MaxFunc(l.tiles, func(a, b tile) int { return cmp.Compare(a.y, b.y) })
	s.bottom = s.findEdge(lowest.x, s.floor, 0, 1)
	s.top.at = math.Inf(-1)
	for _, t := range l.tiles {
		// Any of the highest tiles may have part of another above it.
		if row, _ := l.rows.nearest(t.y); row == 0 {
			if e := s.findEdge(t.x, t.y, 0, -1); e.at > s.top.at {
				s.top = e
			}
		}
	}
	return s
}

// plainGround measures the ground again, further from the tiles, whose colours bleed into
// the ground in a JPEG. It samples only the tiles' rows, since a bar may lie above or below.
func (s scene) plainGround() (ground pixel, faint float64) {
	plain := []pixel{s.ground}
	for _, t := range s.tiles {
		for x, y := range samples(6, 1.8) {
			if p := s.at(t.x+x*s.size, t.y+y*s.size/4); abs(p.luma()-s.ground.luma()) < 20 {
				plain = append(plain, p)
			}
		}
	}
	ground = medianPixel(plain)
	var distances []float64
	for _, p := range plain {
		distances = append(distances, p.distance(ground))
	}
	slices.Sort(distances)
	return ground, min(0.5+distances[len(distances)/4], 0.75) // the lower quartile, since the rest may be bleed
}

// findEdge finds where the ground ends, going from the middle of an outermost cell in the direction
// dx, dy. It takes the shortest of three lines, because one line may run into a chevron's notch.
func (s scene) findEdge(x, y, dx, dy float64) edge {
	reach := math.Inf(1)
	for _, aside := range []float64{-0.35 * s.size, 0, 0.35 * s.size} {
		reach = min(reach, s.reach(x+aside*dy, y+aside*dx, dx, dy, s.ground))
	}
	reach = max(reach, s.size/2)
	past := max(reach, s.rows.pitch-s.size/2) + 1 + 0.1*s.size
	e := edge{at: y + reach*dy, beyond: s.at(x+past*dx, y+past*dy)}
	if dx != 0 {
		e.at = x + reach*dx
	}
	return e
}

// reach returns how far a colour goes on from a point. It steps over anything
// no larger than a cell, such as a tile or a pointer.
func (s scene) reach(x, y, dx, dy float64, colour pixel) float64 {
	reach := 0.0
	for d := 0.0; d < reach+1.1*s.columns.pitch; d++ {
		if p := s.at(x+d*dx, y+d*dy); p != nowhere && p.like(colour) {
			reach = d + 0.5
		}
	}
	return reach
}

// clearFor reports whether ground that extends a distance from a tile's middle reaches
// into the next cell, and so shows that the next cell has no tile.
func (s scene) clearFor(distance float64) bool { return distance > s.rows.pitch-0.42*s.size+0.5 }

// cropped reports whether the picture was cut to the board on purpose, and so may end right under
// the tiles: the ground is as tall as a whole board, or the picture is cropped to the tiles.
func (s scene) cropped() bool {
	return s.endsAlike() && math.Abs((s.bottom.at-s.top.at)/s.rows.pitch-board.Rows) < 0.55+s.drift(board.Rows) || s.croppedToTiles()
}

// endsAlike reports whether the same colour lies above and below the ground, as round a
// crop. Tiles bleed into a thin margin, so a larger difference is allowed, but not under
// the game's header, which is as dark as a covering bar.
func (s scene) endsAlike() bool {
	_, _, header := s.counters()
	above, below := s.top.beyond, s.bottom.beyond
	return above.like(below) || !header && abs(above.luma()-below.luma()) < 14 && above.distance(below) < 2
}

// checkBottomRow refuses unless the lowest tiles are surely the board's bottom row.
func (s scene) checkBottomRow() error {
	switch open := s.clearFor(s.bottom.at - s.floor); {
	case s.rows.last == board.Rows-1, !open && s.cropped():
		return nil
	case !open:
		return s.whyHidden(s.floor + s.rows.pitch)
	}
	for column := 0; column <= s.columns.last; column++ {
		if x := s.columns.at(float64(column)); s.hidesNext(x, s.floor, 1) {
			return s.whyUnreadable(x, s.floor+s.rows.pitch)
		}
	}
	if _, _, header := s.counters(); header && (s.floor-s.top.at)/s.rows.pitch < board.Rows-0.3-s.drift(board.Rows) {
		return ErrCovered // the board would reach up into the header
	}
	return nil
}

// croppedToTiles reports whether the picture was cropped to the tiles on purpose: the
// margin is equal all round, and the top row has gaps, which few cut-off boards have.
func (s scene) croppedToTiles() bool {
	margins := []float64{
		s.columns.at(0) - s.left.at, s.right.at - s.columns.at(board.Columns-1),
		s.rows.at(0) - s.top.at, s.bottom.at - s.floor,
	}
	if !s.endsAlike() || s.left.beyond.like(s.ground) || s.right.beyond.like(s.ground) {
		return false // a bar made the margin
	}
	topRow := 0
	for column := range board.Columns {
		x, next := s.columns.at(float64(column)), s.rows.pitch-s.size/2+1
		if s.at(x, s.rows.at(0)-next).isInk() || s.at(x, s.floor+next).isInk() {
			return false
		}
		if colour, _ := s.tileAt(x, s.rows.at(0)); colour != board.Empty {
			topRow++
		}
	}
	return topRow < board.Columns && slices.Max(margins)-slices.Min(margins) < 0.2*s.size
}

// firstColumn returns the lattice's number for column A. If an outer column is empty, the
// number is worked out from the header and the edges of the ground.
func (s scene) firstColumn() (int, error) {
	if s.columns.last == board.Columns-1 {
		return 0, nil
	}
	var fits []int
	for first := s.columns.last - (board.Columns - 1); first <= 0; first++ {
		if s.columns.at(float64(first)-0.35) > s.left.at && s.columns.at(float64(first+board.Columns-1)+0.35) < s.right.at {
			fits = append(fits, first)
		}
	}
	// centred accepts the board whose middle column is within slack pitches of x.
	centred := func(x, slack float64) (int, error) {
		middle, off := s.columns.nearest(x)
		if first := middle - board.Columns/2; off < slack+s.drift(abs(middle)) && slices.Contains(fits, first) {
			return first, nil
		}
		return 0, ErrColumns
	}

	left, right, header := s.counters()
	open := s.clearFor(s.columns.at(0)-s.left.at) && s.clearFor(s.right.at-s.columns.at(float64(s.columns.last)))
	switch {
	case header && s.hasCounters(left, right):
		return centred((left+right)/2+countersOffset*s.columns.pitch, 0.3)
	case s.sliver(min(s.left.at, s.columns.at(-0.55)), -1) || s.sliver(max(s.right.at, s.columns.at(float64(s.columns.last)+0.55)), 1):
		return 0, ErrCutOff
	case s.widerAbove():
		return 0, ErrCovered
	case header && (s.right.at-s.left.at)/s.columns.pitch < board.Columns+0.9:
		return 0, ErrColumns // the picture is narrower than the game, so the header is cut
	case len(fits) == 1 && open && !header:
		return fits[0], nil
	case len(fits) == 1 || open:
		return centred((s.left.at+s.right.at)/2, 0.1)
	default:
		return 0, ErrColumns
	}
}

// widerAbove reports whether the ground reaches further to a side at the top of the board
// than at the bottom, which means that something covers the ground at the bottom.
func (s scene) widerAbove() bool {
	y := max(s.floor-(board.Rows-1)*s.rows.pitch, s.top.at+s.size/2)
	return s.findEdge(s.columns.at(0), y, -1, 0).at < s.left.at-s.size/2 ||
		s.findEdge(s.columns.at(float64(s.columns.last)), y, 1, 0).at > s.right.at+s.size/2
}

// sliver reports whether part of a tile stands beyond a side edge. The dark gap above a
// tile tells the tile from a page of the same colour.
func (s scene) sliver(x, dx float64) bool {
	for d := 0.0; d < s.size; d++ {
		for _, y := range []float64{-0.4 * s.size, 0, 0.4 * s.size} {
			gap := s.at(x+d*dx, s.floor-s.rows.pitch/2)
			if s.at(x+d*dx, s.floor+y).isInk() && gap.luma() < s.ground.luma()+30 {
				return true
			}
		}
	}
	return false
}
