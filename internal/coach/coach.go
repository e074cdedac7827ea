// Package coach answers every question about a date or a position, for the
// daily post, Discord, the web pages and the command line.
//
// It knows which board each date has (dates.go), reads what players type and
// send (read.go, screenshot.go, misread.go, game.go), and finds which date a
// position comes from (judge.go). Every search goes through one fair queue
// (queue.go), keeps its analysis for the next question (analyses.go), and stays
// within one memory budget (budget.go). It words nothing for players: each front
// does that.
package coach

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"former/internal/store"
	"former/puzzle"
	"former/solve"
)

// requestLimit caps the time that the search for one request may run.
const requestLimit = 20 * time.Second

// A Service is safe for concurrent use. Requests reach it through an [Asker].
type Service struct {
	store   *store.Store // nil on the command line
	options solve.Options
	timeout time.Duration
	budget  budget
	log     *slog.Logger

	dates     dates
	solutions solutions
	analyses  analyses
	searches  queue
	decodings queue
	files     *fileSpace
}

// New returns a Service for a process that many ask at once. The daily solve may
// take timeout, and a request that or 20 seconds, whichever is less.
func New(st *store.Store, options solve.Options, timeout time.Duration, log *slog.Logger) *Service {
	return newService(st, options, timeout, daemonBudget, log)
}

// CommandLine returns the only asker of a service that has no store, but knows some
// corrections. Each of its questions may take all of timeout and of the memory.
func CommandLine(options solve.Options, timeout time.Duration, log *slog.Logger, corrections ...puzzle.Puzzle) Asker {
	s := newService(nil, options, timeout, commandBudget, log)
	for _, p := range corrections {
		s.dates.corrections[p.Date] = p
	}
	return s.operator()
}

func newService(st *store.Store, options solve.Options, timeout time.Duration, divide func(int64) budget, log *slog.Logger) *Service {
	shares := divide(cmp.Or(options.Memory, 512*mib))
	return &Service{
		store: st, options: options, timeout: timeout, budget: shares, log: log,
		dates:    dates{current: map[puzzle.Date]puzzle.Puzzle{}, corrections: map[puzzle.Date]puzzle.Puzzle{}},
		analyses: analyses{options: options, memory: shares.searches},
		searches: queue{log: log}, decodings: queue{log: log}, files: newFileSpace(shares.files),
	}
}

// Discord returns the asker for a Discord user, who waits only for the daily
// solve and for a fair turn among Discord's users.
func (s *Service) Discord(user string) Asker {
	return Asker{s, identity{discordUser, user}, min(s.timeout, requestLimit)}
}

// Web returns the asker for a web visitor, who also waits for Discord's users.
func (s *Service) Web(address string) Asker {
	return Asker{s, identity{webVisitor, address}, min(s.timeout, requestLimit)}
}

func (s *Service) operator() Asker { return Asker{s, identity{rank: operator}, s.timeout} }

// Stored returns a date's puzzle if it has a solution.
func (s *Service) Stored(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, bool) {
	p, _ := s.Known(ctx, date)
	return p, p.Solved()
}

// Daily solves a date's board at full strength, ahead of every request, counts
// its openings and keeps it. When ctx or the time limit ends, it keeps what it has.
func (s *Service) Daily(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()

	if known, _ := s.Known(ctx, p.Date); known.Seed == p.Seed {
		p = store.Better(known, p)
	}
	if !p.Solved() || !p.Optimal() {
		solved, err := s.operator().solve(ctx, p)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		// The solution is kept first, so that a crash while counting loses little.
		if p, err = s.keep(ctx, solved); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	rated, err := s.operator().rate(ctx, p)
	if err != nil {
		s.log.Info("the openings were not counted", "date", p.Date, "reason", err)
		return p, nil
	}
	return rated, nil
}

// Improvable reports whether Daily could add a proof or a count of openings to p.
func (s *Service) Improvable(p puzzle.Puzzle) bool {
	return s.options.Search != solve.Log && (!p.Optimal() || p.Openings.All == 0)
}
