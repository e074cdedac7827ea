package solve

import "former/board"

// A window is some neighbouring columns, played as a puzzle of their own. Each real move that touches
// a window is one of the window's moves, so a real solution is also a way to empty the window.
//
// Costs are in quarter-moves. Neighbouring windows share one column, and the windows that a
// move touches pay at most 4 for the move between them. The least costs of windows that cover
// the board therefore add up to no more than four times the shortest solution.
type window struct {
	first, last int
	inside      position
	shared      [2]cells // by side; empty at the edge of the board
}

const (
	moveCost = 4
	// pairOffset is added to the cost of emptying two columns, so that no such cost is negative. A pair's
	// share of a move is at least 1 less the move's contacts, and two columns hold at most 9 contacts.
	pairOffset = 8
	halfOffset = 3 * pairOffset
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

// cost returns the window's share of a move that removes group from the window. It adds two ways
// of sharing half a move. Each way alone gives weak bounds on some boards, and seldom on the same boards.
func (w *window) cost(group cells) int {
	if w.shared == [2]cells{} { // the shares would add up to less for a group with a ring
		return moveCost
	}
	return w.shareByColumns(group) + w.shareByRuns(group)
}

// shareByColumns is 2, less 1 for each shared column that a group touches. A group that reaches
// into n windows touches the n-1 columns between them, so its shares add up to 2n - 2(n-1) = 2.
func (w *window) shareByColumns(group cells) int {
	share := 2
	if group&w.shared[left] != 0 {
		share--
	}
	if group&w.shared[right] != 0 {
		share--
	}
	return share
}

// shareByRuns is 2 for each of a group's runs, or 1 in a shared column, less 2 for each contact between two
// runs. It takes at least r-1 contacts to connect r runs, so the shares add up to at most 2r - 2(r-1) = 2.
func (w *window) shareByRuns(group cells) int {
	runs, contacts := group.lowEnds(), (group & (group >> columnBits)).lowEnds()
	return 2*(runs.count()-contacts.count()) - (runs & (w.shared[left] | w.shared[right])).count()
}
