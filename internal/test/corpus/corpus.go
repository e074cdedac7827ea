// Package corpus holds real boards with their known optima, for tests and for
// the benchmark. The solver never reads it.
//
// The last column of boards.tsv credits the public repository that recorded
// each board.
package corpus

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"time"

	"former/board"
)

//go:embed boards.tsv
var table string

//go:embed hard.tsv
var hardTable string

// A Puzzle is a board with its optimum, and the date on which NRK served it, if any.
type Puzzle struct {
	Date    time.Time
	Board   board.Board
	Optimum int
}

// Puzzles returns the recorded boards, oldest first.
func Puzzles() []Puzzle {
	var puzzles []Puzzle
	_, rows, _ := strings.Cut(table, "\n")
	for row := range strings.Lines(rows) {
		fields := strings.Split(row, "\t")
		puzzles = append(puzzles, Puzzle{
			Date:    must(time.Parse(time.DateOnly, fields[0])),
			Board:   must(board.Parse(fields[1])),
			Optimum: must(strconv.Atoi(fields[2])),
		})
	}
	return puzzles
}

// Hard returns boards that were made to be slow to prove. Their optima are this
// solver's own.
func Hard() []Puzzle {
	var puzzles []Puzzle
	_, rows, _ := strings.Cut(hardTable, "\n")
	for row := range strings.Lines(rows) {
		fields := strings.Fields(row)
		puzzles = append(puzzles, Puzzle{Board: must(board.Parse(fields[0])), Optimum: must(strconv.Atoi(fields[1]))})
	}
	return puzzles
}

// On returns the board of a recorded date, written as 2024-11-28.
func On(date string) Puzzle {
	for _, p := range Puzzles() {
		if p.Date.Format(time.DateOnly) == date {
			return p
		}
	}
	panic("corpus: no board is recorded for " + date)
}

// must is safe here because the table is compiled in.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// LargestGroups returns the first n moves of a player who likes large groups.
func LargestGroups(b board.Board, n int) (moves []board.Cell) {
	for ; n > 0 && !b.Cleared(); n-- {
		move := slices.MaxFunc(b.Clicks(), func(x, y board.Cell) int { return len(b.Group(x)) - len(b.Group(y)) })
		moves, b = append(moves, move), b.Click(move)
	}
	return moves
}

// Play returns the position that some moves lead to.
func Play(b board.Board, moves []board.Cell) board.Board {
	for _, cell := range moves {
		b = b.Click(cell)
	}
	return b
}

// SmallestGroups returns a game that always takes a smallest group.
func SmallestGroups(b board.Board) (moves []board.Cell) {
	for !b.Cleared() {
		click := slices.MinFunc(b.Clicks(), func(x, y board.Cell) int { return len(b.Group(x)) - len(b.Group(y)) })
		moves, b = append(moves, click), b.Click(click)
	}
	return moves
}
