package solve

import (
	"golang.org/x/sync/errgroup"

	"former/board"
)

// A pairTable holds the least cost of emptying two neighbouring columns, for
// every two stacks that they can hold.
type pairTable struct {
	costs  []uint8
	stride int
}

// pairTables cover the board: AB, BC and so on to FG.
type pairTables [board.Columns - 1]pairTable

func (g *game) fillPairs(threads int) *pairTables {
	tables := new(pairTables)
	var workers errgroup.Group
	workers.SetLimit(threads)
	for x := range tables {
		workers.Go(func() error {
			tables[x] = g.fillPair(x)
			return nil
		})
	}
	_ = workers.Wait()
	return tables
}

func (g *game) fillPair(x int) pairTable {
	w := newWindow(x, x+1)
	t := pairTable{stride: len(g.stacks[x])}
	t.costs = make([]uint8, t.stride*len(g.stacks[x+1]))
	var moves []move
	for i := 1; i < len(t.costs); i++ {
		p := position(i%t.stride|i/t.stride<<columnBits) << (x * columnBits)
		least := unknown
		moves = g.moves(&w, p, moves[:0])
		for _, m := range moves {
			least = min(least, w.cost(m.group)+t.cost(m.after>>(x*columnBits)))
		}
		t.costs[i] = uint8(least)
	}
	return t
}

// cost looks up the first two stacks of p.
func (t *pairTable) cost(p position) int { return int(t.costs[p.stack(0)+p.stack(1)*t.stride]) }

// bound returns a lower bound on the cost of emptying w.
func (t *pairTables) bound(w *window, p position) int {
	sum := 0
	for x := w.first; x < w.last; x++ {
		sum += t[x].cost(p >> (x * columnBits & 63))
	}
	return sum
}
