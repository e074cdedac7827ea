package solve

import (
	"slices"

	"former/board"
)

// orderTables decide the order in which the whole board's moves are tried, and so which of the shortest solutions is
// returned. They are pair tables of [window.shareByColumns] alone, so a better bound changes no date's solution.
type orderTables [board.Columns - 1]orderTable

// An orderTable is like a [pairTable] whose rows are only as wide as they need to be.
type orderTable struct {
	costs []uint8
	width int
}

func newOrderTable(width, height int) orderTable {
	return orderTable{make([]uint8, width*height+columnMask), width} // with room for the last row's type
}

func (t *orderTable) row(n int) *[columnMask + 1]uint8 {
	return (*[columnMask + 1]uint8)(t.costs[n*t.width:])
}

// rank places a move of the whole board among the other moves of its position.
func (t *orderTables) rank(m move) int16 {
	sum := 0
	for x := range t {
		sum += int(t[x].costs[m.after.stack(x+1)*t[x].width+m.after.stack(x)])
	}
	return rank(min(sum, impossible), m.group)
}

// ranked lists the moves of the whole board, in an order that depends on the position alone.
func (p *prover) ranked(from position) []move {
	moves := p.game.moves(&whole, from, nil)
	slices.SortStableFunc(moves, func(a, b move) int { return int(p.order.rank(a)) - int(p.order.rank(b)) })
	return moves
}

// rerank ranks moves of the whole board that have their bounds from the halves. A search for the solution to
// return must rule out the moves that [prover.ranked] puts first, so that search wastes nothing by trying them first.
func (p *prover) rerank(list []candidate) {
	for i := range list {
		if c := &list[i]; p.inOrder {
			c.rank = p.order.rank(c.move)
		} else {
			c.rank += c.least * 64 // the pairs' bound and the halves' count equally
		}
	}
}
