package solve

import "former/board"

// A pairTable holds the least cost of emptying two neighbouring columns, for every two
// stacks that the columns can hold. Its index is the two columns' bits in a position.
//
// Only the start of each row is used, so a little slack at the end moves the
// next table's rows to other places in the processor's cache.
type pairTable [1<<(2*columnBits) + 192]uint8

// impossible is a pair's cost in a position that cannot reach the goal. It is more than 63 moves cost.
const impossible = 255

// pairTables cover the board: AB, BC and so on to FG.
type pairTables [board.Columns - 1]pairTable

// row returns the costs by the left column's stack, for stack n of the right.
func (t *pairTable) row(n int) *[columnMask + 1]uint8 {
	return (*[columnMask + 1]uint8)(t[n&columnMask<<columnBits:])
}

// cost looks up the stacks in p's first two columns. The caller shifts the pair to those columns.
func (t *pairTable) cost(p position) int { return int(t[p&(1<<(2*columnBits)-1)]) }

// bound returns a lower bound on the cost of emptying a half or the whole board: the sum of its pairs'
// costs. A half's costs include halfOffset, and the whole board's include no offset.
func (t *pairTables) bound(w *window, p position) int {
	if w == &whole {
		return t.half(0).cost(p) + t.half(middle).cost(p>>(middle*columnBits)) - 2*halfOffset
	}
	return t.half(w.first).cost(p >> (w.first * columnBits & 63))
}

// halfTables are the three pairs of a half.
type halfTables [3]pairTable

func (t *pairTables) half(first int) *halfTables { return (*halfTables)(t[first:]) }

func (t *halfTables) cost(p position) int {
	return t[0].cost(p) + t[1].cost(p>>columnBits) + t[2].cost(p>>(2*columnBits))
}

// A surround is the pairs on each side of one column, with the other columns fixed.
type surround struct {
	left        *pairTable
	first, step position // the index in left for stack n is first + n*step
	right       *[columnMask + 1]uint8
}

// noPair stands for a pair that is not in the window.
var noPair pairTable

// cost returns what the two pairs cost with stack n in the column.
func (s surround) cost(n int) int {
	return s.left.cost(s.first+position(n)*s.step) + int(s.right[n&columnMask])
}
