package solve

import (
	"iter"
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

func (c cells) lowest() int { return bits.TrailingZeros64(uint64(c)) }

// column returns the leftmost column that has any of the cells.
func (c cells) column() int { return c.lowest() / columnBits }

// near returns every column from c's leftmost to c's rightmost, and one more column on each side.
func (c cells) near() cells {
	return nearFrom[c.lowest()&63] & nearTo[bits.Len64(uint64(c))&63]
}

var nearFrom, nearTo = func() (from, to [64]cells) {
	for bit := range board.Rows * board.Columns {
		x := bit / columnBits
		from[bit], to[bit+1] = cellsOf(max(x-1, 0), board.Columns-1), cellsOf(0, min(x+1, board.Columns-1))
	}
	return from, to
}()

// lowEnds returns the cells that have none of the others just below them.
func (c cells) lowEnds() cells { return c &^ (c &^ topRow << 1) }

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

// click returns the cell by which a group is named: the lowest in its leftmost column.
func (c cells) click() board.Cell {
	i := c.lowest()
	return board.Cell{X: i / board.Rows, Y: board.Rows - 1 - i%board.Rows}
}

// A position holds the number of each column's stack, in the nine bits that
// the column has in [cells]. Nine tiles of four colours shrink to at most 432
// stacks, so the numbers fit, and equal boards have equal positions. The
// cleared board is 0.
type position uint64

func (p position) stack(x int) int { return int(p >> (x * columnBits & 63) & columnMask) }

// with returns p with stack n in column x.
func (p position) with(x, n int) position { return p ^ position(p.stack(x)^n)<<(x*columnBits&63) }

// A stack is one of the states that a column can shrink to. Tiles never change column, so
// a board's stacks can all be listed beforehand.
type stack struct {
	// The two bits of each tile's colour, and the cells that hold a tile.
	low, high, tiles cells
	rests            [runSets]uint16 // the stack that is left without a set of runs, by runSetNumbers
	links            [2][]cells      // by side; see link.go
	_                [64]byte        // a size of 256 would crowd all stacks into a quarter of the cache
}

// A run is tiles of one colour on top of each other. Two runs of one colour never start in
// neighbouring rows, so the runs that a move takes from a column start in one of 89 sets of rows.
const runSets = 89

// runSetNumbers numbers the sets of rows in which runs can start, with the smallest and commonest first.
var runSetNumbers = func() (numbers [columnMask + 1]uint8) {
	var next uint8
	for size := range board.Rows {
		for rows := range numbers {
			if rows&(rows>>1) == 0 && bits.OnesCount(uint(rows)) == size {
				numbers[rows], next = next, next+1
			}
		}
	}
	return numbers
}()

// without returns the number of the stack that is left when some runs of one colour are
// removed. The caller shifts the runs' starts to the lowest nine bits.
func (s *stack) without(starts cells) int { return int(s.rests[runSetNumbers[starts&columnMask]]) }

// withoutRun returns the number of the stack that is left when the run that starts in row is removed.
func (s *stack) withoutRun(row int) int { return int(s.rests[1+row]) }

// colour returns the stack's tiles of one colour, counted from 0.
func (s *stack) colour(c int) cells {
	return s.tiles &^ (s.low ^ -cells(c&1)) &^ (s.high ^ -cells(c>>1))
}

// A game holds the positions between one board and a goal, which is usually the cleared
// board. It lists the stacks of each column, shortest first, so the goal is position 0 and
// a move lowers a stack's number. One game serves every later position of its board too.
//
// If the goal keeps tiles in a column, one extra, last stack stands for every stack that
// has lost any of those tiles. No move leads on from that stack.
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

// heights yields the numbers of column x's stacks of each height, from first up to end. Moves
// lead to shorter stacks, so the costs of stacks of one height do not depend on each other.
func (g *game) heights(x int) iter.Seq2[int, int] {
	return func(yield func(first, end int) bool) {
		piles := g.piles[x]
		for first, end := 0, 0; first < len(piles); first = end {
			end, _ = slices.BinarySearch(piles, emptyPile<<(2*piles[first].height()+2))
			if !yield(first, end) {
				return
			}
		}
	}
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
	stacks := make([]stack, len(piles)+1)
	lost := len(piles)
	for set := range runSets {
		stacks[lost].rests[set] = uint16(lost)
	}
	for n, p := range piles {
		s := &stacks[n]
		s.rests[0] = uint16(n)
		var below [colours]cells // the starts of the runs so far
		for row := range p.height() {
			bit := x*columnBits + row
			s.tiles |= 1 << bit
			s.low |= p.colour(row) & 1 << bit
			s.high |= p.colour(row) >> 1 << bit
			if !p.startsRun(row) {
				continue
			}
			rest, listed := slices.BinarySearch(piles, p.without(row))
			if !listed {
				rest = lost
			}
			// When this run is removed, the runs below it are still in their rows.
			others := below[p.colour(row)]
			for set := others; ; set = (set - 1) & others {
				s.rests[runSetNumbers[set|1<<row]] = uint16(stacks[rest].without(set))
				if set == 0 {
					break
				}
			}
			below[p.colour(row)] |= 1 << row
		}
	}
	if piles[0] == emptyPile {
		return stacks[:lost]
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
		for i := range stacks {
			tiles := stacks[i].colour(colour)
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
