package solve

import (
	"slices"

	"former/board"
)

// The sides of a column or window.
const (
	left = iota
	right
)

// findLinks gives each stack its links: the sets of two or more runs that one
// connected piece of tiles, wholly to one side of the column, could ever touch.
// Here a piece in A and B links two runs of C:
//
//	x x X
//	x . .
//	x x X
//	A B C
//
// Links are all that a window knows of the rest of the board, and they miss no
// real move. Outside the window a group falls into connected pieces. What a
// piece has in the next column is one run, or runs that the column's own links
// tie together. We try every such set in every stack of that column, working
// inwards from the edge of the board, so the runs that the piece touches are a link.
func (g *game) findLinks() {
	for _, side := range [...]int{left, right} {
		var outer [4][]cells // by colour: the rows that one piece can hold in the last column
		for i := range board.Columns {
			x := i
			if side == right {
				x = board.Columns - 1 - i
			}
			outer = g.linkColumn(x, side, outer)
		}
	}
}

// linkColumn sets one side's links in column x, and returns the rows that a
// piece which ends in x can hold there.
func (g *game) linkColumn(x, side int, outer [4][]cells) (pieces [4][]cells) {
	column := newWindow(x, x)
	shift := x * columnBits
	for colour := range outer {
		// Many stacks have a colour in the same rows, and so the same links.
		var linksOf [columnMask + 1][]cells
		var seen [columnMask + 1]bool
		for i := range g.stacks[x] {
			s := &g.stacks[x][i]
			tiles := s.colour(colour)
			rows := tiles >> shift
			if !seen[rows] {
				seen[rows] = true
				v := g.view(&column, position(i)<<shift)
				v.tiles = tiles
				runs := v.groups(nil)
				var links [2][]cells
				for _, piece := range outer[colour] {
					touched := v.flood(piece << shift & tiles)
					if touched != 0 && !slices.Contains(runs, touched) && !slices.Contains(links[side], touched) {
						links[side] = append(links[side], touched)
					}
				}
				linksOf[rows] = links[side]
				for _, piece := range v.joined(runs, links) {
					pieces[colour] = append(pieces[colour], piece>>shift)
				}
			}
			s.links[side] = append(s.links[side], linksOf[rows]...)
		}
		slices.Sort(pieces[colour])
		pieces[colour] = slices.Compact(pieces[colour])
	}
	return pieces
}

// colour returns the stack's tiles of one colour, counted from 0.
func (s *stack) colour(c int) cells {
	return s.tiles &^ (s.low ^ -cells(c&1)) &^ (s.high ^ -cells(c>>1))
}
