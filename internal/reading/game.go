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

	// The player should be told of either of these.
	Pairs *board.Pairs // how pairs of numbers were read, if there were any
	LedTo bool         // the board that the player showed is where the moves led
}

// A WrongDateError means that moves were given for today, but fit yesterday.
type WrongDateError struct {
	Given, Fits puzzle.Date
	Cause       error // why they cannot be played on Given; nil if they can, but clear only the other
}

func (e *WrongDateError) Error() string {
	if e.Cause != nil {
		return fmt.Sprintf("on the board of %s, %s; the moves fit that of %s", e.Given, e.Cause, e.Fits)
	}
	return fmt.Sprintf("the moves do not clear the board of %s, but they do clear that of %s", e.Given, e.Fits)
}

// Game reads moves against the board that a player shows, or with the zero
// board against the given date's or today's. Its errors are those of
// [board.Board.ReadMoves] and a [WrongDateError], and Pairs is set even then.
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
		// To read the text anew for each old date would take too long.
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

// gameOn reads moves on a date's board, and tries yesterday's if that is today's.
func (r *Reader) gameOn(ctx context.Context, p puzzle.Puzzle, today puzzle.Date, text string) (Game, error) {
	game, cause := readGame(p, text)
	if p.Date != today || game.clears() {
		return game, cause
	}
	yesterday, err := r.Calendar.Known(ctx, today-1)
	if err != nil {
		return game, cause
	}
	// Most games can be played on any whole board, so a clean sweep counts too.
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

// Passes reports whether the game ends in a position, or is a whole game through it.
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
