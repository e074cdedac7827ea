package solve

import (
	"slices"
	"sync"

	"former/board"
)

// sparePairs recycles tables, since clearing new ones would take a tenth of a
// typical board's time, and a fill overwrites all that is ever read.
var sparePairs = sync.Pool{New: func() any { return new(pairTables) }}

func (g *game) fillPairs(threads int) *pairTables {
	tables := sparePairs.Get().(*pairTables)
	share(threads, len(tables), func(_, x int) { g.fillPair(x, &tables[x]) })
	return tables
}

// A pairFill works out the least cost of every position of two columns, row by
// row, since moves lead to lower numbers.
//
// Most moves take tiles from one column only, and are tried beside eight stacks
// of the other at once, with a byte of a word for each.
type pairFill struct {
	game   *game
	window window
	table  *pairTable
	alone  [2][]loneMove    // by side
	shared [][colours][]cut // by the right column's stack
	lefts  []eight          // the left column's stacks
	words  []uint64         // eight rows, turned on their side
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
	f.words = make([]uint64, len(g.stacks[x]))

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
		for i := range f.lefts {
			at := i & 63 * 8
			setWord(row[:], at, least8(word(row[:], at), word(rest[:], at)+uint64(m.cost)*ones|f.lefts[i].blocking(m)))
		}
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

// takeLeft finishes up to eight rows with the moves of the left column alone.
func (f *pairFill) takeLeft(first, end int) {
	var rights eight
	rights.set(f.window.last, f.game.stacks[f.window.last][first:end])
	words := f.words
	clear(words)
	for n := end - 1; n >= first; n-- {
		for i, cost := range f.table.row(n)[:len(words)] {
			words[i] = words[i]<<8 | uint64(cost)
		}
	}
	for _, m := range f.alone[left] {
		words[m.from] = least8(words[m.from], words[m.to]+uint64(m.cost)*ones|rights.blocking(m))
	}
	for n := first; n < end; n++ {
		row := f.table.row(n)[:len(words)]
		for i, w := range words {
			row[i], words[i] = uint8(w), w>>8
		}
	}
}

// An eight tells which of eight stacks have a colour in any of a set of rows. The
// sets are split in a lower and an upper part, to keep the tables small.
type eight [colours]struct {
	lower [1 << lowerRows]uint64
	upper [1 << (board.Rows - lowerRows)]uint64
}

const lowerRows = 5

func (e *eight) set(x int, stacks []stack) {
	for colour := range e {
		var inRow [board.Rows]uint64
		for i := range stacks {
			for rows := stacks[i].colour(colour) >> (x * columnBits); rows != 0; rows &= rows - 1 {
				inRow[rows.lowest()] |= 0x80 << (8 * i)
			}
		}
		for set := cells(1); set < 1<<lowerRows; set++ {
			e[colour].lower[set] = e[colour].lower[set&(set-1)] | inRow[set.lowest()]
		}
		for set := cells(1); set < 1<<(board.Rows-lowerRows); set++ {
			e[colour].upper[set] = e[colour].upper[set&(set-1)] | inRow[lowerRows+set.lowest()]
		}
	}
}

// blocking sets the top bit of the byte of each stack beside which m is not legal.
func (e *eight) blocking(m loneMove) uint64 {
	t := &e[m.colour%colours]
	return t.lower[m.rows%(1<<lowerRows)] | t.upper[m.rows&columnMask>>lowerRows]
}

// A step is what a move does to one column's stack, and what it costs.
type step struct {
	from, to uint16
	cost     uint8
}

// A cut is some runs of the right column, with every move that takes just those
// and some of the left.
type cut struct {
	starts cells
	steps  []step
}

// cuts lists the moves that take tiles from both columns of a pair, for a shape
// in the right. Working by shapes takes a tenth of the flood fills of working by stacks.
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
				i, cuts = len(cuts), append(cuts, cut{starts & sh.tiles, make([]step, 0, len(g.stacks[w.first])/2)})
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
