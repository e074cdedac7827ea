package solve

import (
	"math/bits"
	"slices"

	"former/board"
)

// A window is some neighbouring columns, played as a puzzle of their own. Each
// real move that touches a window is one of its moves, so a real solution is
// also a way to empty it.
//
// Costs are in half-moves. Neighbouring windows share one column, and a move
// costs a window 2, less 1 for each shared column that it touches. A move that
// reaches into n windows touches the n-1 columns between them, and so costs
// 2n - 2(n-1) = 2 in all. The least costs of windows that cover the board
// therefore add up to no more than twice the shortest solution.
type window struct {
	first, last int
	inside      position
	shared      [2]cells // by side; empty at the edge of the board
}

const moveCost = 2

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
	halves = [2]window{newWindow(0, board.Columns/2), newWindow(board.Columns/2, board.Columns-1)}
)

// cost returns the window's share of a move that removes group from it.
func (w *window) cost(group cells) int {
	cost := moveCost
	if group&w.shared[left] != 0 {
		cost--
	}
	if group&w.shared[right] != 0 {
		cost--
	}
	return cost
}

// A view tells which tiles of a window touch one of their own colour.
type view struct {
	tiles  cells
	up     cells // the tiles that match the tile above
	across cells // the tiles that match the tile to the right
}

const topRow = (1<<(board.Columns*columnBits) - 1) / columnMask << (board.Rows - 1)

func (g *game) view(w *window, p position) view {
	var low, high, tiles cells
	for x := w.first; x <= w.last; x++ {
		s := &g.stacks[x][p.stack(x)]
		low, high, tiles = low|s.low, high|s.high, tiles|s.tiles
	}
	matching := func(step int) cells { return tiles & (tiles >> step) &^ (low ^ low>>step | (high ^ high>>step)) }
	return view{tiles, matching(1) &^ topRow, matching(columnBits)}
}

// oneColour returns the view of tiles that all match.
func oneColour(tiles cells) view {
	return view{tiles, tiles & (tiles >> 1) &^ topRow, tiles & (tiles >> columnBits)}
}

// starts returns the lowest cell of each run in a group.
func (v view) starts(group cells) cells { return group &^ (v.up << 1) }

// flood returns the groups that hold the given cells.
func (v view) flood(c cells) cells {
	for {
		grown := c | (c&v.up)<<1 | c>>1&v.up | (c&v.across)<<columnBits | c>>columnBits&v.across
		if grown == c {
			return c
		}
		c = grown
	}
}

// groups appends each group in the view to list.
func (v view) groups(list []cells) []cells {
	for rest := v.tiles; rest != 0; {
		group := v.flood(rest & -rest)
		rest &^= group
		list = append(list, group)
	}
	return list
}

// joined appends to groups every union of them that links can tie together.
func (v view) joined(groups []cells, leftLinks, rightLinks []cells) []cells {
	if len(leftLinks)+len(rightLinks) == 0 {
		return groups
	}
	for i := 0; i < len(groups); i++ {
		for _, side := range [...][]cells{leftLinks, rightLinks} {
			for _, link := range side {
				if link&groups[i] == 0 || link&^groups[i] == 0 {
					continue
				}
				if union := v.flood(groups[i] | link); !slices.Contains(groups, union) {
					groups = append(groups, union)
				}
			}
		}
	}
	return groups
}

// A move takes a group, or several that may join up outside, from a window.
type move struct {
	group cells
	after position
}

// moves appends the moves of w in position p to list.
func (g *game) moves(w *window, p position, list []move) []move {
	v := g.view(w, p)
	leftLinks := g.stacks[w.first][p.stack(w.first)].links[left]
	rightLinks := g.stacks[w.last][p.stack(w.last)].links[right]
	wide := v.across
	for _, link := range leftLinks {
		wide |= link
	}
	for _, link := range rightLinks {
		wide |= link
	}
	wide = v.flood(wide)

	// Most groups are one run with no link. They need no flood fill: a bit added
	// at the run's start carries to its top.
	for starts := v.starts(v.tiles &^ wide); starts != 0; starts &= starts - 1 {
		list = append(list, move{(v.up + starts&-starts) ^ v.up, g.removeRun(p, bits.TrailingZeros64(uint64(starts)))})
	}
	v.tiles = wide
	var buffer [64]cells
	for _, group := range v.joined(v.groups(buffer[:0]), leftLinks, rightLinks) {
		list = append(list, move{group, g.remove(p, v.starts(group))})
	}
	return list
}

// remove returns p without the runs that start in the given cells.
func (g *game) remove(p position, starts cells) position {
	// The highest go first, so that the others stay in their rows.
	for starts != 0 {
		bit := bits.Len64(uint64(starts)) - 1
		starts &^= 1 << (bit & 63)
		p = g.removeRun(p, bit)
	}
	return p
}

func (g *game) removeRun(p position, bit int) position {
	x, row := uint(bit)/columnBits, uint(bit)%columnBits
	before := p.stack(int(x))
	return p - position(before-int(g.stacks[x][before].without[row]))<<(x*columnBits&63)
}
