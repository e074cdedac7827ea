// Package leaguetest gives tests of the league a board with any par, at no cost in solving.
package leaguetest

import (
	"fmt"
	"testing"

	"former/board"
	"former/internal/store"
	"former/puzzle"
)

// Puzzle returns a confirmed and proven puzzle with a par of up to 16. Its tiles
// stand in columns that do not touch, each in four colours, so each takes a click.
func Puzzle(date puzzle.Date, par int) puzzle.Puzzle {
	p := puzzle.Puzzle{Date: date, Seed: fmt.Sprint("par ", par, " on ", date), Confirmed: true, LowerBound: par}
	var grid board.Grid
	for i := range par {
		x, height := 2*(i/4), i%4
		grid[board.Rows-1-height][x] = board.Orange + board.Colour(height)
		p.Moves = append(p.Moves, board.Cell{X: x, Y: board.Rows - 1})
	}
	p.Board, _ = board.New(grid) // no tile floats
	return p
}

// Save stores puzzles.
func Save(t testing.TB, st *store.Store, puzzles ...puzzle.Puzzle) {
	t.Helper()
	for _, p := range puzzles {
		if _, err := st.SavePuzzle(t.Context(), p); err != nil {
			t.Fatal(err)
		}
	}
}

// Open returns the store in dir, which is closed when the test ends.
func Open(t testing.TB, dir string) *store.Store {
	t.Helper()
	st, err := store.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { st.Close() })
	return st
}
