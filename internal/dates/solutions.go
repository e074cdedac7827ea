package coach

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"former/board"
	"former/puzzle"
	"former/solve"
)

const (
	recentSolutions = 512
	// proofInterval is how often a request may try again to prove a date.
	proofInterval = time.Hour
)

// solutions remembers the latest answers, so that the buttons under one agree
// with it even if it has no proof.
type solutions struct {
	mu     sync.Mutex
	recent []puzzle.Puzzle // oldest first
	tried  map[puzzle.Date]time.Time
}

// Date returns a date's puzzle, which it solves and keeps if it is not stored.
// If the stored solution has no proof, one request an hour tries for it again.
func (a Asker) Date(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	s := a.service
	p, err := s.Known(ctx, date)
	if err != nil || p.Solved() && (p.Optimal() || !s.Improvable(p) || !s.solutions.tryAgain(date)) {
		return p, err
	}
	solved, err := a.solve(ctx, p)
	switch {
	case err != nil && p.Solved():
		return p, nil
	case err != nil:
		return puzzle.Puzzle{}, err
	case !solved.Optimal():
		s.solutions.tryAgain(date) // this was the hour's try
	}
	return s.keep(ctx, solved)
}

// Rated is [Asker.Date] with the openings counted too, if the solution is proven.
func (a Asker) Rated(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	p, err := a.Date(ctx, date)
	if err != nil {
		return p, err
	}
	return a.rate(ctx, p)
}

// rate counts and keeps the openings of a proven puzzle that lacks them.
func (a Asker) rate(ctx context.Context, p puzzle.Puzzle) (_ puzzle.Puzzle, err error) {
	if !p.Optimal() || !a.service.Improvable(p) {
		return p, nil
	}
	if p.Openings, err = ask(ctx, a, p.Board, p.Board, (*solve.Analysis).Openings); err != nil {
		return puzzle.Puzzle{}, err
	}
	return a.service.keep(ctx, p)
}

// Position solves a board that has no date. At the time limit it returns the
// best solution found.
func (a Asker) Position(ctx context.Context, b board.Board) (puzzle.Puzzle, error) {
	if p, ok := a.service.Recent(b); ok {
		return p, nil
	}
	p, err := a.solve(ctx, puzzle.Puzzle{Board: b})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return a.service.solutions.remember(p), nil
}

// Recent returns what [Asker.Position] would, if that needs no solving.
func (s *Service) Recent(b board.Board) (puzzle.Puzzle, bool) {
	s.solutions.mu.Lock()
	defer s.solutions.mu.Unlock()
	return s.solutions.find(b)
}

// solve gives p a solution by the configured search, and settles for an unproven
// one when its time is up. A request that is given up gets none, so none is kept.
func (a Asker) solve(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	search := prove
	if a.service.options.Search == solve.Log {
		search = a.logSearch
	}
	solution, err := ask(ctx, a, p.Board, p.Board, search)
	switch {
	case err != nil && ctx.Err() != nil && a.identity.rank != operator:
		return puzzle.Puzzle{}, ctx.Err()
	case err != nil && solution.Moves == nil:
		return puzzle.Puzzle{}, err
	}
	p.Moves, p.LowerBound = solution.Moves, solution.LowerBound
	return p, nil
}

// logSearch has no use for the analysis, but takes the room that was made for it.
func (a Asker) logSearch(_ *solve.Analysis, ctx context.Context, b board.Board) (solve.Solution, error) { //nolint:revive // shaped as a method of the analysis
	options := a.service.options
	options.Memory = max(solve.MinMemory, a.service.budget.searchLimit(a.identity.rank))
	solution, err := solve.Solve(ctx, b, options)
	return solution, cmp.Or(err, ctx.Err())
}

// remember returns the solution that stands for p's board: the first one given.
func (s *solutions) remember(p puzzle.Puzzle) puzzle.Puzzle {
	s.mu.Lock()
	defer s.mu.Unlock()
	if first, ok := s.find(p.Board); ok {
		return first
	}
	s.recent = append(s.recent[max(0, len(s.recent)+1-recentSolutions):], p)
	return p
}

func (s *solutions) find(b board.Board) (puzzle.Puzzle, bool) {
	if i := slices.IndexFunc(s.recent, func(p puzzle.Puzzle) bool { return p.Board == b }); i >= 0 {
		return s.recent[i], true
	}
	return puzzle.Puzzle{}, false
}

// tryAgain reports whether it is time for another try at a date's proof, and
// then counts that try.
func (s *solutions) tryAgain(date puzzle.Date) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.tried, func(_ puzzle.Date, at time.Time) bool { return time.Since(at) >= proofInterval })
	if _, tried := s.tried[date]; tried {
		return false
	}
	if s.tried == nil {
		s.tried = map[puzzle.Date]time.Time{}
	}
	s.tried[date] = time.Now()
	return true
}
