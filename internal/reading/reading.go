// Package reading finds the board or the game in what a player typed or sent. Where
// the text or the picture leaves a doubt, the boards of the recent dates settle the doubt.
package reading

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"former/board"
	"former/internal/coach/queue"
	"former/internal/dates"
	"former/puzzle"
)

// ErrCleared is the error with which a caller refuses a board that has no tiles.
var ErrCleared = errors.New("the board is already cleared")

// A Reader is safe for concurrent use. A process should have only one Reader, since each
// Reader may take all the memory that the budget allows pictures.
type Reader struct {
	Calendar *dates.Calendar

	pictures queue.Queue         // reads one picture at a time
	uploads  *semaphore.Weighted // limits the total bytes of the web uploads that wait to be read
	senders  sync.Map            // has a channel for each visitor with an upload under way, which is closed at the upload's end

	fileCap, pixelCap int64 // in bytes
}

func New(calendar *dates.Calendar, log *slog.Logger) *Reader {
	// The memory for pictures holds the uploads, a file from Discord, and one picture's pixels.
	memory := calendar.Coach.Budget.Pictures
	fileCap := memory / 8
	return &Reader{
		Calendar: calendar, pictures: queue.Queue{Log: log}, uploads: semaphore.NewWeighted(fileCap),
		fileCap: fileCap, pixelCap: memory - 2*fileCap,
	}
}

// A Reading is the board that a player typed or sent, and how it was understood.
type Reading struct {
	Board board.Board
	Date  puzzle.Date // the latest date that has this whole board, or zero

	// The player should be told if any of these fields is set.
	Order      board.Order // of the typed cells; any order but RowsDown was chosen to match Date's board
	Cropped    puzzle.Date // the date that settled which columns a picture shows, or zero
	Recoloured puzzle.Date // the date whose colours replaced the typed colours, or zero
	Like       *Likeness   // set if a typed board nearly equals a recent date's, which suggests a typo
}

// Board reads a typed board. If a whole board matches a date's board only with its cells
// in another order, that order is used. Otherwise the result is that of [board.Parse].
func (r *Reader) Board(ctx context.Context, scope dates.Scope, text string) (Reading, error) {
	candidates, err := r.Calendar.Candidates(ctx, scope)
	if err != nil {
		return Reading{}, err
	}
	if readings := board.Readings(text); readings != nil {
		for p := range dates.Archive(candidates, scope) {
			i := slices.IndexFunc(readings, func(way board.Reading) bool { return way.Matches(p.Board) })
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
	return Reading{Board: b, Like: likeness(candidates, b)}, err
}
