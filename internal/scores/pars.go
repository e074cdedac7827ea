package scores

import (
	"context"
	"errors"
	"maps"

	"former/fetch"
	"former/internal/league"
	"former/puzzle"
)

// leagueAsker is the name under which the leagues share the solver with Discord's users.
const leagueAsker = "league"

// addPars gives h the pars that the store lacks, so that every stored try counts.
// After an error, h has the pars that were found in time.
func (s *Service) addPars(ctx context.Context, h league.History) error {
	pars, err := s.solve(ctx, h.Unsolved())
	maps.Copy(h.Pars, pars)
	return err
}

// solve returns the pars of dates or, after an error, the pars found so far. A
// date from before the game has no board, and is left out.
func (s *Service) solve(ctx context.Context, unsolved []puzzle.Date) (map[puzzle.Date]league.Par, error) {
	pars := map[puzzle.Date]league.Par{}
	for _, date := range unsolved {
		switch p, err := s.solveDate(ctx, date); {
		case err == nil:
			pars[date] = league.ParOf(p)
		case !errors.Is(err, fetch.ErrTooEarly):
			return pars, err
		}
	}
	return pars, nil
}

// solveDate lets the search finish and be stored even if ctx ends first. Otherwise
// each server's post would start the same slow search, and wait for it in vain.
func (s *Service) solveDate(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	if err := s.solving.Acquire(ctx, 1); err != nil {
		return puzzle.Puzzle{}, err
	}
	var (
		p    puzzle.Puzzle
		err  error
		done = make(chan struct{})
	)
	go func() {
		defer close(done)
		defer s.solving.Release(1)
		p, err = s.calendar.Solved(context.WithoutCancel(ctx), s.calendar.Coach.Discord(leagueAsker), date)
	}()
	select {
	case <-done:
		return p, err
	case <-ctx.Done():
		return puzzle.Puzzle{}, ctx.Err()
	}
}
