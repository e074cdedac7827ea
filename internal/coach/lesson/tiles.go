// Package lesson reads the ideas out of a shortest game: the large group that the game builds,
// and what the game does with the tiles that a worse move takes. It replays games, and never searches.
package lesson

import (
	"cmp"
	"slices"

	"former/board"
)

// A replay is a game under way, in which each tile is named by the cell where the tile stood at the start.
type replay struct {
	board   board.Board
	columns [board.Columns][]board.Cell // the tiles that are left, from the bottom
}

func newReplay(start board.Board) *replay {
	r := &replay{board: start}
	for x := range board.Columns {
		for c := (board.Cell{X: x, Y: board.Rows - 1}); start.At(c) != board.Empty; c.Y-- {
			r.columns[x] = append(r.columns[x], c)
		}
	}
	return r
}

// cellOf returns the cell to which a tile has fallen.
func (r *replay) cellOf(tile board.Cell) board.Cell {
	return board.Cell{X: tile.X, Y: board.Rows - 1 - slices.Index(r.columns[tile.X], tile)}
}

// click makes a move, and returns the tiles that it takes, in the order A1, A2 and so on.
func (r *replay) click(cell board.Cell) (tiles []board.Cell) {
	for _, c := range r.board.Group(cell) {
		tiles = append(tiles, r.columns[c.X][board.Rows-1-c.Y])
	}
	for x := range r.columns {
		r.columns[x] = without(r.columns[x], tiles)
	}
	r.board = r.board.Click(cell)
	slices.SortFunc(tiles, func(a, b board.Cell) int { return cmp.Or(a.X-b.X, b.Y-a.Y) })
	return tiles
}

// takenBy returns the tiles that each move of a game takes.
func takenBy(start board.Board, game []board.Cell) [][]board.Cell {
	r, taken := newReplay(start), make([][]board.Cell, len(game))
	for i, cell := range game {
		taken[i] = r.click(cell)
	}
	return taken
}

func without(tiles, others []board.Cell) []board.Cell {
	return slices.DeleteFunc(slices.Clone(tiles), func(tile board.Cell) bool { return slices.Contains(others, tile) })
}
