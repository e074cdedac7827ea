// Package puzzle holds what the other packages share: the date in Norway, a
// date's board with its solution, and what the solver finds out about a game.
package puzzle

import "former/board"

// A Puzzle is a board and the best solution known. The zero Puzzle stands for no puzzle.
type Puzzle struct {
	Date      Date // zero for a player's own position
	Seed      string
	Confirmed bool // NRK served Seed on Date; otherwise the seed is predicted

	Board      board.Board
	Moves      []board.Cell
	LowerBound int      // no solution has fewer moves
	Openings   Openings // zero if they were not counted
}

// Solved reports whether p has a solution, and not only a board.
func (p Puzzle) Solved() bool { return len(p.Moves) > 0 }

// Optimal reports whether the solution is proven shortest.
func (p Puzzle) Optimal() bool { return len(p.Moves) == p.LowerBound }

// Openings tells how hard a board is.
type Openings struct {
	Best int // the first clicks that lead to a shortest solution
	All  int // the first clicks, one for each group
}

// A Difficulty follows from the share of first clicks that keep par.
type Difficulty int

// The difficulties.
const (
	Unrated Difficulty = iota // the first clicks have not been counted
	Easy
	Medium
	Hard
)

// Difficulty has its limits at a fifth and two fifths, which gives each difficulty about as many dates.
func (o Openings) Difficulty() Difficulty {
	switch {
	case o.All == 0:
		return Unrated
	case o.Best*5 <= o.All:
		return Hard
	case o.Best*5 <= o.All*2:
		return Medium
	}
	return Easy
}
