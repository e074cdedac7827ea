package coach

import (
	"context"
	"slices"

	"former/board"
	"former/puzzle"
)

// A Reading is the board that a player typed or sent, and how it was understood.
type Reading struct {
	Board board.Board
	Date  puzzle.Date // the latest that has this whole board, or zero

	// The player should be told of any of these.
	Order      board.Order // of the typed cells; any but RowsDown was settled by Date
	Cropped    puzzle.Date // the date that settled which columns a picture shows, or zero
	Recoloured puzzle.Date // the date whose colours replaced the typed ones, or zero
	Like       *Likeness   // of a typed board to a recent date's, which suggests a slip; or nil
}

// ReadBoard reads a typed board. A whole one that is no date's as written, but
// is some date's in another order, is taken in that order. Otherwise the board
// or the error is that of [board.Parse].
func (a Asker) ReadBoard(ctx context.Context, dates Dates, text string) (Reading, error) {
	meant, err := a.service.meant(ctx, dates)
	if err != nil {
		return Reading{}, err
	}
	if readings := board.Readings(text); readings != nil {
		for p := range archive(meant, dates) {
			i := slices.IndexFunc(readings, func(r board.Reading) bool { return r.Matches(p.Board) })
			if i < 0 {
				continue
			}
			if b, err := board.Parse(text); err == nil && readings[i].Order == board.RowsDown && b != p.Board {
				break // digits in rows keep the colours that Parse gives them
			}
			return Reading{Board: p.Board, Date: p.Date, Order: readings[i].Order}, nil
		}
	}
	b, err := board.Parse(text)
	return Reading{Board: b, Like: likeness(meant, b)}, err
}
