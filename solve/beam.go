package solve

import (
	"cmp"
	"context"
	"slices"

	"former/board"
)

const minBeamWidth, maxBeamWidth = 16, 2048

// beam finds a short solution, with no proof, by keeping only the most
// promising positions after each move. It fails only if ctx ends.
func beam(ctx context.Context, g *game, pairs *pairTables, from position, width int) ([]board.Cell, bool) {
	type entry struct {
		position position
		score    int32
		parent   int32
	}
	levels := [][]entry{{{position: from}}}
	var next []entry
	var moves []move
	for level := levels[0]; level[0].position != 0; levels = append(levels, level) {
		if ctx.Err() != nil {
			return nil, false
		}
		next = next[:0]
		for i, e := range level {
			moves = g.moves(&whole, e.position, moves[:0])
			for _, m := range moves {
				score := pairs.bound(&whole, m.after) + g.view(&whole, m.after).roughGroups()
				next = append(next, entry{m.after, int32(score), int32(i)})
			}
		}
		slices.SortFunc(next, func(a, b entry) int {
			return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(a.position, b.position))
		})
		next = slices.CompactFunc(next, func(a, b entry) bool { return a.position == b.position })
		level = slices.Clone(next[:min(len(next), width)])
	}

	path := make([]position, len(levels))
	for depth, i := len(levels)-1, int32(0); depth >= 0; depth-- {
		path[depth], i = levels[depth][i].position, levels[depth][i].parent
	}
	return g.clicks(path), true
}

// lastResort finds some solution in about a millisecond, for a search that was stopped before it had one.
func lastResort(g *game, pairs *pairTables, from position) []board.Cell {
	moves, _ := beam(context.Background(), g, pairs, from, minBeamWidth)
	return moves
}

// roughGroups counts the groups without flooding them: tiles, less the edges
// between them, plus the loops that are squares of four. Only longer loops,
// around other tiles, are miscounted.
func (v view) roughGroups() int {
	return v.tiles.count() - v.up.count() - v.across.count() + (v.up & v.across & (v.across >> 1)).count()
}

// clicks returns the moves that lead along a path of positions.
func (g *game) clicks(path []position) []board.Cell {
	clicks := make([]board.Cell, len(path)-1)
	for i := range clicks {
		moves := g.moves(&whole, path[i], nil)
		clicks[i] = moves[slices.IndexFunc(moves, func(m move) bool { return m.after == path[i+1] })].group.click()
	}
	return clicks
}
