package solve

// A step is what a move does to one column's stack, and what it costs.
type step struct {
	from, to uint16
	cost     uint8
}

// A loneMove takes tiles from one outer column only. It is legal where none of
// them has its own colour beside it.
type loneMove struct {
	step
	colour uint8
	rows   uint16
}

// movesAlone lists them by stack, so that each leads to a cost that is final.
func (g *game) movesAlone(w *window, side int) []loneMove {
	x := w.edge(side)
	moves := make([]loneMove, 0, 6*len(g.stacks[x]))
	var buffer [64]cells
	for n := range g.stacks[x] {
		s := &g.stacks[x][n]
		for colour := range colours {
			v := oneColour(s.colour(colour))
			for _, group := range v.joined(v.groups(buffer[:0]), 0, s.links[side], nil) {
				st := step{uint16(n), uint16(g.shrink(x, n, v.starts(group))), uint8(w.cost(group))}
				moves = append(moves, loneMove{st, uint8(colour), uint16(group >> (x * columnBits))})
			}
		}
	}
	return moves
}

// shrink returns stack n of column x without the runs that start in the given cells.
func (g *game) shrink(x, n int, starts cells) int {
	return g.stacks[x][n].without(starts >> (x * columnBits & 63))
}
