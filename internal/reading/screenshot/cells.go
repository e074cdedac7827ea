package screenshot

import (
	"math"
	"slices"

	"former/board"
)

const (
	cellSamples = 12   // points along each side of a cell
	core        = 0.85 // the part of a tile's width and height that is sampled, clear of its blurred edge
)

// A speck is a point of an empty cell that is not the ground.
type speck struct {
	x, y float64
	cell board.Cell
	pixel
}

// readCells reads the board whose column A is the lattice's column number first, and whose
// bottom row is the lattice's last row.
func (s scene) readCells(first int) (board.Board, error) {
	var (
		grid   board.Grid
		lumas  [board.Blue + 1][]int
		specks []speck
	)
	middle := func(c board.Cell) (x, y float64) {
		return s.columns.at(float64(first + c.X)), s.rows.at(float64(s.rows.last - (board.Rows - 1) + c.Y))
	}
	for i := range board.Rows * board.Columns {
		cell := board.Cell{X: i % board.Columns, Y: i / board.Columns}
		x, y := middle(cell)
		if colour, luma := s.tileAt(x, y); colour != board.Empty {
			if cell.Y > 0 && !s.clearFor(y-s.top.at) && !s.croppedToTiles() {
				return board.Board{}, s.whyHidden(y - s.rows.pitch) // the column may go on above the picture
			}
			grid[cell.Y][cell.X], lumas[colour] = colour, append(lumas[colour], luma)
		} else if found, empty := s.emptyAt(x, y, cell); empty {
			specks = append(specks, found...)
		} else {
			return board.Board{}, s.whyUnreadable(x, y)
		}
	}
	// The true bottom row may be lower, if all its tiles are bursting.
	for column := 0; column <= s.columns.last && s.rows.last < board.Rows-1; column++ {
		cell := board.Cell{X: column - first, Y: board.Rows}
		x, y := middle(cell)
		if found, _ := s.emptyAt(x, y, cell); len(found) > cellSamples*cellSamples/3 {
			return board.Board{}, s.whyUnreadable(x, y)
		}
	}
	for column := range board.Columns {
		top := board.Cell{X: column, Y: board.Rows}
		for top.Y > 0 && grid[top.Y-1][column] != board.Empty {
			top.Y--
		}
		if x, y := middle(top); top.Y > 0 && s.hidesNext(x, y, -1) && !s.croppedToTiles() {
			return board.Board{}, s.whyUnreadable(x, y-s.rows.pitch)
		}
	}
	b, err := board.New(grid)
	if err != nil || s.sparks(specks) || slices.ContainsFunc(lumas[:], flashes) {
		return board.Board{}, ErrMoving
	}
	return b, nil
}

// flashes reports whether one of a colour's tiles is paler than the rest, as a
// tile is just before it bursts.
func flashes(lumas []int) bool {
	return len(lumas) > 0 && slices.Max(lumas) > median(lumas)+15
}

// emptyAt reports whether the cell around a point is mostly ground, and lists the cell's specks.
func (s scene) emptyAt(x, y float64, cell board.Cell) (specks []speck, empty bool) {
	seen, ground, coloured := 0, 0, 0
	for dx, dy := range samples(cellSamples, core/2) {
		x, y := x+dx*s.size, y+dy*s.size
		p := s.at(x, y)
		if p == nowhere || y < s.top.at || y > s.bottom.at && cell.Y == board.Rows {
			continue
		}
		seen++
		switch {
		case p.like(s.ground):
			ground++
		case abs(p.luma()-s.ground.luma()) > 20:
			specks = append(specks, speck{x, y, cell, p})
		}
		if p.isInk() {
			coloured++
		}
	}
	return specks, 2*ground >= seen && 10*coloured <= seen
}

// sparks reports whether there are more specks than a mouse pointer and noise explain.
func (s scene) sparks(specks []speck) bool {
	var x, y, bright float64
	for _, p := range specks {
		if p.luma() > 110 {
			x, y, bright = x+p.x, y+p.y, bright+1
		}
	}
	count := map[board.Cell]int{}
	for _, p := range specks {
		if bright > 0 && math.Hypot(p.x-x/bright, p.y-y/bright) < 0.8*s.size {
			continue
		}
		if count[p.cell]++; count[p.cell] > cellSamples*cellSamples/16 {
			return true
		}
	}
	return false
}
