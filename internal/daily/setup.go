package daily

import (
	"context"
	"time"

	"former/config"
	"former/internal/channels"
	"former/internal/league"
	"former/puzzle"
)

// A Setup is what may change while the cycle runs.
type Setup struct {
	Config       config.Config
	Destinations []channels.Destination // each ID once
	Admin        channels.Sender        // nil if there is none
}

// Dates knows each date's board and solves the board, as dates.Calendar does.
type Dates interface {
	Known(context.Context, puzzle.Date) (puzzle.Puzzle, error)
	Served(ctx context.Context, today puzzle.Date, seed string) (puzzle.Puzzle, error)
	Daily(context.Context, puzzle.Puzzle) (puzzle.Puzzle, error)
	Improvable(puzzle.Puzzle) bool
}

// League gives the servers' scores, as scores.Service does.
type League interface {
	Servers(ctx context.Context) ([]string, error)
	Results(ctx context.Context, server string, lastPost, date puzzle.Date) (league.Results, error)
	LastWeek(ctx context.Context, server string, date puzzle.Date) (league.Table, error)
	ToRemind(ctx context.Context, server, channel string, reminding []string, date puzzle.Date) ([]string, error)
	Expire(ctx context.Context, now time.Time) error
}
