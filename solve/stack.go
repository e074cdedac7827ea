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
	colours    = 4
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

// colour returns the stack's tiles of one colour, counted from 0.
func (s *stack) colour(c int) cells {
	return s.tiles &^ (s.low ^ -cells(c&1)) &^ (s.high ^ -cells(c>>1))
}

// A game is the way from one board to a goal, which is mostly the cleared board.
// It lists the stacks of each column, shortest first, so the goal is position 0
// and a move lowers a stack's number. It serves every later position too.
//
// If the goal keeps tiles in a column, one last stack stands for all that have
// lost any of them. No move leads on from there.
type game struct {
	piles  [board.Columns][]pile
	stacks [board.Columns][]stack
	shapes [board.Columns][colours][]shape
	start  position
}

// newGame needs a goal that [MayReach] allows.
func newGame(b, goal board.Board) *game {
	g := new(game)
	for x := range g.stacks {
		g.piles[x] = pileOf(b, x).shrinkings(pileOf(goal, x))
		g.stacks[x] = listStacks(x, g.piles[x])
		g.shapes[x] = listShapes(x, g.stacks[x])
		g.start |= position(len(g.piles[x])-1) << (x * columnBits)
	}
	g.findLinks()
	return g
}

// position numbers a board, if each of its columns is one of the game's stacks.
func (g *game) position(b board.Board) (p position, ok bool) {
	for x, piles := range g.piles {
		n, listed := slices.BinarySearch(piles, pileOf(b, x))
		if !listed {
			return 0, false
		}
		p |= position(n) << (x * columnBits)
	}
	return p, true
}

func listStacks(x int, piles []pile) []stack {
	stacks := make([]stack, len(piles), len(piles)+1)
	lost := len(piles)
	for i, p := range piles {
		s := &stacks[i]
		for row := range p.height() {
			bit := x*columnBits + row
			s.tiles |= 1 << bit
			s.low |= p.colour(row) & 1 << bit
			s.high |= p.colour(row) >> 1 << bit
			if p.startsRun(row) {
				rest, listed := slices.BinarySearch(piles, p.without(row))
				if !listed {
					rest = lost
				}
				s.without[row] = uint16(rest)
			}
		}
	}
	if piles[0] != emptyPile {
		stacks = append(stacks, stack{})
		for row := range board.Rows {
			stacks[lost].without[row] = uint16(lost)
		}
	}
	return stacks
}

// A shape is the tiles of one colour in a stack. Groups and links depend on
// nothing else, and about four stacks share each shape.
type shape struct {
	tiles  cells
	stacks []int
	links  [2][]cells
}

func listShapes(x int, stacks []stack) (shapes [colours][]shape) {
	for colour := range shapes {
		var listed [columnMask + 1]uint16 // by rows: the shape's index, plus 1
		for i, s := range stacks {
			tiles := s.colour(colour)
			n := &listed[tiles>>(x*columnBits)]
			if *n == 0 {
				shapes[colour] = append(shapes[colour], shape{tiles: tiles})
				*n = uint16(len(shapes[colour]))
			}
			sh := &shapes[colour][*n-1]
			sh.stacks = append(sh.stacks, i)
		}
	}
	return shapes
}
