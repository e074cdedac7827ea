package screenshot

import (
	"math"

	"former/board"
)

// cellSamples is the number of points along each side of a cell that are looked at.
const cellSamples = 12

// A speck is a point of an empty cell that is not the ground.
type speck struct {
	x, y float64
	cell board.Cell
	pixel
}

// readCells reads the board whose column A is the lattice's column first, and
// whose bottom row is the lattice's last.
func (s scene) readCells(first int) (board.Board, error) {
	var (
		grid   board.Grid
		specks []speck
	)
	middle := func(c board.Cell) (x, y float64) {
		return s.columns.at(float64(first + c.X)), s.rows.at(float64(s.rows.last - (board.Rows - 1) + c.Y))
	}
	for i := range board.Rows * board.Columns {
		cell := board.Cell{X: i % board.Columns, Y: i / board.Columns}
		x, y := middle(cell)
		if grid[cell.Y][cell.X] = s.tileAt(x, y); grid[cell.Y][cell.X] != board.Empty {
			continue
		}
		found, empty := s.emptyAt(x, y, cell)
		if !empty {
			return board.Board{}, s.whyUnreadable(x, y)
		}
		specks = append(specks, found...)
	}
	if s.rows.last < board.Rows-1 {
		// A pointer can keep a tile from being found, and it may be the lowest.
		for column := range board.Columns {
			if s.tileAt(middle(board.Cell{X: column, Y: board.Rows})) != board.Empty {
				return board.Board{}, ErrHidden
			}
		}
	}
	b, err := board.New(grid)
	if err != nil || s.sparks(specks) {
		return board.Board{}, ErrMoving
	}
	return b, nil
}

// tileAt returns the colour whose shape is centred on a point, or Empty.
func (s scene) tileAt(x, y float64) board.Colour {
	var inside, agree [board.Blue + 1]int
	for dx, dy := range samples(cellSamples, 0.42) {
		p := pixelAt(s.img, x+dx*s.size, y+dy*s.size)
		for colour := board.Orange; colour <= board.Blue; colour++ {
			if inShape(colour, 1.15*dx, 1.15*dy) {
				inside[colour]++
			}
		}
		if colour := p.colour(); inShape(colour, 1.15*dx, 1.15*dy) {
			agree[colour]++
		}
	}
	for colour := board.Orange; colour <= board.Blue; colour++ {
		if 100*agree[colour] >= 55*inside[colour] {
			return colour
		}
	}
	return board.Empty
}

// emptyAt reports whether the cell around a point is mostly ground, and lists what else is in it.
func (s scene) emptyAt(x, y float64, cell board.Cell) (specks []speck, empty bool) {
	seen, ground, coloured := 0, 0, 0
	for dx, dy := range samples(cellSamples, 0.42) {
		x, y := x+dx*s.size, y+dy*s.size
		p := pixelAt(s.img, x, y)
		if p == nowhere || y < s.top.at {
			continue
		}
		seen++
		switch {
		case p.like(s.ground):
			ground++
		case abs(p.luma()-s.ground.luma()) > 20:
			specks = append(specks, speck{x, y, cell, p})
		}
		if p.colour() != board.Empty {
			coloured++
		}
	}
	return specks, 2*ground >= seen && 10*coloured <= seen
}

// whyUnreadable tells a bursting tile, which stays in its cell, from something
// that lies over the board.
func (s scene) whyUnreadable(x, y float64) error {
	for dx, dy := range samples(2, 1.1) {
		p := pixelAt(s.img, x+dx*s.columns.pitch, y+dy*s.rows.pitch)
		if p.luma() > s.ground.luma()+60 {
			return ErrHidden
		}
	}
	return ErrMoving
}

// sparks reports whether specks are more than a mouse pointer and noise explain.
func (s scene) sparks(specks []speck) bool {
	var x, y, white float64
	for _, p := range specks {
		if p.luma() > 150 && p.chroma() < 50 {
			x, y, white = x+p.x, y+p.y, white+1
		}
	}
	count := map[board.Cell]int{}
	for _, p := range specks {
		if white > 0 && math.Hypot(p.x-x/white, p.y-y/white) < 0.7*s.size {
			continue
		}
		if count[p.cell]++; count[p.cell] > cellSamples*cellSamples/16 {
			return true
		}
	}
	return false
}
