package dates

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"former/board"
	"former/internal/formula"
	"former/puzzle"
)

// Predicted returns the board that the formula gives a date, unsolved. Its only
// error is [formula.ErrTooEarly].
func Predicted(date puzzle.Date) (puzzle.Puzzle, error) {
	seed, err := formula.Seed(date.Midnight())
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return puzzle.Puzzle{Date: date, Seed: seed, Board: formula.Board(seed)}, nil
}

// HasBoard reports whether the formula gives a date a board.
func HasBoard(date puzzle.Date) bool {
	_, err := formula.Seed(date.Midnight())
	return err == nil
}

// AsPredicted reports whether p is what the formula gives its date.
func AsPredicted(p puzzle.Puzzle) bool {
	seed, _ := formula.Seed(p.Date.Midnight())
	return p.Seed == seed || IsCorrection(p) && p.Board == formula.Board(seed)
}

// predictedDates maps each of the formula's seeds to the first date that has the seed. The
// map reaches to 2100, which is as far ahead as a wrong clock is likely to be.
var predictedDates = sync.OnceValue(func() map[string]puzzle.Date {
	dates := map[string]puzzle.Date{}
	for date := puzzle.NewDate(2100, time.January, 1); ; date-- {
		seed, err := formula.Seed(date.Midnight())
		if err != nil {
			return dates
		}
		dates[seed] = date
	}
})

// otherPredictedDate returns the date for which the formula gives p's seed, or zero if
// that is p's own date or there is no such date.
func otherPredictedDate(p puzzle.Puzzle) puzzle.Date {
	if AsPredicted(p) {
		return 0
	}
	return predictedDates()[p.Seed]
}

// CorrectionPrefix starts the Seed of a [Correction].
const CorrectionPrefix = "corrected "

// Correction returns an unsolved puzzle with the board that the operator gives a date. No
// seed gives that board, so the Seed only tells one correction from another.
func Correction(date puzzle.Date, b board.Board) puzzle.Puzzle {
	return puzzle.Puzzle{Date: date, Seed: CorrectionPrefix + b.String(), Confirmed: true, Board: b}
}

// BoardOf returns the board of a seed, which may be a [Correction]'s.
func BoardOf(seed string) board.Board {
	if grid, corrected := strings.CutPrefix(seed, CorrectionPrefix); corrected {
		if b, err := board.Parse(grid); err == nil {
			return b
		}
	}
	return formula.Board(seed)
}

// IsCorrection reports whether p's board is the operator's.
func IsCorrection(p puzzle.Puzzle) bool { return p.Seed == Correction(p.Date, p.Board).Seed }

// Better merges two puzzles of one date, either of which may be unsolved. The result
// keeps the best of both, so that solves may finish in any order.
func Better(old, fresh puzzle.Puzzle) puzzle.Puzzle {
	if old.Seed != fresh.Seed || old.Board != fresh.Board {
		if old.Confirmed && !fresh.Confirmed {
			return old
		}
		return fresh
	}
	// On a tie the old moves stay, since players may be following them.
	if !old.Solved() || fresh.Solved() && len(fresh.Moves) < len(old.Moves) {
		old.Moves = fresh.Moves
	}
	old.LowerBound = max(old.LowerBound, fresh.LowerBound)
	old.Confirmed = old.Confirmed || fresh.Confirmed
	if fresh.Openings.All > 0 {
		old.Openings = fresh.Openings
	}
	return old
}

// CheckMoves refuses a puzzle whose moves do not clear its board.
func CheckMoves(p puzzle.Puzzle) error {
	if !p.Board.ClearedBy(p.Moves) {
		return fmt.Errorf("the moves %v do not clear the board of %s", p.Moves, p.Date)
	}
	return nil
}

// ParseISO reads a date as component ids and URLs write it, 2025-01-27. Any other text gives zero.
func ParseISO(text string) puzzle.Date {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0
	}
	return puzzle.NewDate(day.Date())
}

// Unexpected reports whether p is confirmed to have another board than the formula gives.
func Unexpected(p puzzle.Puzzle) bool { return p.Confirmed && !AsPredicted(p) }
