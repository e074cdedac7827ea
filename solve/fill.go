package solve

import (
	"bytes"
	"slices"

	"golang.org/x/sync/errgroup"
)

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

// fillPair makes the table of the columns x and x+1. It has a row for each
// stack of x, and fills them in order, since moves lead to lower numbers.
func (g *game) fillPair(x int) pairTable {
	w := newWindow(x, x+1)
	t := pairTable{stride: len(g.stacks[x+1])}
	t.costs = bytes.Repeat([]byte{unknown}, len(g.stacks[x])*t.stride)
	t.costs[0] = 0

	cutsOf := make([][colours][]cut, len(g.stacks[x]))
	for colour, shapes := range g.shapes[x] {
		for _, sh := range shapes {
			cuts := g.cuts(&w, colour, sh)
			for _, n := range sh.stacks {
				cutsOf[n][colour] = cuts
			}
		}
	}
	alone := g.movesAlone(&w)

	for n, s := range g.stacks[x] {
		row := t.row(n)
		for _, cuts := range cutsOf[n] {
			for _, c := range cuts {
				rest := t.row(g.shrink(x, n, c.starts))
				for _, st := range c.steps {
					row[st.from] = min(row[st.from], st.cost+rest[st.to])
				}
			}
		}
		var beside [colours]cells
		for colour := range beside {
			beside[colour] = s.colour(colour) << columnBits
		}
		for _, m := range alone {
			cost := m.cost + row[m.to]
			if m.group&beside[m.colour%colours] != 0 {
				cost = unknown
			}
			row[m.from] = min(row[m.from], cost)
		}
	}
	return t
}

// A step is what a move of a pair does to the right column, and what it costs.
type step struct {
	from, to uint16
	cost     uint8
}

// A cut is some runs of the left column, with every move that takes just those.
type cut struct {
	starts cells
	steps  []step
}

// cuts lists the moves of a pair that take tiles of a shape in its left column.
// Working by shapes takes a tenth of the flood fills of working by stacks.
func (g *game) cuts(w *window, colour int, sh shape) (cuts []cut) {
	var buffer [64]cells
	for _, other := range g.shapes[w.last][colour] {
		v := oneColour(sh.tiles | other.tiles)
		v.tiles = sh.tiles
		for _, group := range v.joined(v.groups(buffer[:0]), sh.links[left], other.links[right]) {
			starts := v.starts(group)
			i := slices.IndexFunc(cuts, func(c cut) bool { return c.starts == starts&sh.tiles })
			if i < 0 {
				i, cuts = len(cuts), append(cuts, cut{starts & sh.tiles, make([]step, 0, len(g.stacks[w.last]))})
			}
			cost := uint8(w.cost(group))
			for _, n := range other.stacks {
				cuts[i].steps = append(cuts[i].steps, step{uint16(n), uint16(g.shrink(w.last, n, starts&other.tiles)), cost})
			}
		}
	}
	return cuts
}

// A loneMove takes tiles from the right column only. It is legal where none of
// them has its own colour on its left.
type loneMove struct {
	step
	colour uint8
	group  cells
}

// movesAlone lists them by stack, so that each leads to a cost that is final.
func (g *game) movesAlone(w *window) (moves []loneMove) {
	var buffer [64]cells
	for n, s := range g.stacks[w.last] {
		for colour := range colours {
			v := oneColour(s.colour(colour))
			for _, group := range v.joined(v.groups(buffer[:0]), nil, s.links[right]) {
				to := g.shrink(w.last, n, v.starts(group))
				moves = append(moves, loneMove{step{uint16(n), uint16(to), uint8(w.cost(group))}, uint8(colour), group})
			}
		}
	}
	return moves
}

// shrink returns stack n of column x without the runs that start in the given cells.
func (g *game) shrink(x, n int, starts cells) int {
	return g.remove(position(n)<<(x*columnBits), starts).stack(x)
}
