package daily

import (
	"context"
	"time"

	"former/config"
	"former/internal/daily/delivery"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/ops/backup"
	"former/puzzle"
)

// A Setup is what may change while the cycle runs.
type Setup struct {
	Config       config.Config
	Destinations []Destination // each ID once
	Admin        Admin         // nil if there is none
}

// A Destination is a place for the daily post.
type Destination struct {
	Sender
	Settings        config.Settings
	Channel, Server string // of a bot's channel, as far as they are known
	// FindServer asks Discord for a Server that is not known, and gives "" if it will not tell.
	FindServer   func(context.Context) string
	Announcement bool // other servers follow the channel

	// Managed means that a server's manager set it up. Its faults are then not
	// the daemon's, and fail neither the health check nor the heartbeat.
	Managed bool
	// Revision changes when someone may have mended it, which ends any back-off.
	Revision int
}

// hasLeague reports whether d shows the scores of its server.
func (d *Destination) hasLeague() bool { return d.Settings.League && d.Channel != "" && d.Server != "" }

// A Sender tries once, and says with the errors of package delivery what kind
// of failure it met.
type Sender interface {
	ID() string
	// Send may drop a repeat of the same key and nonce within a few minutes.
	Send(ctx context.Context, key delivery.Key, m message.Draft, nonce string) (id string, err error)
	Edit(ctx context.Context, id string, m message.Draft) error
	// Find returns "" if the delivery surely is not there.
	Find(ctx context.Context, key delivery.Key) (id string, err error)
	Publish(ctx context.Context, id string) error
}

// An Admin passes notices to the operator.
type Admin interface {
	Say(ctx context.Context, text string) error
}

// Backups tell how the latest try at a backup ended, as a backup.Folder does.
type Backups interface {
	Outcome() backup.Outcome
}

// Puzzles knows each date's board and solves it, as puzzles.Service does.
type Puzzles interface {
	Known(context.Context, puzzle.Date) (puzzle.Puzzle, error)
	Served(ctx context.Context, today puzzle.Date, seed string) (puzzle.Puzzle, error)
	Daily(context.Context, puzzle.Puzzle) (puzzle.Puzzle, error)
	Improvable(puzzle.Puzzle) bool
}

// League answers for the servers' scores, as scores.Service does.
type League interface {
	Servers(ctx context.Context) ([]string, error)
	Results(ctx context.Context, server string, lastPost, date puzzle.Date) (league.Results, error)
	LastWeek(ctx context.Context, server string, date puzzle.Date) (league.Table, error)
	ToRemind(ctx context.Context, server, channel string, channels []string, date puzzle.Date) ([]string, error)
	Expire(ctx context.Context, now time.Time) error
}
