package cards

import "math/bits"

// A Key is one key press: "enter", an arrow such as "down", or "ctrl+down".
type Key string

const enter Key = "enter"

// A cell is row·4 + column, and a cellSet has one bit for each.
type (
	cell    uint8
	cellSet uint16
)

func (s cellSet) has(c cell) bool { return s>>c&1 != 0 }

var moves = [...]struct {
	key         Key
	down, right int
	ctrl        bool
}{
	{"up", -1, 0, false}, {"down", 1, 0, false}, {"left", 0, -1, false}, {"right", 0, 1, false},
	{"ctrl+up", -1, 0, true}, {"ctrl+down", 1, 0, true}, {"ctrl+left", 0, -1, true}, {"ctrl+right", 0, 1, true},
}

// press returns where moves[move] takes the cursor among the given cards.
func press(move int, cursor cell, cards cellSet) cell {
	m := &moves[move]
	for row, column := int(cursor/size)+m.down, int(cursor%size)+m.right; uint(row) < size && uint(column) < size; row, column = row+m.down, column+m.right {
		if cursor = cell(row*size + column); !m.ctrl || cards.has(cursor) {
			break
		}
	}
	return cursor
}

// A graph gives, for each cell, the cells that one press can reach.
type graph [cells]cellSet

func newGraph(cards cellSet) (g graph) {
	for from := range cell(cells) {
		for move := range moves {
			g[from] |= 1 << press(move, from, cards)
		}
	}
	return g
}

// distance is a breadth-first search whose queue is a set of cells.
func (g *graph) distance(from, to cell) (presses int) {
	for reached := cellSet(1) << from; !reached.has(to); presses++ {
		for rest := reached; rest != 0; rest &= rest - 1 {
			reached |= g[bits.TrailingZeros16(uint16(rest))]
		}
	}
	return presses
}

// appendTrip appends the keys of a shortest trip among the given cards.
func appendTrip(keys []Key, from, to cell, cards cellSet) []Key {
	g := newGraph(cards)
	for left := g.distance(from, to); left > 0; left-- {
		move := 0
		for g.distance(press(move, from, cards), to) >= left {
			move++
		}
		keys, from = append(keys, moves[move].key), press(move, from, cards)
	}
	return keys
}
