package solve

import (
	"slices"

	"former/board"
)

// A move takes from a window one group, or several groups that may be connected outside the window.
type move struct {
	group cells
	after position
}

// moves appends the moves of w in position p to list.
func (g *game) moves(w *window, p position, list []move) []move {
	var buffer [board.Rows * board.Columns]cells
	v := g.view(w, p)
	lone, wide := g.groups(w, p, v, 0, buffer[:0])
	for ; lone != 0; lone &= lone - 1 {
		x := (lone & -lone).column()
		list = append(list, move{v.run(lone & -lone), p.with(x, g.shrink(x, p.stack(x), lone&-lone))})
	}
	for _, group := range wide {
		after := p
		for x := group.column(); x <= w.last; x++ {
			after = after.with(x, g.shrink(x, p.stack(x), v.starts(group)))
		}
		list = append(list, move{group, after})
	}
	return list
}

// groups finds what each move of w takes in position p, whose view is v. Most moves take
// one run, and need no flood fill: lone holds the starts of those runs. The other moves'
// groups are in wide, which overwrites list. Moves that lie wholly in skip may be left out.
func (g *game) groups(w *window, p position, v view, skip cells, list []cells) (lone cells, wide []cells) {
	lone, wide = v.starts(v.tiles)&^skip, list[:0]
	for rest := v.across &^ (skip & (skip >> columnBits)); rest != 0; {
		seed := rest & -rest
		group := v.flood(v.spread(seed | seed<<columnBits))
		lone, rest, wide = lone&^group, rest&^group, append(wide, group)
	}
	leftLinks := g.stacks[w.first][p.stack(w.first)].links[left]
	rightLinks := g.stacks[w.last][p.stack(w.last)].links[right]
	plain := len(wide)
	for _, links := range [...][]cells{leftLinks, rightLinks} {
		for _, link := range links {
			if union := v.flood(link); !slices.Contains(wide, union) {
				wide = append(wide, union)
			}
		}
	}
	if len(wide) > plain && len(leftLinks)+len(rightLinks) > 1 {
		wide = v.joined(wide, plain, leftLinks, rightLinks)
	}
	return lone, wide
}
