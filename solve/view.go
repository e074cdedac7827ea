package solve

import (
	"slices"

	"former/board"
)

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

// run returns the run that starts in a cell. Adding the cell's bit to v.up carries to the top of the run.
func (v view) run(start cells) cells { return (v.up + start) ^ v.up }

// spread adds the matching neighbours of some cells.
func (v view) spread(c cells) cells {
	return c | (c&v.up)<<1 | c>>1&v.up | (c&v.across)<<columnBits | c>>columnBits&v.across
}

// flood returns the groups that hold the given cells.
func (v view) flood(c cells) cells {
	for {
		grown := v.spread(c)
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

// joined appends to groups every union that links can tie to one of groups[from:].
func (v view) joined(groups []cells, from int, leftLinks, rightLinks []cells) []cells {
	if len(leftLinks)+len(rightLinks) == 0 {
		return groups
	}
	for i := from; i < len(groups); i++ {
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
