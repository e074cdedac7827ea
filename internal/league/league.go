// Package league holds the league's rules: which tries count, and the points,
// ranks and streaks that follow from them. Nothing that it works out is stored,
// so a corrected board changes every table at once.
package league

import (
	"cmp"
	"errors"
	"fmt"

	"former/board"
	"former/puzzle"
)

// MostMoves is the longest game there is: one click for each tile.
const MostMoves = board.Rows * board.Columns

// MostTries is how many games a player may report for one date.
const MostTries = 50

const pointsAtPar = 10

// A Try is one game that a player has reported.
type Try struct {
	Player string
	Date   puzzle.Date
	Moves  int
	Helped bool // the bot had shown the player a move of the date's board
}

// A Par is what a date's tries are judged by.
type Par struct {
	Moves      int  // of the best solution known
	LowerBound int  // no solution has fewer moves
	Confirmed  bool // NRK served the board; otherwise it is predicted
}

func ParOf(p puzzle.Puzzle) Par {
	return Par{Moves: len(p.Moves), LowerBound: p.LowerBound, Confirmed: p.Confirmed}
}

// Proven reports whether no game is shorter than par.
func (p Par) Proven() bool { return p.Moves == p.LowerBound }

// Allows reports whether a number of moves is at least the proven lower bound.
func (p Par) Allows(moves int) bool { return moves >= p.LowerBound }

// The reasons for which a try is refused, beside [BelowParError].
var (
	ErrNoMoves      = errors.New("a game takes at least one move")
	ErrTooManyMoves = fmt.Errorf("no game takes more than %d moves", MostMoves)
	ErrTooManyTries = fmt.Errorf("a player has at most %d tries a date", MostTries)
	ErrClosed       = errors.New("the date is closed")
	ErrFuture       = errors.New("the date has not come")
)

// A BelowParError refuses a game that is proven impossible.
type BelowParError struct {
	Date  puzzle.Date
	Moves int
	Par   Par
}

func (e BelowParError) Error() string {
	return fmt.Sprintf("the board of %s takes at least %d moves, not %d", e.Date, e.Par.LowerBound, e.Moves)
}

// FirstOpen returns the earliest date whose scores can still be changed.
func FirstOpen(today puzzle.Date) puzzle.Date { return today - 1 }

// CheckDate refuses a date that is not open.
func CheckDate(date, today puzzle.Date) error {
	switch {
	case date > today:
		return ErrFuture
	case date < FirstOpen(today):
		return ErrClosed
	}
	return nil
}

// CheckMoves refuses a number of moves that no game on any board can have.
func CheckMoves(moves int) error {
	switch {
	case moves < 1:
		return ErrNoMoves
	case moves > MostMoves:
		return ErrTooManyMoves
	}
	return nil
}

// CheckPar refuses a try that is too short for a confirmed board. A try that is too short
// for a predicted board passes, and counts if the prediction proves wrong.
func CheckPar(try Try, par Par) error {
	if par.Confirmed && !par.Allows(try.Moves) {
		return BelowParError{Date: try.Date, Moves: try.Moves, Par: par}
	}
	return nil
}

// A Score is a player's best try that counts on a date, by [Rules.Compare].
type Score struct {
	Try
	Over     int    // moves over par
	NoPoints bool   // by the server's rules
	Net      int    // net points, or 0 by the server's rules; set only in a [Profile]
	Name     string // of the player; set only in a [Day]
}

// Points returns what the score adds to a table.
func (s Score) Points() int {
	if s.NoPoints {
		return 0
	}
	return s.worth()
}

// worth is what the score gives where the rules let it give points.
func (s Score) worth() int { return max(pointsAtPar-s.Over, 1) }

// CompareIDs puts Discord's ids in the order of their numbers.
func CompareIDs(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// LongestName is Discord's limit for a player's name, in characters.
const LongestName = 32
