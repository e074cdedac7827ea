package solve

import "former/board"

// A window is some neighbouring columns, played as a puzzle of their own. Each real move that touches
// a window is one of the window's moves, so a real solution is also a way to empty the window.
//
// Costs are in half-moves. Neighbouring windows share one column, and a move
// costs a window 2, less 1 for each shared column that it touches. A move that
// reaches into n windows touches the n-1 columns between them, and so costs
// 2n - 2(n-1) = 2 in all. The least costs of windows that cover the board
// therefore add up to no more than twice the shortest solution.
type window struct {
	first, last int
	inside      position
	shared      [2]cells // by side; empty at the edge of the board
}

const (
	moveCost = 2
	// middle is the column that the halves share.
	middle = board.Columns / 2
)

func newWindow(first, last int) window {
	w := window{first: first, last: last, inside: position(cellsOf(first, last))}
	if first > 0 {
		w.shared[left] = cellsOf(first, first)
	}
	if last < board.Columns-1 {
		w.shared[right] = cellsOf(last, last)
	}
	return w
}

var (
	whole  = newWindow(0, board.Columns-1)
	halves = [2]window{newWindow(0, middle), newWindow(middle, board.Columns-1)}
)

// edge returns the window's outermost column on one side.
func (w *window) edge(side int) int { return [...]int{left: w.first, right: w.last}[side] }

// cost returns the window's share of a move that removes group from it.
func (w *window) cost(group cells) int {
	cost := moveCost
	if group&w.shared[left] != 0 {
		cost--
	}
	if group&w.shared[right] != 0 {
		cost--
	}
	return cost
}
