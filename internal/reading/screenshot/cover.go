package screenshot

import "former/board"

// hidesNext reports whether something covers the cell above (dy is -1) or below (dy is 1) the
// cell centred on x, y. It compares medians, which show a dark bar that single pixels do not.
func (s scene) hidesNext(x, y, dy float64) bool {
	end := s.bottom
	if dy < 0 {
		end = s.top
	}
	next := y + dy*s.rows.pitch
	if end.beyond != nowhere && dy*(end.at-next) < 0.3*s.size {
		// The ground ends near the next cell, which is fine if it reaches past where a tile would begin.
		place := next - dy*0.42*s.size
		if abs(end.beyond.luma()-s.ground.luma()) <= 14 {
			place += 5 * dy // a JPEG smears an edge between equally bright colours by some pixels
		}
		begin, _ := s.behindTiles(x, place, 0.4*s.size, 0)
		return begin.distance(end.beyond) < begin.distance(s.ground)
	}
	// JPEG noise may tint a single cell as much as a faint bar does, but not a whole row.
	cell, seen := s.behindTiles(x, next, 0.4*s.size, 0.2*s.size)
	row, _ := s.behindTiles(x, next, 2.5*s.columns.pitch, 0.2*s.size)
	return seen && (cell.distance(s.ground) > 1.25 || min(cell.distance(s.ground), row.distance(s.ground)) > s.faint)
}

// behindTiles returns the median colour, without tiles, of the rectangle that reaches across and
// down to each side of a point. The colour counts as seen if it fills over a third of the rectangle.
func (s scene) behindTiles(x, y, across, down float64) (colour pixel, seen bool) {
	const n = 9
	var pixels []pixel
	for dx, dy := range samples(n, 1) {
		if p := s.at(x+dx*across, y+dy*down); p != nowhere && !p.isInk() {
			pixels = append(pixels, p)
		}
	}
	return medianPixel(pixels), 3*len(pixels) > n*n
}

// covered reports whether something of one colour, and wider than a cell, lies among the
// tiles or where the next row of tiles would begin.
func (s scene) covered() bool {
	reach := s.rows.pitch - 0.42*s.size
	top, bottom := s.rows.at(0)-reach, s.floor+reach
	if s.rows.last >= board.Rows-1 {
		top, bottom = top+reach/2, bottom-reach/2
	}
	spare := float64(max(board.Columns-1-s.columns.last, 0)) + 0.5
	left, right := s.columns.at(-spare), s.columns.at(float64(s.columns.last)+spare)
	if spare > 1 { // the page beside the game is no cover
		left, right = max(left, s.left.at-s.size), min(right, s.right.at+s.size)
	}
	const lines = 4 * board.Rows
	for line := range lines + 1 {
		y := top + (bottom-top)*float64(line)/lines
		start, colour := left, nowhere
		for x := left; x < right; x += max(s.size/24, 1) {
			if p := s.at(x, y); p == nowhere || p.distance(s.ground) <= s.faint || p.distance(colour) > s.faint {
				start, colour = x, p
			} else if x-start > 1.4*s.columns.pitch && !p.isInk() || x-start > 4*s.columns.pitch {
				return true
			}
		}
	}
	return false
}
