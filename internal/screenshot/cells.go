package screenshot

import (
	"math"
	"slices"

	"former/board"
)

const (
	cellSamples = 12   // points along each side of a cell
	core        = 0.85 // of a tile's width and height is sampled, clear of its blurred edge
)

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
			if cell.Y > 0 && !s.clearFor(y-s.top.at) && !s.snug() {
				return board.Board{}, ErrHidden // the column may go on above the picture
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
	b, err := board.New(grid)
	if err != nil || s.sparks(specks) || slices.ContainsFunc(lumas[:], flashes) {
		return board.Board{}, ErrMoving
	}
	return b, nil
}

// tileAt returns the colour whose shape is centred on a point, or Empty, and
// how bright the tile is.
func (s scene) tileAt(x, y float64) (colour board.Colour, luma int) {
	var (
		inside [board.Blue + 1]int
		lumas  [board.Blue + 1][]int
	)
	for dx, dy := range samples(cellSamples, 0.5) {
		p := pixelAt(s.img, x+dx*core*s.size, y+dy*core*s.size)
		for colour := board.Orange; colour <= board.Blue; colour++ {
			if inShape(colour, dx, dy) {
				inside[colour]++
				if p.colour() == colour {
					lumas[colour] = append(lumas[colour], p.luma())
				}
			}
		}
	}
	for colour := board.Orange; colour <= board.Blue; colour++ {
		if 100*len(lumas[colour]) >= 55*inside[colour] {
			return colour, median(lumas[colour])
		}
	}
	return board.Empty, 0
}

// flashes reports whether one of a colour's tiles is paler than the rest, as a
// tile is just before it bursts.
func flashes(lumas []int) bool {
	return len(lumas) > 0 && slices.Max(lumas) > median(lumas)+15
}

// emptyAt reports whether the cell around a point is mostly ground, and lists what else is in it.
func (s scene) emptyAt(x, y float64, cell board.Cell) (specks []speck, empty bool) {
	seen, ground, coloured := 0, 0, 0
	for dx, dy := range samples(cellSamples, core/2) {
		x, y := x+dx*s.size, y+dy*s.size
		p := pixelAt(s.img, x, y)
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
		if p.luma() > 110 && p.chroma() < 50 {
			x, y, white = x+p.x, y+p.y, white+1
		}
	}
	count := map[board.Cell]int{}
	for _, p := range specks {
		if white > 0 && math.Hypot(p.x-x/white, p.y-y/white) < 0.8*s.size {
			continue
		}
		if count[p.cell]++; count[p.cell] > cellSamples*cellSamples/16 {
			return true
		}
	}
	return false
}
