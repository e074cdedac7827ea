package reading

import (
	"cmp"
	"context"
	"fmt"

	"former/board"
	"former/internal/dates"
	"former/puzzle"
)

// A Game is a player's moves and the board that they start from.
type Game struct {
	Date  puzzle.Date // of Start, or zero
	Start board.Board
	Moves []board.Cell

	// The player should be told if either field is set.
	Pairs *board.Pairs // how pairs of numbers were read, if there were any
	LedTo bool         // the board that the player showed is where the moves led
}

// A WrongDateError means that moves were given for today, but fit yesterday.
type WrongDateError struct {
	Given, Fits puzzle.Date
	Cause       error // why the moves cannot be played on Given; nil if they can, but clear only Fits
}

func (e *WrongDateError) Error() string {
	if e.Cause != nil {
		return fmt.Sprintf("on the board of %s, %s; the moves fit that of %s", e.Given, e.Cause, e.Fits)
	}
	return fmt.Sprintf("the moves do not clear the board of %s, but they do clear that of %s", e.Given, e.Fits)
}

// Game reads moves against the board that a player shows. If shown is the zero board, the
// board is that of the given date, or else of today. The errors are those of
// [board.Board.ReadMoves] and a [WrongDateError], and Pairs is set even with an error.
func (r *Reader) Game(ctx context.Context, scope dates.Scope, shown board.Board, text string) (Game, error) {
	if shown.Cleared() {
		p, err := r.Calendar.Known(ctx, cmp.Or(scope.Given, scope.Today))
		if err != nil {
			return Game{}, err
		}
		return r.gameOn(ctx, p, scope.Today, text)
	}
	candidates, err := r.Calendar.Candidates(ctx, scope)
	if err != nil {
		return Game{}, err
	}
	documented, _ := board.ParseMoves(text)
	for p := range dates.Archive(candidates, scope) {
		if p.Board == shown {
			return r.gameOn(ctx, p, scope.Today, text)
		}
		// Trying every notation on each old date would take too long, so only the documented one is tried.
		if p.Date < candidates[len(candidates)-1].Date && !(Game{Start: p.Board, Moves: documented}).Passes(shown) {
			continue
		}
		if game, err := readGame(p, text); err == nil && game.Passes(shown) {
			game.LedTo = true
			return game, nil
		}
	}
	return readGame(puzzle.Puzzle{Board: shown}, text)
}

// gameOn reads moves on p's board. Moves for today that fit yesterday's board better give a [WrongDateError].
func (r *Reader) gameOn(ctx context.Context, p puzzle.Puzzle, today puzzle.Date, text string) (Game, error) {
	game, cause := readGame(p, text)
	if p.Date != today || game.clears() {
		return game, cause
	}
	yesterday, err := r.Calendar.Known(ctx, today-1)
	if err != nil {
		return game, cause
	}
	// Most games can be played on any whole board, so clearing only yesterday's board is evidence too.
	if other, err := readGame(yesterday, text); err == nil && (cause != nil || other.clears()) {
		return game, &WrongDateError{Given: today, Fits: yesterday.Date, Cause: cause}
	}
	return game, cause
}

func readGame(p puzzle.Puzzle, text string) (Game, error) {
	read, err := p.Board.ReadMoves(text)
	return Game{Date: p.Date, Start: p.Board, Moves: read.Moves, Pairs: read.Pairs}, err
}

func (g Game) clears() bool { return g.Start.ClearedBy(g.Moves) }

// Passes reports whether the game ends in a position, or passes the position and clears the board.
func (g Game) Passes(position board.Board) bool {
	b, passed := g.Start, false
	for _, move := range g.Moves {
		if b.At(move) == board.Empty {
			return false
		}
		b = b.Click(move)
		passed = passed || b == position
	}
	return passed && (b == position || b.Cleared())
}
