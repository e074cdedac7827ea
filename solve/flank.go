package solve

import (
	"slices"

	"former/board"
)

// A crossing is a family of moves in a window of three columns. All the moves take the same runs from
// the middle column, and any step in the left column combines with any step in the right column.
type crossing struct {
	starts cells // of the runs in the middle
	left   []step
	right  [][]step // by strip of lanes stacks; a step's from counts from its strip's start
}

// crossings lists the moves of w that take tiles of a shape in its middle column.
func (g *game) crossings(w *window, colour int, middle shape) (list []crossing) {
	v := oneColour(middle.tiles)
	all := v.starts(middle.tiles)
	for starts := all; starts != 0; starts = (starts - 1) & all {
		taken := v.flood(starts)
		rights := g.flanks(w, right, colour, taken, middle.tiles&^taken)
		for _, l := range g.flanks(w, left, colour, taken, middle.tiles&^taken) {
			c := crossing{starts: starts, left: l.steps}
			for _, r := range rights {
				if l.ties.connectWith(r.ties) {
					c.right = byStrip(c.right, r.steps, len(g.stacks[w.last]))
				}
			}
			if c.right != nil {
				list = append(list, c)
			}
		}
	}
	return list
}

// byStrip appends each step to its strip, and allocates the strips if they are nil.
func byStrip(strips [][]step, steps []step, stacks int) [][]step {
	if strips == nil {
		strips = make([][]step, padded(stacks)/lanes)
		each := len(steps)/len(strips) + lanes/2
		room := make([]step, each*len(strips))
		for i := range strips {
			strips[i] = room[i*each:][:0:each]
		}
	}
	for _, st := range steps {
		strips[st.from/lanes] = append(strips[st.from/lanes], step{from: st.from % lanes, to: st.to, cost: st.cost})
	}
	return strips
}

// A flank holds the steps in one outer column that all connect the middle column's taken runs in the same way.
type flank struct {
	ties  ties
	steps []step
}

// flanks lists the ways in which the column on one side can join in a move that takes some tiles
// of the middle column. The move must touch none of the middle's spared tiles of that colour.
func (g *game) flanks(w *window, side, colour int, taken, spared cells) (list []flank) {
	x := w.edge(side)
	apart := oneColour(taken).ties(taken, taken, nil)
	var buffer [32]cells
	for i := range g.shapes[x][colour] {
		outer := &g.shapes[x][colour][i]
		v := oneColour(taken | outer.tiles)
		for _, group := range v.joined(append(buffer[:0], v.flood(taken)), 0, outer.links[side], nil) {
			part := group &^ taken
			if (part<<columnBits|part>>columnBits)&spared != 0 {
				continue
			}
			tied := apart
			if part != 0 && apart[1] != 0 {
				tied = v.ties(taken, group, outer.links[side])
			}
			f := slices.IndexFunc(list, func(f flank) bool { return f.ties == tied })
			if f < 0 {
				room := len(g.stacks[x]) * 5 / 4
				if tied != apart { // few stacks connect any runs
					room /= 4
				}
				f, list = len(list), append(list, flank{tied, make([]step, 0, room)})
			}
			// Each side pays for its own part, and half for the middle's runs.
			list[f].steps = g.appendSteps(list[f].steps, x, outer.stacks, v.starts(part), step{cost: int8(w.cost(group) - w.cost(taken)/2)})
		}
	}
	return list
}

// ties divides some runs of one column into the sets that are connected, lowest first.
type ties [(board.Rows + 1) / 2]cells

// ties tells which of the runs are connected through a group and the links within it.
func (v view) ties(runs, group cells, links []cells) (t ties) {
	for i := 0; runs != 0; i++ {
		piece := v.flood(runs & -runs)
		for before := cells(0); piece != before; {
			before = piece
			for _, link := range links {
				if link&piece != 0 && link&^piece != 0 && link&^group == 0 {
					piece = v.flood(piece | link)
				}
			}
		}
		t[i], runs = runs&piece, runs&^piece
	}
	return t
}

// connectWith reports whether the ties of the two sides together connect all the runs.
func (t ties) connectWith(other ties) bool {
	piece, all := t[0], cells(0)
	for range t {
		for i := range t {
			for _, set := range [...]cells{t[i], other[i]} {
				if all |= set; set&piece != 0 {
					piece |= set
				}
			}
		}
	}
	return piece == all
}
