package solve

import (
	"math/bits"
	"slices"

	"former/board"
)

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

func pileOf(b board.Board, x int) pile {
	p := emptyPile
	for y := range board.Rows {
		if colour := b.At(board.Cell{X: x, Y: y}); colour != board.Empty {
			p = p<<2 | pile(colour-board.Orange)
		}
	}
	return p
}

// holds reports whether the tiles of part are among p's, in the same order.
func (p pile) holds(part pile) bool {
	for ; p != emptyPile && part != emptyPile; p >>= 2 {
		if p.colour(0) == part.colour(0) {
			part >>= 2
		}
	}
	return part == emptyPile
}

// shrinkings lists p and every pile that p can shrink to while holding goal, shortest first.
func (p pile) shrinkings(goal pile) []pile {
	piles := append(make([]pile, 0, 128), p)
	// The longest pile is expanded first, so every pile that it adds is inserted before it.
	for done := 1; done <= len(piles); done++ {
		longer := piles[len(piles)-done]
		for row := range longer.height() {
			if !longer.startsRun(row) {
				continue
			}
			rest := longer.without(row)
			if i, listed := slices.BinarySearch(piles, rest); !listed && rest.holds(goal) {
				piles = slices.Insert(piles, i, rest)
			}
		}
	}
	return piles
}
