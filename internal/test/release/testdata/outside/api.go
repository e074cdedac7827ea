package main

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/robfig/cron/v3"

	"former/board"
	"former/config"
	"former/fetch"
	"former/notify"
	"former/solve"
	"former/solve/cards"
)

// is compiles only if its argument points to exactly a T.
func is[T any](...*T) {}

func isComparable[T comparable]() {}

func boardAPI(b board.Board, c board.Cell, s board.Step, e board.EmptyClickError, m board.MoveError, p board.ParseError) {
	is[func(board.Grid) (board.Board, error)](new(board.New))
	is[func(string) (board.Board, error)](new(board.Parse))
	is[func(string) ([]board.Cell, error)](new(board.ParseMoves))
	is[func(board.Board, board.Cell) board.Colour](new(board.Board.At))
	is[func(board.Board) bool](new(board.Board.Cleared))
	is[func(board.Board, []board.Cell) bool](new(board.Board.ClearedBy))
	is[func(board.Board, board.Cell) board.Board](new(board.Board.Click))
	is[func(board.Board) []board.Cell](new(board.Board.Clicks))
	is[func(board.Board, board.Cell) []board.Cell](new(board.Board.Group))
	is[func(board.Board) []string](new(board.Board.Lines))
	is[func(board.Board, []board.Cell) ([]board.Step, error)](new(board.Board.Replay))
	is[func(board.Board) string](new(board.Board.String))
	is[func(board.Cell) string](new(board.Cell.String))
	is[func(board.Colour) string](new(board.Colour.String))
	is[func(board.Step) board.Colour](new(board.Step.Colour))
	is[func(board.Step) []board.Cell](new(board.Step.Group))
	_ = []error{&e, &m, &p}

	is[int](&c.X, &c.Y, &e.Move, &m.Move, &p.Row, &p.Count)
	is[string](&m.Text, &p.Text)
	is[board.Cell](&s.Cell, &e.Cell, &p.Cell)
	is[board.Board](&s.Before, &s.After)
	is[board.Cause](&p.Cause)
	_ = board.Cell{1, 2}
	_ = (*[9][7]board.Colour)(new(board.Grid))
	_ = (*uint8)(new(board.Colour))
	_ = (*int)(new(board.Cause))
	_, _ = float32(1)*board.Columns, float32(1)*board.Rows // untyped

	isComparable[board.Board]()
	isComparable[board.Cell]()
	isComparable[board.Grid]()
	isComparable[board.Step]()
	isComparable[board.EmptyClickError]()
	isComparable[board.MoveError]()
	isComparable[board.ParseError]()
}

func fetchAPI(c fetch.Client) {
	is[func(string) board.Board](new(fetch.Board))
	is[func(time.Time) (string, error)](new(fetch.Seed))
	is[func(*fetch.Client, context.Context) (string, error)](new((*fetch.Client).Link), new((*fetch.Client).TodaySeed))
	is[error](&fetch.ErrTooEarly)
	is[string](&c.PageURL, &c.SeedURL, &c.UserAgent)
	is[*http.Client](&c.HTTP)
	isComparable[fetch.Client]()
}

func solveAPI(o solve.Options, s solve.Solution, n solve.Openings, r solve.Review, m solve.ReviewedMove) {
	is[func(context.Context, board.Board, solve.Options) (solve.Solution, error)](new(solve.Solve))
	is[func(context.Context, board.Board, int, solve.Options) (solve.Openings, error)](new(solve.CountOpenings))
	is[func(context.Context, board.Board, []board.Cell, solve.Options) (solve.Review, error)](new(solve.ReviewGame))
	is[func(solve.Solution) bool](new(solve.Solution.Optimal))
	is[func(solve.Review) int](new(solve.Review.BestTotal))
	is[error](&solve.ErrUnfinished)

	is[solve.Search](&o.Search)
	is[float64](&o.Weight)
	is[func(solve.Solution)](&o.Progress)
	is[int](&o.Threads, &s.LowerBound, &n.Best, &n.All, &r.Optimum, &m.BestTotal, &m.Lost)
	is[int64](&o.Memory, &s.Nodes, &s.Memory)
	is[[]board.Cell](&s.Moves, &r.Finish)
	is[[]solve.ReviewedMove](&r.Moves)
	is[board.Cell](&m.Cell, &m.Better)
	_ = (*string)(new(solve.Search))
	_ = float32(1) * solve.MinMemory // untyped

	isComparable[solve.Openings]()
	isComparable[solve.ReviewedMove]()
}

func cardsAPI(p cards.Pair) {
	is[func(string) (cards.Board, error)](new(cards.Parse))
	is[func(cards.Board, int, int) ([]cards.Pair, error)](new(cards.Solve))
	is[int](&p.Card)
	is[[]cards.Key](&p.Keys)
	_ = (*[4][4]int)(new(cards.Board))
	_ = (*string)(new(cards.Key))
}

func configAPI(c config.Config) {
	is[func() config.Config](new(config.Default))
	is[func(string) (config.Config, error)](new(config.Load))
	is[func(config.Solver) solve.Options](new(config.Solver.Options))
	is[func(*config.Solver, string, string) error](new((*config.Solver).Set))

	is[config.Language](&c.Language)
	is[config.Schedule](&c.Schedule)
	is[config.NRK](&c.NRK)
	is[config.Solver](&c.Solver)
	is[config.Discord](&c.Discord)
	is[config.HTTP](&c.HTTP)
	is[string](&c.DataDir, &c.HeartbeatURL, &c.NRK.PageURL, &c.NRK.SeedURL, &c.HTTP.Listen,
		&c.Discord.Token, &c.Discord.MentionRole, &c.Discord.APIURL, &c.Discord.AdminChannel, &c.Discord.AdminWebhook)
	is[[]string](&c.Discord.Channels, &c.Discord.Webhooks)
	is[bool](&c.NRK.Offline, &c.Discord.AllowFuture)
	is[config.Reveal](&c.Discord.Reveal)
	is[*time.Location](&c.Schedule.Timezone)
	is[cron.Schedule](&c.Schedule.Solve, &c.Schedule.Post)
	is[solve.Search](&c.Solver.Search)
	is[float64](&c.Solver.Weight)
	is[int](&c.Solver.Threads)
	is[int64](&c.Solver.Memory)
	is[time.Duration](&c.Solver.Timeout)
	_, _ = (*string)(new(config.Language)), (*string)(new(config.Reveal))

	isComparable[config.HTTP]()
	isComparable[config.NRK]()
	isComparable[config.Schedule]()
	isComparable[config.Solver]()
}

func notifyAPI(p notify.Post) {
	is[func(config.Config) notify.Destination](new(notify.Admin))
	is[func(config.Config, io.Writer) notify.Destination](new(notify.Console))
	is[func(config.Config, io.Writer) []notify.Destination](new(notify.Destinations))
	is[func(context.Context, config.Config) error](new(notify.CheckToken))
	is[func(error) time.Duration](new(notify.RetryAfter))
	is[func(*notify.Bot) time.Time](new((*notify.Bot).LastHeartbeat))
	is[func(*notify.Bot, context.Context) error](new((*notify.Bot).Run))
	is[error](&notify.ErrRefused, &notify.ErrGone, &notify.ErrCannotTell)
	isNewBot(notify.NewBot)
	isComparable[notify.Bot]()

	// The release gave an outsider no name for the puzzle or its date, only their fields and methods.
	is[string](&p.Link, &p.Puzzle.Seed)
	is[bool](&p.Doubtful, &p.Puzzle.Confirmed)
	is[board.Board](&p.Puzzle.Board)
	is[[]board.Cell](&p.Puzzle.Moves)
	is[int](&p.Puzzle.LowerBound)
	is[solve.Openings](&p.Puzzle.Openings)
	is[func() bool](new(p.Puzzle.Optimal))
	is[func() string](new(p.Puzzle.Date.String))
	is[func() time.Time](new(p.Puzzle.Date.Midnight))
	_ = (*int)(&p.Puzzle.Date)
}

func isNewBot[Service any](func(config.Config, *Service, *slog.Logger) *notify.Bot) {}

type destination[Date any] interface {
	ID() string
	Send(context.Context, notify.Post, string) (string, error)
	Edit(context.Context, string, notify.Post) error
	Find(context.Context, Date) (string, error)
	Check(context.Context) error
	Say(context.Context, string) error
}

// destinationOf returns a nil interface with exactly the released methods.
func destinationOf[Date any](Date) destination[Date] { return nil }

// Each is assignable to the other only if they have the same methods.
func destinationAPI(p notify.Post, theirs notify.Destination) {
	ours := destinationOf(p.Puzzle.Date)
	ours, theirs = theirs, ours
}
