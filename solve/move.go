package solve

import "math/bits"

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
