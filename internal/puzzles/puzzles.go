// Package puzzles turns a date or a position into its solution, for both the
// daily post and players' requests: from the store if it is there, and
// otherwise through one queue.
package puzzles

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/store"
	"former/puzzle"
	"former/solve"
)

// ErrBusy means that a request found the queue full, or waited in it too long.
var ErrBusy = errors.New("the solver is busy; try again in a minute")

const (
	// requestLimit caps the search for one request.
	requestLimit = 20 * time.Second
	// recentPositions is how many of the latest results are remembered.
	recentPositions = 512
)

// A Service is safe for concurrent use.
type Service struct {
	store   *store.Store
	options solve.Options
	timeout time.Duration
	log     *slog.Logger

	dates     dates
	queue     *queue
	positions flights[board.Board, puzzle.Puzzle]
	reviews   flights[game, solve.Review]

	mu     sync.Mutex
	recent []puzzle.Puzzle // oldest first
}

// A game is a board and the names of the moves made on it.
type game struct {
	board board.Board
	moves string
}

// New returns a Service. The daily solve may take timeout, and a request that
// or 20 seconds, whichever is less.
func New(st *store.Store, options solve.Options, timeout time.Duration, log *slog.Logger) *Service {
	return &Service{store: st, options: options, timeout: timeout, log: log, queue: newQueue(min(timeout, requestLimit))}
}

// Stored returns a date's puzzle if it needs no solving.
func (s *Service) Stored(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, bool) {
	p, _ := s.Known(ctx, date)
	return p, p.Solved()
}

// Date returns a date's puzzle, which it solves and keeps if it is not stored.
func (s *Service) Date(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	p, err := s.Known(ctx, date)
	if err != nil || p.Solved() {
		return p, err
	}
	solved, err := s.Position(ctx, p.Board)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p.Moves, p.LowerBound = solved.Moves, solved.LowerBound
	return s.keep(ctx, p)
}

// Position solves a board that has no date. Recent results are remembered, so
// that the buttons under an answer agree with it.
func (s *Service) Position(ctx context.Context, b board.Board) (puzzle.Puzzle, error) {
	if p, ok := s.Recent(b); ok {
		return p, nil
	}
	return s.positions.join(ctx, b, func(ctx context.Context) (puzzle.Puzzle, error) {
		if p, ok := s.Recent(b); ok { // an identical request ended just now
			return p, nil
		}
		solution, err := request(ctx, s.queue, func(ctx context.Context) (solve.Solution, error) {
			return solve.Solve(ctx, b, s.options)
		})
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		p := puzzle.Puzzle{Board: b, Moves: solution.Moves, LowerBound: solution.LowerBound}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.recent = append(s.recent[max(0, len(s.recent)+1-recentPositions):], p)
		return p, nil
	})
}

// Recent returns what Position would, if that needs no solving.
func (s *Service) Recent(b board.Board) (puzzle.Puzzle, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.recent, func(p puzzle.Puzzle) bool { return p.Board == b }); i >= 0 {
		return s.recent[i], true
	}
	return puzzle.Puzzle{}, false
}

// Review is [solve.ReviewGame] behind the queue.
func (s *Service) Review(ctx context.Context, b board.Board, moves []board.Cell) (solve.Review, error) {
	if _, err := b.Replay(moves); err != nil {
		return solve.Review{}, err
	}
	return s.reviews.join(ctx, game{b, fmt.Sprint(moves)}, func(ctx context.Context) (solve.Review, error) {
		return request(ctx, s.queue, func(ctx context.Context) (solve.Review, error) {
			return solve.ReviewGame(ctx, b, moves, s.options)
		})
	})
}

// Daily solves a seed's board at full strength, ahead of every request, counts
// its openings and stores it as date's puzzle. When ctx or the time limit ends,
// it stores what it has.
func (s *Service) Daily(ctx context.Context, date puzzle.Date, seed string, confirmed bool) (puzzle.Puzzle, error) {
	defer s.queue.seize()()
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()

	p, _ := s.Stored(ctx, date)
	if p.Seed != seed || !p.Solved() || !p.Optimal() {
		b := fetch.Board(seed)
		solution, err := solve.Solve(ctx, b, s.options)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		// The solution is kept first, so that a crash while counting loses little.
		p, err = s.keep(ctx, puzzle.Puzzle{Date: date, Seed: seed, Confirmed: confirmed, Board: b, Moves: solution.Moves, LowerBound: solution.LowerBound})
		if err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	if !p.Optimal() || !s.Improvable(p) {
		return p, nil
	}
	openings, err := solve.CountOpenings(ctx, p.Board, len(p.Moves), s.options)
	if err != nil {
		s.log.Info("the openings were not counted", "date", date, "reason", err)
		return p, nil
	}
	p.Openings = openings
	return s.keep(ctx, p)
}

// Improvable reports whether Daily could add a proof or a count of openings to p.
func (s *Service) Improvable(p puzzle.Puzzle) bool {
	return s.options.Search != solve.Log && (!p.Optimal() || p.Openings.All == 0)
}
