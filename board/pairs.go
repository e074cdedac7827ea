package board

import (
	"fmt"
	"slices"
)

// Pairs is a notation that names a cell by two numbers. The zero value is the documented
// notation: (column, row), from 0 at the top left.
type Pairs struct {
	Labelled   bool // as in "Row: 7, Col: 1", so the order was not in doubt; the other fields are false
	RowFirst   bool
	FromOne    bool
	FromBottom bool
}

// barePairs holds every notation for a pair with no labels, the documented notation first.
var barePairs = []Pairs{
	{}, {FromOne: true}, {FromBottom: true}, {FromOne: true, FromBottom: true},
	{RowFirst: true}, {RowFirst: true, FromOne: true}, {RowFirst: true, FromBottom: true}, {RowFirst: true, FromOne: true, FromBottom: true},
}

func (p Pairs) cell(first, second int) Cell {
	c := Cell{first, second}
	if p.RowFirst {
		c = Cell{second, first}
	}
	if p.FromOne {
		c = Cell{c.X - 1, c.Y - 1}
	}
	if p.FromBottom {
		c.Y = Rows - 1 - c.Y
	}
	return c
}

// String describes the notation in English, as in "(column, row), from 0 at the top left".
func (p Pairs) String() string {
	order, origin, corner := "(column, row)", 0, "top"
	if p.Labelled {
		order = "labelled"
	} else if p.RowFirst {
		order = "(row, column)"
	}
	if p.FromOne {
		origin = 1
	}
	if p.FromBottom {
		corner = "bottom"
	}
	return fmt.Sprintf("%s, from %d at the %s left", order, origin, corner)
}

// A MoveReading is what a text of moves means on one board.
type MoveReading struct {
	Moves []Cell
	Pairs *Pairs // how pairs of numbers were read; nil if the text has none
}

// ReadMoves reads moves as [ParseMoves] does. But if those moves do not clear b, and
// exactly one other notation for unlabelled pairs does, that notation is used. The errors
// are a [MoveError] and an [EmptyClickError], and Pairs is set even with an error.
func (b Board) ReadMoves(text string) (MoveReading, error) {
	typed := scanMoves(text)
	var games []MoveReading
	for _, pairs := range barePairs {
		moves, err := cellsOf(typed, pairs)
		isNew := !slices.ContainsFunc(games, func(game MoveReading) bool { return slices.Equal(game.Moves, moves) })
		if err == nil && b.ClearedBy(moves) && isNew {
			games = append(games, MoveReading{moves, pairsIn(typed, pairs)})
		}
	}
	if len(games) == 1 {
		return games[0], nil
	}
	moves, err := cellsOf(typed, Pairs{})
	if err == nil {
		_, err = b.Replay(moves)
	}
	return MoveReading{moves, pairsIn(typed, Pairs{})}, err
}

// pairsIn returns the notation of the pairs among some moves: bare if any pair has no
// labels, and nil if there are no pairs.
func pairsIn(typed []typedMove, bare Pairs) (pairs *Pairs) {
	for _, move := range typed {
		if move.form == barePair {
			return &bare
		}
		if move.form == labelledPair {
			pairs = &Pairs{Labelled: true}
		}
	}
	return pairs
}
