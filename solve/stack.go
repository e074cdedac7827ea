package solve

import (
	"math/bits"
	"slices"

	"former/board"
)

// A cells is a set of cells, one bit each:
//
//	9 |  8 17 26 35 44 53 62
//	  |  :  :  :  :  :  :  :
//	2 |  1 10 19 28 37 46 55
//	1 |  0  9 18 27 36 45 54
//	  +---------------------
//	     A  B  C  D  E  F  G
type cells uint64

const (
	columnBits = board.Rows
	columnMask = 1<<columnBits - 1
)

// cellsOf returns the cells of the columns first to last.
func cellsOf(first, last int) cells {
	return 1<<((last+1)*columnBits) - 1<<(first*columnBits)
}

// click returns the cell by which a group is named: the lowest in its leftmost column.
func (c cells) click() board.Cell {
	i := bits.TrailingZeros64(uint64(c))
	return board.Cell{X: i / board.Rows, Y: board.Rows - 1 - i%board.Rows}
}

// A position holds the number of each column's stack, in the nine bits that
// the column has in [cells]. Nine tiles of four colours shrink to at most 432
// stacks, so the numbers fit, and equal boards have equal positions. The
// cleared board is 0.
type position uint64

func (p position) stack(x int) int { return int(p >> (x * columnBits & 63) & columnMask) }

// A stack is one of the things that a column can shrink to. Tiles never change
// column, so a board's stacks can all be listed beforehand.
type stack struct {
	// The two bits of each tile's colour, and the cells that hold a tile.
	low, high, tiles cells
	// without is the stack that is left when the run that starts in a row
	// goes. A run is tiles of one colour on top of each other.
	without [board.Rows]uint16
	links   [2][]cells // by side; see link.go
}

// A game lists the stacks of each column of one board, shortest first, so a
// move always lowers a stack's number. It serves every later position too.
type game struct {
	stacks [board.Columns][]stack
	start  position
}

func newGame(b board.Board) *game {
	g := new(game)
	for x := range g.stacks {
		var tiles pile
		for y := board.Rows - 1; y >= 0 && b.At(board.Cell{X: x, Y: y}) != board.Empty; y-- {
			tiles += pile(rune(b.At(board.Cell{X: x, Y: y}) - board.Orange))
		}
		g.stacks[x] = listStacks(x, tiles)
		g.start |= position(len(g.stacks[x])-1) << (x * columnBits)
	}
	g.findLinks()
	return g
}

// A pile is a column's colours from the bottom up, one byte each.
type pile string

// without returns the pile less the tiles of one colour from row upwards.
func (p pile) without(row int) pile {
	end := row
	for end < len(p) && p[end] == p[row] {
		end++
	}
	return p[:row] + p[end:]
}

func (p pile) startsRun(row int) bool { return row == 0 || p[row] != p[row-1] }

func listStacks(x int, full pile) []stack {
	piles, number := []pile{full}, map[pile]uint16{full: 0}
	for i := 0; i < len(piles); i++ {
		for row := range len(piles[i]) {
			if !piles[i].startsRun(row) {
				continue
			}
			rest := piles[i].without(row)
			if _, listed := number[rest]; !listed {
				number[rest] = 0
				piles = append(piles, rest)
			}
		}
	}
	slices.SortStableFunc(piles, func(a, b pile) int { return len(a) - len(b) })

	stacks := make([]stack, len(piles))
	for i, p := range piles {
		number[p] = uint16(i)
		s := &stacks[i]
		for row := range len(p) {
			bit := x*columnBits + row
			s.tiles |= 1 << bit
			s.low |= cells(p[row]&1) << bit
			s.high |= cells(p[row]>>1) << bit
			if p.startsRun(row) {
				s.without[row] = number[p.without(row)]
			}
		}
	}
	return stacks
}
