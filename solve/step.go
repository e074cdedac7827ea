package solve

// A step is what a move does to one column's stack, and what it costs.
type step struct {
	from, to uint16
	cost     int8
	order    int8 // the cost in an order table
}

// priced returns a step with the costs of removing a group from w, and no stacks.
func (w *window) priced(group cells) step {
	return step{cost: int8(w.cost(group)), order: int8(w.shareByColumns(group))}
}

// appendSteps appends a priced step for each of some stacks of column x, which takes the runs that start in the given cells.
func (g *game) appendSteps(list []step, x int, stacks []int, starts cells, priced step) []step {
	for _, n := range stacks {
		priced.from, priced.to = uint16(n), uint16(g.shrink(x, n, starts))
		list = append(list, priced)
	}
	return list
}

// A loneMove takes tiles from one outer column only. It is legal where none of those tiles
// has a tile of its own colour beside it.
type loneMove struct {
	step
	colour uint8
	rows   uint16
}

// movesAlone lists one side's lone moves in order of stack, so that each move leads to a cost that is final.
func (g *game) movesAlone(w *window, side int) []loneMove {
	x := w.edge(side)
	// Stacks of one shape have the same groups.
	groupsOf := make([][colours][]cells, len(g.stacks[x]))
	all := make([]cells, 0, 3*len(g.stacks[x]))
	var buffer [64]cells
	total := 0
	for colour, shapes := range g.shapes[x] {
		for i := range shapes {
			v, first := oneColour(shapes[i].tiles), len(all)
			all = append(all, v.joined(v.groups(buffer[:0]), 0, shapes[i].links[side], nil)...)
			for _, n := range shapes[i].stacks {
				groupsOf[n][colour] = all[first:]
				total += len(all) - first
			}
		}
	}
	moves := make([]loneMove, 0, total)
	for n := range groupsOf {
		for colour, groups := range &groupsOf[n] {
			for _, group := range groups {
				st := w.priced(group)
				st.from, st.to = uint16(n), uint16(g.shrink(x, n, group.lowEnds()))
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
