package screenshot

import (
	"math"
	"slices"

	"former/board"
)

// The counters and the restart button in the game's header, measured in columns: their
// combined width, and how far their middle lies left of the board's middle.
const (
	countersWidth  = 6.08
	countersOffset = 0.14
)

// counters returns the left and right ends of what is drawn on the game's header, and
// whether a header lies above the ground.
func (s scene) counters() (left, right float64, header bool) {
	x, y := s.columns.at(float64(s.columns.last)/2), s.top.at-0.12*s.rows.pitch
	band := s.at(x, y)
	if !band.isHeader() {
		return 0, 0, false
	}
	from, to := x-s.reach(x, y, -1, 0, band), x+s.reach(x, y, 1, 0, band)
	left, right = to, from
	for x := from + 0.1*s.size; x < to-0.1*s.size; x++ {
		if s.at(x, s.countersLine()).luma() > band.luma()+15 {
			left, right = min(left, x), x
		}
	}
	return left, right, true
}

func (s scene) countersLine() float64 { return s.top.at - 0.55*s.rows.pitch }

// headerTurned reports whether the header is beside or under the tiles, or has
// its pale restart button on the left.
func (s scene) headerTurned() bool {
	left, right, header := s.counters()
	if !header {
		return slices.ContainsFunc([]edge{s.left, s.right, s.bottom}, func(e edge) bool {
			return e.beyond.isHeader() && e.beyond.luma() > s.ground.luma()+8
		})
	}
	in := 0.1 * s.columns.pitch
	return s.hasCounters(left, right) && s.at(left+in, s.countersLine()).luma() > s.at(right-in, s.countersLine()).luma()+30
}

// hasCounters reports whether what is drawn on the header is as wide as the game's counters.
func (s scene) hasCounters(left, right float64) bool {
	return math.Abs((right-left)/s.columns.pitch-countersWidth) < 0.3+s.drift(board.Columns)
}
