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
//	x o o
//	x x X
//	A B C
//
// Links are all that a window knows of the rest of the board, and they miss no real move. Outside the
// window a group falls into connected pieces. A piece's tiles in the next column are one run, or runs
// that the column's own links tie together. findLinks tries every such set in every stack of that
// column, working inwards from the edge of the board, so the runs that the piece touches are a link.
func (g *game) findLinks() {
	for colour := range colours {
		var fromLeft, fromRight []cells
		for x := range board.Columns {
			fromLeft = g.linkColumn(x, colour, left, fromLeft)
			fromRight = g.linkColumn(board.Columns-1-x, colour, right, fromRight)
		}
	}
}

// linkColumn sets the links of one colour and side in column x. It takes the sets of rows that
// one piece can hold in the next column out, and returns the sets that one piece can hold in x.
func (g *game) linkColumn(x, colour, side int, outer []cells) (pieces []cells) {
	shift := x * columnBits
	for i := range g.shapes[x][colour] {
		sh := &g.shapes[x][colour][i]
		v := oneColour(sh.tiles)
		runs := v.groups(make([]cells, 0, board.Rows))
		var links []cells
		for _, piece := range outer {
			touched := v.flood(piece << shift & sh.tiles)
			if touched != 0 && !slices.Contains(runs, touched) && !slices.Contains(links, touched) {
				links = append(links, touched)
			}
		}
		sh.links[side] = links
		for _, n := range sh.stacks {
			g.stacks[x][n].links[side] = append(g.stacks[x][n].links[side], links...)
		}
		for _, piece := range v.joined(runs, 0, links, nil) {
			pieces = append(pieces, piece>>shift)
		}
	}
	slices.Sort(pieces)
	return slices.Compact(pieces)
}
