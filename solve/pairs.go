package solve

import "former/board"

// A pairTable holds the least cost of emptying two neighbouring columns, for
// every two stacks that they can hold.
type pairTable struct {
	costs  []uint8
	stride int
}

// pairTables cover the board: AB, BC and so on to FG.
type pairTables [board.Columns - 1]pairTable

func (t *pairTable) row(n int) []uint8 { return t.costs[n*t.stride:][:t.stride] }

// cost looks up the first two stacks of p, which the caller has shifted there.
func (t *pairTable) cost(p position) int { return int(t.costs[p.stack(0)*t.stride+p.stack(1)]) }

// bound returns a lower bound on the cost of emptying a half or the whole: the
// sum of its pairs' costs.
func (t *pairTables) bound(w *window, p position) int {
	if w == &whole {
		return t.half(halves[left].first, p) + t.half(halves[right].first, p)
	}
	return t.half(w.first, p)
}

func (t *pairTables) half(first int, p position) int {
	p >>= first * columnBits & 63
	three := (*[3]pairTable)(t[first:])
	return three[0].cost(p) + three[1].cost(p>>columnBits) + three[2].cost(p>>(2*columnBits))
}
