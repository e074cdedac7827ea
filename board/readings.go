package board

import "slices"

// An Order is a way to list the cells of a board.
type Order int

// Every order runs from the left. [Parse] reads only RowsDown.
const (
	RowsDown    Order = iota // row by row, from the top
	RowsUp                   // row by row, from the bottom
	ColumnsDown              // column by column, each from the top
	ColumnsUp                // column by column, each from the bottom
)

// cell returns the place of the i-th cell of a list.
func (o Order) cell(i int) Cell {
	c := Cell{i % Columns, i / Columns}
	if o == ColumnsDown || o == ColumnsUp {
		c = Cell{i / Rows, i % Rows}
	}
	if o == RowsUp || o == ColumnsUp {
		c.Y = Rows - 1 - c.Y
	}
	return c
}

// A Reading is a whole board that a text may mean.
type Reading struct {
	Board  Board
	Order  Order
	Digits bool // the tiles were digits, so which colour is which is unknown
}

// Readings returns what a text of 63 tiles means in each [Order], RowsDown first, and nothing for any
// other text. The text may be anything that [Parse] takes, or seven lists of nine. The text does not
// tell which reading is meant, but a reading that [Reading.Matches] a known board is safe to take.
func Readings(text string) []Reading {
	rows, err := textRows(text)
	cells := slices.Concat(rows...)
	if err != nil || len(cells) != Rows*Columns {
		return nil
	}
	listed, err := fromRows(slices.Collect(slices.Chunk(cells, Columns)))
	if err != nil || !listed.whole() {
		return nil
	}
	var readings []Reading
	for order := RowsDown; order <= ColumnsUp; order++ {
		r := Reading{Order: order, Digits: alphabetOf(cells) == colourDigits}
		for i := range cells {
			r.Board.tiles[listed.At(RowsDown.cell(i))-Orange] |= order.cell(i).bit()
		}
		readings = append(readings, r)
	}
	return readings
}

// Matches reports whether the reading is b. Digits may stand for any colours.
func (r Reading) Matches(b Board) bool {
	if r.Digits {
		slices.Sort(r.Board.tiles[:])
		slices.Sort(b.tiles[:])
	}
	return r.Board == b
}

func (b Board) whole() bool {
	return b.tiles[0]|b.tiles[1]|b.tiles[2]|b.tiles[3] == 1<<(Rows*Columns)-1
}
