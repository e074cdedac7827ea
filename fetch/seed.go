// Package fetch gets Former's boards. The game draws each board from a seed: [Seed] predicts a
// date's seed, a [Client] asks NRK for today's seed, and [Board] draws the board as the game does.
package fetch

import (
	"time"

	"former/board"
	"former/internal/formula"
)

// ErrTooEarly is the error for a date before 2024-11-23.
var ErrTooEarly = formula.ErrTooEarly

// Seed predicts the seed of date's year, month and day, in date's own zone. The
// puzzle turns at midnight in Norway, so take date from a [former/puzzle.Date]:
//
//	fetch.Seed(puzzle.Today().Midnight())
//
// With time.Now(), a host in another zone gets the wrong day around midnight.
// The only error is [ErrTooEarly].
func Seed(date time.Time) (string, error) { return formula.Seed(date) }

// Board returns the board that the game draws from seed, which may be any text.
func Board(seed string) board.Board { return formula.Board(seed) }
