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

// A game lists the stacks of each column of one board, shortest first, so a
// move always lowers a stack's number. It serves every later position too.
type game struct {
	stacks [board.Columns][]stack
	shapes [board.Columns][colours][]shape
	start  position
}

func newGame(b board.Board) *game {
	g := new(game)
	for x := range g.stacks {
		tiles := emptyPile
		for y := range board.Rows {
			if colour := b.At(board.Cell{X: x, Y: y}); colour != board.Empty {
				tiles = tiles<<2 | pile(colour-board.Orange)
			}
		}
		g.stacks[x] = listStacks(x, tiles)
		g.shapes[x] = listShapes(x, g.stacks[x])
		g.start |= position(len(g.stacks[x])-1) << (x * columnBits)
	}
	g.findLinks()
	return g
}

// A pile is a column's colours, two bits each from the bottom up, under a
// single set bit. A shorter pile is thus a smaller number.
type pile uint32

const emptyPile pile = 1

func (p pile) height() int            { return bits.Len32(uint32(p)) / 2 }
func (p pile) colour(row int) cells   { return cells(p >> (2 * row) & 3) }
func (p pile) startsRun(row int) bool { return row == 0 || p.colour(row) != p.colour(row-1) }

// without returns the pile less the run that starts in row.
func (p pile) without(row int) pile {
	end := row + 1
	for end < p.height() && !p.startsRun(end) {
		end++
	}
	return p>>(2*end)<<(2*row) | p&(1<<(2*row)-1)
}

func listStacks(x int, full pile) []stack {
	piles, number := []pile{full}, make(map[pile]uint16, 128)
	for i := 0; i < len(piles); i++ {
		for row := range piles[i].height() {
			rest := piles[i].without(row)
			if _, listed := number[rest]; !listed && piles[i].startsRun(row) {
				number[rest] = 0
				piles = append(piles, rest)
			}
		}
	}
	slices.Sort(piles)

	stacks := make([]stack, len(piles))
	for i, p := range piles {
		number[p] = uint16(i)
		s := &stacks[i]
		for row := range p.height() {
			bit := x*columnBits + row
			s.tiles |= 1 << bit
			s.low |= p.colour(row) & 1 << bit
			s.high |= p.colour(row) >> 1 << bit
			if p.startsRun(row) {
				s.without[row] = number[p.without(row)]
			}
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
