package board

import (
	"math/bits"
	"strconv"
)

// A Cell is a place on the board. X and Y count from 0 at the top left.
type Cell struct{ X, Y int }

// String returns the cell's name: a column A to G from the left, and a row 1
// to 9 from the bottom, as in B2.
func (c Cell) String() string {
	return string(rune('A'+c.X)) + strconv.Itoa(Rows-c.Y)
}

// bit returns the set that holds only c, or the empty set if c is off the board.
func (c Cell) bit() uint64 {
	if c.X < 0 || c.X >= Columns || c.Y < 0 || c.Y >= Rows {
		return 0
	}
	return 1 << (c.X*Rows + Rows - 1 - c.Y)
}

func firstCell(cells uint64) Cell {
	i := bits.TrailingZeros64(cells)
	return Cell{i / Rows, Rows - 1 - i%Rows}
}
