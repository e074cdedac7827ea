package solve

import "slices"

// fillPairs fills the pair tables, and returns the tables that order moves. It
// writes every entry that is ever read, so the tables need no clearing.
func (g *game) fillPairs(tables *pairTables, threads int) *orderTables {
	order := new(orderTables)
	share(threads, len(tables), func(_, x int) { g.fillPair(x, &tables[x], &order[x]) })
	return order
}

// A pairFill works out the least cost of every position of two columns, in the pair table and the
// order table at once. It can go row by row, since moves lead to stacks with lower numbers.
//
// Most moves take tiles from one column only. Such a move is tried beside eight stacks of
// the other column at once, with a byte of a word for each stack.
type pairFill struct {
	game   *game
	window window
	rows   []bothRows       // by the right column's stack
	alone  [2][]loneMove    // by side
	shared [][colours][]cut // by the right column's stack
	lefts  []eight          // the left column's stacks
	words  [2][]uint64      // eight rows of each table, transposed
}

// bothRows are a row of the pair table, and the same row of the order table.
type bothRows [2]*[columnMask + 1]uint8

// fillPair fills the tables of the columns x and x+1.
func (g *game) fillPair(x int, t *pairTable, order *orderTable) {
	f := g.newPairFill(x)
	width := 8 * len(f.lefts)
	*order = newOrderTable(width, len(f.rows))
	for n := range f.rows {
		f.rows[n] = bothRows{t.row(n), order.row(n)}
		for i := 0; i < width; i += 8 {
			setWord(t.row(n)[:], i, never*ones)
			setWord(order.row(n)[:], i, never*ones)
		}
	}
	t[0], order.costs[0] = pairOffset, 0
	for first, end := range g.heights(x + 1) {
		for n := first; n < end; n++ {
			f.takeRight(n)
		}
		for n := first; n < end; n += 8 {
			f.takeLeft(n, min(n+8, end))
		}
	}
	if g.piles[x][0] != emptyPile || g.piles[x+1][0] != emptyPile { // every position can be emptied
		for n := range f.rows {
			markImpossible(t.row(n)[:width])
		}
	}
}

// newPairFill lists the moves of the columns x and x+1.
func (g *game) newPairFill(x int) *pairFill {
	f := &pairFill{game: g, window: newWindow(x, x+1), rows: make([]bothRows, len(g.stacks[x+1]))}
	f.alone = [2][]loneMove{g.movesAlone(&f.window, left), g.movesAlone(&f.window, right)}
	f.shared = make([][colours][]cut, len(g.stacks[x+1]))
	for colour, shapes := range g.shapes[x+1] {
		for i := range shapes {
			cuts := g.cuts(&f.window, colour, &shapes[i])
			for _, n := range shapes[i].stacks {
				f.shared[n][colour] = cuts
			}
		}
	}
	f.lefts = make([]eight, (len(g.stacks[x])+7)/8)
	for i := range f.lefts {
		f.lefts[i].set(x, g.stacks[x][8*i:min(8*i+8, len(g.stacks[x]))])
	}
	f.words = [2][]uint64{make([]uint64, 8*len(f.lefts)), make([]uint64, 8*len(f.lefts))}
	return f
}

// markImpossible replaces each cost that no way to the goal has lowered. Moves with negative costs may have lowered such a cost a little.
func markImpossible(row []uint8) {
	for i, cost := range row {
		if cost >= never-pairOffset {
			row[i] = impossible
		}
	}
}

// takeRight tries the moves that take tiles from stack n of the right column.
func (f *pairFill) takeRight(n int) {
	row := f.rows[n]
	for ; len(f.alone[right]) > 0 && int(f.alone[right][0].from) == n; f.alone[right] = f.alone[right][1:] {
		m := f.alone[right][0]
		lowerUnblocked(row, f.rows[m.to], m, f.lefts)
	}
	for _, cuts := range f.shared[n] {
		for _, c := range cuts {
			lowerBySteps(row, f.rows[f.game.shrink(f.window.last, n, c.starts)], c.steps)
		}
	}
}

// lowerUnblocked lowers each cost in row to m's cost plus the cost in rest, beside each stack where m is legal.
func lowerUnblocked(row, rest bothRows, m loneMove, beside []eight) {
	cost, order := uint64(m.cost)*ones, uint64(m.order)*ones
	for i := range beside {
		at, blocked := i&63*8, beside[i].blocking(m)
		setWord(row[0][:], at, least8(word(row[0][:], at), word(rest[0][:], at)+cost|blocked))
		setWord(row[1][:], at, least8(word(row[1][:], at), word(rest[1][:], at)+order|blocked))
	}
}

// lowerBySteps lowers the cost in row before each step to the step's cost plus the cost in rest after the step.
func lowerBySteps(row, rest bothRows, steps []step) {
	for _, st := range steps {
		// A minimum of ints compiles without a branch, and a minimum of bytes does not.
		from, to := st.from&columnMask, st.to&columnMask
		row[0][from] = uint8(min(int(row[0][from]), int(st.cost)+int(rest[0][to])))
		row[1][from] = uint8(min(int(row[1][from]), int(st.order)+int(rest[1][to])))
	}
}

// takeLeft finishes up to eight rows with the moves of the left column alone.
func (f *pairFill) takeLeft(first, end int) {
	var rights eight
	rights.set(f.window.last, f.game.stacks[f.window.last][first:end])
	for table, words := range f.words {
		for i := 0; i < len(words); i += 8 {
			for n, row := range f.rows[first:end] {
				words[i+n] = word(row[table][:], i)
			}
			turn((*[8]uint64)(words[i:]))
		}
	}
	costs, order := f.words[0], f.words[1]
	for _, m := range f.alone[left] {
		blocked := rights.blocking(m)
		costs[m.from] = least8(costs[m.from], costs[m.to]+uint64(m.cost)*ones|blocked)
		order[m.from] = least8(order[m.from], order[m.to]+uint64(m.order)*ones|blocked)
	}
	for table, words := range f.words {
		for i := 0; i < len(words); i += 8 {
			turn((*[8]uint64)(words[i:]))
			for n, row := range f.rows[first:end] {
				setWord(row[table][:], i, words[i+n])
			}
		}
	}
}

// A cut is some runs of the right column, with every move that takes exactly those runs
// and some tiles of the left column.
type cut struct {
	starts cells
	steps  []step
}

// cuts lists the moves that take tiles from both columns of a pair, for a shape in the
// right column. Working by shapes takes a tenth of the flood fills of working by stacks.
func (g *game) cuts(w *window, colour int, sh *shape) (cuts []cut) {
	var buffer [64]cells
	for i := range g.shapes[w.first][colour] {
		other := &g.shapes[w.first][colour][i]
		v := oneColour(sh.tiles | other.tiles)
		if v.tiles = v.across; v.tiles == 0 {
			continue
		}
		for _, group := range v.joined(v.groups(buffer[:0]), 0, other.links[left], sh.links[right]) {
			starts := v.starts(group)
			i := slices.IndexFunc(cuts, func(c cut) bool { return c.starts == starts&sh.tiles })
			if i < 0 {
				i, cuts = len(cuts), append(cuts, cut{starts & sh.tiles, make([]step, 0, len(g.stacks[w.first])/3)})
			}
			cuts[i].steps = g.appendSteps(cuts[i].steps, w.first, other.stacks, starts, w.priced(group))
		}
	}
	return cuts
}
