package solve

import "slices"

// fillPairs fills the pair tables. It writes every entry that is ever read, so the tables need no clearing.
func (g *game) fillPairs(tables *pairTables, threads int) *pairTables {
	share(threads, len(tables), func(_, x int) { g.fillPair(x, &tables[x]) })
	return tables
}

// A pairFill works out the least cost of every position of two columns. It can go row by
// row, since moves lead to stacks with lower numbers.
//
// Most moves take tiles from one column only. Such a move is tried beside eight stacks of
// the other column at once, with a byte of a word for each stack.
type pairFill struct {
	game   *game
	window window
	table  *pairTable
	alone  [2][]loneMove    // by side
	shared [][colours][]cut // by the right column's stack
	lefts  []eight          // the left column's stacks
	words  []uint64         // eight rows of the table, transposed
}

// fillPair fills the table of the columns x and x+1.
func (g *game) fillPair(x int, t *pairTable) {
	f := pairFill{game: g, window: newWindow(x, x+1), table: t}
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
	f.words = make([]uint64, 8*len(f.lefts))

	for n := range g.stacks[x+1] {
		row := t.row(n)
		for i := range f.lefts {
			setWord(row[:], 8*i, unknown*ones)
		}
	}
	t[0] = 0
	for first, end := range g.heights(x + 1) {
		for n := first; n < end; n++ {
			f.takeRight(n)
		}
		for n := first; n < end; n += 8 {
			f.takeLeft(n, min(n+8, end))
		}
	}
}

// takeRight tries the moves that take tiles from stack n of the right column.
func (f *pairFill) takeRight(n int) {
	row := f.table.row(n)
	for ; len(f.alone[right]) > 0 && int(f.alone[right][0].from) == n; f.alone[right] = f.alone[right][1:] {
		m := f.alone[right][0]
		rest := f.table.row(int(m.to))
		lowerUnblocked(row, rest, m, f.lefts)
	}
	for _, cuts := range f.shared[n] {
		for _, c := range cuts {
			rest := f.table.row(f.game.shrink(f.window.last, n, c.starts))
			for _, st := range c.steps {
				row[st.from&columnMask] = min(row[st.from&columnMask], st.cost+rest[st.to&columnMask])
			}
		}
	}
}

// lowerUnblocked lowers each cost in row to m's cost plus the cost in rest, beside each stack where m is legal.
func lowerUnblocked(row, rest *[columnMask + 1]uint8, m loneMove, beside []eight) {
	cost := uint64(m.cost) * ones
	for i := range beside {
		at := i & 63 * 8
		setWord(row[:], at, least8(word(row[:], at), word(rest[:], at)+cost|beside[i].blocking(m)))
	}
}

// takeLeft finishes up to eight rows with the moves of the left column alone.
func (f *pairFill) takeLeft(first, end int) {
	var rights eight
	rights.set(f.window.last, f.game.stacks[f.window.last][first:end])
	var block [8]uint64
	for i := 0; i < len(f.words); i += 8 {
		for n := first; n < end; n++ {
			block[n-first] = word(f.table.row(n)[:], i)
		}
		*(*[8]uint64)(f.words[i:]) = block
		turn((*[8]uint64)(f.words[i:]))
	}
	words := f.words
	for _, m := range f.alone[left] {
		words[m.from] = least8(words[m.from], words[m.to]+uint64(m.cost)*ones|rights.blocking(m))
	}
	for i := 0; i < len(words); i += 8 {
		turn((*[8]uint64)(words[i:]))
		for n := first; n < end; n++ {
			setWord(f.table.row(n)[:], i, words[i+n-first])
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
			steps, cost := cuts[i].steps, uint8(w.cost(group))
			for _, n := range other.stacks {
				steps = append(steps, step{uint16(n), uint16(g.shrink(w.first, n, starts)), cost})
			}
			cuts[i].steps = steps
		}
	}
	return cuts
}
