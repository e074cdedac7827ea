package solve

import "former/board"

// An eight tells which of eight stacks have a colour in any of a set of rows, with a byte of a
// word for each stack. The rows are split in a lower and an upper part, to keep the tables small.
type eight [colours]struct {
	lower [1 << lowerRows]uint64
	upper [1 << (board.Rows - lowerRows)]uint64
}

const lowerRows = 5

func (e *eight) set(x int, stacks []stack) {
	for colour := range e {
		var inRow [board.Rows]uint64
		for i := range stacks {
			for rows := stacks[i].colour(colour) >> (x * columnBits); rows != 0; rows &= rows - 1 {
				inRow[rows.lowest()] |= 0x80 << (8 * i)
			}
		}
		for set := cells(1); set < 1<<lowerRows; set++ {
			e[colour].lower[set] = e[colour].lower[set&(set-1)] | inRow[set.lowest()]
		}
		for set := cells(1); set < 1<<(board.Rows-lowerRows); set++ {
			e[colour].upper[set] = e[colour].upper[set&(set-1)] | inRow[lowerRows+set.lowest()]
		}
	}
}

// blocking returns a byte for each stack, with the top bit set if m is not legal beside that stack.
func (e *eight) blocking(m loneMove) uint64 {
	t := &e[m.colour%colours]
	return t.lower[m.rows%(1<<lowerRows)] | t.upper[m.rows&columnMask>>lowerRows]
}
